"""The showcase examples, played to their ends."""

import pytest

import arcadekit as ak
from examples import blocks, horde, maze, tanks

pytestmark = pytest.mark.full


def ticks_of(run, bot, limit):
    bots = [bot(run, seat) for seat in range(run.seats)]
    while not run.over and run.tick < limit:
        run.step(*(each.pad() for each in bots))
        yield run.game


def test_the_bot_finishes_a_marathon():
    run = ak.Run(blocks.Blocks)
    assert max(game.lines for game in ticks_of(run, blocks.Stacker, 15_000)) >= 150
    assert run.finished


@pytest.mark.parametrize(
    ("seed", "crowd", "banner"), [(0, 300, "Game Over"), (59, 150, "Dawn Breaks!")]
)
def test_the_bot_meets_a_crowd_and_the_king_and_may_win(seed, crowd, banner):
    run = ak.Run(horde.Horde, seed)
    assert max(len(game.foes) for game in ticks_of(run, horde.Survivor, 20_000)) >= crowd
    assert run.game.king and run.banner == banner


def test_four_bots_fight_a_war_to_its_end():
    run = ak.Run(tanks.Tanks, 2)
    assert len({game.arena for game in ticks_of(run, tanks.Gunner, 15_000)}) == len(tanks.ARENAS)
    assert run.banner == f"Player {run.game.wins.index(tanks.WINS) + 1} Wins the War!"


def test_the_bot_clears_the_first_maze_and_meets_the_second():
    run = ak.Run(maze.Maze)
    bot = maze.Nibbler(run)
    while not run.over and run.game.level == 1 and run.tick < 9000:
        run.step(bot.pad())
    assert (run.banner, run.game.maze) == ("Level 2", maze.MAZES[1])
