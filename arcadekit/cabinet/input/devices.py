"""Gathers what keys, gamepads and the pointer do into a pad for each person at this cabinet.

People are numbered from 0. Which seat of a match a person plays in is not known here.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from math import hypot
from typing import TypeAlias

from arcadekit.cabinet.input.bindings import AIMS, Bindings
from arcadekit.cabinet.input.seating import Seating
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.core.controls import DIRECTIONS
from arcadekit.core.game import Game
from arcadekit.core.pad import IDLE, MAX_PRESSES, Button, Pad

KEYBOARD = "keyboard"
POINTER = "pointer"
"""The mouse and the on-screen controls, which are the first person's."""
DEAD_ZONE = 0.2
FULL_LEAN = 0.95
"""A stick gives its full value here, because a worn one never reaches 1."""
# These two are apart, so that a stick that rests at the threshold does not chatter.
_STICK_PRESSES, _STICK_RELEASES = 0.55, 0.4
STICK_ACTIONS = {f"stick {way.lower()}": way for way in ("UP", "DOWN", "LEFT", "RIGHT")}
_Point: TypeAlias = tuple[float, float]
_Meaning: TypeAlias = tuple[int, str]
"""A person, and an action of theirs."""


class Person:
    """The source of one person's pads. A match may put it in any seat."""

    def __init__(self, devices: "Devices", number: int) -> None:
        self.pad = partial(devices.pad, number)


