"""Cells, shortest paths, and walking the corridors."""

import json
import random
from itertools import pairwise

import pytest

import arcadekit as ak
from arcadekit.core import kernel
from arcadekit.core.kernel.plain.searching import HEAD

UP, LEFT, DOWN, RIGHT = (0, 1), (-1, 0), (0, -1), (1, 0)
MAZE = ak.TileMap.parse(
    """
    #########
    #P..#..G#
    #.#.#.#.#
    ..#...#..
    #.#####.#
    #.......#
    #########
    """,
    tile=10,
)


def cell(actor):
    return MAZE.cell_at(actor.x, actor.y)


def test_cells_count_from_the_top_left_as_typed():
    start = MAZE.first("P")
    assert MAZE.point_at(1, 1) == (start.x, start.y) == (15, 55)
    assert [MAZE.cell_at(*p) for p in ((10, 50), (19.9, 59.9), (-1, 70))] == [
        (1, 1),
        (1, 1),
        (-1, -1),
    ]


def test_a_path_runs_from_after_the_start_up_to_the_goal():
    assert MAZE.path((11, 58), (39, 41)) == [(25, 55), (35, 55), (35, 45)]
    assert MAZE.path((11, 58), (19, 51)) == []
    assert len(MAZE.path((5, 35), (85, 35))) == 12
    for wall_or_outside in ((5, 5), (-5, 35), (15, 1e300)):
        assert MAZE.path((15, 55), wall_or_outside) is MAZE.path(wall_or_outside, (15, 55)) is None


@pytest.mark.parametrize("seed", range(5))
def test_paths_are_shortest_and_do_not_depend_on_earlier_calls(seed):
    rng = random.Random(seed)
    text = "\n".join("".join(rng.choices(".#", (5, 3), k=12)) for _ in range(9))
    level, floor = ak.TileMap.parse(text), ak.Grid.parse(text, ".#").find(".")
    for goal in rng.sample(floor, 3):
        steps = {goal: 0}
        for count in range(1, len(floor)):
            near = {(x + dx, y + dy) for x, y in steps for dx, dy in (UP, LEFT, DOWN, RIGHT)}
            steps = dict.fromkeys(near.intersection(floor), count) | steps
        for start in rng.sample(floor, 12):
            ends = level.point_at(*start), level.point_at(*goal)
            path = level.path(*ends)
            assert path == ak.TileMap.parse(text).path(*ends)
            assert (None if path is None else len(path)) == steps.get(start)
            for (x0, y0), (x1, y1) in pairwise([ends[0], *(path or ())]):
                assert abs(x1 - x0) + abs(y1 - y0) == 32 and not level.is_solid(x1, y1)


def test_a_path_goes_round_a_thin_wall(tmp_path):
    fence = {
        "type": "objectgroup",
        "name": "walls",
        "objects": [{"x": 9, "width": 2, "height": 10}],
    }
    facts = {"width": 2, "height": 2, "tilewidth": 10, "tileheight": 10, "layers": [fence]}
    (tmp_path / "map.json").write_text(json.dumps(facts | {"orientation": "orthogonal"}))
    level = ak.TileMap.load(tmp_path / "map.json")
    assert level.path((5, 15), (15, 15)) == [(5, 5), (15, 5), (15, 15)]


@pytest.mark.parametrize("speed", [0.3, 1, 3.7, 12])
def test_a_turn_waits_for_its_opening_and_a_wall_ends_the_walk(speed):
    hero = MAZE.first("P")
    assert not MAZE.walk(hero, speed, UP)
    assert MAZE.walk(hero, speed, RIGHT)
    MAZE.walk(hero, speed, DOWN)
    while MAZE.walk(hero, speed):
        assert hero.y == 55 or hero.x == 35
    assert ((hero.x, hero.y), hero.heading) == (MAZE.point_at(3, 3), DOWN)


def test_no_distance_is_lost_at_a_corner_and_turning_back_needs_none():
    hero = ak.Actor(25, 55)
    MAZE.walk(hero, 7, RIGHT)
    MAZE.walk(hero, 7, (0.2, -0.9))
    assert (hero.x, hero.y) == (35, 51)
    MAZE.walk(hero, 1, UP)
    assert (hero.x, hero.y) == (35, 52)


def test_a_held_diagonal_takes_each_turn_that_it_can():
    hero = ak.Actor(*MAZE.point_at(3, 3))
    while MAZE.walk(hero, 2, (0.7, 0.7) if cell(hero) != (3, 3) else RIGHT):
        pass
    assert cell(hero) == (7, 1)


