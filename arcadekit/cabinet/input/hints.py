"""Names the control that a person would really use, for the hints in a game's view."""

from collections.abc import Hashable

from arcadekit.cabinet.input.bindings import GAMEPAD, KEYBOARDS
from arcadekit.cabinet.input.devices import KEYBOARD, POINTER
from arcadekit.cabinet.input.labels import Labels
from arcadekit.cabinet.input.router import Router
from arcadekit.cabinet.input.touch_controls import TouchControls, touch_name
from arcadekit.core.controls import Stick
from arcadekit.core.pad import Button
from arcadekit.core.text import Text


class ControlNames:
    def __init__(self, router: Router, labels: Labels, touch_controls: TouchControls) -> None:
        self._router, self._labels = router, labels
        self._touch_controls = touch_controls

    def name(self, key: Button | Stick, person: int) -> str:
        """Such as "Space", "Tap" or "Click". It is empty if this person has no such control."""
        device = self._device_of(person)
        if device is None:
            return ""
        if device == POINTER and self._router.by_touch:
            return touch_name(self._touch_controls, key)
        if device == POINTER and isinstance(key, Button) and Button.A in key:
            return Text("Click")
        if device in (KEYBOARD, POINTER):
            device = KEYBOARDS[0]
        return self._labels.short_name(str(device) if device in KEYBOARDS else GAMEPAD, key)

    def _device_of(self, person: int) -> Hashable:
        """The device that they used last, as far as that is known."""
        router, seating = self._router, self._router.devices.seating
        if person >= seating.people:
            return None
        if person == 0 and router.finger_in_use:
            return POINTER
        if seating.people == 1:
            return POINTER if router.pointer_in_use else router.last_device
        own = seating.devices_of(person)
        return router.last_device if router.last_device in own else next(iter(own), None)
