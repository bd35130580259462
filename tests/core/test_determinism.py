import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import arcadekit as ak
from arcadekit import Button
from arcadekit.core.bots import Monkey
from examples.dodge import Dodge


def digests(seed, pad_seed, view=False):
    run = ak.Run(Dodge, seed)
    step = ak.View(run).step if view else run.step
    monkey = Monkey(run)
    monkey.random.seed(pad_seed)
    return [step(monkey.pad()) is not None and run.digest() for _ in range(400)]


def test_the_same_seed_and_pads_give_the_same_digests_with_or_without_a_view():
    assert digests(1, 1) == digests(1, 1) == digests(1, 1, view=True)


def test_another_seed_or_other_pads_give_another_digest():
    assert len({digests(*seeds)[-1] for seeds in ((1, 1), (2, 1), (1, 2))}) == 3


def test_importing_arcadekit_loads_no_graphics_or_physics(python):
    code = "import arcadekit as ak, sys; ak.View, ak.launch, ak.TileMap; print(*sys.modules)"
    loaded = set(python("-c", code).stdout.split())
    assert "arcadekit" in loaded and not loaded & {"arcade", "pyglet", "pymunk"}


@given(st.floats(-50, 50), st.floats(-1e6, 1e6), st.floats(-1e6, 1e6))
def test_trigonometry_agrees_with_the_c_library(angle, y, x):
    assert ak.sin(angle) == pytest.approx(math.sin(angle), abs=1e-14)
    assert ak.cos(angle) == pytest.approx(math.cos(angle), abs=1e-14)
    assert ak.atan2(y + 0.0, x + 0.0) == pytest.approx(math.atan2(y + 0.0, x + 0.0), abs=1e-14)


def test_the_random_stream_is_fixed_for_good():
    random = ak.Run(ak.Game, seed=7).game.random
    cards = list(range(5))
    random.shuffle(cards)
    picks = (cards, random.randint(1, 6), random.choice("abc"), random.sample(range(9), 3))
    assert picks == ([2, 3, 4, 0, 1], 4, "b", [0, 5, 1])


def test_a_pad_follows_its_directions_unless_the_stick_is_given():
    assert (ak.Pad(held=Button.LEFT | Button.UP).x, ak.Pad(held=Button.DOWN).y) == (-1, -1)
    assert ak.Pad(held=Button.LEFT | Button.RIGHT).x == 0
    pad = ak.Pad(held=Button.LEFT, x=0.3, y=-7, pointer=(1.6, 2.2))
    assert (pad.x, pad.y, pad.pointer) == (10 / 32, -1, (2, 2))
