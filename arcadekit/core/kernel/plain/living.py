"""Looping over a group."""

from collections.abc import Iterator
from operator import attrgetter
from typing import TypeVar

from arcadekit.core.actors import Actor

A = TypeVar("A", bound=Actor)
_is_alive = attrgetter("alive")


def living(actors: dict[int, A]) -> Iterator[A]:
    """The actors that are there now, less any that have died by the time their turn comes."""
    return filter(_is_alive, list(actors.values()))
