import random

import pytest

import arcadekit as ak
from arcadekit.core.actors import Sight

ROOM = """
##########
#........#
#..==....#
#.P....o.#
#....#.o.#
##########
"""


@pytest.fixture
def load(tmp_path):
    def load(text, **options):
        (tmp_path / "map.txt").write_text(text)
        return ak.TileMap.load(tmp_path / "map.txt", **{"tile": 10} | options)

    return load


def move(level, actor, vx, vy, blocks=()):
    actor.vx, actor.vy = vx, vy
    actor.x += vx
    actor.y += vy
    return level.collide(actor, blocks)


@pytest.mark.parametrize(
    ("velocity", "place", "side"),
    [
        ((-1e6, 0), (14, 25), "left"),
        ((1e6, 0), (86, 25), "right"),
        ((0, 1e6), (25, 47), "top"),
        ((0, -1e6), (25, 13), "bottom"),
    ],
)
def test_actor_stops_flush_and_learns_the_side(load, velocity, place, side):
    actor = ak.Actor(25, 25, 8, 6)
    assert move(load(ROOM), actor, *velocity) == ak.Sides(**{side: True})
    assert (actor.x, actor.y, actor.vx, actor.vy) == (*place, 0, 0)


def test_free_move_is_left_exactly_as_it_was(load):
    actor = ak.Actor(25, 25, 4, 4)
    assert not move(load(ROOM), actor, 0.1, 0.7)
    assert (actor.x, actor.y, actor.vx, actor.vy) == (25 + 0.1, 25 + 0.7, 0.1, 0.7)


def test_ledge_holds_only_from_above(load):
    level, actor = load(ROOM), ak.Actor(35, 25, 6, 6)
    assert not move(level, actor, 0, 20)
    assert move(level, actor, 0, -30).bottom
    assert actor.y == 43
    assert not move(level, ak.Actor(15, 35, 6, 6), 50, 0)


def test_fast_diagonal_hits_a_lone_block(load):
    level = load(".....\n.....\n..#..\n.....\n.....")
    assert move(level, ak.Actor(5, 5, 2, 2), 40, 40)


def test_actor_as_wide_as_a_gap_falls_through_it(load):
    actor = ak.Actor(15 * 1.1, 30, 11, 11)
    assert not move(load("#.#\n#.#", tile=11), actor, 0, -100)


def test_blocks_are_solid_and_reported(load):
    actor, door, far = ak.Actor(25, 25, 4, 4), ak.Actor(50, 25, 2, 10), ak.Actor(70, 25, 2, 10)
    sides = move(load(ROOM), actor, 500, 0, [far, actor, door])
    assert (sides, actor.x) == (ak.Sides(right=True, blocks=(door,)), 47)


def test_actor_inside_a_wall_can_leave_it(load):
    actor = ak.Actor(55, 15, 4, 4)
    assert not move(load(ROOM), actor, 0, 10)
    assert actor.y == 25


@pytest.mark.parametrize("seed", range(4))
def test_no_tunnelling_at_any_speed(load, seed):
    """A wall one tile thick parts two rooms full of pillars."""
    rng = random.Random(seed)
    rows = ["".join(rng.choices(".#", (6, 1), k=8)) for _ in range(8)]
    lines = ["#" * 19, "#P......." + "#........#", *(f"#{row}#{row}#" for row in rows), "#" * 19]
    tile = rng.uniform(3, 40)
    level = load("\n".join(lines), tile=tile)
    walls = level.objects("#")
    for _ in range(8):
        actor = level.first("P")
        actor.w, actor.h = (tile * rng.choice((0, 1, rng.random())) for _ in "wh")
        for _ in range(40):
            reach = tile * rng.choice((0.1, 1, 5, 1000))
            move(level, actor, rng.uniform(-reach, reach), rng.uniform(-reach, reach))
            core = ak.Actor(actor.x, actor.y, actor.w - 0.01, actor.h - 0.01)
            assert tile - 0.01 < actor.x < 9 * tile + 0.01
            assert tile - 0.01 < actor.y < 10 * tile + 0.01
            assert not any(core.touches(wall) for wall in walls)


@pytest.mark.parametrize("upright", [False, True])
def test_no_snagging_on_seams(load, upright):
    rng = random.Random(1)
    for _ in range(20):
        tile, size = rng.uniform(3, 40), rng.uniform(0.5, 30)
        level = load("#\n" * 60 if upright else "#" * 60, tile=tile)
        along, press, place = tile, -rng.uniform(0.01, 300), tile + size / 2
        actor = ak.Actor(*((place, along) if upright else (along, place)), size, size)
        for _ in range(25):
            speed = rng.uniform(0, 2 * tile)
            along += speed
            sides = move(level, actor, *((press, speed) if upright else (speed, press)))
            assert sides == ak.Sides(left=upright, bottom=not upright)
            assert (actor.x, actor.y) == ((place, along) if upright else (along, place))


def test_is_solid(load):
    level = load(ROOM)
    points = [(5, 5), (35, 35), (25, 25), (-1, 5), (100, 5), (5, 1e300)]
    assert [level.is_solid(*point) for point in points] == [True, True, False, False, False, False]


def test_objects_come_in_reading_order(load):
    coins = load(ROOM).objects("o")
    assert [(c.x, c.y, c.w, c.kind) for c in coins] == [(75, 25, 10, "o"), (75, 15, 10, "o")]


def test_missing_names(load):
    level = load(ROOM)
    assert level.objects("X") == []
    with pytest.raises(Exception, match=r"map.txt has no 'p' in it. Did you mean 'P'"):
        level.first("p")
    with pytest.raises(Exception, match=r"no layer 'gird'. Did you mean 'grid'"):
        level.scenery("gird")


def test_two_runs_share_a_map_and_nothing_else(load):
    level = load(ROOM)

    class Fall(ak.Game):
        def setup(self):
            self.spawn(level.scenery(), ak.Layer.BACKGROUND)
            self.hero = self.spawn(level.first("P"))
            self.hero.properties["runs"] = self.hero.properties.get("runs", 0) + 1

        def play(self, pad):
            self.hero.vy -= 1
            self.move()
            level.collide(self.hero)

    first = ak.Run(Fall)
    fresh = first.digest()
    for _ in range(100):
        first.step()
    played, second = first.digest(), ak.Run(Fall)
    assert (second.digest(), first.digest()) == (fresh, played)
    assert (first.game.hero.y, second.game.hero.y) == (15, 25)
    assert second.game.hero.properties == {"runs": 1}


def test_scenery_holds_what_is_in_sight_and_little_more(load):
    scenery = load(("#" * 200 + "\n") * 200).scenery()
    for left in (333, 341, 1500):
        parts = scenery.parts(Sight(left, 500, left + 100, 600))
        assert len(parts) <= 15 * 15
        for x, y in ((left + 0.5, 500.5), (left + 99.5, 599.5)):
            assert any(part.touches(ak.Actor(x, y)) for part in parts)
    assert not scenery.parts(Sight(-500, 0, -400, 100))