class Devices:
    """Gathers what happens between two ticks. A device is KEYBOARD, POINTER or a gamepad."""

    def __init__(self, settings: Settings) -> None:
        self.seating = Seating()
        self.pointer: _Point | None = None
        """In the game's pixels on the screen."""
        self._settings = settings
        self._bindings = self._menu_bindings = Bindings(settings)
        self._to_world: Callable[[float, float], _Point] | None = None
        self._held: dict[tuple[Hashable, str], list[_Meaning]] = {}
        self._pressed: list[_Meaning] = []
        self._clicks: list[tuple[int, _Point]] = []
        self._option: int | None = None
        self._sticks: dict[Hashable, _Point] = {}
        self._aims: dict[Hashable, _Point] = {}
        self._leaning: set[tuple[Hashable, str]] = set()

    def seat(
        self, game: type[Game], people: int, to_world: Callable[[float, float], _Point]
    ) -> list[Person]:
        """Share the devices out for a run of `game`, and return a source for each person."""
        self.seating.share_among(people)
        self._bindings = Bindings(self._settings, game)
        self._to_world = to_world if game.uses_pointer == "world" else None
        # Where the last run left the pointer and the on-screen sticks means nothing in this one.
        self.pointer = None
        self._forget(POINTER)
        return [Person(self, number) for number in range(people)]

    def menu_button(self, device: Hashable, control: str) -> Button | None:
        uses = self._uses(self._menu_bindings, device, control)
        return next((Button[action] for _, action in uses), None)

    def game_button(self, device: Hashable, control: str) -> Button | None:
        uses = self._uses(self._bindings, device, control)
        return next((Button[action] for _, action in uses if action not in AIMS), None)

    def owner(self, device: Hashable, control: str) -> Hashable:
        """The gamepad, or the half of the keyboard, that a press came from."""
        uses = self._uses(self._menu_bindings, device, control)
        return next((owner for owner, _ in uses), device)

    def press(self, device: Hashable, control: str) -> None:
        if (device, control) in self._held:
            return
        meanings = self.hold(device, control)
        self._pressed += dict.fromkeys(meanings)
        # The first person's keys and sticks take over from their pointer.
        actions = [action for person, action in meanings if person == 0]
        aims = any(action in AIMS for action in actions)
        steers = any(action not in AIMS and Button[action] in DIRECTIONS for action in actions)
        if device != POINTER and (aims or (steers and not self._keeps_pointer)):
            self.pointer = None

    def hold(self, device: Hashable, control: str) -> list[_Meaning]:
        """Have a control down without pressing it. Returns what it stands for."""
        meanings = []
        for owner, action in self._uses(self._bindings, device, control):
            if (person := self._person_with(owner)) is not None:
                meanings.append((person, action))
        self._held[device, control] = meanings
        return meanings

    def tap(self, buttons: Iterable[Button]) -> None:
        """Have the first person press these, as a click on a question's option does."""
        self._pressed += [(0, str(button.name)) for button in buttons]

    def retap(self, buttons: Iterable[Button]) -> None:
        """Replace the presses that are waiting with these, unless an A is waiting."""
        if (0, "A") not in self._pressed:
            self._pressed.clear()
            self.tap(buttons)

    def click(self, person: int, place: _Point) -> None:
        """Have a person press the run's button at this place."""
        self._clicks.append((person, place))

    def answer(self, option: int) -> None:
        """Have the first person give this answer to the open question."""
        self._option = option

    def release(self, device: Hashable, control: str) -> None:
        self._held.pop((device, control), None)

    def is_held(self, device: Hashable, control: str) -> bool:
        return (device, control) in self._held

    def lean(self, device: Hashable, x: float, y: float) -> list[tuple[str, bool]]:
        """Set a stick, with y up. Returns each direction that changes, and whether it is down."""
        self._sticks[device] = _past_dead_zone(x, y)
        changes = []
        for control, amount in zip(STICK_ACTIONS, (y, -y, -x, x), strict=True):
            was_down = (device, control) in self._leaning
            is_down = amount > (_STICK_RELEASES if was_down else _STICK_PRESSES)
            if is_down != was_down:
                self._leaning ^= {(device, control)}
                changes.append((control, is_down))
        return changes

    def aim(self, device: Hashable, x: float, y: float) -> None:
        """Set a second stick. The first person's takes over from their pointer."""
        self._aims[device] = _past_dead_zone(x, y)
        if any(self._aims[device]) and self._game_aims and not self._person_with(device):
            self.pointer = None

    def unplug(self, gamepad: Hashable) -> None:
        self.seating.unplug(gamepad)
        self._forget(gamepad)

    def clear(self) -> None:
        """Forget every press, so that none made in a menu reaches the game."""
        self._held.clear()
        self._pressed.clear()
        self._clicks.clear()
        self._option = None

    def pad(self, person: int) -> Pad:
        """This tick's pad for a person. A tap shorter than a tick counts as held for that tick."""
        presses = [press for press in self._pressed if press[0] == person][:MAX_PRESSES]
        for press in presses:
            self._pressed.remove(press)
        held = (meaning for meanings in self._held.values() for meaning in meanings)
        actions = {action for who, action in (*held, *presses) if who == person}
        stick = self._pushed_stick(self._sticks, person)
        aim = None
        if self._game_aims:
            up, left, down, right = (action in actions for action in AIMS)
            aim = self._pushed_stick(self._aims, person) or (right - left, up - down)
        pointer = self.pointer if person == 0 and (self._keeps_pointer or not stick) else None
        if pointer and self._to_world:
            pointer = self._to_world(*pointer)
        click, option = self._take_click(person), None
        if person == 0:
            option, self._option = self._option, None
        if not (actions or stick or aim or pointer or click) and option is None:
            return IDLE
        x, y = stick or (None, None)
        buttons = Button(sum(Button[action] for action in actions if action not in AIMS))
        pressed = [Button[action] for _, action in presses if action not in AIMS]
        return Pad(
            held=buttons,
            pressed=pressed,
            x=x,
            y=y,
            aim=aim,
            pointer=pointer,
            click=click,
            option=option,
        )

    def _take_click(self, person: int) -> _Point | None:
        for who, place in self._clicks:
            if who == person:
                self._clicks.remove((who, place))
                return place
        return None

    @property
    def _game_aims(self) -> bool:
        return AIMS[0] in self._bindings.actions

    @property
    def _keeps_pointer(self) -> bool:
        """Whether the game wants the pointer even while keys steer."""
        game = self._bindings.game
        return game is not None and isinstance(game.uses_pointer, str)

    def _forget(self, device: Hashable) -> None:
        self._sticks.pop(device, None)
        self._aims.pop(device, None)
        self._leaning = {each for each in self._leaning if each[0] != device}
        self._held = {each: held for each, held in self._held.items() if each[0] != device}

    def _uses(
        self, bindings: Bindings, device: Hashable, control: str
    ) -> list[tuple[Hashable, str]]:
        """Each action that a control is bound to, after the gamepad or keyboard half it is on."""
        if control in STICK_ACTIONS or device == POINTER:
            return [(device, STICK_ACTIONS.get(control, control))]
        uses = bindings.uses(control, on_gamepad=device != KEYBOARD)
        return [(scheme if device == KEYBOARD else device, action) for scheme, action in uses]

    def _person_with(self, owner: Hashable) -> int | None:
        person = self.seating.seat_of(owner)
        return 0 if person is None and owner == POINTER else person

    def _pushed_stick(self, sticks: dict[Hashable, _Point], person: int) -> _Point | None:
        for device, lean in sticks.items():
            if any(lean) and self._person_with(device) == person:
                return lean
        return None


def _past_dead_zone(x: float, y: float) -> _Point:
    length = hypot(x, y)
    if length <= DEAD_ZONE:
        return (0.0, 0.0)
    gain = min(1, (length - DEAD_ZONE) / (FULL_LEAN - DEAD_ZONE)) / length
    return (x * gain, y * gain)
