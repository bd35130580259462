from itertools import pairwise

import pytest

import arcadekit as ak
from games.snake import atlas
from games.snake.rules import Snake
from games.snake.view import SnakeView

HUGE = "/".join(["." * 200] * 100 + ["." * 100 + ">" + "." * 99] + ["." * 200] * 99)


def watch(t):
    view = SnakeView(t.run)
    t.advance = view.step
    return view


def pixel(picture, x, y):
    return picture.getpixel((round(x), picture.height - round(y)))


@pytest.mark.parametrize("mode", Snake.modes)
def test_views_attached_at_any_tick_leave_the_run_as_it_is(table, mode):
    bare, shown = table(mode, seed=4), table(mode, seed=4)
    list(bare.autoplay(500))
    for tick, _ in enumerate(shown.autoplay(500)):
        if tick % 170 == 0:
            watch(shown)
    for tick in range(400):
        bare.tick()
        shown.tick()
        if tick % 70 == 0:
            watch(shown)
    assert shown.run.digest() == bare.run.digest()


def test_the_head_glides_evenly(table):
    t = table("classic")
    head = watch(t).sprites[0].head.actor
    t.step()
    heights = []
    for _ in range(63):
        t.tick()
        heights.append(head.y)
    assert {later - earlier for earlier, later in pairwise(heights)} == {0, 2}
    assert heights[-1] - heights[20] == 80


def test_a_press_shows_on_the_next_frame(table):
    t = table("classic")
    head = watch(t).sprites[0].head.actor
    t.step()
    t.tick("right")
    assert head.image == atlas.SKINS[0].face.glance_right
    assert 270 < head.angle < 360
    assert t.head == (11, 6)


def test_the_body_has_no_gap_through_bends_and_open_edges(table):
    t = table("duel", "/".join(["." * 8, ".v......", *["." * 8] * 7]), foods=1)
    view, snake = watch(t), t.game.snakes[1]
    t.lay((3, 0))
    snake.coiled = 2
    for turn in ["", "left", "up", "right", "", "", "up"]:
        t.step("", turn)
        for _ in range(3):
            picture, reach = view.picture(), view.scenery.cell_size / 2 - 2
            spots = [view.scenery.centre(cell) for cell in snake.body]
            ways = list(snake.body.values())
            # Just inside where the snake enters and leaves each cell between its ends.
            for (x, y), way_in, way_out in zip(spots[1:-1], ways[1:], ways[2:], strict=False):
                for (dx, dy), sign in ((way_in, -1), (way_out, 1)):
                    red, green, _ = pixel(picture, x + sign * dx * reach, y - sign * dy * reach)
                    assert green < red + 20, "the green ground shows"
            t.wait(2)
    assert (snake.head, t.game.halted) == ((0, 4), False)


@pytest.mark.parametrize(
    ("turn", "dx", "dy", "button"),
    [
        ("", 300, 30, ak.Button.UP),
        ("", -30, -5, ak.Button.DOWN),
        ("", 50, 0, None),
        ("up", -10, 200, ak.Button.LEFT),
        ("down", 10, 200, ak.Button.RIGHT),
    ],
)
def test_a_tap_turns_toward_its_side_of_the_head(table, turn, dx, dy, button):
    t = table()
    view = watch(t)
    t.tick(turn)
    assert view.tap(6.5 * 40 + dx, 7.5 * 40 + dy) is button


def test_the_camera_follows_through_a_huge_maze_and_taps_allow_for_it(table):
    t = table(maze=HUGE)
    view = watch(t)
    t.walk("up . . .")
    assert view.scenery.on_screen(view.sprites[0].head.actor) == pytest.approx((480, 320), abs=30)
    assert (view.tap(470, 0), view.tap(490, 0)) == (ak.Button.LEFT, ak.Button.RIGHT)
    assert sum(map(len, view.scenery.shown.values())) < 600
    assert all(food.pointer.alpha for food in view.foods.by_cell.values())


@pytest.mark.parametrize(
    ("columns", "rows", "cell_size"), [(3, 3, 80), (22, 14, 40), (24, 15, 40), (48, 30, 20)]
)
def test_a_maze_that_fits_is_centred_on_whole_pixels(table, columns, rows, cell_size):
    maze = "/".join([">".ljust(columns, ".")] + ["." * columns] * (rows - 1))
    scenery = watch(table(maze=maze)).scenery
    (left, top), (right, bottom) = scenery.centre((0, 0)), scenery.centre((columns - 1, rows - 1))
    assert (left + right, top + bottom) == (960, 600)
    assert (right - left, top - bottom) == (cell_size * (columns - 1), cell_size * (rows - 1))


def test_the_crash_cell_is_marked_until_the_end(table):
    t = table("classic")
    view = watch(t)
    t.until(lambda: t.game.halted)
    t.wait(119)
    for shown in (view, SnakeView(t.run)):
        red, green, _ = pixel(shown.picture(), *shown.scenery.centre((11, 0)))
        assert red > 200 > green


def test_every_action_has_its_sound(table, monkeypatch):
    heard, play = set(), SnakeView.sound

    def listen(view, name, *rest, **more):
        heard.add(name)
        play(view, name, *rest, **more)

    monkeypatch.setattr(SnakeView, "sound", listen)
    stages = Snake.modes["stages"].stages
    t = table("stages", stages=stages[4:6])
    watch(t)
    any(t.game.stage_index for _ in t.autoplay(3000))
    t.until(lambda: t.game.lives < 3)
    assert {
        "turn",
        "eat",
        "eat_large",
        "bonus_appear",
        "bonus",
        "portal",
        "clear",
        "crash",
    } <= heard
