"""Ledges that move, dropping through a ledge, and the nudge round a corner."""

import json

import pytest

import arcadekit as ak


def tick(level, hero, blocks=(), **options):
    hero.vy -= 0.5
    for actor in (hero, *blocks):
        actor.x += actor.vx
        actor.y += actor.vy
    return level.collide(hero, blocks, **options)


@pytest.fixture
def with_lift(tmp_path):
    """A map with one object, 40 by 4, centred on (100, 50)."""

    def load(collision):
        properties = [{"name": collision, "type": "bool", "value": True}]
        lift = {"name": "lift", "x": 80, "y": 148, "width": 40, "height": 4}
        layer = {"type": "objectgroup", "objects": [lift | {"properties": properties}]}
        facts = {"width": 20, "height": 20, "tilewidth": 10, "tileheight": 10, "layers": [layer]}
        (tmp_path / "map.json").write_text(json.dumps(facts | {"orientation": "orthogonal"}))
        level = ak.TileMap.load(tmp_path / "map.json")
        return level, level.first("lift")

    return load


@pytest.mark.parametrize("speed", [(0, 0), (0.3, 0), (0, 0.4), (0, -0.4)])
def test_a_hero_jumps_up_through_a_moving_ledge_and_rides_it(with_lift, speed):
    level, lift = with_lift("ledge")
    lift.vx, lift.vy = speed
    hero = ak.Actor(100, 30, 6, 10, vy=8)
    sides = [tick(level, hero, [lift], carry=True) for _ in range(45)]
    assert not any(each.top or each.crushed for each in sides)
    assert sides[-1] == ak.Sides(bottom=True, blocks=(lift,))
    assert hero.y == pytest.approx(lift.y + 7)


def test_a_jump_that_falls_short_of_a_ledge_does_not_land_on_it(with_lift):
    level, lift = with_lift("ledge")
    hero = ak.Actor(100, 41, 6, 10, vy=4)
    assert not any(tick(level, hero, [lift]) for _ in range(30))


def test_a_ledge_passes_through_a_hero_sideways(with_lift):
    level, lift = with_lift("ledge")
    lift.vx, hero = 5, ak.Actor(130, 50, 6, 30)
    assert not any(tick(level, hero, [lift]) for _ in range(5))
    assert hero.x == 130


def test_a_ledge_that_is_raised_by_hand_lifts_its_rider(with_lift):
    level, lift = with_lift("ledge")
    hero = ak.Actor(100, 57, 6, 10)
    for _ in range(10):
        lift.y += 2
        assert tick(level, hero, [lift]).bottom
    assert hero.y == 77


@pytest.mark.parametrize("collision", ["ledge", "solid"])
def test_a_block_leaves_nothing_where_it_began(with_lift, collision):
    level, lift = with_lift(collision)
    lift.x += 60
    assert not tick(level, ak.Actor(100, 57, 6, 10), [lift])
    assert level.can_see((100, 90), (100, 10), [lift])
    assert level.path((105, 65), (105, 35), [lift]) == [(105, 55), (105, 45), (105, 35)]
    assert tick(level, ak.Actor(100, 57, 6, 10)).bottom

    other, _ = with_lift(collision)
    assert tick(other, ak.Actor(100, 57, 6, 10), [lift]).bottom

    mine = level.copy()
    mine.remove(lift)
    assert not tick(mine, ak.Actor(100, 57, 6, 10)) and not mine.objects("lift")
    assert (mine.is_solid(100, 50), level.is_solid(100, 50)) == (False, True)


def test_one_tick_of_drop_falls_through_one_ledge_and_never_a_wall():
    level = ak.TileMap.parse(".\n=\n.\n=\n.\n#", tile=10)
    hero, heights = ak.Actor(5, 54, 4, 8), []
    for _ in range(3):
        tick(level, hero, drop=True)
        for _ in range(20):
            tick(level, hero)
        heights.append(hero.y)
    assert heights == [34, 14, 14]


@pytest.mark.parametrize("vy", [0, 1])
def test_drop_falls_through_a_block_that_is_a_ledge(with_lift, vy):
    level, lift = with_lift("ledge")
    lift.vy, hero = vy, ak.Actor(100, 57, 6, 10)
    assert tick(level, hero, [lift], carry=True).bottom
    assert not any(tick(level, hero, [lift], carry=True, drop=step == 0) for step in range(15))


DOORWAY = ak.TileMap.parse(".....\n##.##\n.....", tile=10)


@pytest.mark.parametrize(
    ("x", "vx", "nudge", "end"),
    [
        (22, 0, 3, (24, 17)),
        (28.5, 0, 3, (26, 17)),
        (22, 0, 0, (22, 6)),
        (20.5, 0, 3, (20.5, 6)),
        (13, 0, 9, (13, 6)),  # The seam between two tiles is no corner.
        (22, -0.5, 3, (21.5, 6)),
    ],
)
def test_a_nudge_slips_round_a_corner_that_is_near_enough(x, vx, nudge, end):
    hero = ak.Actor(x + vx, 17, 8, 8, vx=vx, vy=12)
    sides = DOORWAY.collide(hero, nudge=nudge)
    assert (hero.x, hero.y) == end
    assert (sides.top, hero.vy) == ((False, 12) if end[1] == 17 else (True, 0))


def test_a_nudge_does_not_squeeze_into_a_gap_that_is_too_narrow():
    hero = ak.Actor(23, 17, 12, 8, vy=12)
    assert DOORWAY.collide(hero, nudge=8).top
    assert (hero.x, hero.y) == (23, 6)
