"""A game's `controls` as a numbered list of everything that a player could hold at once."""

from itertools import product
from math import sqrt
from typing import Any, NamedTuple

from arcadekit.core.controls import DIRECTIONS, Stick, controls_in_mode
from arcadekit.core.game import Game
from arcadekit.core.pad import NO_BUTTONS, Button, Pad

POINTER_GRID = 5
"""A pointer can be put at this many places across, and as many down."""
_AXES = (Button.LEFT | Button.RIGHT, Button.UP | Button.DOWN)
_SLANT = sqrt(0.5)
_AIMS = {
    "E": (1, 0), "NE": (_SLANT, _SLANT), "N": (0, 1), "NW": (-_SLANT, _SLANT),
    "W": (-1, 0), "SW": (-_SLANT, -_SLANT), "S": (0, -1), "SE": (_SLANT, -_SLANT),
}  # fmt: skip


class _Action(NamedTuple):
    held: Button
    aim: str | None
    pointer: tuple[int, int] | None

    @property
    def name(self) -> str:
        parts = [str(button.name) for button in self.held]
        if self.aim:
            parts.append(f"AIM {self.aim}")
        if self.pointer:
            parts.append(f"AT {self.pointer}")
        return "+".join(parts) or "NOOP"


class Actions:
    """Action 0 holds nothing. A button counts as pressed if the action before did not hold it."""

    def __init__(self, game: Game, mode: str) -> None:
        controls = controls_in_mode(type(game).controls, mode)
        choices = [each for key in controls if isinstance(key, Button) for each in _choices(key)]
        holds = dict.fromkeys(_together(each) for each in product(*reversed(choices)))
        aims = [None, *_AIMS] if Stick.AIM in controls else [None]
        steers = any(button & DIRECTIONS for button in holds)
        pointers = [None, *_places(game)] if game.uses_pointer and not steers else [None]
        self._actions = [
            _Action(held, aim, at) for at in pointers for aim in aims for held in holds
        ]
        self.names = [action.name for action in self._actions]
        self.pads: dict[tuple[Any, Any], Pad] = {}
        """By the action before and the action now. `pad` fills it in."""

    def pad(self, before: Any, action: Any) -> Pad:
        if not 0 <= action < len(self._actions) or action != int(action):
            raise ValueError(f"{action!r} is no action. They go from 0 to {len(self.names) - 1}.")
        held, aim, pointer = self._actions[int(action)]
        pressed = held & ~self._actions[int(before)].held
        pad = Pad(held=held, pressed=list(pressed), aim=_AIMS.get(aim or ""), pointer=pointer)
        self.pads[int(before), int(action)] = pad
        return pad


def _choices(key: Button) -> list[list[Button]]:
    """For one entry of `controls`, the sets of buttons of which one can be held at a time.

    In `A | UP`, the direction is only another key for the button.
    """
    if buttons := key & ~DIRECTIONS:
        return [[NO_BUTTONS, button] for button in buttons]
    return [[NO_BUTTONS, *(key & axis)] for axis in _AXES if key & axis]


def _together(buttons: tuple[Button, ...]) -> Button:
    return Button(sum(set(buttons)))


def _places(game: Game) -> list[tuple[int, int]]:
    width, height = game.world_size if game.uses_pointer == "world" else game.size
    shares = [(index + 0.5) / POINTER_GRID for index in range(POINTER_GRID)]
    return [(round(width * x), round(height * y)) for y in shares for x in shares]
