"""Solids of any shape, and a great many of them."""

import json
import random
import sys
from itertools import pairwise

import pytest

import arcadekit as ak


@pytest.fixture
def load(tmp_path):
    """A map, 400 by 200, of solid objects. Polygons are given with y up."""

    def load(*objects, shapes=True):
        objects = [each if isinstance(each, dict) else outline(each) for each in objects]
        layer = {"type": "objectgroup", "name": "solid", "objects": objects}
        facts = {"width": 25, "height": 10, "tilewidth": 16, "tileheight": 20, "layers": [layer]}
        (tmp_path / "map.json").write_text(json.dumps(facts | {"orientation": "orthogonal"}))
        return ak.TileMap.load(tmp_path / "map.json", shapes=shapes)

    return load


def outline(points, kind="polygon", **more):
    return {kind: [{"x": x, "y": 200 - y} for x, y in points]} | more


def tick(level, hero, vx, gravity=0.5):
    hero.vx, hero.vy = vx, hero.vy - gravity
    hero.x += hero.vx
    hero.y += hero.vy
    return level.collide(hero)


HILL = [(0, 0), (0, 10), (50, 10), (90, 50), (130, 70), (160, 70), (190, 10), (400, 10), (400, 0)]


def ground(x):
    (x0, y0), (x1, y1) = next((a, b) for a, b in pairwise(HILL[1:]) if a[0] <= x < b[0])
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


@pytest.mark.parametrize("speed", [0.7, 4, 11, 37])
@pytest.mark.parametrize("kind", ["polygon", "polyline"])
def test_a_walker_keeps_to_a_hill_at_full_speed_both_ways(load, speed, kind):
    level, hero = load(outline(HILL, kind)), ak.Actor(20, 15, 8, 10)
    for vx in (speed, -speed):
        for _ in range(int(200 / speed)):
            x = hero.x + vx
            assert tick(level, hero, vx) == ak.Sides(bottom=True)
            feet = max(ground(x - 4), ground(x + 4))
            assert (hero.x, hero.y - 5) == pytest.approx((x, feet), abs=0.01)


def test_without_shapes_a_polygon_is_its_box(load):
    assert load(HILL, shapes=False).is_solid(20, 60)
    assert [load(HILL).is_solid(70, y) for y in (29, 31)] == [True, False]


def test_one_stands_still_on_a_slope_and_can_jump_off(load):
    level, hero = load(HILL), ak.Actor(66, 100, 8, 10)
    for _ in range(60):
        tick(level, hero, 0)
    assert (hero.x, hero.y) == pytest.approx((66, 35))
    hero.vy = 6
    assert not tick(level, hero, -3)


def test_a_steep_slope_is_a_wall(load):
    level = load([(0, 0), (0, 10), (50, 10), (60, 40), (60, 0)])
    hero = ak.Actor(20, 15, 8, 10)
    assert tick(level, hero, 100).right
    assert (hero.x, hero.y) == pytest.approx((46, 15))


def test_a_ceiling_ends_a_climb(load):
    level, hero = load(HILL, [(0, 40), (80, 40), (80, 50), (0, 50)]), ak.Actor(20, 15, 8, 10)
    for _ in range(20):
        sides = tick(level, hero, 4)
    assert sides.right and (hero.x, hero.y) == pytest.approx((66, 35))


def test_a_slope_drawn_a_little_short_still_leads_onto_the_top(load):
    level = load([(0, 0), (0, 10), (50, 10), (70, 29.2), (70, 30), (300, 30), (300, 0)])
    hero = ak.Actor(20, 15, 8, 10)
    assert not any(tick(level, hero, 3).right for _ in range(30))
    assert hero.y == 35


def test_a_sloping_ledge_is_climbed_from_its_foot_and_passed_from_behind(load):
    ramp = outline([(50, 10), (110, 40)], "polyline", properties={"ledge": True})
    level = load(ramp, [(0, 0), (0, 10), (400, 10), (400, 0)])
    for start, vx, height in ((20, 4, 42), (160, -4, 15)):
        hero = ak.Actor(start, 15, 8, 10)
        for _ in range(20):
            tick(level, hero, vx)
        assert (hero.x, hero.y) == pytest.approx((start + 20 * vx, height))


@pytest.mark.parametrize("seed", range(4))
def test_nothing_gets_into_a_polygon(load, seed):
    rng = random.Random(seed)
    rocks = [
        [(x + rng.uniform(-30, 30), y + rng.uniform(-30, 30)) for _ in range(3)]
        for x in (80, 140, 200, 260)
        for y in (40, 100)
    ]
    level, hits = load(*rocks), 0
    for _ in range(25):
        hero = ak.Actor(rng.uniform(50, 290), 150, rng.uniform(1, 14), rng.uniform(1, 14))
        for _ in range(30):
            reach = rng.choice((2, 8, 40))
            hero.vy = rng.uniform(-reach, reach / 2)
            hits += bool(tick(level, hero, rng.uniform(-reach, reach)))
            w, h = hero.w / 2 - 0.02, hero.h / 2 - 0.02
            spots = [(hero.x + dx, hero.y + dy) for dx in (-w, 0, w) for dy in (-h, 0, h)]
            assert not any(level.is_solid(*spot) for spot in spots)
    assert hits > 50


def test_solid_objects_of_all_sizes_are_found(load):
    rng = random.Random(0)
    sizes = (0.5, 10, 33, 300)
    keys = ("x", "y", "width", "height")
    boxes = [[rng.uniform(-2000, 2000) for _ in "xy"] + rng.choices(sizes, k=2) for _ in range(400)]
    level = load(*(dict(zip(keys, box, strict=True)) for box in boxes), shapes=False)
    for left, top, w, h in boxes:
        x, y = left + w * rng.uniform(-0.3, 1.3), top + h * rng.uniform(-0.3, 1.3)
        inside = any(0 < x - a < c and 0 < y - b < d for a, b, c, d in boxes)
        assert level.is_solid(x, 200 - y) == inside


def test_far_objects_cost_collide_nothing(load):
    def lines_run(count):
        stones = [{"x": 20 * n, "y": 190, "width": 20, "height": 10} for n in range(count)]
        level, lines = load(*stones), []
        sys.settrace(lambda *_: (note := lambda *_: lines.append(1) or note))
        try:
            assert tick(level, ak.Actor(100, 15, 8, 10), 3).bottom
        finally:
            sys.settrace(None)
        return len(lines)

    assert lines_run(5000) == lines_run(100)
