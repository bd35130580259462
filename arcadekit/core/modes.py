"""A mode is a frozen dataclass of tuning values.

The cabinet knows three field names. `difficulty` and `players`, typed as a Literal of their
choices, become rows on the title screen. `daily = True` makes the date the seed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from functools import lru_cache
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    get_args,
    get_origin,
    get_type_hints,
)

from arcadekit.core.errors import UserError
from arcadekit.core.results import BY_SCORE, BY_TIME, UNRANKED, Ranking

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


@dataclass(frozen=True)
class Choice:
    """Puts a field on the title screen: `level: Annotated[int, Limits(1, 5), Choice("Level")]`.

    The player picks from the field's Limits or Literal. Each value gets its own score table. A
    `cosmetic` choice shares one table. The player's last pick is remembered.

    One that is `in_game` is set by the rules, with `go_to`. Its mode is not on the title screen.
    """

    label: str
    cosmetic: bool = False
    in_game: bool = False


@dataclass(frozen=True)
class TimeTrial:
    """Use it, or a subclass, as a mode to rank the runs that `finish` by their lowest time."""


@dataclass(frozen=True)
class Fewest:
    """A mode that comes from this ranks the runs that `finish` by their lowest score.

    Its `unit` says what the score counts, as the words for one and for several.
    """

    unit: ClassVar[tuple[str, str]] = ("move", "moves")


@dataclass(frozen=True)
class Unranked:
    """A mode that is one, or comes from one, has no score and no table, as suits an editor."""


class Offer(NamedTuple):
    """A field that has a Choice, with the values to pick from and its present value."""

    field: str
    label: str
    cosmetic: bool
    in_game: bool
    values: Sequence[Any]
    value: Any = None


class Traits(NamedTuple):
    """What the framework reads from a tuning."""

    seats: int
    seat_choices: tuple[int, ...]
    difficulty: Any
    difficulties: tuple[Any, ...]
    daily: bool
    ranking: Ranking
    offers: tuple[Offer, ...]

    @property
    def is_on_title(self) -> bool:
        return not any(offer.in_game for offer in self.offers)


def traits_of(tuning: object, usual_seats: int = 1) -> Traits:
    choices, offers = _choices(type(tuning))  # type: ignore[arg-type]
    return Traits(
        getattr(tuning, "players", usual_seats),
        choices.get("players", ()),
        getattr(tuning, "difficulty", ""),
        choices.get("difficulty", ()),
        getattr(tuning, "daily", False),
        ranking_of(tuning),
        tuple(offer._replace(value=getattr(tuning, offer.field)) for offer in offers),
    )


def ranked_modes(modes: Mapping[str, object]) -> list[str]:
    return [name for name, tuning in modes.items() if ranking_of(tuning) != UNRANKED]


def ranking_of(tuning: object) -> Ranking:
    if isinstance(tuning, Unranked):
        return UNRANKED
    if isinstance(tuning, Fewest):
        match tuning.unit:
            case (str(one), str(several)):
                return Ranking("count", (one, several))
        raise UserError(
            f"{type(tuning).__name__}.unit takes the words for one and for several: "
            'unit = "stroke", "strokes"'
        )
    return BY_TIME if isinstance(tuning, TimeTrial) else BY_SCORE


def choices_of(tuning: object) -> dict[str, Sequence[Any]]:
    """The fields that a player can set, each with its values."""
    traits = traits_of(tuning)
    known = {"difficulty": traits.difficulties, "players": traits.seat_choices}
    offered = {offer.field: offer.values for offer in traits.offers}
    return {name: values for name, values in (known | offered).items() if values}


@lru_cache(maxsize=64)
def _choices(kind: type) -> tuple[dict[str, Any], list[Offer]]:
    choices: dict[str, Any] = {}
    offers = []
    hints = get_type_hints(kind, include_extras=True) if is_dataclass(kind) else {}
    for name, annotated in hints.items():
        hint, *notes = get_args(annotated) if get_origin(annotated) is Annotated else [annotated]
        if get_origin(hint) is Literal:
            choices[name] = get_args(hint)
        ranges = [range(int(n.low), int(n.high) + 1) for n in notes if isinstance(n, Limits)]
        for choice in (note for note in notes if isinstance(note, Choice)):
            values = choices.get(name) or next(iter(ranges), (False, True) * (hint is bool))
            if not values:
                raise UserError(
                    f"{kind.__name__}.{name} has a Choice, and so needs Limits or a Literal."
                )
            offers.append(Offer(name, choice.label, choice.cosmetic, choice.in_game, values))
    return choices, offers
