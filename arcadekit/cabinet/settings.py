"""The player's settings and bindings."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, get_type_hints

import msgspec
from msgspec import Meta

from arcadekit.cabinet.saves import Saves
from arcadekit.core.pad import Button

KEYBOARDS = ("keyboard 1", "keyboard 2")
GAMEPAD = "gamepad"
# Letter keys are named by their place on a US keyboard.
DEFAULT_BINDINGS = {
    KEYBOARDS[0]: {
        "UP": ["up"],
        "DOWN": ["down"],
        "LEFT": ["left"],
        "RIGHT": ["right"],
        "A": ["space", "enter", "z"],
        "B": ["x", "rshift"],
    },
    KEYBOARDS[1]: {
        "UP": ["w"],
        "DOWN": ["s"],
        "LEFT": ["a"],
        "RIGHT": ["d"],
        "A": ["f"],
        "B": ["g"],
    },
    GAMEPAD: {
        "UP": ["dpup"],
        "DOWN": ["dpdown"],
        "LEFT": ["dpleft"],
        "RIGHT": ["dpright"],
        "A": ["a", "x"],
        "B": ["b", "y"],
    },
}


@dataclass
class Settings:
    effects_volume: Annotated[int, Meta(ge=0, le=10)] = 8
    music_volume: Annotated[int, Meta(ge=0, le=10)] = 5
    fullscreen: bool = False
    shake: bool = True
    flashes: bool = True
    crt: bool = False
    speed_percent: Annotated[int, Meta(ge=50, le=100)] = 100
    initials: Annotated[str, Meta(pattern="^[A-Z0-9 ]{3}$")] = "AAA"
    rebound: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """Only the bindings that differ from the defaults."""

    @classmethod
    def load(cls, saves: Saves) -> "Settings":
        settings, stored = cls(), saves.settings()
        for name, kind in get_type_hints(cls, include_extras=True).items():
            with suppress(KeyError, TypeError, msgspec.DecodeError):
                setattr(settings, name, msgspec.json.decode(stored[name], type=kind))
        return settings

    def change(self, saves: Saves, name: str, value: Any) -> None:
        setattr(self, name, value)
        saves.set(name, msgspec.json.encode(value).decode())

    def controls(self, scheme: str, button: Button) -> list[str]:
        """The keys or gamepad buttons that press `button`."""
        name = str(button.name)
        return self.rebound.get(scheme, {}).get(name, DEFAULT_BINDINGS[scheme][name])

    def uses(self, control: str, on_gamepad: bool) -> list[tuple[str, Button]]:
        """Everything that a key or gamepad button is bound to. More than one is a conflict."""
        schemes = (GAMEPAD,) if on_gamepad else KEYBOARDS
        return [(s, b) for s in schemes for b in Button if control in self.controls(s, b)]
