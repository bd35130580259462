"""Lines of sight."""

import random

import pytest

import arcadekit as ak

YARD = ak.TileMap.parse("......\n.#..=.\n..#...\n..#...", tile=10)


@pytest.mark.parametrize(
    ("a", "b", "is_clear"),
    [
        ((5, 35), (55, 35), True),
        ((5, 5), (55, 5), False),
        ((45, 35), (45, 5), True),  # Through a ledge.
        ((5, 10), (55, 10), False),  # Along the seam between two walls.
        ((15, 15), (25, 25), False),  # Between two walls that meet at a corner.
        ((5, 5), (20, 5), True),  # To the face of a wall.
        ((25, 5), (25, 5), False),
        ((-1e9, 5), (1e9, 5), False),
    ],
)
def test_walls_hide_and_ledges_do_not(a, b, is_clear):
    assert YARD.can_see(a, b) is YARD.can_see(b, a) is is_clear


def test_blocks_hide_all_but_themselves():
    guard, crate, hero = (ak.Actor(x, 35, 8, 8) for x in (5, 30, 55))
    everyone = [guard, crate, hero]
    assert YARD.can_see(guard, hero) and YARD.can_see(guard, crate, everyone)
    assert not YARD.can_see(guard, hero, everyone)


def test_it_agrees_with_small_steps_along_the_line():
    rng = random.Random(1)
    for _ in range(100):
        a, b = ((rng.uniform(-10, 70), rng.uniform(-10, 50)) for _ in "ab")
        line = [
            (a[0] + (b[0] - a[0]) * n / 500, a[1] + (b[1] - a[1]) * n / 500) for n in range(501)
        ]
        assert YARD.can_see(a, b) == all(YARD.tile_at(*point) != "#" for point in line)
