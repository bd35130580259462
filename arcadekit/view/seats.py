"""Who sits in a run's seats, and who plays beside it, as one device sees it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from arcadekit.core.actors import Color
from arcadekit.core.run import Run
from arcadekit.core.text import Text


class Seats(NamedTuple):
    """Only views and screens know this. It differs between devices, so rules must not."""

    local: tuple[int, ...]
    """The seats that are played on this device."""
    names: tuple[str, ...]
    """A short name for every seat."""


class Rival(NamedTuple):
    """Another run of the same game, which is shown beside this one."""

    run: Run[Any]
    name: str
    """It is empty for the player's own best run."""
    color: Color


def seats_of(
    run: Run[Any], local: tuple[int, ...] | None = None, names: Mapping[int, str] | None = None
) -> Seats:
    """By default all the people are on this device, and the names are "P1", "P2" and "CPU"."""
    named = {seat: _usual_name(run, seat) for seat in range(run.seats)} | dict(names or {})
    return Seats(tuple(range(run.people)) if local is None else local, tuple(named.values()))


def player_tag(seat: int) -> str:
    return Text("P{n}", n=seat + 1)


def _usual_name(run: Run[Any], seat: int) -> str:
    if seat < run.people:
        return player_tag(seat)
    is_only_bot = run.seats - run.people == 1
    return Text("CPU") if is_only_bot else Text("CPU{n}", n=seat + 1)
