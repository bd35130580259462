"""Takes all of a platform's input, and passes it to the top screen."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import dist

from arcadekit.cabinet.input.devices import KEYBOARD, POINTER, Devices
from arcadekit.cabinet.input.press_guard import PressGuard
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.cabinet.stack import Stack
from arcadekit.cabinet.ui.canvas import Canvas, Spot
from arcadekit.cabinet.ui.toasts import Toasts
from arcadekit.core.controls import DIRECTIONS
from arcadekit.core.pad import Button
from arcadekit.core.text import Text
from arcadekit.render.shots import Guard

REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.11
# These work in menus whatever is rebound, so no binding can lock the player out.
MENU_KEYS = {
    "up": Button.UP, "down": Button.DOWN, "left": Button.LEFT, "right": Button.RIGHT,
    "enter": Button.A, "escape": Button.B, "backspace": Button.B,
}  # fmt: skip
MENU_PAD_BUTTONS = {
    "dpup": Button.UP, "dpdown": Button.DOWN, "dpleft": Button.LEFT, "dpright": Button.RIGHT,
    "a": Button.A, "start": Button.A, "b": Button.B, "back": Button.B,
}  # fmt: skip
MUTE_KEY = "m"
"""It works in menus only, since a game may use it."""
NEVER_STRAY = ("escape", "p", "back")
"""No game uses these, so a press of one was never meant for play."""
DOUBLE_TAP_PIXELS = 24
"""The two halves of a double tap land within this many UI pixels of each other."""
DRAG_FINGERS = 0.3
"""A finger that has moved this share of a target's side is dragging, and chooses nothing."""


@dataclass
class _MenuFinger:
    """The finger that is on a menu, and the spot that it will choose if it lifts there."""

    pointer: Hashable
    spot: Spot | None
    at: tuple[float, float]
    is_dragging: bool = False


