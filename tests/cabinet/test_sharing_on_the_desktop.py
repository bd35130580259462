"""Runs that go between the desktop and a page."""

import json

from arcadekit.cabinet.screens.open_file import open_file
from tests.support.phone import Phone
from tests.support.toys import Tally


def test_a_shared_file_is_where_the_desktop_says_and_opens_on_a_phone(player, home):
    player.cabinet.platform.save_file = player.storage.hand_over
    player.start(Tally).wait(9).key("x").until("End").wait(30).choose("Share").wait()
    (file,) = (home / "shared").iterdir()
    assert any(str(file) in toast for toast in player.cabinet.toasts)
    phone = Phone([Tally])
    open_file(phone.cabinet, file.name, file.read_bytes())
    assert "Rival's score 0" in phone.until("Challenge").text


def test_the_replay_command_takes_a_link(cli):
    phone = Phone(["flappy"]).start().wait(30).touch((9, 9)).until("End").wait(30)
    phone.tap("Share", "Done")
    link = f"https://example.org/games/#{phone.links[0]}"
    assert json.loads(cli("replay", link, "--verify").stdout)["tick"] == phone.session.run.tick
    result = cli("replay", link[:-5], "--verify")
    assert result.returncode and "The link is damaged" in result.stderr
