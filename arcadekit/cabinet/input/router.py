"""The one way that input takes from a platform to the top screen."""

from collections.abc import Callable, Hashable

from arcadekit.cabinet.input.devices import KEYBOARD, Devices
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.cabinet.stack import Stack
from arcadekit.cabinet.ui.canvas import Spot
from arcadekit.cabinet.ui.toasts import Toasts
from arcadekit.core.controls import DIRECTIONS
from arcadekit.core.pad import Button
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


class Router:
    """A device is KEYBOARD, or anything that stands for one gamepad."""

    def __init__(
        self,
        screens: Stack,
        settings: Settings,
        toasts: Toasts,
        guard: Guard,
        spots: Callable[[], list[Spot]],
    ) -> None:
        self._screens, self._settings, self._toasts = screens, settings, toasts
        self._guard, self._spots = guard, spots
        self._repeat: tuple[Hashable, str, Button] | None = None
        self._repeat_in = 0.0
        self.devices = Devices(settings)
        self.pointer_in_use = False
        self.by_touch = False
        """Whether to lay out for fingers. A platform may set it before the first touch."""
        self.last_device: Hashable = KEYBOARD
        self.idle_seconds = 0.0

    def press(self, device: Hashable, control: str) -> None:
        """A key or a gamepad button went down."""
        self.idle_seconds, self.pointer_in_use, self.last_device = 0, False, device
        if (device, control) == (KEYBOARD, "f11"):
            self._settings.change("fullscreen", not self._settings.fullscreen)
            return
        with self._guard():
            if not self._screens or self._screens.top.control(device, control):
                return
            button = (MENU_KEYS if device == KEYBOARD else MENU_PAD_BUTTONS).get(control)
            if button := button or self.devices.menu_button(device, control):
                self._repeat = (device, control, button) if button in DIRECTIONS else None
                self._repeat_in = REPEAT_AFTER
                self._screens.top.press(button)

    def release(self, device: Hashable, control: str) -> None:
        self.devices.release(device, control)
        if self._repeat and self._repeat[:2] == (device, control):
            self._repeat = None

    def release_all(self) -> None:
        self.devices.clear()
        self._repeat = None

    def lean(self, gamepad: Hashable, x: float, y: float) -> None:
        """The left stick moved. Its y is up."""
        for control, down in list(self.devices.lean(gamepad, x, y)):
            (self.press if down else self.release)(gamepad, control)

    def aim(self, gamepad: Hashable, x: float, y: float) -> None:
        """The right stick moved."""
        self.devices.aim(gamepad, x, y)

    def back(self) -> None:
        """The Back of a browser or a phone, which pauses a run and leaves a menu."""
        self.press(KEYBOARD, "escape")
        self.release(KEYBOARD, "escape")

    def point(
        self, action: str, x: float, y: float, pointer: Hashable = 0, finger: bool = False
    ) -> None:
        """A pointer did "move", "down", "up", "cancel", "other down" or "other up" at a pixel."""
        action = "up" if action == "cancel" else action
        self.idle_seconds, self.pointer_in_use = 0, True
        with self._guard():
            if not self._screens or self._screens.top.point(action, x, y, pointer):
                return
            if action == "other down":
                self._screens.top.press(Button.B)
            elif action in ("move", "down"):
                spot = next((s for s in reversed(self._spots()) if s.area.holds(x, y)), None)
                if spot and spot.hover:
                    spot.hover()
                if spot and action == "down":
                    spot.click()

    def type(self, text: str) -> None:
        if self._screens:
            self._screens.top.typed(text)

    def plug(self, gamepad: Hashable, identity: Hashable = None) -> None:
        """A gamepad that comes back is known by its `identity`, and gets its seat again."""
        seating = self.devices.seating
        if gamepad not in seating.gamepads:
            seating.plug(gamepad, gamepad if identity is None else identity)
            seat = seating.seat_of(gamepad) if seating.people > 1 else None
            self._toasts.show(
                "Gamepad connected" + ("" if seat is None else f": player {seat + 1}")
            )

    def unplug(self, gamepad: Hashable) -> None:
        self.devices.unplug(gamepad)
        self._toasts.show("Gamepad unplugged")
        self.interrupt()

    def interrupt(self) -> None:
        """Focus is lost, so no release will come for what is held."""
        self.release_all()
        with self._guard():
            if self._screens:
                self._screens.top.interrupt()

    def pass_time(self, seconds: float) -> None:
        """A direction that is held in a menu repeats."""
        self.idle_seconds += seconds
        if self._repeat and self._repeat_in <= 0:
            self._repeat_in, self.idle_seconds = REPEAT_EVERY, 0
            self._screens.top.press(self._repeat[2])
        else:
            self._repeat_in -= seconds
