"""Actors that are solid: doors, bricks, and platforms that move."""

from math import inf
from typing import NamedTuple

from arcadekit.core.actors import Actor
from arcadekit.core.kernel.plain.moving_box import SKIN, MovingBox
from arcadekit.core.kernel.solids import Point
from arcadekit.core.kernel.terrain import is_ledge


class Push(NamedTuple):
    time: float
    """When in the tick the block met the box, from 0 to 1."""
    axis: int
    sign: int
    """The way that the block pushes along that axis: 1 or -1."""
    block: Actor

    def flush(self, half: Point) -> float:
        """Where the centre of the pushed box touches the block."""
        block = self.block
        middle, size = (block.y, block.h) if self.axis else (block.x, block.w)
        return middle + self.sign * size / 2 + self.sign * half[self.axis]


def overlaps(centre: Point, half: Point, block: Actor, ticks_ago: int = 0) -> bool:
    x, y = block.x - block.vx * ticks_ago, block.y - block.vy * ticks_ago
    return (
        abs(centre[0] - x) < half[0] + block.w / 2 - SKIN
        and abs(centre[1] - y) < half[1] + block.h / 2 - SKIN
    )


def is_under(centre: Point, half: Point, block: Actor) -> bool:
    """Whether the box stood on the block before the block's move."""
    top = block.y - block.vy + block.h / 2
    return (
        abs(centre[1] - half[1] - top) <= 2 * SKIN
        and abs(centre[0] - block.x + block.vx) < half[0] + block.w / 2 - SKIN
    )


def has_risen_into(centre: Point, half: Point, block: Actor) -> bool:
    """Whether the block's top is between the box's feet and its middle.

    This is all that can be known of a block that was moved by setting its y.
    """
    return block.y + block.h / 2 <= centre[1] and overlaps(centre, half, block)


def push_of(block: Actor, start: Point, box: MovingBox) -> Push | None:
    """Where a block and a box met, if they did, as each made its move in a straight line."""
    first: Push | None = None
    parted = inf
    for axis, (middle, speed, size) in enumerate(
        ((block.x, block.vx, block.w), (block.y, block.vy, block.h))
    ):
        gap, reach = start[axis] - middle + speed, box.half[axis] + size / 2 - SKIN
        move = box.centre[axis] - start[axis] - speed
        if not move:
            if abs(gap) >= reach:
                return None
            continue
        sign = 1 if move < 0 else -1
        met = (sign * reach - gap) / move
        parted = min(parted, (-sign * reach - gap) / move)
        if first is None or met >= first.time:
            first = Push(met, axis, sign, block)
    if first is None or not (0 <= first.time <= 1 and first.time < parted):
        return None
    is_upward = first.axis == 1 and first.sign == 1
    return first if is_upward or not is_ledge(block) else None
