"""Each mode's own rules and numbers."""

from itertools import pairwise

import pytest

import arcadekit as ak
from games.snake.board import Board
from games.snake.events import Won
from games.snake.modes import LARGE, SMALL
from games.snake.rules import Snake

RUNWAY = "..>" + "." * 150
CLASSIC = """
######################
#...............#....#
#...............#....#
#...............#....#
#....................#
####.................#
#....................#
#..........^.........#
#.................####
#....................#
#....#...............#
#....#...............#
#....#...............#
######################
"""


def test_arcade_is_the_default_and_has_an_open_walled_field_with_several_foods():
    game = ak.Run(Snake).game
    assert game.mode is Snake.modes["arcade"]
    assert set(game.board.floor) == {(c, r) for c in range(1, 23) for r in range(1, 14)}
    assert (len(game.watch()["food"]), game.lives) == (4, 1)
    assert {(f.kind, f.points) for f in game.mode.menu} == {("small", 10), ("large", 20)}


@pytest.mark.parametrize(("food", "points"), [(SMALL, 10), (LARGE, 20)])
def test_arcade_food_scores_adds_a_segment_and_is_replaced(table, food, points):
    t = table()
    t.feed(food)
    assert (t.game.score, len(t.game.snakes[0].body), len(t.game.food)) == (points, 4, 4)
    assert t.game.watch()["length"] == 4


def test_arcade_speeds_up_with_every_food_until_300(table):
    t = table(maze=RUNWAY)
    paces = [t.game.step_ticks]
    for _ in range(30):
        t.feed()
        paces.append(t.game.step_ticks)
    assert t.game.score == 300
    assert all(later < earlier for earlier, later in pairwise(paces))
    assert sum(t.feed() for _ in range(36)) == pytest.approx(36 * paces[-1], abs=1)


def test_classic_starts_in_its_maze(table):
    t = table("classic")
    assert t.game.board.maze.rows == tuple(CLASSIC.split())
    assert list(t.game.snakes[0].body) == [(11, 9), (11, 8), (11, 7)]
    watch = t.game.watch()
    assert watch == {"head": [11, 7], "length": 3, "food": [list(*t.game.food)]}


def test_classic_steps_on_the_21st_tick_of_play_and_every_21st_after(table):
    t = table("classic")
    assert t.run.phase is ak.Phase.TEXT_INTRO
    t.tick()
    assert t.run.phase is ak.Phase.PLAY
    t.wait(19)
    assert t.head == (11, 7)
    t.tick()
    assert t.head == (11, 6)
    assert [t.feed(t.game.mode.menu[0]) for _ in range(3)] == [21, 21, 21]


def test_classic_star_gives_10_points_and_3_segments(table):
    t = table("classic")
    t.feed(*t.game.food.values())
    assert (t.game.score, t.game.watch()["length"], len(t.game.food)) == (10, 6, 1)
    t.lay((1, 1))
    t.walk(". . . .")
    assert len(t.game.snakes[0].body) == 6


def test_classic_crash_stays_in_view_for_120_ticks(table):
    t = table("classic")
    t.until(lambda: t.run.phase is ak.Phase.REMOVE_PLAYER)
    assert t.until(lambda: t.run.over) == 120
    assert (t.head, t.game.snakes[0].crash) == ((11, 1), (11, 0))


def test_there_are_twelve_stages_that_bring_in_bonuses_open_edges_and_portals():
    stages = Snake.modes["stages"].stages
    boards = [Board(stage.maze) for stage in stages]
    wraps = [any(0 in cell for cell in board.floor) for board in boards]
    assert len({stage.maze.rows for stage in stages}) == 12
    assert all(stage.quota for stage in stages)
    assert [bool(stage.bonus_every) for stage in stages].index(True) == 1
    assert wraps.index(True) == 2
    assert [bool(board.portals) for board in boards].index(True) == 4


@pytest.mark.parametrize("stage", Snake.modes["stages"].stages, ids=lambda s: s.maze.title)
def test_a_stage_starts_with_a_clear_run_and_has_no_dead_end_or_closed_room(stage):
    board, cell = Board(stage.maze), Board(stage.maze).start
    for _ in range(3):
        cell = board.ahead(cell, board.heading)
        assert cell not in board.walls
    assert len(board.floor) + len(board.portals) + len(board.walls) == 24 * 15
    for cell in board.floor:
        assert ak.joins(board.walls.__contains__, cell).bit_count() <= 2


def test_the_quota_clears_a_stage_for_100_points(table):
    t = table("stages")
    assert t.run.banner == "Stage 1\nFirst Bite"
    for _ in range(6):
        assert not t.game.halted
        t.feed()
    assert (t.game.score, t.events.count(Won(0, 100))) == (160, 1)
    t.until(lambda: t.run.phase is ak.Phase.TEXT_INTRO)
    watch = t.game.watch()
    assert (watch["stage"], watch["eaten"], watch["length"], t.game.lives) == (2, 0, 3, 3)


def test_stages_has_three_lives_and_a_new_one_keeps_the_count(table):
    t = table("stages")
    start = t.head
    t.feed()
    for lives in (2, 1):
        t.until(lambda: t.run.phase is ak.Phase.TEXT_INTRO)
        assert (t.game.lives, t.head, t.game.watch()["length"]) == (lives, start, 3)
        assert t.game.eaten >= 1
        t.until(lambda: t.run.phase is ak.Phase.PLAY)
    t.until(lambda: t.run.over)
    assert t.game.lives == 0


