"""Keys, gamepads and the pointer on their way to becoming Pads."""

from collections.abc import Hashable, Iterator
from math import hypot

from arcadekit.cabinet.settings import KEYBOARDS, Settings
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


class Devices:
    """Gathers what happens between two ticks. A device is KEYBOARD, POINTER or a gamepad."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.gamepads: list[Hashable] = []
        self.people = 1
        self.pointer: tuple[float, float] | None = None
        self._held: dict[tuple[Hashable, str], list[tuple[int, Button]]] = {}
        self._pressed: list[tuple[int, Button]] = []
        self._sticks: dict[Hashable, tuple[float, float]] = {}
        self._leaning: set[tuple[Hashable, str]] = set()

    def meaning(self, device: Hashable, control: str) -> list[tuple[int, Button]]:
        """The seats and buttons that a control presses. A lone player has every device."""
        if device == POINTER:
            return [(0, Button[control])]
        if control in STICK_BUTTONS:
            return [(self._seat(device), STICK_BUTTONS[control])]
        uses = self._settings.uses(control, on_gamepad=device != KEYBOARD)
        if device == KEYBOARD:
            return [(min(KEYBOARDS.index(scheme), self.people - 1), b) for scheme, b in uses]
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

    def pads(self) -> tuple[Pad, ...]:
        """This tick's pad for each person. A tap shorter than a tick counts as held for it."""
        presses, self._pressed = self._pressed, []
        down = [each for held in self._held.values() for each in held] + presses
        pads = []
        for seat in range(self.people):
            sticks = [s for pad, s in self._sticks.items() if self._seat(pad) == seat and any(s)]
            x, y = sticks[0] if sticks else (None, None)
            held = Button(sum({button for owner, button in down if owner == seat}))
            pointer = self.pointer if seat == 0 and not sticks else None
            pressed = [button for owner, button in presses if owner == seat]
            idle = not (held or sticks or pointer)
            pads.append(
                IDLE if idle else Pad(held=held, pressed=pressed, x=x, y=y, pointer=pointer)
            )
        return tuple(pads)

    def _seat(self, gamepad: Hashable) -> int:
        """With a single gamepad for two people, the first keeps the keyboard."""
        if len(self.gamepads) == 1:
            return self.people - 1
        return self.gamepads.index(gamepad) % self.people if gamepad in self.gamepads else 0
