import pytest
from PIL import Image

import arcadekit as ak
from arcadekit.view.view import presenter_of
from tests.support.pixels import BLACK, BLUE, GREEN, RED, at, lit, wait


def square(color, x=50, y=50, side=20):
    return ak.Actor(x, y, side, side, image="flat", color=color)


def test_the_world_zooms_about_the_camera_and_the_scoreboard_does_not(start):
    view = start()
    world = view.game.spawn(square(RED, 60))
    view.zoom_to(2)
    assert lit(view) == (50, 30, 90, 70)
    assert presenter_of(view).camera.to_world(90, 30) == (70, 40)
    world.kill()
    view.spawn(square(GREEN, 10, 10), ak.Layer.SCOREBOARD)
    assert lit(view) == (0, 0, 20, 20)


def test_a_slow_zoom_arrives_though_it_is_asked_for_on_every_tick(start):
    view = start()
    view.game.spawn(square(RED))
    view.update = lambda: view.zoom_to(4, 10)
    lefts = [lit(wait(view, 1))[0] for _ in range(11)]
    assert lefts == sorted(lefts, reverse=True)
    assert (lefts[0] > 30, lefts[9:]) == (True, [10, 10])
    with pytest.raises(ValueError, match="the zoom runs from"):
        view.zoom_to(0)


def test_following_keeps_to_the_world_all_through_a_zoom(start):
    view = start()
    view.game.world_size = (400, 400)
    view.game.spawn(square(BLUE, 200, 200, 400))
    view.game.follow(view.game.spawn(square(RED, 5, 5, 10)))
    view.zoom_to(4)
    assert (at(wait(view, 70), 39, 39), at(view, 41, 41)) == (RED, BLUE)
    view.zoom_to(0.25, 8)
    for _ in range(8):
        assert BLACK not in [color for _, color in wait(view, 1).picture().getcolors()]
    view.zoom_to(0.125)
    assert lit(wait(view, 1)) == (25, 25, 75, 75)


@pytest.mark.parametrize(("parallax", "stripe"), [(1, 5), (0.5, 10), (0, 20)])
def test_a_backdrop_fills_the_screen_and_zooms_less_the_further_it_is(
    assets, start, parallax, stripe
):
    image = Image.new("RGB", (40, 40), RED)
    image.paste(BLUE, (20, 0, 40, 40))
    image.save(assets / "sky.png")
    view = start()
    view.backdrop("sky", parallax=parallax)
    view.zoom_to(0.25)
    picture = view.picture()
    row = "".join({RED: "r", BLUE: " "}[picture.getpixel((x, 0))] for x in range(100))
    assert {len(run) for run in row.split()[1:-1]} == {stripe}


def test_a_tile_map_shows_all_that_comes_into_sight(start):
    view = start()
    level = ak.TileMap.parse("\n".join(["#" * 40] * 40), tile=10)
    view.game.spawn(level.scenery(), ak.Layer.BACKGROUND)
    view.camera.place(200, 200)
    view.zoom_to(0.25)
    assert lit(view) == (0, 0, 100, 100)


def test_a_views_own_attributes_switch_nothing_on(start):
    view = start(zoom=3, font="Arial", line=2, zoom_to=None, order_by_height=True)
    view.camera.zoom = view.camera.scale = 2
    view.game.spawn(square(RED))
    assert lit(wait(view, 2)) == (40, 40, 60, 60)


def test_who_stands_lower_is_in_front_across_the_groups_of_a_depth(start):
    view = start()
    hero = view.game.spawn(square(RED, y=45))
    tree = view.game.group(ak.Layer.PLAYER).add(ak.Actor(50, 70, 20, 60, image="flat", color=GREEN))
    assert at(view) == GREEN
    view.order_by_height(ak.Layer.PLAYER)
    assert at(view) == RED
    hero.y = 55
    assert at(view) == GREEN
    tree.y = 75
    assert at(view) == GREEN
    view.spawn(ak.Line((0, 50), (99, 50), color=BLUE, thickness=30))
    assert at(view) == BLUE
