"""Gamepads through pyglet."""

from contextlib import suppress
from typing import Any

from arcadekit.cabinet.cabinet import Cabinet

_TRIGGER_PRESSES = 0.5


class Gamepads:
    """Sends gamepad events to the cabinet. If gamepads fail, the keyboard still works."""

    def __init__(self, cabinet: Cabinet, manager: Any = None) -> None:
        self._cabinet, self._input = cabinet, cabinet.input
        self._down: set[tuple[Any, str]] = set()
        self._manager: Any = None
        self._open: list[Any] = []
        try:
            if manager is None:
                from pyglet.input import ControllerManager

                manager = ControllerManager()
            manager.push_handlers(self)
            present = list(manager.get_controllers())
        # Each system raises a different error. Linux does so if it has no /dev/input.
        except Exception:
            return
        self._manager = manager
        # Pads that are there from the start send no on_connect.
        for controller in present:
            self.on_connect(controller)

    def close(self) -> None:
        if self._manager:
            self._manager.remove_handlers(self)
        for controller in list(self._open):
            self._close(controller)

    def on_connect(self, controller: Any) -> None:
        if controller in self._open:
            return
        try:
            controller.open()
        except Exception as error:
            self._cabinet.toasts.show(f"A gamepad could not be opened: {error}", 6)
            return
        self._open.append(controller)
        controller.push_handlers(self)
        self._input.plug(controller, getattr(controller, "guid", None))

    def on_disconnect(self, controller: Any) -> None:
        if controller in self._open:
            self._close(controller)
            self._down = {each for each in self._down if each[0] is not controller}
            self._input.unplug(controller)

    def on_button_press(self, controller: Any, button: str) -> None:
        self._set(controller, button, True)

    def on_button_release(self, controller: Any, button: str) -> None:
        self._set(controller, button, False)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._set(controller, trigger, value > _TRIGGER_PRESSES)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        x, y = vector
        for name, down in (("up", y > 0), ("down", y < 0), ("left", x < 0), ("right", x > 0)):
            self._set(controller, f"dp{name}", down)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick":
            self._input.lean(controller, *vector)
        elif stick == "rightstick":
            self._input.aim(controller, *vector)

    def _close(self, controller: Any) -> None:
        """On Windows a pad that comes back is the same object, and cannot be opened twice."""
        self._open.remove(controller)
        controller.remove_handlers(self)
        # The device may be gone.
        with suppress(Exception):
            controller.close()

    def _set(self, controller: Any, control: str, down: bool) -> None:
        if down != ((controller, control) in self._down):
            self._down ^= {(controller, control)}
            (self._input.press if down else self._input.release)(controller, control)