@pytest.mark.parametrize(("way", "start", "end"), [(LEFT, 15, 75), (RIGHT, 75, 15)])
@pytest.mark.parametrize("speed", [0.1, 2.5, 5, 7])
def test_a_tunnel_leads_to_the_other_side(way, start, end, speed):
    hero = ak.Actor(start, 35)
    while MAZE.walk(hero, speed, way):
        assert not 15 < hero.x < 75
    assert (hero.x, hero.y) == (end, 35)


def test_a_chaser_takes_the_shortest_way_tunnels_included():
    ghost, hero = MAZE.first("G"), ak.Actor(*MAZE.point_at(1, 4))
    for _ in range(6):
        MAZE.walk(ghost, 10, toward=hero)
    assert cell(ghost) == cell(hero)


def test_a_chaser_never_turns_back_and_circles_a_goal_that_it_cannot_reach():
    ghost, seen = MAZE.first("G"), []
    for _ in range(60):
        assert MAZE.walk(ghost, 10, toward=(45, -500))
        seen.append(cell(ghost))
    assert all(a != b for a, b in zip(seen, seen[2:], strict=False))
    assert (4, 5) in seen[:12]


def test_a_function_is_asked_once_at_each_junction():
    ghost, asked = MAZE.first("P"), []
    for _ in range(25):
        MAZE.walk(ghost, 1, lambda ways: asked.append(ways) or DOWN)
    assert asked == [[DOWN, RIGHT], [LEFT, DOWN]]


def test_a_chaser_comes_back_out_of_a_dead_end():
    level = ak.TileMap.parse("####\n#G.#\n####", tile=10)
    ghost = level.first("G")
    level.walk(ghost, 14, toward=(100, 15))
    assert (ghost.x, ghost.heading) == (21, LEFT)


@pytest.mark.parametrize("place", [(75, 55), (71, 58), (79.9, 50.1), (45, 45)])
def test_the_manuals_chaser_ends_at_the_hero_or_waits(place, pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "tilemaps.md").read_text(encoding="utf-8")
    loop = compile(page.split("## Paths")[1].split("```")[1].removeprefix("python"), "", "exec")
    game = ak.Run(ak.Game).game
    game.hero, game.foes = ak.Actor(*place), game.group(0)
    foe = game.foes.add(ak.Actor(15, 55, 6, 6, vx=1))
    for _ in range(150):
        exec(loop, {"LEVEL": MAZE, "self": game, "ak": ak})
        game.move()
        assert not MAZE.is_solid(foe.x, foe.y)
    assert (foe.x, foe.y) == pytest.approx((15, 55) if MAZE.is_solid(*place) else place)


@pytest.mark.parametrize("door", [(45, 35, 10, 10), (40, 35, 1, 10)], ids=["cell", "thin"])
def test_paths_and_walks_go_round_blocks(door):
    ghost, hero, door = ak.Actor(35, 35, 8, 8), ak.Actor(55, 35, 8, 8), ak.Actor(*door)
    blocks = [ghost, door, hero]
    assert len(MAZE.path(ghost, hero)) == 2
    assert len(MAZE.path(ghost, hero, blocks)) == 22
    assert not MAZE.walk(ak.Actor(35, 35), 5, RIGHT, blocks=[door])
    for _ in range(30):
        MAZE.walk(ghost, 10, toward=hero, blocks=blocks)
        if ghost.touches(hero):
            break
    assert ghost.touches(hero) and ghost.heading == DOWN
    door.y = 500
    assert len(MAZE.path((35, 35), hero, [door])) == 2


def test_a_walker_can_leave_a_block_that_was_put_on_it():
    ghost = ak.Actor(45, 15)
    assert MAZE.walk(ghost, 10, RIGHT, blocks=[ak.Actor(45, 15, 10, 10)])
    assert ghost.x == 55


@pytest.mark.parametrize("is_half", [False, True], ids=["in a cell", "in half the map"])
def test_a_chaser_that_is_shut_in_does_not_search_the_map_for_each_goal(is_half, monkeypatch):
    level = ak.TileMap.parse("\n".join(["." * 200] * 200), tile=1).copy()
    for x, y in [(100, y) for y in range(200)] if is_half else [(0, 1), (1, 0)]:
        level.set_tile(x, y, "#")
    visited, spread = [], kernel.spread

    def counted(terrain, flags, search, *more):
        before = search[HEAD]
        spread(terrain, flags, search, *more)
        visited.append(search[HEAD] - before)

    monkeypatch.setattr(kernel, "spread", counted)
    for y in range(30):
        assert level.path((0, 0), (150, y)) is None
    assert sum(visited) < (30_000 if is_half else 3000)
    assert len(level.path((101, 0), (199, 199))) == 297
