"""What a game says about its buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from string import ascii_lowercase, digits
from typing import TypeAlias

from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.core.pad import Button

DIRECTIONS = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT
BASIC_BUTTONS = DIRECTIONS | Button.A | Button.B
"""Every game gets these. It gets the others by naming them in its `controls`."""
# What a maker may call a key, and the platforms' name for it.
_KEYS: dict[str, str] = {
    **{key: key for key in (*ascii_lowercase, *digits, "space", "enter", "tab", "backspace")},
    **{key: key for key in ("up", "down", "left", "right")},
    **{f"{side}{key}": f"l{key}" for side in ("", "left ") for key in ("shift", "ctrl", "alt")},
    **{f"right {key}": f"r{key}" for key in ("shift", "ctrl", "alt")},
    ",": "comma", ".": "period", "/": "slash", ";": "semicolon", "-": "minus", "=": "equal",
    "[": "bracketleft", "]": "bracketright", "'": "apostrophe", "\\": "backslash",
}  # fmt: skip


class Stick(Enum):
    AIM = "aim"
    """As a key in `controls`, it gives the game a second stick."""


@dataclass(frozen=True)
class Control:
    """A button's purpose, with the keys that press it in this game: `Control("Dash", ["C"])`."""

    purpose: str
    keys: Sequence[str] = ()

    def __post_init__(self) -> None:
        keys = [self.keys] if isinstance(self.keys, str) else self.keys
        object.__setattr__(self, "keys", tuple(map(_key_named, keys)))


Controls: TypeAlias = Mapping[Button | Stick, str | Control]


def purpose_of(control: str | Control) -> str:
    return control if isinstance(control, str) else control.purpose


def buttons_in(controls: Controls) -> Button:
    return Button(sum({button for key in controls if isinstance(key, Button) for button in key}))


def _key_named(name: str) -> str:
    plain = " ".join(str(name).lower().replace("_", " ").split())
    if plain in ("p", "esc", "escape"):
        raise UserError(f"A Control cannot have the key {name!r}, which pauses.")
    if plain not in _KEYS and plain not in _KEYS.values():
        hint = did_you_mean(plain, _KEYS) or ' Use a letter, a digit, or a name such as "Space".'
        raise UserError(f"A Control has the key {name!r}, and there is none of that name.{hint}")
    return _KEYS.get(plain, plain)
