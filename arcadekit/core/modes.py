"""A mode is a frozen dataclass of tuning values.

The cabinet knows three field names. `difficulty` and `players`, typed as a Literal of their
choices, become rows on the title screen. `daily = True` makes the date the seed.
"""

from dataclasses import dataclass, is_dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

KNOWN_FIELDS = frozenset(("players", "difficulty", "daily"))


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


class Traits(NamedTuple):
    """What the framework reads from a tuning."""

    seats: int
    seat_choices: tuple[int, ...]
    difficulty: Any
    difficulties: tuple[Any, ...]
    daily: bool


def traits_of(tuning: object, usual_seats: int = 1) -> Traits:
    choices = _choices(type(tuning))  # type: ignore[arg-type]
    return Traits(
        getattr(tuning, "players", usual_seats),
        choices.get("players", ()),
        getattr(tuning, "difficulty", ""),
        choices.get("difficulty", ()),
        getattr(tuning, "daily", False),
    )


@lru_cache(maxsize=64)
def _choices(kind: type) -> dict[str, tuple[Any, ...]]:
    hints = get_type_hints(kind) if is_dataclass(kind) else {}
    return {name: get_args(hint) for name, hint in hints.items() if get_origin(hint) is Literal}
