"""Keys, gamepads and the pointer on their way to becoming Pads."""

from collections.abc import Hashable, Iterator
from functools import partial
from math import hypot

from arcadekit.cabinet.saves.settings import KEYBOARDS, Settings
from arcadekit.core.pad import IDLE, Button, Pad

KEYBOARD = "keyboard"
POINTER = "pointer"
DEAD_ZONE = 0.2
# Apart, so that a stick resting at the threshold does not chatter.
_STICK_PRESSES, _STICK_RELEASES = 0.55, 0.4
STICK_BUTTONS = {
    "stick up": Button.UP,
    "stick down": Button.DOWN,
    "stick left": Button.LEFT,
    "stick right": Button.RIGHT,
}
DIRECTIONS = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT


class Person:
    """The source of pads for one seat."""

    def __init__(self, devices: "Devices", seat: int) -> None:
        self.pad = partial(devices.pad, seat)


class Devices:
    """Gathers what happens between two ticks. A device is KEYBOARD, POINTER or a gamepad."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.gamepads: list[Hashable] = []
        self._people = 1
        self.pointer: tuple[float, float] | None = None
        self._held: dict[tuple[Hashable, str], list[tuple[int, Button]]] = {}
        self._pressed: list[tuple[int, Button]] = []
        self._sticks: dict[Hashable, tuple[float, float]] = {}
        self._leaning: set[tuple[Hashable, str]] = set()

    def seat(self, people: int) -> list[Person]:
        """Share out the devices among this many."""
        self._people = people
        return [Person(self, seat) for seat in range(people)]

    def menu_button(self, device: Hashable, control: str) -> Button | None:
        return next((button for _, button in self.meaning(device, control)), None)

    def meaning(self, device: Hashable, control: str) -> list[tuple[int, Button]]:
        """The seats and buttons that a control presses. A lone player has every device."""
        if device == POINTER:
            return [(0, Button[control])]
        if control in STICK_BUTTONS:
            return [(self._seat(device), STICK_BUTTONS[control])]
        uses = self._settings.uses(control, on_gamepad=device != KEYBOARD)
        if device == KEYBOARD:
            return [(min(KEYBOARDS.index(scheme), self._people - 1), b) for scheme, b in uses]
        return [(self._seat(device), button) for _, button in uses]

    def press(self, device: Hashable, control: str) -> None:
        if (device, control) not in self._held:
            self._held[device, control] = meaning = self.meaning(device, control)
            self._pressed += dict.fromkeys(meaning)
            if device != POINTER and any(seat == 0 and b in DIRECTIONS for seat, b in meaning):
                self.pointer = None

    def release(self, device: Hashable, control: str) -> None:
        self._held.pop((device, control), None)

    def is_held(self, device: Hashable, control: str) -> bool:
        return (device, control) in self._held

    def lean(self, gamepad: Hashable, x: float, y: float) -> Iterator[tuple[str, bool]]:
        """Set a stick, with y up. Yields the directions that this presses or releases."""
        length = hypot(x, y)
        gain = (
            0.0
            if length <= DEAD_ZONE
            else min(1, (length - DEAD_ZONE) / (0.95 - DEAD_ZONE)) / length
        )
        self._sticks[gamepad] = (x * gain, y * gain)
        for control, amount in zip(STICK_BUTTONS, (y, -y, -x, x), strict=True):
            was = (gamepad, control) in self._leaning
            if was != (amount > (_STICK_RELEASES if was else _STICK_PRESSES)):
                self._leaning ^= {(gamepad, control)}
                yield control, not was

    def unplug(self, gamepad: Hashable) -> None:
        if gamepad in self.gamepads:
            self.gamepads.remove(gamepad)
        self._sticks.pop(gamepad, None)
        self._leaning = {each for each in self._leaning if each[0] != gamepad}
        self._held = {each: held for each, held in self._held.items() if each[0] != gamepad}

    def clear(self) -> None:
        """Forget every press, so that none made in a menu reaches the game."""
        self._held.clear()
        self._pressed.clear()

    def pad(self, seat: int) -> Pad:
        """This tick's pad for a person. A tap shorter than a tick counts as held for it."""
        pressed = [button for owner, button in self._pressed if owner == seat]
        self._pressed = [press for press in self._pressed if press[0] != seat]
        down = (button for held in self._held.values() for owner, button in held if owner == seat)
        held = Button(sum({*down, *pressed}))
        sticks = [s for pad, s in self._sticks.items() if self._seat(pad) == seat and any(s)]
        x, y = sticks[0] if sticks else (None, None)
        pointer = self.pointer if seat == 0 and not sticks else None
        if not (held or sticks or pointer):
            return IDLE
        return Pad(held=held, pressed=pressed, x=x, y=y, pointer=pointer)

    def _seat(self, gamepad: Hashable) -> int:
        """With a single gamepad for two people, the first keeps the keyboard."""
        if len(self.gamepads) == 1:
            return self._people - 1
        return self.gamepads.index(gamepad) % self._people if gamepad in self.gamepads else 0
