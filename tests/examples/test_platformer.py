"""The platformer's slopes, platforms and collision boxes."""

import pytest

import arcadekit as ak
from examples.platformer import LEVEL, REST_TICKS, TRIP_TICKS, Platformer

RIGHT = ak.Pad(held=ak.Button.RIGHT)


@pytest.fixture
def run():
    run = ak.Run(Platformer)
    while run.phase is not ak.Phase.PLAY:
        run.step()
    return run


def test_running_right_climbs_the_first_hill_and_stops_at_the_rock_not_at_its_cell(run):
    hero, floor = run.game.hero, run.game.hero.y
    for _ in range(120):
        run.step(RIGHT)
        assert hero.vy == 0
    assert hero.y == pytest.approx(floor + 32)
    assert hero.x + hero.w / 2 == 12 * 32 + 4


@pytest.mark.parametrize(("index", "trip"), [(0, (192, 0)), (1, (0, 160))])
def test_a_platform_takes_the_fox_there_and_back(run, index, trip):
    hero, platform = run.game.hero, list(run.game.platforms)[index]
    x, y = platform.x, platform.y + (platform.h + hero.h) / 2
    hero.place(x, y)
    for dx, dy in (trip, (0, 0)):
        for _ in range(REST_TICKS + TRIP_TICKS):
            run.step()
            assert hero.vy == 0
        assert (hero.x, hero.y) == pytest.approx((x + dx, y + dy))


def test_water_costs_a_life(run):
    pond = LEVEL.first("water")
    run.game.hero.place(*LEVEL.point_at(20, 16))
    for _ in range(40):
        run.step()
    assert run.game.lives == 2 and run.game.hero.y < pond.y
