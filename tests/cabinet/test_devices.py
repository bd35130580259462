import pytest
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from arcadekit import Button
from arcadekit.platforms.desktop.gamepads import Gamepads
from tests.support.toys import Pointing, Tally


class FakeGamepad(EventDispatcher):
    """Sends what pyglet's Controller sends."""

    event_types = ["on_button_press", "on_button_release", "on_stick_motion", "on_dpad_motion"]

    def __init__(self, opens=True):
        self.opens = opens

    def open(self):
        if not self.opens:
            raise PermissionError("no access")

    def send(self, event, *args):
        self.dispatch_event(f"on_{event}", self, *args)

    def tap(self, *names):
        directions = {"up": Vec2(0, 1), "down": Vec2(0, -1)}
        for name in names:
            if name in directions:
                self.send("dpad_motion", directions[name])
                self.send("dpad_motion", Vec2())
            else:
                self.send("button_press", name)
                self.send("button_release", name)

    def lean(self, x, y):
        self.send("stick_motion", "leftstick", Vec2(x, y))


class FakeManager(EventDispatcher):
    event_types = ["on_connect", "on_disconnect"]

    def __init__(self, player, *present):
        self.present = present
        # pyglet holds its handlers weakly.
        player.gamepads = Gamepads(player.cabinet, self)

    def get_controllers(self):
        return self.present


def pads(player):
    return player.wait().run.game.pads


def test_a_tap_shorter_than_a_tick_counts_and_presses_keep_their_order(player):
    (pad,) = pads(player.start(Tally).wait(9).key("up", "a"))
    assert (pad.pressed, pad.x, pad.y) == ((Button.UP, Button.LEFT), -1, 1)
    assert not pads(player)[0].held


def test_two_keys_for_one_button_hold_it_until_both_are_up(player):
    cabinet = player.start(Tally).wait(9).cabinet
    cabinet.input.press("keyboard", "left"), cabinet.input.press("keyboard", "a"), player.wait()
    cabinet.input.release("keyboard", "left")
    assert pads(player)[0].held == Button.LEFT


def test_two_players_share_a_keyboard_or_take_a_gamepad(player):
    FakeManager(player, gamepad := FakeGamepad())
    player.open(Tally).choose("Players").choose("New game").wait(9).key("left", "d")
    gamepad.tap("a")
    assert [pad.pressed for pad in pads(player)] == [(Button.LEFT,), (Button.RIGHT, Button.A)]


def test_two_gamepads_take_a_seat_each(player):
    manager = FakeManager(player, first := FakeGamepad())
    manager.dispatch_event("on_connect", second := FakeGamepad())
    player.open(Tally).choose("Players").choose("New game").wait(9)
    first.lean(-1, 0), second.lean(1, 0)
    assert [pad.x for pad in pads(player)] == [-1, 1]


def test_the_stick_is_analog_past_a_dead_zone(player):
    FakeManager(player, gamepad := FakeGamepad())
    player.start(Tally).wait(9)
    seen = []
    for x in (0.15, 0.4, 0.6, 0.5, 1.0, 0):
        gamepad.lean(x, 0)
        (pad,) = pads(player)
        seen.append((pad.x, bool(pad.pressed), bool(pad.held)))
    assert [x for x, *_ in seen] == pytest.approx([0, 0.27, 0.53, 0.4, 1, 0], abs=0.02)
    assert [flags for _, *flags in seen] == [[0, 0], [0, 0], [1, 1], [0, 1], [0, 1], [0, 0]]


def test_unplugging_mid_hold_pauses_and_clears_and_plugging_in_again_works(player):
    manager = FakeManager(player, gamepad := FakeGamepad())
    player.start(Tally).wait(9)
    gamepad.send("button_press", "a"), gamepad.lean(1, 0), player.wait()
    manager.dispatch_event("on_disconnect", gamepad)
    assert player.screen == "Pause"
    (pad,) = pads(player.key("enter"))
    assert (pad.held, pad.x) == (0, 0)
    manager.dispatch_event("on_connect", gamepad)
    gamepad.tap("a")
    assert pads(player)[0].pressed == (Button.A,)


