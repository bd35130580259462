"""The page on a phone, by real touch events."""

import pytest

from arcadekit.replay.link import make_link
from arcadekit.replay.replay import Replay
from tests.support.browser import RUN, phone
from tests.support.bundled import ENTRIES, GOLDEN

SHARE_SHEET = """
    navigator.canShare = (data) => !data.files;
    navigator.share = async (data) => { window.shared = data };
"""


def finish(tab):
    tab.hurry_to_the_end()
    tab.tap(*["Done"] * (tab.screen == "Initials"))
    assert tab.screen == "End"


@pytest.mark.full
def test_each_game_is_played_by_touch_from_the_picker_to_its_end_screen(arcade_page, site, visit):
    tab = visit(site.host(arcade_page), **phone())
    for title in ("Flappy", "HomeWars", "Snake"):
        tab.tap(title, "New game")
        assert tab.status == f"Playing {title}"
        tab.hurry(1)
        tab.touch(0, (180, 200))
        tab.touch(0)
        tab.tap("pause", "Resume")
        finish(tab)
        tab.page.go_back()
        tab.until("Title")
        tab.page.go_back()
        tab.until("Picker")
    tab.until(lambda: tab.page.evaluate("!history.state?.depth"))
    tab.page.go_back()
    assert tab.page.url == "about:blank"


@pytest.mark.full
def test_three_fingers_at_once_beside_a_notch_and_a_turn_loses_nothing(arcade_page, site, visit):
    tab = visit(site.host(arcade_page), **phone(640, 360, 1.5))
    tab.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 40, "bottom": 20}})
    tab.page.set_viewport_size({"width": 680, "height": 360})
    tab.until(lambda: tab.python("cabinet.size, cabinet.insets") == [[1020, 540], [60, 30, 0, 0]])
    tab.tap("HomeWars", "New game")
    tab.hurry(3)
    tab.touch(0, tab.at("slider"))
    tab.touch(1, tab.at("A"))
    tab.touch(2, tab.at("B"))
    tab.touch(0, tab.at("slider", 0.9))
    tab.frames()
    pad = f"cabinet.update(1 / 30)\npad = {RUN}.game.pads[0]\n"
    x, held = tab.python(f"{pad}pad.pointer[0], [button.name for button in pad.held]")
    assert x > 400 and {"A", "B"} <= {*held}
    tab.touch(1)
    assert "B" in (held := tab.python(f"{pad}[b.name for b in pad.held]")) and "A" not in held

    # Two fingers that move apart would zoom any other page.
    tab.touch(0, (60, 60))
    tab.touch(2, (660, 340))
    tab.touch(0)
    tab.touch(2)
    assert tab.page.evaluate("[visualViewport.scale, scrollY, `${getSelection()}`]") == [1, 0, ""]

    tab.page.go_back()
    tab.until("Pause")
    digest = tab.digest
    tab.page.set_viewport_size({"width": 360, "height": 680})
    tab.until(lambda: tab.python("cabinet.size") == [540, 1020])
    assert tab.digest == digest
    tab.tap("Resume")
    assert tab.screen == "ScoredRun"