def test_the_last_stage_wins(table):
    t = table("stages", RUNWAY)
    for _ in range(t.game.stage.quota):
        t.game.bonus = None
        t.feed()
    assert (t.run.over, t.run.banner) == (True, "You Win!")


@pytest.fixture
def bonus_served(table):
    t = table("stages", "..>" + "." * 60 + "/" + "." * 63, seed=2)
    for _ in range(4):
        assert t.game.bonus is None
        t.feed()
    assert t.game.food[t.game.bonus].kind == "bonus"
    t.game.bonus = (0, 1)
    t.game.food = {(0, 1): t.game.mode.bonus, (1, 1): SMALL, (2, 1): SMALL}
    return t


def test_a_bonus_comes_with_every_fourth_food_and_lasts_300_ticks(bonus_served):
    t = bonus_served
    assert t.until(lambda: [0, 1] not in t.game.watch()["food"]) == 300
    assert len(t.game.food) == 2


def test_a_bonus_gives_50_points_and_does_not_count_toward_the_quota(bonus_served):
    t = bonus_served
    t.game.bonus = (t.head[0] + 1, 0)
    t.feed(t.game.mode.bonus)
    assert (t.game.score, t.game.eaten, t.game.bonus) == (40 + 50, 4, None)


@pytest.mark.parametrize("maze", ["#...>......#", "#...>.....#"], ids=["swap cells", "same cell"])
def test_head_on_is_a_draw(table, maze):
    t = table("duel", maze, foods=1)
    t.lay((1, 0))
    t.until(lambda: t.game.halted)
    assert t.game.contest.winners == [None]
    assert all(snake.crash for snake in t.game.snakes)


def test_running_into_the_rival_loses_the_round(table):
    t = table("duel", "......./..>..../......./.......", foods=1)
    t.lay((0, 0))
    t.step("", "")
    t.step("down", "")
    assert t.game.snakes[0].crash == (3, 2)
    assert t.game.contest.winners == [1]


@pytest.mark.parametrize(("rival_eats", "winners"), [(False, []), (True, [1])])
def test_the_rivals_tail_is_safe_unless_the_rival_is_eating(table, rival_eats, winners):
    t = table("duel", "......./....>../......./.......", foods=1)
    assert list(t.game.snakes[1].body) == [(4, 2), (3, 2), (2, 2)]
    t.lay((1, 2) if rival_eats else (0, 0))
    t.step("down", "")
    assert t.game.contest.winners == winners


@pytest.mark.parametrize(
    ("winners", "ending"),
    [
        ([0, 0, 0], "Green Wins!"),
        ([1, 0, 1, 0, 1], "Orange Wins!"),
        ([None, 1, None, 1], "Orange Wins!"),
        ([0, None, 1, None, None], "A Draw!"),
    ],
)
def test_a_duel_is_the_best_of_five_rounds(table, winners, ending):
    t = table("duel")
    for number, winner in enumerate(winners, 1):
        assert (t.run.over, t.run.banner) == (False, f"Round {number}")
        t.until(lambda: t.run.phase is ak.Phase.PLAY)
        t.tick("" if winner == 0 else "up", "" if winner == 1 else "down")
        t.until(lambda: t.run.phase is not ak.Phase.PLAY)
    assert (t.game.contest.winners, t.run.over, t.run.banner) == (winners, True, ending)


@pytest.mark.parametrize("eater", [0, 1, None])
def test_after_45_seconds_the_longer_snake_takes_the_round(table, eater):
    t = table("duel", "..>" + "." * 9 + "/" + "." * 12 + "/" + "." * 12)
    t.lay((0, 1), (1, 1), (2, 1))
    if eater is not None:
        t.game.snakes[eater].coiled += 1
    assert t.until(lambda: t.game.halted) == 45 * 60
    assert t.game.contest.winners == [eater]
    assert t.game.score == (100 if eater == 0 else 0)


def test_the_rival_grows_by_its_food_but_only_the_first_seat_scores(table):
    t = table("duel")
    rival = t.game.snakes[1]
    t.lay(t.game.board.ahead(rival.head, rival.heading), food=t.game.mode.menu[-1])
    t.step()
    assert (t.game.watch()["rival_length"], t.game.score) == (7, 0)


@pytest.mark.parametrize("number", [1, 7, 12])
def test_stages_can_begin_at_any_stage(table, number):
    t = table("stages", first_stage=number)
    assert (t.run.banner.split("\n")[0], t.game.watch()["stage"]) == (f"Stage {number}", number)
    assert t.game.board.maze is t.game.mode.stages[number - 1].maze
    t.game.eaten = t.game.stage.quota - 1
    t.feed()
    t.until(lambda: t.run.phase is not ak.Phase.PLAY)
    assert t.run.banner.startswith("You Win!" if number == 12 else f"Stage {number + 1}\n")


def test_a_users_maze_is_played_whatever_the_first_stage(table):
    assert table("stages", RUNWAY, first_stage=9).game.board.maze.rows == (RUNWAY,)
