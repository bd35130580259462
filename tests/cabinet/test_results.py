"""Rankings by the fewest, modes with no table, runs that start runs, and levels sent as links."""

import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.screens.open_file import open_file, open_link
from arcadekit.core.errors import UserError
from arcadekit.match.match import Match, Script
from arcadekit.match.picks import picks_of, setup_of
from arcadekit.match.setup import Setup
from arcadekit.replay.level_link import SharedLevel, make_level_link
from arcadekit.replay.link import make_link, read_link
from arcadekit.replay.playback import NotVerified, Playback
from arcadekit.replay.replay import Replay
from arcadekit.tools.sim import state_of
from tests.support.phone import Phone
from tests.support.toys import Tally

A, B, UP, DOWN = (ak.Pad(pressed=[ak.Button[name]]) for name in ("A", "B", "UP", "DOWN"))


@dataclass(frozen=True)
class Clubhouse(ak.Unranked):
    difficulty: Literal["calm", "windy"] = "calm"


@dataclass(frozen=True)
class Hole(ak.Fewest):
    unit = "stroke", "strokes"
    difficulty: Literal["calm", "windy"] = "calm"
    hole: Annotated[int, ak.Limits(1, 18), ak.Choice("Hole", in_game=True)] = 1
    rows: tuple[str, ...] = ()


class Golf(ak.Game):
    """In the clubhouse, up picks a hole, A plays it and down plays a hole of the player's own.

    On a hole, A is a stroke, down holes out, up walks off and B gives up.
    """

    id = "golf"
    intro_ticks = remove_ticks = 1
    modes = {"club": Clubhouse(), "course": Hole()}

    @classmethod
    def read_level(cls, text, mode):
        if text == "loop":
            while True:
                pass
        if "?" in text:
            raise ak.InputError("no such ground", 1, text.index("?") + 1)
        return Hole(rows=(text, text[3]))

    def setup(self):
        self.picked = 1

    def play(self, pad):
        if isinstance(self.mode, Clubhouse):
            self.picked += pad.pressed.count(ak.Button.UP)
            if ak.Button.A in pad.pressed:
                self.go_to("course", hole=self.picked)
            elif ak.Button.DOWN in pad.pressed:
                self.go_to("course", "..o..")
        else:
            self.score += pad.pressed.count(ak.Button.A)
            if ak.Button.DOWN in pad.pressed:
                self.finish("Holed")
            if ak.Button.DOWN in pad.pressed or ak.Button.UP in pad.pressed:
                self.go_to("club")
        if ak.Button.B in pad.pressed:
            self.lose_life()


GOLF = catalog.entry_for(Golf)


def press(player, *keys):
    for key in keys:
        player.wait(3).key(key)
    return player.wait(3)


def hole_out(player, strokes):
    press(player, *["space"] * strokes, "down").until("End").wait(90)
    assert player.screen == "End", "a level's end does not stop to ask for initials"
    return player


def tables(player):
    stored = player.saves.scores.tables()
    return {str(table): [score.text for score in scores] for table, scores in stored.items()}


def recorded(setup, *pads):
    match = Match(setup.entry, setup.begin())
    match.seat(Script([ak.Pad()] * 9 + list(pads)))
    while not match.run.over and match.step() is not None:
        pass
    return match.replay.seal(match.run)


def formats_of(replay, game):
    link = make_link(replay, game, "")
    return replay.to_bytes()[8], link[:6]


def test_each_hole_has_a_table_with_the_fewest_first(player):
    press(player.start(Golf), "space")
    for strokes in (3, 1, 0):
        hole_out(player, strokes).choose("Play again")
    hole_out(player, 2)
    assert "STROKES 2 BEST 0 strokes Number 3" in player.text

    press(player.choose("Go on"), "up", "space")
    assert player.session.view.best == 0
    hole_out(player, 5).choose("Play again")
    assert player.session.view.best == 5
    assert tables(player) == {
        "course, calm, hole 1": ["0 strokes", "1 stroke", "2 strokes", "3 strokes"],
        "course, calm, hole 2": ["5 strokes"],
    }


def test_leaving_or_losing_a_hole_is_no_result(player):
    press(player.start(Golf), "space", "space", "up")
    assert isinstance(player.run.game.mode, Clubhouse)
    press(player, "space", "space", "x").until("End")
    assert "Did not finish" in player.text
    assert tables(player) == {} and player.saves.runs.all() == []


def test_an_unranked_mode_shows_no_score_anywhere(player):
    player.open(Golf).select("Scores")
    assert "Mode" not in player.text and "No score" not in player.text
    player.choose("New game")
    assert [line.caption for line in player.session.presenter.headlines] == ["LIVES"]
    press(player, "x").until("End")
    assert player.text.split() == ["Game", "Over", "▶", "Play", "again", "Watch", "replay", "Title"]


def test_the_next_run_keeps_the_choices_that_the_rules_do_not_name(player):
    player.open(Golf).choose("Difficulty").choose("New game")
    assert press(player, "up", "space").run.game.mode == Hole("windy", hole=2)


def test_a_continued_hole_still_leads_back(player):
    press(player.start(Golf), "up", "space", "space").come_back().open(Golf).choose("Continue")
    hole_out(player.until("Pause").choose("Resume"), 1).choose("Go on")
    assert isinstance(player.run.game.mode, Clubhouse)
    assert tables(player) == {"course, calm, hole 2": ["2 strokes"]}


