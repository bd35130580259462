import pytest

import arcadekit as ak
from arcadekit import Phase, catalog
from arcadekit.cabinet.screens.picker import Picker
from arcadekit.cabinet.ui.layout import layout_for
from arcadekit.match.setup import Table
from arcadekit.platforms.desktop.offscreen import picture
from arcadekit.render.colors import rgba
from tests.support.toys import Fragile, Tally

TABLE = Table("plain", "easy")


def lose_with(player, presses):
    player.wait(6)
    for _ in range(presses):
        player.key("space").wait()
    return player.key("x").until("End")


@pytest.mark.parametrize("phase", [Phase.TEXT_INTRO, Phase.PLAY, Phase.REMOVE_PLAYER])
@pytest.mark.parametrize("way", ["p", "escape", "focus"])
def test_pause_is_a_stack_over_every_phase(player, phase, way):
    player.start(Tally)
    while player.run.phase is not phase:
        player.key(*["x"] * (phase is Phase.REMOVE_PLAYER)).wait()
    frozen = player.run.digest()
    player.cabinet.input.interrupt() if way == "focus" else player.key(way)
    player.choose("Settings").choose("Controls").choose("Reset all").wait(30)
    assert player.cabinet.canvas().shots()[0].size == Tally.size, "the game stays drawn"
    for below in ("Controls", "Options", "Pause"):
        assert player.key("escape").wait(30).screen == below
    assert player.key("p").screen == "ScoredRun"
    assert (player.run.phase, player.run.digest()) == (phase, frozen)
    assert player.wait().run.digest() != frozen


def test_presses_made_in_a_menu_never_reach_the_game(player):
    player.start(Tally).wait(10).key("p", "down", "up")
    player.cabinet.input.press("keyboard", "space")
    assert player.screen == "ScoredRun"
    assert player.wait(3).run.game.watch() == {"held": 0, "presses": [], "pointer": None}


def test_the_title_sets_mode_difficulty_and_players(player):
    player.open(Tally).choose("Mode").choose("Difficulty").choose("Players").choose("New game")
    mode = player.run.game.mode
    assert (mode.points, mode.difficulty, len(player.run.game.pads)) == (20, "hard", 2)
    lose_with(player, 1)
    assert list(player.saves.scores.tables()) == [Table("double", "hard, 2 players")]


def test_restart_asks_first(player):
    player.start(Tally).wait(50).key("p").choose("Restart").key("enter")
    assert (player.screen, player.run.tick) == ("Pause", 50)
    player.choose("Restart").choose("Restart")
    assert (player.screen, player.run.tick) == ("ScoredRun", 0)


def test_the_end_screen_leads_to_a_new_run_or_the_title(player):
    lose_with(player.start(Tally), 0).key("space", hasty=True)
    assert player.screen == "End", "the last frantic press is ignored"
    assert player.wait(30).key("space").run.phase is Phase.TEXT_INTRO
    assert lose_with(player, 0).wait(30).choose("Title").screen == "Title"


def test_the_score_is_stored_before_initials_and_they_are_offered_again(player):
    lose_with(player.start(Tally), 2)
    assert [(s.score, s.initials) for s in player.saves.scores.top(TABLE)] == [(20, "AAA")]
    player.until("Initials").key("p", "é", "up").come_back().open(Tally)
    assert player.saves.scores.top(TABLE)[0].initials == "PEA"
    lose_with(player.start(Tally), 1).until("Initials").key("enter")
    assert "BEST 20" in player.text
    assert [s.initials for s in player.saves.scores.top(TABLE)] == ["PEA", "PEA"]


@pytest.mark.parametrize("tap", ["space", "up", "click"])
def test_flappy_stops_for_a_record_and_otherwise_flies_again_with_two_taps(player, tap):
    def tapped():
        return player.click(480, 250) if tap == "click" else player.key(tap)

    def score_one():
        while player.run.game.score < 1:
            player.let_the_bot_play()
        return player.take_over().until("End").wait(30)

    player.start("flappy"), score_one()
    assert tapped().screen == "Initials"
    player.key("enter").choose("Play again"), score_one()
    tapped().wait(10)
    assert tapped().wait().run.phase is Phase.PLAY
    assert len(player.saves.scores.tables()) == 1


def test_a_slowed_run_is_slower_and_marked(player):
    player.open(Tally).choose("Settings").select("Game speed").key(*["left"] * 9, "escape")
    assert player.choose("New game").wait(100).run.tick == 50
    player.key("space").wait(2).key("x").until("End")
    assert player.saves.scores.top(TABLE)[0].aided


def test_settings_are_remembered(player):
    player.open(Tally).choose("Settings").select("Music").key("left").choose("CRT filter")
    settings = player.choose("Shake").come_back().cabinet.settings
    assert (settings.music_volume, settings.crt, settings.shake) == (4, True, False)