def test_a_phone_turns_shares_a_link_takes_one_and_leaves_by_back(toy_page, site, visit):
    """One test, because starting a page takes longer than any part of it."""
    url = site.host(toy_page, "toy")
    site.edit("toy", '"address": null', '"address": "https://toy.example/play/"')
    tab = visit(url, script=SHARE_SHEET, **phone())
    tab.tap("New game", "A")
    check_that_two_fingers_work_at_once_and_do_not_zoom(tab)
    tab.page.set_viewport_size({"width": 640, "height": 360})
    tab.until("Pause")
    tab.tap("Resume")
    tab.hurry(4)
    tab.key("ArrowDown")
    tab.hurry_to_the_end()
    tab.touch(0, (1, 1))
    tab.touch(0)
    finish(tab)
    tab.tap("Share", "Done")
    link = tab.until(lambda: tab.page.evaluate("window.shared?.url"))
    address, _, fragment = link.partition("#")
    assert address == "https://toy.example/play/"

    go_back_to_the_title(tab)
    tab.page.goto(f"{url}#{fragment}")
    tab.until("Challenge")
    assert "#" not in tab.page.url
    tab.tap("Play against it")
    tab.hurry(4)
    tab.tap("A", "A", "A")
    tab.key("ArrowDown")
    tab.hurry_to_the_end()
    tab.until(lambda: "You win!: You: 3. " in tab.status)
    assert tab.scores() == [2]
    tab.page.goto(f"{url}#{fragment[:-9]}")
    tab.until(lambda: "cut short" in tab.status)

    go_back_to_the_title(tab)
    tab.tap("New game")
    assert go_back_to_the_title(tab) == ["ScoredRun", "Pause"]
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def check_that_two_fingers_work_at_once_and_do_not_zoom(tab):
    tab.touch(0, tab.at("stick"))
    tab.touch(0, tab.at("stick", 0.9))
    tab.touch(1, tab.at("A"))
    tab.hurry(0.1)
    assert tab.python(f"[b.name for b in {RUN}.game.pad.held]") == ["RIGHT", "A"]
    tab.touch(1, (350, 10))
    tab.touch(0)
    tab.touch(1)
    assert tab.page.evaluate("[visualViewport.scale, scrollY, `${getSelection()}`]") == [1, 0, ""]


def go_back_to_the_title(tab):
    """Press the browser's Back as often as that takes. Returns the screens that it left."""
    left = []
    while tab.screen != "Title":
        left.append(tab.screen)
        assert len(left) < 6, left
        tab.until(lambda: tab.page.evaluate("history.state?.depth"))
        tab.page.go_back()
        tab.until(lambda: tab.screen != left[-1])
    tab.until(lambda: not tab.page.evaluate("history.state?.depth"))
    return left


@pytest.mark.full
def test_a_link_pasted_over_the_picker_opens_every_time(arcade_page, site, visit):
    replay = Replay.load(next(file for file in GOLDEN if "flappy" in file.name))
    link = make_link(replay, ENTRIES["flappy"].game, "ZOE")
    # A link races with the page's frames, so here they run freely.
    free_frames = "window.runFreely = true"
    tab = visit(url := site.host(arcade_page), script=free_frames)
    for _ in range(8):
        tab.page.goto(f"{url}#{link}")
        tab.until("Challenge")
        tab.key("Escape")
        tab.until(lambda: not tab.page.evaluate("history.state?.depth"))


@pytest.mark.full
def test_files_move_between_the_desktop_and_the_page(arcade_page, site, visit, cli, tmp_path):
    tab = visit(site.host(arcade_page), **phone())
    tab.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    with tab.page.expect_file_chooser() as asked:
        tab.tap("Open replay")
    asked.value.set_files(next(file for file in GOLDEN if "flappy" in file.name))
    tab.until("Challenge")
    tab.tap("Back", "Snake", "New game")
    finish(tab)
    tab.tap("Share", "Done")
    link = tab.page.wait_for_selector("#link textarea").input_value()
    tab.page.tap("#link button")
    assert '"verified": true' in cli("replay", link, "--verify").stdout

    tab.python("cabinet.screens.leave(cabinet.screens[1])")
    tab.python("cabinet.settings.change('music_volume', 1)")
    tab.tap("Settings")
    with tab.page.expect_download() as download:
        tab.tap("Export saves")
        tab.until(lambda: "downloads" in tab.notices)
    download.value.save_as(saves := tmp_path / download.value.suggested_filename)
    scores = tab.scores(2)
    tab.page.goto(site.host(arcade_page).replace("127.0.0.1", "localhost"))
    tab.started()
    assert tab.scores(2) == [] and tab.python("cabinet.settings.music_volume") != 1
    tab.tap("Settings")
    with tab.page.expect_file_chooser() as asked:
        tab.tap("Import saves")
    asked.value.set_files(saves)
    tab.until(lambda: tab.python("cabinet.settings.music_volume") == 1)
    tab.until(lambda: tab.scores(2) == scores)
