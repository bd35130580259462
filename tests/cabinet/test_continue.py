import pytest

from arcadekit.replay.replay import Replay
from tests.support.player import Player
from tests.support.toys import Tally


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
    saves = player.cabinet.saves
    (stored,) = saves.top(*saves.tables())
    assert (stored.score, saves.unfinished("dodge")) == (score, None)
    assert cli("replay", stored.replay, "--verify", "--game", "examples/dodge.py").returncode == 0


def test_what_is_on_disk_is_never_five_seconds_behind(player):
    player.start(Tally)
    for _ in range(20):
        tick = play_on(player, 70).run.tick
        stored = player.cabinet.saves.unfinished("tally")
        assert tick - (Replay.from_bytes(stored[1], "").tape.ticks if stored else 0) < 300


def test_a_long_run_shows_progress(player):
    player.start(Tally)
    for _ in range(60_000):
        player.session.play(*player.cabinet.devices.pads())
    player.come_back().open(Tally).choose("Continue").wait()
    assert "/ 16:40" in player.text


@pytest.mark.parametrize("change", [lambda game, pad: None, lambda game, pad: 1 / 0])
def test_a_run_that_no_longer_replays_is_reported_and_kept(player, monkeypatch, change):
    digest = play_on(player.start(Tally), 200).run.digest()
    with monkeypatch.context() as changed:
        player.come_back().open(Tally)
        changed.setattr(Tally, "play", change)
        player.choose("Continue").until("Message")
        assert "Cannot continue" in player.text
        player.come_back()
    assert player.open(Tally).choose("Continue").until("Pause").run.digest() == digest


def test_a_new_game_moves_the_unfinished_run_to_the_replays_folder(player, home):
    play_on(player.start(Tally), 100).key("p").choose("Quit").choose("New game").close()
    assert [Replay.load(file).tape.ticks for file in (home / "replays").iterdir()] == [100]


def test_two_copies_that_continue_one_run_keep_both(player, home):
    play_on(player.start(Tally), 100).come_back().open(Tally)
    other = Player().open(Tally)
    for copy, ticks in ((player, 10), (other, 20)):
        play_on(copy.choose("Continue").until("Pause").key("p"), ticks).close()
    player.come_back().start(Tally).key("p").choose("Quit").choose("New game").close()
    assert {Replay.load(file).tape.ticks for file in (home / "replays").iterdir()} == {110, 120}


def test_the_game_plays_and_says_so_when_it_cannot_save(home):
    home.touch()
    player = Player().start(Tally).wait(9).key("space").wait().key("x").until("End").wait()
    assert "Cannot save" in player.text and "10" in player.text
    player.close()


def test_the_days_best_run_flies_along_however_long_each_waited_to_start(player):
    player.start("flappy", mode="daily", seed=None).wait(40).key("space")
    heights = [player.wait().run.game.watch()["y"] for _ in range(25)]
    player.until("End").wait(30).key("space").wait(7).key("space")
    assert [player.wait().session.view.ghost.game.watch()["y"] for _ in range(25)] == heights
