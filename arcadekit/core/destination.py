"""The run that rules ask for with `go_to`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from arcadekit.core.errors import did_you_mean
from arcadekit.core.modes import choices_of


class Destination(NamedTuple):
    mode: str
    choices: dict[str, Any]
    """Values for the mode's choices, by the names of their fields."""
    level_text: str | None = None
    """A level for the game's `read_level`."""


def check_destination(destination: Destination, modes: Mapping[str, Any]) -> None:
    """Raise ValueError unless the game offers this mode and these choices."""
    mode = destination.mode
    if mode not in modes:
        raise ValueError(f"go_to() knows no mode {mode!r}.{did_you_mean(str(mode), modes)}")
    offered = choices_of(modes[mode])
    offered.pop("players", None)
    for field, value in destination.choices.items():
        if field not in offered:
            hint = did_you_mean(field, offered) or " Give that field an ak.Choice."
            raise ValueError(f"go_to() cannot set {field!r} in the mode {mode!r}.{hint}")
        if value not in offered[field]:
            raise ValueError(f"go_to() cannot set {field} to {value!r} in the mode {mode!r}.")
