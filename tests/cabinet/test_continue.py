import re

import pytest

from arcadekit import catalog
from arcadekit.cabinet.captions import stored_caption
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.match.setup import Setup, Table
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from tests.support.player import Player
from tests.support.tiny_platform import Machine
from tests.support.toys import Pointing, Tally

CHECKSUM = re.compile("[0-9a-f]{8}")


def play_on(player, ticks):
    for _ in range(ticks // 10):
        player.key("space", "right").wait(10)
    return player


@pytest.mark.parametrize("game", [Tally, "snake", "flappy", "homewars"])
@pytest.mark.parametrize("way", ["quit", "close"])
def test_continue_brings_the_run_back_exactly_and_paused(player, game, way):
    digest = play_on(player.start(game), 110).run.digest()
    if way == "quit":
        player.key("p").choose("Quit")
    else:
        player.come_back().open(game)
    assert player.key("enter").until("Pause").wait(20).run.digest() == digest


def test_a_continued_run_ends_as_one_score_with_one_whole_replay(player, cli):
    play_on(player.start("examples/dodge.py"), 200).come_back().open("examples/dodge.py")
    score = player.choose("Continue").until("Pause").key("p").until("End").run.game.score
    ((stored,),) = player.saves.scores.tables().values()
    assert (stored.score, player.saves.runs.latest()) == (score, None)
    file = player.storage.folder / "replays" / stored.replay
    assert cli("replay", file, "--verify", "--game", "examples/dodge.py").returncode == 0


def test_what_is_on_disk_is_never_five_seconds_behind(player):
    player.start(Tally)
    for _ in range(8):
        tick = play_on(player, 130).run.tick
        after_a_kill = Player().open(Tally)
        loaded = []
        after_a_kill.saves.runs.load(after_a_kill.saves.runs.latest(), loaded.append)
        after_a_kill.close()
        Playback(replay := loaded[0](), Tally).verify()
        assert tick - replay.tape.ticks < 300


def test_an_autosave_costs_only_what_is_new():
    machine, costs = Machine(), []
    cabinet, storage = machine.cabinet, machine.cabinet.platform.storage
    cabinet.screens.push(ScoredRun(cabinet, Setup.of(catalog.entry_for(Pointing))))
    for _ in range(10):
        before = storage.bytes_written
        for tick in range(600):
            cabinet.input.point("move", 300 + tick % 301, 100 + tick % 97)
            cabinet.update(1 / 60)
        costs.append(storage.bytes_written - before)
    assert 0 < costs[-1] < 1.3 * costs[1]


def test_a_long_run_shows_progress(player):
    player.start(Tally)
    for _ in range(60_000):
        player.session.match.step()
    player.come_back().open(Tally).choose("Continue")
    player.cabinet.update(0)
    assert "/ 16:40" in player.text


def test_a_new_game_asks_and_then_moves_the_unfinished_run_to_the_replays_folder(player, home):
    play_on(player.start(Tally), 100).key("p").choose("Quit").choose("New game").key("enter")
    assert player.screen == "Title" and "Continue" in player.text
    player.choose("New game").choose("New game").close()
    assert [Replay.load(file).tape.ticks for file in (home / "replays").iterdir()] == [100]


def test_each_mode_keeps_a_run_of_its_own(player):
    digests = {}
    for mode in ("stages", "classic"):
        digests[mode] = player.come_back().start("snake", mode=mode).wait(100).run.digest()
    for mode, digest in digests.items():
        player.come_back().open("snake", mode)
        assert player.choose("Continue").until("Pause").run.digest() == digest


@pytest.mark.parametrize("presses", [(1, 3), (3, 1)])
def test_two_copies_that_finish_one_run_score_it_once(player, home, presses):
    play_on(player.start(Tally), 100).come_back().open(Tally)
    copies = [each.choose("Continue").until("Pause") for each in (Player().open(Tally), player)]
    start = player.run.game.score
    for copy, count in zip(copies, presses, strict=True):
        copy.key("p", *["space"] * count).wait().key("x").until("End").wait(90).close()
    player.come_back().open(Tally)
    assert [[s.score for s in rows] for rows in player.saves.scores.tables().values()] == [
        [start + 30]
    ]
    assert "Continue" not in player.text and len(list(home.glob("replays/*"))) == 2


def test_a_run_survives_being_continued_by_another_copy_while_it_is_played(player):
    play_on(player.start(Tally), 200)
    Player().open(Tally).choose("Continue").until("Pause").close()
    digest = play_on(player, 200).run.digest()
    assert player.come_back().open(Tally).choose("Continue").until("Pause").run.digest() == digest


def test_turning_the_mode_keeps_the_level(player, tmp_path):
    (maze := tmp_path / "den.txt").write_text("######\n#>...#\n#....#\n######\n")
    player.open("snake", level=maze).choose("Mode").choose("New game")
    assert (player.session.replay.header.mode, player.run.game.board.columns) == ("classic", 6)


def test_the_title_follows_a_continued_level_and_can_drop_it_again(player, tmp_path):
    (maze := tmp_path / "den.txt").write_text("######\n#>...#\n#....#\n######\n")
    player.start("snake", level=maze).wait(5).come_back().open("snake")
    assert '"den"' in player.text and not CHECKSUM.search(player.text)
    assert '"den"' in player.choose("Continue").until("Pause").text
    title = player.choose("Quit").cabinet.screens.top
    assert title.setup.level.name == "den"
    assert '"den"' in player.choose("Scores").text and not CHECKSUM.search(player.text)
    player.key("escape").choose("Level file")
    assert title.setup.level is None


def test_a_table_that_the_game_no_longer_offers_shows_no_checksum():
    table = Table("gone", "hard, level den 0123abcd, 2 players")
    assert stored_caption(catalog.find("snake"), table, None) == "Gone, hard, level den, 2 players"


def test_the_game_plays_and_says_so_when_it_cannot_save(home):
    home.touch()
    player = Player().start(Tally).wait(9).key("space").wait().key("x").until("End").wait()
    assert "Cannot save" in player.text and "10" in player.text
    player.close()


def test_the_days_best_run_flies_along_however_long_each_waited_to_start(player):
    player.start("flappy", mode="daily", seed=None).wait(40).key("space")
    heights = [player.wait().run.game.watch()["y"] for _ in range(25)]
    while not player.run.game.score:
        assert not player.run.over
        player.let_the_bot_play()
    player.take_over().until("End").come_back().open("flappy", "daily", None).wait(3)
    player.choose("New game").wait(7).key("space")
    assert [player.wait().session.view.ghost.game.watch()["y"] for _ in range(25)] == heights
