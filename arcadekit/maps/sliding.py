"""Retraces an actor's move, so that it stops at what is solid and slides along it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from arcadekit.core.actors import Actor
from arcadekit.maps.blocks import has_risen_into, is_under, overlaps, push_of
from arcadekit.maps.solids import Solid
from arcadekit.maps.sweeping import MAX_GRADE, MAX_STEPS, SKIN, MovingBox
from arcadekit.maps.terrain import Terrain


@dataclass(frozen=True, slots=True)
class Sides:
    """Which of an actor's own sides hit something. It is false when none did."""

    left: bool = False
    right: bool = False
    top: bool = False
    bottom: bool = False
    blocks: tuple[Actor, ...] = ()
    """The actors among what it hit."""
    crushed: bool = False
    """Whether a block pushed it, and there was no room to give way."""

    def __bool__(self) -> bool:
        return self.left or self.right or self.top or self.bottom


class Slide:
    """One tick of one actor: a ride on a block, its own move, and then the blocks' pushes."""

    def __init__(
        self, actor: Actor, terrain: Terrain, blocks: Iterable[Actor], tile: float
    ) -> None:
        self._actor, self._stride, self._has_slopes = actor, tile / 4, terrain.has_slopes
        self._start = start = (actor.x - actor.vx, actor.y - actor.vy)
        half = (actor.w / 2, actor.h / 2)
        self._still: list[Actor] = []
        self._moving: list[Actor] = []
        for block in blocks:
            if block is not actor:
                moves = (block.vx or block.vy) and not overlaps(start, half, block, ticks_ago=1)
                (self._moving if moves else self._still).append(block)
        extra = [Solid.around(b.x, b.y, b.w, b.h, b) for b in self._still]
        search = (lambda *box: (*terrain.near(*box), *extra)) if extra else terrain.near
        self._box = MovingBox(start, half, search, tile / 8)
        self._sides: set[tuple[int, int]] = set()
        """The axis and sign of each side that was hit."""
        self._hit: list[Actor] = []
        self._pushers: list[Actor] = []

    def finish(self, carry: bool, bounce: float) -> Sides:
        actor, box, sides = self._actor, self._box, self._sides
        if actor.vy < 0 and self._still:
            self._lift()
        if carry:
            self._ride()
        self._own_move()
        if self._moving:
            self._give_way()
        actor.x, actor.y = box.centre
        if (0, _sign(actor.vx)) in sides:
            actor.vx = -actor.vx * bounce if bounce else 0.0
        if (1, _sign(actor.vy)) in sides:
            actor.vy = -actor.vy * bounce if bounce else 0.0
        return Sides(
            (0, -1) in sides,
            (0, 1) in sides,
            (1, 1) in sides,
            (1, -1) in sides,
            tuple(self._hit),
            any(overlaps((actor.x, actor.y), box.half, block) for block in self._pushers),
        )

    def _lift(self) -> None:
        box = self._box
        if risen := [b for b in self._still if has_risen_into(self._start, box.half, b)]:
            self._pushers += risen
            self._note(1, 1, box.sweep(1, max(b.y + b.h / 2 for b in risen) + box.half[1]))

    def _ride(self) -> None:
        box = self._box
        for block in self._moving:
            if is_under(self._start, box.half, block):
                if block.vx:
                    box.sweep(0, box.centre[0] + block.vx)
                if block.vy < 0 and self._actor.vy <= 0:
                    box.sweep(1, box.centre[1] + block.vy)
                return

    def _own_move(self) -> None:
        """Across, then up or down, in steps so as to keep to the diagonal."""
        actor, box = self._actor, self._box
        speeds, start = (actor.vx, actor.vy), box.centre[:]
        floor = box.floor() if self._has_slopes and actor.vx and actor.vy < 0 else []
        steps = max(1, min(MAX_STEPS, ceil(min(abs(actor.vx), abs(actor.vy)) / self._stride)))
        stops: list[list[Solid]] = [[], []]
        for step in range(1, steps + 1):
            for axis in (0, 1):
                if speeds[axis] and not stops[axis]:
                    goal = start[axis] + speeds[axis] * step / steps
                    if axis == 0 and self._has_slopes:
                        before = box.centre[1]
                        stops[0] = box.climb(goal)
                        start[1] += box.centre[1] - before
                    else:
                        stops[axis] = box.sweep(axis, goal)
        if floor:
            # Keep to the ground on the way down a slope, rather than skip down it.
            drop = abs(box.centre[0] - start[0]) * MAX_GRADE + 2 * SKIN
            y, ground = box.probe(1, box.centre[1] - drop)
            if ground and any(solid.grade for solid in (*floor, *ground)):
                box.centre[1], stops[1] = y, ground
        for axis, moved_to in enumerate((actor.x, actor.y)):
            if stops[axis]:
                self._note(axis, _sign(speeds[axis]), stops[axis])
            elif start[axis] == self._start[axis]:
                # Retracing rounds, and a free move is to stay exactly as it was.
                box.centre[axis] = moved_to

    def _give_way(self) -> None:
        box, waiting = self._box, self._moving
        while pushes := [push for b in waiting if (push := push_of(b, self._start, box))]:
            first = min(pushes, key=lambda push: push.time)
            axis, goal = first.axis, first.flush(box.half)
            together = [p.block for p in pushes if p.axis == axis and p.flush(box.half) == goal]
            self._sides.add((axis, -first.sign))
            self._hit += together
            self._pushers += together
            stops = box.climb(goal) if axis == 0 and self._has_slopes else box.sweep(axis, goal)
            self._note(axis, first.sign, stops)
            waiting = [b for b in waiting if not any(b is block for block in together)]

    def _note(self, axis: int, sign: int, stops: list[Solid]) -> None:
        if stops:
            self._sides.add((axis, sign))
            self._hit += [solid.actor for solid in stops if solid.actor is not None]


def _sign(speed: float) -> int:
    return (speed > 0) - (speed < 0)
