"""Stops a moving box at solid ones, and lets it slide along them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple, TypeAlias

from arcadekit.core.actors import Actor

# Boxes that overlap by less than this only share an edge, so rounding cannot snag on a seam.
SKIN = 0.001
MAX_STEPS = 1000


class Solid(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    is_ledge: bool = False
    """A ledge stops only what lands on it from above."""
    actor: Actor | None = None

    @classmethod
    def around(cls, actor: Actor, is_ledge: bool = False) -> "Solid":
        x, y, w, h = actor.x, actor.y, actor.w, actor.h
        return cls(x - w / 2, y - h / 2, x + w / 2, y + h / 2, is_ledge, actor)


@dataclass(frozen=True, slots=True)
class Sides:
    """Which of an actor's own sides hit something. It is false when none did."""

    left: bool = False
    right: bool = False
    top: bool = False
    bottom: bool = False
    blocks: tuple[Actor, ...] = ()
    """The actors among what it hit."""

    def __bool__(self) -> bool:
        return self.left or self.right or self.top or self.bottom


Search: TypeAlias = Callable[[float, float, float, float], Iterable[Solid]]
"""Given left, bottom, right and top, at least the solids that reach into that box."""


def slide(actor: Actor, search: Search, stride: float) -> Sides:
    """Retrace the move that the actor has just made by its velocity, stopping it at solids.

    It goes across, then up or down, in steps of `stride` so as to keep to the diagonal. Each
    step is swept, so nothing is passed however thin.
    """
    speeds = (actor.vx, actor.vy)
    start = (actor.x - actor.vx, actor.y - actor.vy)
    half = (actor.w / 2, actor.h / 2)
    steps = max(1, min(MAX_STEPS, ceil(min(map(abs, speeds)) / stride)))
    centre = list(start)
    stopped_by: list[list[Solid]] = [[], []]
    for step in range(1, steps + 1):
        for axis in (0, 1):
            if speeds[axis] and not stopped_by[axis]:
                goal = start[axis] + speeds[axis] * step / steps
                centre[axis], stopped_by[axis] = _sweep(centre, half, axis, goal, search)

    across, upright = map(bool, stopped_by)
    if across:
        actor.x, actor.vx = centre[0], 0.0
    if upright:
        actor.y, actor.vy = centre[1], 0.0
    return Sides(
        left=across and speeds[0] < 0,
        right=across and speeds[0] > 0,
        top=upright and speeds[1] > 0,
        bottom=upright and speeds[1] < 0,
        blocks=tuple(s.actor for solids in stopped_by for s in solids if s.actor is not None),
    )


def _sweep(
    centre: list[float], half: tuple[float, float], axis: int, goal: float, search: Search
) -> tuple[float, list[Solid]]:
    """How far the centre gets toward `goal` on one axis, and the solids that stop it there."""
    other, here = 1 - axis, centre[axis]
    sign = 1 if goal > here else -1
    low = [centre[0] - half[0], centre[1] - half[1]]
    high = [centre[0] + half[0], centre[1] + half[1]]
    low[axis] = min(here, goal) - half[axis] - SKIN
    high[axis] = max(here, goal) + half[axis] + SKIN
    # A box too thin to overlap anything by SKIN would slip down the seams.
    skin = SKIN if half[other] > SKIN else -SKIN
    near, far = low[other] + skin, high[other] - skin
    low[other], high[other] = near, far

    stops: list[Solid] = []
    for solid in search(low[0], low[1], high[0], high[1]):
        box = solid[:4]
        if box[other] >= far or box[other + 2] <= near:
            continue
        if solid.is_ledge and (axis == 0 or sign > 0):
            continue
        stop = box[axis] - half[axis] if sign > 0 else box[axis + 2] + half[axis]
        # A solid that the actor starts inside does not hold it.
        if (stop - here) * sign >= -SKIN and (goal - stop) * sign >= 0:
            stops = [*stops, solid] if stop == goal else [solid]
            goal = stop
    return goal, stops