def test_scores_take_a_new_word_and_are_listed_with_it(player, cli, monkeypatch):
    hole_out(press(player.start(Golf), "space"), 2)
    monkeypatch.setattr(Hole, "unit", ("shot", "shots"))
    assert tables(player.come_back().open(Golf)) == {"course, calm, hole 1": ["2 shots"]}
    player.close()
    assert "2 strokes" in cli("scores").stdout
    assert json.loads(cli("scores", "--json").stdout)[0]["count"] == 2


@pytest.mark.parametrize(
    ("mode", "choices", "message"),
    [
        ("coarse", {}, "Did you mean 'course'"),
        ("course", {"hole": 19}, "cannot set hole to 19"),
        ("course", {"rows": ()}, "ak.Choice"),
    ],
)
def test_go_to_names_what_the_game_does_not_offer(mode, choices, message):
    with pytest.raises(ValueError, match=message):
        ak.Run(Golf).game.go_to(mode, **choices)


def test_sim_prints_the_count_and_where_the_run_leads():
    run = ak.Run(Golf, mode="course")
    for pad in (A, A, DOWN):
        run.step(pad)
    assert (state_of(run)["count"], state_of(run)["go_to"]["mode"]) == (2, "club")


def test_a_count_is_verified_in_a_file_and_a_link():
    replay = recorded(Setup.of(GOLF, "course"), A, A, DOWN)
    from_link = read_link(make_link(replay, Golf, ""), lambda _: Golf).replay
    for copy in (Replay.from_bytes(replay.to_bytes(), "It"), from_link):
        Playback(copy, Golf).verify()
        assert copy.claimed_result(Golf).text == "2 strokes"
    given_up = recorded(Setup.of(GOLF, "course"), A, B)
    given_up.header.count = 1
    with pytest.raises(NotVerified, match="claims a count"):
        Playback(given_up, Golf).verify()


def test_an_online_run_has_a_table_of_its_own_and_only_it_needs_the_new_formats():
    entry = catalog.entry_for(Tally)
    at_home = recorded(Setup.of(entry), A)
    online = recorded(replace(Setup.of(entry), online=True), A)
    assert (formats_of(at_home, Tally), formats_of(online, Tally)) == ((2, "run=AX"), (3, "run=An"))
    linked = read_link(make_link(online, Tally, ""), lambda _: Tally).replay
    assert str(setup_of(entry, "plain", picks_of(entry, linked)).table) == "plain, easy, online"


@pytest.mark.parametrize(("strokes", "verdict"), [(1, "You win!"), (3, "ZOE wins")])
def test_the_fewest_wins_a_challenge(strokes, verdict):
    phone = Phone([Golf])
    replay = recorded(Setup.of(GOLF, "course"), A, A, DOWN)
    open_link(phone.cabinet, make_link(replay, Golf, "ZOE"))
    assert "ZOE did it in 2 strokes" in phone.until("Challenge").text
    phone.tap("Play against it").wait(5)
    for key in ["space"] * strokes + ["down"]:
        phone.cabinet.input.press("keyboard", key)
        phone.cabinet.input.release("keyboard", key)
        phone.wait()
    assert verdict in phone.until("Outcome").wait(30).text


def test_a_level_made_in_the_game_goes_to_a_friend(player, tmp_path):
    files = {}
    player.cabinet.platform.save_file = files.__setitem__
    hole_out(press(player.start(Golf), "down"), 1).choose("Send level")
    ((name, data),) = files.items()
    (tmp_path / name).write_bytes(data)
    address = f"https://example.org/golf/{data.decode().strip()}"
    made = player.run.game.mode
    for given in (tmp_path / name, Path(address)):
        assert Setup.of(GOLF, level=given).tuning == made

    by_link, by_file = Phone([Golf]), Phone([Golf])
    open_link(by_link.cabinet, address)
    open_file(by_file.cabinet, name, data)
    for friend in (by_link, by_file):
        assert friend.wait(30).tap("Play it").session.run.game.mode == made


def link_of(text, game="golf", name="mine"):
    return make_level_link(SharedLevel(game, "course", name, text))


def packed(data, version=1):
    return "level=" + urlsafe_b64encode(bytes([version]) + zlib.compress(data)).decode()


BAD_LINKS = {
    "line 1, column 3: no such ground": link_of("..?."),
    "a level that Golf cannot play": link_of("."),
    "cannot play": link_of("loop"),
    "a level of chess": link_of("....", game="chess"),
    "cut short": link_of("....")[:-3],
    "damaged": link_of("....", name="two\nlines"),
    "is damaged or": packed(b'{"game": 1}'),
    "newer version": packed(b"[]", version=2),
    "limit of 256 KB": packed(b" " * 2**20),
    "limit of 16,000 characters": "level=" + "A" * 16_000,
}


@pytest.mark.parametrize("cause", BAD_LINKS)
def test_a_bad_level_link_is_refused_with_its_cause(cause, monkeypatch):
    if cause == "cannot play":
        monkeypatch.setattr("arcadekit.match.untrusted_replay.PATIENCE_SECONDS", 0.05)
    phone = Phone([Golf])
    open_link(phone.cabinet, BAD_LINKS[cause])
    assert phone.screen == "Message" and cause in phone.wait(30).text


def test_the_command_line_refuses_another_games_level():
    with pytest.raises(UserError, match="a level of 'chess', not of 'golf'"):
        Setup.of(GOLF, level=Path("#" + link_of("....", game="chess")))
