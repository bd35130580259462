import sys

import pytest
from PIL import Image

import arcadekit as ak
from arcadekit import catalog
from arcadekit.core.errors import UserError

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


class Blank(ak.Game):
    size = (100, 100)
    intro_ticks = 0


class Bare(ak.View):
    background = BLACK
    hud = False


def blank(game=Blank):
    view = Bare(ak.Run(game))
    view.step()
    return view


def square(color, x=50, y=50):
    return ak.Actor(x, y, 20, 20, image="flat", color=color)


def at(view, x=50, y=50):
    return view.picture().getpixel((x, 99 - y))


def test_depth_decides_and_equal_depths_draw_in_order_of_arrival():
    view = blank()
    first, second = view.game.group(ak.Layer.ENEMIES), view.game.group(ak.Layer.ENEMIES)
    top = view.game.spawn(square(RED), ak.Layer.ENEMIES + 10)
    second.add(square(BLUE))
    last = first.add(square(GREEN))
    view.game.spawn(square("white"), ak.Layer.PLAYER + 999)
    assert at(view) == RED
    top.kill()
    assert at(view) == GREEN
    last.kill()
    assert at(view) == BLUE


def test_a_range_holds_more_actors_than_it_has_depths():
    view = blank()
    for _ in range(3000):
        view.game.spawn(square(BLUE), ak.Layer.PLAYER)
    view.game.spawn(square(GREEN, 10, 10), ak.Layer.PLAYER)
    view.game.spawn(square(RED), ak.Layer.MISSILES)
    assert (at(view), at(view, 10, 10)) == (RED, GREEN)


@pytest.mark.parametrize(
    ("name", "value", "place", "color"),
    [
        ("color", GREEN, (50, 50), GREEN),
        ("alpha", 0, (50, 50), BLACK),
        ("w", 60, (75, 50), RED),
        ("h", 60, (50, 75), RED),
        ("scale", 3, (75, 75), RED),
        ("angle", 45, (62, 50), RED),
        ("image", "ball", (40, 40), BLACK),
        ("y", 80, (50, 80), RED),
    ],
)
def test_a_change_of_look_shows_in_the_next_picture(name, value, place, color):
    view = blank()
    actor = view.game.spawn(square(RED))
    assert at(view, *place) != color
    setattr(actor, name, value)
    assert at(view, *place) == color


def test_paint_draws_between_layers():
    view = blank()
    view.game.spawn(square(RED), ak.Layer.PLAYER)
    view.game.spawn(square(BLUE, 65), ak.Layer.ENEMIES)
    view.paint(ak.Layer.PLAYER, lambda: sys.modules["arcade"].draw_circle_filled(50, 50, 30, GREEN))
    assert (at(view), at(view, 65)) == (GREEN, BLUE)


def test_the_camera_follows_within_the_world_and_leaves_the_scoreboard_alone():
    view = blank()
    view.game.world_size = (1000, 100)
    view.game.follow(view.game.spawn(square(RED, 990)))
    view.spawn(square(GREEN, 10, 10), ak.Layer.SCOREBOARD)
    for _ in range(90):
        view.step()
    assert (at(view, 90), at(view, 10, 10)) == (RED, GREEN)


def test_an_explosion_is_seen_and_then_gone():
    view = blank()
    view.game.emit(ak.Explosion(50, 50))
    for _ in range(5):
        view.step()
    assert at(view) != BLACK
    for _ in range(40):
        view.step()
    assert view.picture().getcolors() == [(10_000, BLACK)]


def test_the_screen_flashes_at_most_three_times_a_second():
    view, brightness = blank(), [0]
    for _ in range(60):
        view.flash_screen()
        view.step()
        brightness.append(at(view)[0])
    assert sum(now > before for before, now in zip(brightness, brightness[1:], strict=False)) == 3  # noqa: RUF007


def test_tweens_animations_and_wreckage_run_their_course():
    view = blank()
    slider, flicker, wreck = (view.spawn(square(RED)) for _ in range(3))
    view.tween(slider, 10, x=90, then=slider.kill)
    view.animate(flicker, ["block", "ball"], 2, loop=False)
    view.tumble(wreck, spin=5, floor=10)
    shown = [view.step() is not None and flicker.alive and flicker.image for _ in range(300)]
    assert shown[:5] == ["block", "block", "ball", "ball", False]
    assert (slider.x, slider.alive, round(wreck.y)) == (90, False, 20)


@pytest.mark.parametrize("text", ["Score 10", "[b]'q'[/b]", "Змейка", "Ελλάδα", "蛇"])
def test_any_text_is_drawn(text):
    view = blank()
    view.label(text, 50, 50, scale=1, color=GREEN)
    assert GREEN in {color for _, color in view.picture().getcolors()}


@pytest.fixture
def own_art(tmp_path):
    (tmp_path / "assets").mkdir()
    sheet = Image.new("RGB", (20, 10), RED)
    sheet.paste(BLUE, (10, 0, 20, 10))
    sheet.save(tmp_path / "assets" / "Ship.png")
    (tmp_path / "assets" / "torn.png").write_text("not a picture")
    file = tmp_path / "own.py"
    file.write_text("import arcadekit as ak\nclass Own(ak.Game):\n size=(100,100)\n intro_ticks=0")
    return blank(catalog.find(str(file)).game)


def test_images_and_sheets_come_by_name_from_the_games_own_folder(own_art):
    actor = own_art.game.spawn(ak.Actor(50, 50, 2, 2, image="Ship"))
    assert (at(own_art, 42), at(own_art, 58)) == (RED, BLUE)
    actor.scale = (-1, 1)
    assert (at(own_art, 42), at(own_art, 58)) == (BLUE, RED)
    actor.image = ak.frames("Ship.png", 2)[1]
    assert (at(own_art, 47), at(own_art, 42)) == (BLUE, BLACK)


@pytest.mark.parametrize(
    ("look", "message"),
    [
        ({"image": "ship"}, "no image 'ship'. Did you mean 'Ship'"),
        ({"image": "qqq"}, "Put qqq.png in .*assets"),
        ({"image": "torn"}, "torn.png cannot be read"),
        ({"color": "cyann"}, "Did you mean 'cyan'"),
    ],
)
def test_a_wrong_name_says_what_to_do(own_art, look, message):
    own_art.game.spawn(ak.Actor(50, 50, 9, 9, **look))
    with pytest.raises(UserError, match=message):
        own_art.picture()


@pytest.mark.parametrize("speed", [1.5, 2.5, 0.7, 3])
def test_a_followed_actor_keeps_its_place_on_the_screen(speed):
    view = blank()
    view.game.world_size = (9000, 100)
    view.game.follow(hero := view.game.spawn(square(RED)))
    left_edges = set()
    for tick in range(130):
        hero.x += speed
        view.step()
        if tick >= 120:
            left_edges.add(view.picture().getbbox()[0])
    assert len(left_edges) == 1
