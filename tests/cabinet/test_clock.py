import random

import pytest

from arcadekit.cabinet.clock import Clock


@pytest.mark.parametrize("rate", [30, 59.94, 60, 144])
def test_game_speed_does_not_depend_on_the_frame_rate(rate):
    clock = Clock()
    assert sum(clock.ticks(1 / rate) for _ in range(round(rate * 10))) == pytest.approx(600, abs=1)


def test_a_stall_is_dropped():
    clock = Clock()
    assert [clock.ticks(seconds) for seconds in (5, 1 / 60, 1 / 60)] == [1, 1, 1]


def test_at_60_hz_each_frame_plays_one_tick_and_shows_it_despite_jitter():
    clock, rng, last = Clock(), random.Random(0), 0
    for frame in range(1, 600):
        now = frame / 60 + rng.uniform(-0.001, 0.001)
        assert clock.ticks(now - last) == 1 and clock.between > 0.9
        last = now


def test_at_144_hz_motion_is_even():
    clock, ticks, shown = Clock(), 0, []
    for _ in range(100):
        ticks += clock.ticks(1 / 144)
        shown.append(ticks - 1 + clock.between)
    assert shown == pytest.approx([frame * 60 / 144 for frame in range(1, 101)], abs=0.11)
