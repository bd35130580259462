import copy
import math
import random

import pytest

import arcadekit as ak
from tests.support.pixels import BLACK, RED, at, lit, wait


def pixels(view):
    """The centre of each pixel, and whether it is lit."""
    data = view.picture().getchannel("R").tobytes()
    return [(index % 100 + 0.5, 99.5 - index // 100, red > 0) for index, red in enumerate(data)]


def gap(x, y, a, b):
    (ax, ay), (dx, dy) = a, (b[0] - a[0], b[1] - a[1])
    share = ak.clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
    return math.hypot(x - ax - share * dx, y - ay - share * dy)


def test_a_line_joins_its_ends_and_each_can_be_moved(start):
    view = start()
    line = view.game.spawn(ak.Line((10, 20), ak.Actor(70, 20), thickness=4, color=RED))
    assert lit(view) == (10, 18, 70, 22)
    line.end = (70, 80)
    assert (at(view, 40, 50), at(view, 40, 20), at(view, 20, 70)) == (RED, BLACK, BLACK)
    assert (line.start, line.w, line.h) == ((10, 20), 60, 60)
    line.end = line.start
    assert view.picture().getbbox() is None


@pytest.mark.parametrize(("diameter", "thickness"), [(10, 1), (33, 2), (64, 1), (90, 12), (40, 99)])
def test_a_ring_is_its_band_and_nothing_else(start, diameter, thickness):
    view = start()
    ring = view.spawn(ak.Ring(50, 50, 5, color=RED, alpha=0.5))
    ring.diameter, ring.thickness = diameter, thickness
    outer, inner = diameter / 2, diameter / 2 - thickness
    for x, y, is_lit in pixels(view):
        reach = math.hypot(x - 50, y - 50)
        if min(abs(reach - outer), abs(reach - inner) - thickness / 16) > 0.45:
            assert is_lit == (inner < reach < outer)
    assert len(view.picture().getcolors()) == 2


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("thickness", [0, 4])
def test_any_polygon_covers_what_it_should_when_turned_and_mirrored(start, seed, thickness):
    rng, view = random.Random(seed), start()
    points = [(rng.uniform(-22, 22), rng.uniform(-22, 22)) for _ in range(3 + seed)]
    shape = view.game.spawn(ak.Polygon(50, 50, points, thickness=thickness, color=RED))
    view.picture()
    shape.angle, shape.scale = 50 * seed, (-1.5, 1.5)
    turn = complex(math.cos(math.radians(shape.angle)), -math.sin(math.radians(shape.angle)))
    corners = [(z.real + 50, z.imag + 50) for z in (complex(-x, y) * 1.5 * turn for x, y in points)]
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    for x, y, is_lit in pixels(view)[::3]:
        nearest = min(gap(x, y, *edge) for edge in edges)
        if thickness and not 1.5 < nearest < 3:
            assert is_lit == (nearest < 2) or min(math.dist((x, y), c) for c in corners) < 3
        elif not thickness and nearest > 1:
            crossed = [
                (a[1] > y) != (b[1] > y) and x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
                for a, b in edges
            ]
            assert is_lit == sum(crossed) % 2


def test_figures_move_hit_and_copy_as_other_actors_do(start):
    view = start()
    kite = view.spawn(ak.Polygon(20, 50, [(-10, -5), (10, -5), (10, 5), (-10, 5)], vx=2, color=RED))
    assert lit(wait(view, 10)) == (30, 45, 50, 55)
    assert kite.touches(ak.Ring(55, 50, 12))
    assert not kite.touches(ak.Ring(55, 60, 12))
    assert copy.deepcopy(kite).points == kite.points
    with pytest.raises(ValueError, match="three"):
        kite.points = [(0, 0), (1, 1)]
