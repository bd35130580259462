import pytest

import arcadekit as ak
from tests.support.pixels import BLACK, RED, WHITE, at, wait


def sheet(color, **look):
    return ak.Actor(50, 50, 100, 100, image="flat", color=color, **look)


def near(color):
    return pytest.approx(color, abs=3)


@pytest.fixture
def view(start):
    return start(background=WHITE)


def test_dimming_darkens_the_world_but_not_the_hud_or_the_effects(view):
    for x, layer in zip(range(10, 100, 12), sorted(ak.Layer), strict=False):
        view.spawn(ak.Actor(x, 50, 10, 10, image="flat", color=RED), layer)
    view.dim(0.8)
    assert at(view, 5, 5) == (51, 51, 51)
    assert [at(view, x)[0] for x in range(10, 90, 12)] == [51] * 4 + [255] * 3
    view.dim(0.5, (0, 0, 255))
    assert at(view, 5, 5) == (128, 128, 255)
    view.dim(0)
    assert at(view, 5, 5) == WHITE


@pytest.mark.parametrize("layer", [ak.Layer.BACKGROUND, ak.Layer.PLAYER, ak.Layer.EXPLOSIONS])
def test_a_light_fades_from_its_centre_to_its_rim(view, layer):
    view.dim(1)
    view.game.spawn(ak.Light(50, 50, 80), layer)
    reds = [at(view, x)[0] for x in range(50, 100, 7)]
    assert reds == sorted(reds, reverse=True)
    assert (reds[0] > 250, 80 < reds[3] < 180, reds[-2:]) == (True, True, [0, 0])


def test_coloured_lights_add_up_and_show_only_the_colours_that_are_there(view):
    view.dim(1)
    view.spawn(ak.Light(50, 50, 400, color=RED))
    green = view.spawn(ak.Light(50, 50, 400, color=(0, 255, 0), alpha=0.5))
    assert at(view) == near((255, 128, 0))
    view.spawn(sheet((0, 255, 255)), ak.Layer.ENEMIES)
    assert at(view) == near((0, 128, 0))
    green.kill()
    assert at(view) == BLACK


def test_a_light_moves_with_the_camera_and_shines_in_each_pane_that_sees_it(view):
    view.dim(1)
    view.world_size = (1000, 1000)
    lamp = view.spawn(ak.Light(500, 500, 200))
    view.split(lamp, ak.Actor(900, 900), lamp, ak.Actor(100, 100))
    wait(view, 1)
    assert [at(view, x, y) for y in (76, 24) for x in (24, 76)] == [near(WHITE), BLACK] * 2


def test_in_daylight_a_light_shows_only_at_a_depth_that_adds(start):
    view = start()
    view.spawn(ak.Light(50, 50, 400, color=RED), ak.Layer.MISSILES)
    assert at(view) == BLACK
    view.blend(ak.Layer.MISSILES, "add")
    assert at(view) == near(RED)


@pytest.mark.parametrize(
    ("mode", "alpha", "expected"),
    [
        ("add", 1, (228, 255, 100)),
        ("add", 0.5, (164, 228, 100)),
        ("multiply", 1, (50, 100, 0)),
        ("multiply", 0.5, (75, 100, 50)),
        ("normal", 1, (128, 255, 0)),
    ],
)
def test_a_blend_mixes_one_depth_with_what_is_below(start, mode, alpha, expected):
    view = start(background=(100, 100, 100))
    view.blend(ak.Layer.PLAYER, mode)
    view.spawn(sheet((128, 255, 0), alpha=alpha))
    view.spawn(ak.Actor(10, 10, 10, 10, image="flat", color=(9, 9, 9)), ak.Layer.PLAYER + 1)
    assert (at(view), at(view, 10, 10)) == (near(expected), (9, 9, 9))


def test_wrong_amounts_and_blends_are_refused(view):
    with pytest.raises(ValueError, match="from 0 to 1, not 90"):
        view.dim(90)
    with pytest.raises(ValueError, match="not 'additive'"):
        view.blend(0, "additive")
