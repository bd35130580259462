"""Distances from a point. Each function leaves out `skip`, the actor that the point came from."""

from math import inf, sqrt
from typing import TypeVar

from arcadekit.core.actors import Actor, head_for

A = TypeVar("A", bound=Actor)


def nearest(actors: dict[int, A], x: float, y: float, skip: object) -> A | None:
    found, shortest = None, inf
    for a in actors.values():
        dx, dy = x - a.x, y - a.y
        length = sqrt(dx * dx + dy * dy)
        if (length < shortest or (found is None and length == inf)) and a is not skip:
            found, shortest = a, length
    return found


def within(actors: dict[int, A], x: float, y: float, skip: object, distance: float) -> list[A]:
    found = []
    for a in actors.values():
        dx, dy = x - a.x, y - a.y
        if sqrt(dx * dx + dy * dy) <= distance and a is not skip:
            found.append(a)
    return found


def chase(actors: dict[int, A], x: float, y: float, skip: object, speed: float) -> None:
    for a in actors.values():
        if a is not skip:
            head_for(a, x, y, speed)
