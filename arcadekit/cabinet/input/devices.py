"""Keys, gamepads and the pointer on their way to becoming Pads."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from math import hypot

from arcadekit.cabinet.input.bindings import AIMS, Bindings
from arcadekit.cabinet.input.seating import Seating
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.core.controls import DIRECTIONS
from arcadekit.core.game import Game
from arcadekit.core.pad import IDLE, MAX_PRESSES, Button, Pad

KEYBOARD = "keyboard"
POINTER = "pointer"
"""The mouse and the on-screen controls, which are the first player's."""
DEAD_ZONE = 0.2
# Apart, so that a stick resting at the threshold does not chatter.
_STICK_PRESSES, _STICK_RELEASES = 0.55, 0.4
STICK_ACTIONS = {f"stick {way.lower()}": way for way in ("UP", "DOWN", "LEFT", "RIGHT")}
_Point = tuple[float, float]


class Person:
    """The source of pads for one seat."""

    def __init__(self, devices: "Devices", seat: int) -> None:
        self.pad = partial(devices.pad, seat)


class Devices:
    """Gathers what happens between two ticks. A device is KEYBOARD, POINTER or a gamepad."""

    def __init__(self, settings: Settings) -> None:
        self.seating = Seating()
        self.pointer: _Point | None = None
        """In the game's pixels on the screen."""
        self._settings = settings
        self._bindings = self._menu_bindings = Bindings(settings)
        self._locate: Callable[[float, float], _Point] | None = None
        self._held: dict[tuple[Hashable, str], list[tuple[int, str]]] = {}
        self._pressed: list[tuple[int, str]] = []
        self._sticks: dict[Hashable, _Point] = {}
        self._aims: dict[Hashable, _Point] = {}
        self._leaning: set[tuple[Hashable, str]] = set()

    def seat(
        self, game: type[Game], people: int, to_world: Callable[[float, float], _Point]
    ) -> list[Person]:
        self.seating.share_among(people)
        self._bindings = Bindings(self._settings, game)
        self._locate = to_world if game.uses_pointer == "world" else None
        if not game.uses_pointer:
            self.pointer = None
        return [Person(self, seat) for seat in range(people)]

    def menu_button(self, device: Hashable, control: str) -> Button | None:
        uses = self._uses(self._menu_bindings, device, control)
        return next((Button[action] for _, action in uses), None)

    def game_button(self, device: Hashable, control: str) -> Button | None:
        uses = self._uses(self._bindings, device, control)
        return next((Button[action] for _, action in uses if action not in AIMS), None)

    def owner(self, device: Hashable, control: str) -> Hashable:
        """The gamepad, or the half of the keyboard, that a press came from."""
        return next(
            (owner for owner, _ in self._uses(self._menu_bindings, device, control)), device
        )

    def press(self, device: Hashable, control: str) -> None:
        if (device, control) in self._held:
            return
        meaning = self.hold(device, control)
        self._pressed += dict.fromkeys(meaning)
        steers = any(seat == 0 and a not in AIMS and Button[a] in DIRECTIONS for seat, a in meaning)
        aims = any(seat == 0 and action in AIMS for seat, action in meaning)
        if device != POINTER and (aims or (steers and not self._keeps_pointer)):
            self.pointer = None

    def hold(self, device: Hashable, control: str) -> list[tuple[int, str]]:
        """Have it down, with no press. Returns the seats and actions that it stands for."""
        uses = self._uses(self._bindings, device, control)
        seated = ((self._seat_of(owner), action) for owner, action in uses)
        self._held[device, control] = [(s, a) for s, a in seated if s is not None]
        return self._held[device, control]

    def tap(self, buttons: Iterable[Button]) -> None:
        """Have the first player press these, as a click on a question's option does."""
        self._pressed += [(0, str(button.name)) for button in buttons]

    def retap(self, buttons: Iterable[Button]) -> None:
        """The same, in place of the presses that are waiting, unless one of those is A."""
        if (0, "A") not in self._pressed:
            self._pressed.clear()
            self.tap(buttons)

    def release(self, device: Hashable, control: str) -> None:
        self._held.pop((device, control), None)

    def is_held(self, device: Hashable, control: str) -> bool:
        return (device, control) in self._held

    def lean(self, device: Hashable, x: float, y: float) -> Iterator[tuple[str, bool]]:
        """Set a stick, with y up. Yields the directions that this presses or releases."""
        self._sticks[device] = _past_dead_zone(x, y)
        for control, amount in zip(STICK_ACTIONS, (y, -y, -x, x), strict=True):
            was = (device, control) in self._leaning
            if was != (amount > (_STICK_RELEASES if was else _STICK_PRESSES)):
                self._leaning ^= {(device, control)}
                yield control, not was

    def aim(self, device: Hashable, x: float, y: float) -> None:
        """Set a second stick."""
        self._aims[device] = _past_dead_zone(x, y)
        if (
            any(self._aims[device])
            and AIMS[0] in self._bindings.actions
            and not self._seat_of(device)
        ):
            self.pointer = None

    def unplug(self, gamepad: Hashable) -> None:
        self.seating.unplug(gamepad)
        self._sticks.pop(gamepad, None)
        self._aims.pop(gamepad, None)
        self._leaning = {each for each in self._leaning if each[0] != gamepad}
        self._held = {each: held for each, held in self._held.items() if each[0] != gamepad}

    def clear(self) -> None:
        """Forget every press, so that none made in a menu reaches the game."""
        self._held.clear()
        self._pressed.clear()

    def pad(self, seat: int) -> Pad:
        """This tick's pad for a person. A tap shorter than a tick counts as held for it."""
        presses = [press for press in self._pressed if press[0] == seat][:MAX_PRESSES]
        for press in presses:
            self._pressed.remove(press)
        held = (each for meaning in self._held.values() for each in meaning)
        down = {action for owner, action in (*held, *presses) if owner == seat}
        stick, aim = self._leaning_of(self._sticks, seat), None
        if AIMS[0] in self._bindings.actions:
            up, left, below, right = (action in down for action in AIMS)
            aim = self._leaning_of(self._aims, seat) or (right - left, up - below)
        pointer = self.pointer if seat == 0 and (self._keeps_pointer or not stick) else None
        if pointer and self._locate:
            pointer = self._locate(*pointer)
        if not (down or stick or aim or pointer):
            return IDLE
        x, y = stick or (None, None)
        buttons = Button(sum(Button[action] for action in down if action not in AIMS))
        pressed = [Button[action] for _, action in presses if action not in AIMS]
        return Pad(held=buttons, pressed=pressed, x=x, y=y, aim=aim, pointer=pointer)

    @property
    def _keeps_pointer(self) -> bool:
        game = self._bindings.game
        return game is not None and isinstance(game.uses_pointer, str)

    def _uses(
        self, bindings: Bindings, device: Hashable, control: str
    ) -> list[tuple[Hashable, str]]:
        """Whose control it is, and its action, for each thing that it is bound to."""
        if control in STICK_ACTIONS or device == POINTER:
            return [(device, STICK_ACTIONS.get(control, control))]
        uses = bindings.uses(control, on_gamepad=device != KEYBOARD)
        return [(scheme if device == KEYBOARD else device, action) for scheme, action in uses]

    def _seat_of(self, owner: Hashable) -> int | None:
        seat = self.seating.seat_of(owner)
        return seat or 0 if owner == POINTER else seat

    def _leaning_of(self, sticks: dict[Hashable, _Point], seat: int) -> _Point | None:
        return next((s for pad, s in sticks.items() if any(s) and self._seat_of(pad) == seat), None)


def _past_dead_zone(x: float, y: float) -> _Point:
    length = hypot(x, y)
    if length <= DEAD_ZONE:
        return (0.0, 0.0)
    gain = min(1, (length - DEAD_ZONE) / (0.95 - DEAD_ZONE)) / length
    return (x * gain, y * gain)
