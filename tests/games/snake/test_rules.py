"""The rules that hold in every mode."""

import pytest

import arcadekit as ak
from arcadekit.core.bots import Monkey
from games.snake.events import Teleported
from games.snake.modes import Food
from games.snake.rules import Snake

ROOM = "#########/#.......#/#...>...#/#.......#/#.......#/#########"


def test_each_segment_follows_the_one_ahead(table):
    t = table(maze=ROOM)
    t.lay((1, 4), (2, 4), (3, 4), (4, 4))
    t.walk(". down")
    assert list(t.game.snakes[0].body) == [(4, 2), (5, 2), (5, 3)]


@pytest.mark.parametrize("press", ["left", "right", "a b"])
def test_reversing_and_other_buttons_do_nothing(table, press):
    t = table(maze=ROOM)
    t.step(press)
    assert t.head == (5, 2)


@pytest.mark.parametrize("presses", [["up left"], ["up", "left"], ["up up down left"]])
def test_two_quick_turns_are_played_one_a_step(table, presses):
    t = table(maze=ROOM)
    for press in presses:
        t.tick(press)
    t.step()
    assert t.head == (4, 1)
    t.step()
    assert t.head == (3, 1)


def test_a_wall_ends_the_run(table):
    t = table(maze=ROOM)
    t.walk("up .")
    assert (t.head, t.game.snakes[0].crash, t.game.lives) == ((4, 1), (4, 0), 0)
    t.until(lambda: t.run.over)
    assert t.run.banner == "Game Over"


@pytest.mark.parametrize(
    ("segments", "crashes"),
    [(1, False), (2, True)],
    ids=["the leaving tail is safe", "the body is not"],
)
def test_turning_a_tight_circle(table, segments, crashes):
    t = table(maze=ROOM, foods=1)
    t.feed(Food("small", 10, segments))
    t.lay((7, 4))
    t.walk("down left up")
    assert t.game.snakes[0].crash == ((4, 2) if crashes else None)


@pytest.mark.parametrize(("segments", "crash"), [(3, None), (4, (2, 2))])
def test_the_tail_is_deadly_for_as_long_as_it_waits_for_growth(table, segments, crash):
    t = table(maze=ROOM, foods=1)
    t.lay((4, 3), food=Food("star", 10, segments))
    t.step("down")
    t.lay((7, 4))
    t.walk("left . up")
    assert t.game.snakes[0].crash == crash


@pytest.mark.parametrize(
    ("maze", "arrival"),
    [("...>", (0, 0)), ("<...", (3, 0)), ("^/././.", (0, 3)), ("./././v", (0, 0))],
)
def test_open_edges_wrap(table, maze, arrival):
    t = table(maze=maze)
    t.step()
    assert t.head == arrival


def test_a_wall_beyond_an_open_edge_is_a_wall(table):
    t = table(maze="#...>")
    t.step()
    assert t.game.snakes[0].crash == (0, 0)


def test_a_portal_leads_to_its_partner_where_the_snake_may_turn(table):
    t = table(maze="######/#..>7#/######/#....#/##7###")
    t.step()
    assert t.head == (2, 4)
    assert Teleported((2, 4)) in t.events
    t.step("up")
    assert t.head == (2, 3)


@pytest.mark.parametrize(
    ("maze", "free"),
    [
        ("#########/#..>..#.#/#########/.........", {(4, 1), (5, 1)}),
        ("#######/#..>.1#/#######/#.1.#.#/#######", {(4, 1), (3, 3)}),
    ],
    ids=["walled off", "behind a portal that cannot be left that way"],
)
def test_food_lies_on_every_free_cell_in_reach_and_no_other(table, maze, free):
    served = {cell for seed in range(12) for cell in table("classic", maze, seed).game.food}
    assert served == free


@pytest.mark.parametrize("mode", ["arcade", "classic", "stages"])
def test_filling_the_board_wins(table, mode):
    t = table(mode, "#####/#..>#/#...#/#####")
    for turn in ["down", "left", "", "up", "right", ""] * 4:
        if not t.run.over:
            t.step(turn)
    assert (t.run.phase, t.run.banner) == (ak.Phase.END_SCREEN, "You Win!")
    assert (len(t.game.snakes[0].body), t.game.food) == (6, {})


def test_a_snake_with_no_room_behind_it_starts_coiled(table):
    t = table(maze="#>........#", foods=1)
    t.lay((9, 0))
    assert (list(t.game.snakes[0].body), t.game.watch()["length"]) == ([(1, 0)], 3)
    t.walk(". . .")
    assert list(t.game.snakes[0].body) == [(2, 0), (3, 0), (4, 0)]


@pytest.mark.parametrize("maze", ["###/#^#/###", ">", ">.", "1>1", "11>", "#<../####"])
@pytest.mark.parametrize("mode", ["arcade", "classic", "stages"])
def test_cramped_mazes_come_to_an_end(table, mode, maze):
    t = table(mode, maze)
    list(t.autoplay(1500))
    assert t.run.over


@pytest.mark.parametrize("mode", Snake.modes)
def test_snakes_and_food_never_overlap(table, mode):
    t = table(mode, "..#.....1./.>...#..../..2...2.../1....#...#/..........")
    for _ in t.autoplay(1500):
        game = t.game
        cells = [*game.food, *(cell for snake in game.snakes for cell in snake.body)]
        assert len(cells) == len(set(cells))
        assert game.board.walls.isdisjoint(cells)
        assert game.board.portals.keys().isdisjoint(game.food)
    assert t.game.score > 0


@pytest.mark.parametrize("mode", Snake.modes)
def test_a_run_is_decided_by_its_seed_and_pads(mode):
    def digest(seed):
        run = ak.Run(Snake, seed, mode)
        monkeys = [Monkey(run, seat) for seat in range(run.seats)]
        for _ in range(900):
            run.step(*(monkey.pad() for monkey in monkeys))
        return run.digest()

    assert digest(1) == digest(1) != digest(2)
