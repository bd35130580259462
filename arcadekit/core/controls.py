"""What a game says about its buttons."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from string import ascii_lowercase, digits
from typing import TypeAlias

from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.core.pad import Button

DIRECTIONS = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT
BASIC_BUTTONS = DIRECTIONS | Button.A | Button.B
"""Every game gets these. It gets the others by naming them in its `controls`."""
# From each name that a maker may give a key, to the name that the platforms use.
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
    """An entry of `controls` that says more than its purpose: `Control("Dash", keys=["C"])`."""

    purpose: str
    keys: Sequence[str] = ()
    """The keys that press the button in this game, in place of the usual ones."""
    _: KW_ONLY
    touch: bool = True
    """False if fingers can do without it, so that it gets no on-screen control."""
    modes: Sequence[str] = ()
    """The names of the modes that use it. With none, every mode does."""

    def __post_init__(self) -> None:
        keys = [self.keys] if isinstance(self.keys, str) else self.keys
        modes = [self.modes] if isinstance(self.modes, str) else self.modes
        object.__setattr__(self, "keys", tuple(map(_key_named, keys)))
        object.__setattr__(self, "modes", tuple(modes))


Controls: TypeAlias = Mapping[Button | Stick, str | Control]


def purpose_of(control: str | Control) -> str:
    return control if isinstance(control, str) else control.purpose


def has_touch_control(control: str | Control) -> bool:
    return isinstance(control, str) or control.touch


def controls_in_mode(controls: Controls, mode: str) -> Controls:
    return {
        key: control
        for key, control in controls.items()
        if isinstance(control, str) or not control.modes or mode in control.modes
    }


def check_modes_exist(game_name: str, controls: Controls, modes: Collection[str]) -> None:
    for control in controls.values():
        for mode in () if isinstance(control, str) else control.modes:
            if mode not in modes:
                raise UserError(
                    f"{game_name}: the control {purpose_of(control)!r} is for the mode {mode!r}, "
                    f"which the game does not have. Its modes: {', '.join(modes)}."
                )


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