def test_a_gamepad_that_fails_to_open_is_reported_and_the_rest_work(player):
    FakeManager(player, FakeGamepad(opens=False), gamepad := FakeGamepad())
    player.open(Tally)
    gamepad.tap("a")
    assert player.screen == "ScoredRun" and "could not be opened: no access" in player.text


def test_a_gamepad_system_that_fails_leaves_the_keyboard_working(player):
    Gamepads(player.cabinet, manager=object())
    assert pads(player.start(Tally).wait(9).key("space"))[0].pressed == (Button.A,)


def test_a_gamepad_alone_plays_pauses_signs_and_quits(player):
    FakeManager(player, gamepad := FakeGamepad())
    player.open(Tally)
    gamepad.tap("a"), player.wait(9), gamepad.tap("start")
    assert player.screen == "Pause"
    player.wait(30), gamepad.tap("start"), player.wait(99), gamepad.tap("a", "b")
    player.until("End").until("Initials").wait(30)
    gamepad.tap("up", "a", "down", "a", "a", "b", "b")
    assert (player.screen, player.cabinet.settings.initials) == (None, "B A")


def test_a_held_direction_repeats_in_a_menu(player):
    player.open(Tally).choose("Settings").cabinet.input.press("keyboard", "left")
    assert player.wait(10).cabinet.settings.effects_volume == 7
    assert player.wait(120).cabinet.settings.effects_volume == 0


def test_rebinding_shows_conflicts_is_remembered_and_resets(player):
    player.open(Tally).choose("Settings").choose("Controls").choose("Score").key("p")
    assert player.screen == "Capture", "P is kept for pause"
    assert "also bound to Move ↑ (keyboard 2)" in player.key("w").text
    assert "Conflict" not in player.key("enter", "k").text
    assert "Score K or F" in player.come_back().open(Tally).choose("How to play").text
    player.key("escape").choose("New game").wait(9)
    assert pads(player.key("space", "k"))[0].pressed == (Button.A,)
    player.key("p").choose("Settings").choose("Controls").choose("Reset all").choose("Reset")
    assert pads(player.key(*["escape"] * 3, "k", "space"))[0].pressed == (Button.A,)


def test_a_gamepad_button_can_be_rebound(player):
    FakeManager(player, gamepad := FakeGamepad())
    player.open(Tally).choose("Settings").choose("Controls").key("left").choose("Score")
    gamepad.tap("rightshoulder", "b", "b")
    player.choose("New game").wait(9), gamepad.tap("a", "rightshoulder")
    assert pads(player)[0].pressed == (Button.A,)


@pytest.mark.parametrize(
    ("size", "click", "pixel"),
    [
        ((960, 640), (250, 30), (10, 30)),
        ((240, 999), (120, 500), (240, 320)),
        ((960, 640), (5, 700), (0, 639)),
    ],
)
def test_the_pointer_is_in_game_pixels_until_a_key_steers(player, size, click, pixel):
    player.cabinet.size = size
    (pad,) = pads(player.start(Pointing).wait(9).click(*click))
    assert (pad.pointer, pad.pressed) == (pixel, (Button.A,))
    assert pads(player.key("left"))[0].pointer is None


def test_a_game_that_does_not_ask_gets_no_pointer(player):
    assert pads(player.start(Tally).wait(9).click(480, 400))[0].pointer is None


@pytest.mark.parametrize(
    ("dx", "dy", "button"),
    [(80, 0, Button.RIGHT), (0, -80, Button.DOWN), (-80, 60, Button.LEFT), (-50, 70, Button.UP)],
)
def test_a_swipe_goes_by_its_longer_axis(player, dx, dy, button):
    cabinet = player.start("snake").wait(90).cabinet
    cabinet.input.point("down", 600, 300), cabinet.input.point("up", 600 + dx, 300 + dy)
    assert pads(player)[0].pressed == (button,)


@pytest.mark.parametrize(
    ("click", "button"),
    [((900, 300), Button.RIGHT), ((300, 300), Button.LEFT), ((146, 92), Button.RIGHT)],
)
def test_a_tap_turns_the_snake_toward_it_unless_it_is_on_the_d_pad(player, click, button):
    assert pads(player.start("snake", mode="classic").wait(90).click(*click))[0].pressed == (
        button,
    )