class Router:
    """A device is KEYBOARD, or anything that stands for one gamepad."""

    def __init__(
        self,
        screens: Stack,
        settings: Settings,
        toasts: Toasts,
        guard: Guard,
        on_screen: Callable[[], Canvas],
    ) -> None:
        self._screens, self._settings, self._toasts = screens, settings, toasts
        self._guard, self._on_screen = guard, on_screen
        self._menu_finger: _MenuFinger | None = None
        self._repeat: tuple[Hashable, str, Button] | None = None
        self._repeat_in = 0.0
        self.devices = Devices(settings)
        self.press_guard = PressGuard()
        self._was_key_stray = False
        self.pointer_in_use = False
        self.by_touch = False
        """Whether to lay out for fingers. A platform may set it before the first touch."""
        self.fingers: dict[Hashable, tuple[float, float]] = {}
        """Where each finger on the screen is, whichever screen it came down on."""
        self._has_keyboard = False
        self.last_device: Hashable = KEYBOARD
        self.idle_seconds = 0.0

    @property
    def has_buttons(self) -> bool:
        """False on a touch screen until a key is pressed or a gamepad is plugged in."""
        return not self.by_touch or self._has_keyboard or bool(self.devices.seating.gamepads)

    @property
    def finger_in_use(self) -> bool:
        """Whether the latest input came from a finger."""
        return self.by_touch and self.pointer_in_use

    def press(self, device: Hashable, control: str) -> None:
        """A key or a gamepad button went down."""
        self.idle_seconds, self.pointer_in_use, self.last_device = 0, False, device
        if device == KEYBOARD:
            self.by_touch, self._has_keyboard = False, True
        if (device, control) == (KEYBOARD, "f11"):
            self._settings.change("fullscreen", not self._settings.fullscreen)
        else:
            self._press(device, control)

    def _press(self, device: Hashable, control: str) -> None:
        if not self._screens:
            return
        button = (MENU_KEYS if device == KEYBOARD else MENU_PAD_BUTTONS).get(control)
        # Backing out of several menus at once is never a slip.
        is_stray = self.press_guard.refuses_key((device, control), may_repeat=button is Button.B)
        self._was_key_stray = is_stray and control not in NEVER_STRAY
        with self._guard():
            if self._was_key_stray:
                self._screens.top.hold(device, control)
                return
            if self._screens.top.control(device, control):
                return
            if button := button or self.devices.menu_button(device, control):
                self._repeat = (device, control, button) if button in DIRECTIONS else None
                self._repeat_in = REPEAT_AFTER
                self._screens.top.press(button)
            elif (device, control) == (KEYBOARD, MUTE_KEY):
                self._settings.change("muted", not self._settings.muted)
                self._toasts.show(
                    Text("Sound is off") if self._settings.muted else Text("Sound is on"), 1.5
                )

    def release(self, device: Hashable, control: str) -> None:
        self.devices.release(device, control)
        if self._repeat and self._repeat[:2] == (device, control):
            self._repeat = None

    def release_all(self) -> None:
        self.devices.clear()
        self._repeat = self._menu_finger = None
        for screen in self._screens:
            if screen.scroller:
                screen.scroller.let_go()

    def lean(self, gamepad: Hashable, x: float, y: float) -> None:
        """The left stick moved. Its y is up."""
        for control, down in self.devices.lean(gamepad, x, y):
            (self.press if down else self.release)(gamepad, control)

    def aim(self, gamepad: Hashable, x: float, y: float) -> None:
        """The right stick moved."""
        self.devices.aim(gamepad, x, y)

    def back(self) -> None:
        """The Back of a browser or a phone, which pauses a run and leaves a menu."""
        self.idle_seconds = 0
        with self._guard():
            if self._screens and not self._screens.top.browser_back():
                self._press(KEYBOARD, "escape")

    def point(
        self, action: str, x: float, y: float, pointer: Hashable = 0, finger: bool = False
    ) -> None:
        """A pointer did "move", "down", "up", "cancel", "other down" or "other up" at a pixel."""
        self.idle_seconds, self.pointer_in_use, self.by_touch = 0, True, finger
        if finger and action in ("down", "move"):
            self.fingers[pointer] = (x, y)
        else:
            self.fingers.pop(pointer, None)
        if finger and action == "down":
            self.last_device = POINTER
        elif not finger and action == "cancel":
            action = "up"
        with self._guard():
            if not self._screens or (action.endswith("down") and self._is_stray(x, y)):
                return
            if self._screens.top.point(action, x, y, pointer):
                return
            if finger:
                self._touch(action, x, y, pointer)
            elif action == "other down":
                self._screens.top.press(Button.B)
            elif action in ("move", "down"):
                spot = self._hover(x, y)
                if spot and action == "down":
                    spot.click()

    def _is_stray(self, x: float, y: float) -> bool:
        zoom = self._on_screen().zoom if self.press_guard.is_up else 0
        return self.press_guard.refuses_pointer((x, y), DOUBLE_TAP_PIXELS * zoom)

    def _hover(self, x: float, y: float) -> Spot | None:
        """Tell the spot under the pointer that it is there, and return it."""
        spot = next((s for s in reversed(self._on_screen().spots) if s.area.holds(x, y)), None)
        if spot and spot.hover:
            spot.hover()
        return spot

    def _touch(self, action: str, x: float, y: float, pointer: Hashable) -> None:
        """A finger chooses as it lifts, since until then it may be about to drag."""
        scroller, finger = self._screens.top.scroller, self._menu_finger
        if action == "down":
            stops_a_fling = scroller and scroller.hold()
            spot = None if stops_a_fling else self._hover(x, y)
            self._menu_finger = _MenuFinger(pointer, spot, (x, y))
        elif finger and finger.pointer == pointer and action == "move":
            canvas = self._on_screen()
            least_drag = DRAG_FINGERS * canvas.finger * canvas.zoom
            finger.is_dragging |= dist(finger.at, (x, y)) > least_drag
            if finger.is_dragging and scroller:
                scroller.drag((y - finger.at[1]) / canvas.zoom)
                finger.at = (x, y)
        elif finger and finger.pointer == pointer:
            self._menu_finger = None
            if scroller:
                scroller.let_go()
            if action == "up" and finger.spot and not finger.is_dragging:
                finger.spot.click()

    def type(self, text: str) -> None:
        """The text of the key that has just been pressed."""
        if self._screens and not self._was_key_stray:
            self._screens.top.typed(text)

    def plug(self, gamepad: Hashable, identity: Hashable = None) -> None:
        """A gamepad that comes back is known by its `identity`, and gets its seat again."""
        seating = self.devices.seating
        if gamepad not in seating.gamepads:
            seating.plug(gamepad, gamepad if identity is None else identity)
            seat = seating.seat_of(gamepad) if seating.people > 1 else None
            self._toasts.show(
                Text("Gamepad connected")
                if seat is None
                else Text("Gamepad connected: player {n}", n=seat + 1)
            )

    def unplug(self, gamepad: Hashable) -> None:
        self.devices.unplug(gamepad)
        self._toasts.show(Text("Gamepad unplugged"))
        self.interrupt()

    def interrupt(self) -> None:
        """Focus is lost, so no release will come for what is held."""
        self.fingers.clear()
        self.release_all()
        with self._guard():
            if self._screens:
                self._screens.top.interrupt()

    def pass_time(self, seconds: float) -> None:
        """A direction that is held in a menu repeats."""
        self.idle_seconds += seconds
        self.press_guard.pass_time(seconds)
        if self._repeat and self._repeat_in <= 0:
            self._repeat_in, self.idle_seconds = REPEAT_EVERY, 0
            self._screens.top.press(self._repeat[2])
        else:
            self._repeat_in -= seconds