def test_demos_and_replays_never_enter_the_table(player):
    lose_with(player.start(Tally), 2).until("Initials").key("enter").choose("Title").wait(600)
    player.choose("Scores").key("down", "enter").wait(100)
    assert (player.screen, player.run.game.score) == ("Viewer", 20)
    assert len(player.saves.scores.top(TABLE)) == 1


def test_the_viewer_pauses_steps_changes_speed_and_seeks(player):
    player.start(Tally).wait(1000).key("x").until("End").wait(30).choose("Watch replay")
    assert player.wait(10).key("space").wait(10).run.tick == 10
    assert player.key("right").wait().run.tick == 11
    assert player.key("left", "left").wait().run.tick == 9
    assert player.key("space", "up").wait(10).run.tick == 29
    assert player.key("right").wait().run.tick == 329
    player.key("space").click(480, 86).wait()
    assert player.run.tick == pytest.approx(503, abs=15)


def test_the_overlay_shows_the_run_and_steps_both_ways(player):
    player.start(Tally).wait(20).key("space").wait()
    digest = player.run.digest()
    player.key("f3", "f5").wait(10)
    for shown in (
        "PLAY  tick 21",
        "box tests",
        "PLAYER 1000: 1",
        'presses = ["A"]',
        "ScoreChanged",
    ):
        assert shown in player.text
    assert player.key("f7", "f7").run.tick == 23
    assert player.key("f6", "f6").run.digest() == digest


def test_the_overlay_outlines_hit_boxes(player):
    def left_edge():
        shots = player.cabinet.canvas().shots()
        return picture(shots, player.cabinet.size).getpixel((460, 320))

    player.start(Tally).wait(20)
    assert left_edge() == (255, 0, 0)
    player.key("f3")
    assert left_edge() == rgba("lime")[:3]


def test_a_pointer_alone_gets_through_every_screen(player):
    player.open(Tally).click_on("How to play").click_on("Back").click_on("Scores").click_on("Back")
    player.click_on("Settings").click_on("Controls").click_on("Score").click_on("Cancel")
    player.click_on("Back").click_on("Back").click_on("New game").wait(10)
    assert player.click(700, 620).screen == "Pause"
    player.click_on("Resume").click(672, 68).wait().click(596, 44).until("End").until("Initials")
    player.click(480, 370).click_on("Done").click_on("Title").click_on("Quit")
    assert player.screen is None
    assert [(s.score, s.initials) for s in player.saves.scores.top(TABLE)] == [(10, "ABA")]


class NoStart(ak.Game):
    def setup(self):
        raise RuntimeError("no start")


@pytest.fixture
def picker(player):
    games = [
        catalog.Broken("torn", "ImportError: gone"),
        *map(catalog.entry_for, (NoStart, Fragile)),
    ]
    player.cabinet.screens.push(Picker(player.cabinet, games))
    return player.wait(5)


def test_broken_games_show_as_broken_and_the_others_play(picker):
    assert picker.text.count("Broken") == 2
    assert "ImportError: gone" in picker.key("enter").text
    picker.key("enter", "left", "enter").choose("New game").wait(10).key("p").choose("Quit")
    assert picker.choose("Quit").screen == "Picker"


def test_a_crash_goes_back_to_the_picker_with_a_replay_that_reproduces_it(
    picker, cli, capsys, home
):
    picker.key("left", "enter").choose("New game").wait(9).key("space").wait().key("left", "left")
    assert "ZeroDivisionError: boom" in picker.wait().text
    assert picker.key("enter").screen == "Picker"
    (replay,) = (home / "replays").glob("fragile-crash-*")
    errors = capsys.readouterr().err
    assert "Traceback" in errors and replay.name in errors
    result = cli("replay", replay, "--verify", "--game", "tests/support/toys.py")
    assert result.returncode == 1 and "ZeroDivisionError: boom" in result.stderr


@pytest.mark.parametrize("size", [(480, 640), (800, 600), (1366, 768), (3000, 200), (60, 40)])
@pytest.mark.parametrize("game", ["snake", "flappy", "homewars"])
def test_every_choice_is_inside_the_window(player, game, size):
    player.cabinet.size = size
    player.start(game).wait(2).key("p").choose("Quit")
    for label in ("", "How to play", "Scores", "Settings", "Controls"):
        spots = (player.choose(label) if label else player).cabinet.canvas().spots
        assert spots
        for left, bottom, width, height in (spot.area for spot in spots):
            assert layout_for(size).window.holds(left, bottom)
            assert layout_for(size).window.holds(left + width - 1, bottom + height - 1)
        player.key(*["escape"] * (label in ("How to play", "Scores")))
