"""A mode is a frozen dataclass of tuning values.

The cabinet knows three field names. `difficulty` and `players`, typed as a Literal of their
choices, become rows on the title screen. `daily = True` makes the date the seed.
"""

from dataclasses import dataclass, is_dataclass
from typing import Any, Literal, get_args, get_origin, get_type_hints


@dataclass(frozen=True)
class Untuned:
    """The mode of a game that declares none."""


@dataclass(frozen=True)
class Limits:
    """The range of a tuning value: `speed: Annotated[float, Limits(1, 20)] = 5`.

    Replays come from strangers, and one that carries a value outside the range is refused.
    """

    low: float
    high: float


def choices(tuning: object, field: str) -> tuple[Any, ...]:
    """The values that a player may pick for a field: none, unless it is typed as a Literal."""
    hint = get_type_hints(type(tuning)).get(field) if is_dataclass(tuning) else None
    return get_args(hint) if get_origin(hint) is Literal else ()
