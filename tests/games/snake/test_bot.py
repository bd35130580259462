from statistics import median

import pytest

import arcadekit as ak
from games.snake.bot import SnakeBot
from games.snake.rules import Snake


def test_its_median_in_arcade_is_600_or_more(table, full):
    def reaches_600(seed):
        t = table(seed=seed)
        return any(t.game.score >= 600 for _ in t.autoplay(36_000))

    assert median(map(reaches_600, range(20 if full else 3))) == 1


def test_it_clears_every_stage(table):
    t = table("stages")
    list(t.autoplay(36_000))
    assert (t.run.banner, t.game.watch()["stage"]) == ("You Win!", 12)


def test_it_takes_a_risk_rather_than_circle_for_ever(table):
    t = table("classic", "#######/#..>..#/#.....#/###.###/#######")
    t.lay((3, 3))
    list(t.autoplay(6000))
    assert (t.run.over, t.game.score) == (True, 10)


def test_duels_end_and_either_seat_can_win(table):
    endings = set()
    for seed in range(3):
        t = table("duel", seed=seed)
        list(t.autoplay(15_000))
        assert t.run.over
        endings.add(t.run.banner)
    assert {"Green Wins!", "Orange Wins!"} <= endings


@pytest.mark.parametrize("mode", Snake.modes)
def test_its_pads_alone_replay_its_run(mode):
    run, replayed = ak.Run(Snake, 3, mode), ak.Run(Snake, 3, mode)
    bots = [SnakeBot(run, seat) for seat in range(run.seats)]
    for _ in range(900):
        pads = [bot.pad() for bot in bots]
        run.step(*pads)
        replayed.step(*pads)
    assert run.game.score > 0
    assert run.digest() == replayed.digest()
