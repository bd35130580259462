"""Retraces an actor's move, so that it stops at what is solid and slides along it."""

from math import ceil, sqrt

from arcadekit.core.actors import Actor
from arcadekit.core.kernel.plain.blocks import has_risen_into, is_under, overlaps, push_of
from arcadekit.core.kernel.plain.moving_box import MAX_GRADE, MAX_STEPS, SKIN, MovingBox
from arcadekit.core.kernel.plain.turned_sliding import TurnedSlide
from arcadekit.core.kernel.sides import Sides
from arcadekit.core.kernel.solids import Point, Solid
from arcadekit.core.kernel.terrain import Terrain, is_ledge, solid_of
from arcadekit.core.turned_box import TurnedBox


def collide(
    terrain: Terrain,
    actor: Actor,
    blocks: list[Actor],
    carry: bool,
    bounce: float,
    drop: bool,
    nudge: float,
) -> Sides:
    """See `TileMap.collide`."""
    upright = [block for block in blocks if not isinstance(block, TurnedBox)]
    dx, dy = _move_of(actor)
    start = (actor.x - dx, actor.y - dy)
    if isinstance(actor, TurnedBox):
        turned = TurnedSlide(terrain, actor, start, blocks, drop)
        turned.retrace(carry)
        return turned.finish(bounce)

    slide = _Slide(terrain, actor, upright, drop, nudge)
    slide.retrace(carry)
    sides = slide.finish(bounce)
    if len(upright) == len(blocks):
        return sides
    # An upright actor first slides as it always does. If the move that comes of that meets a
    # turned block, it is retraced again among everything.
    turned_blocks = [block for block in blocks if isinstance(block, TurnedBox)]
    turned = TurnedSlide(terrain, actor, start, blocks, drop)
    if not turned.meets_any(turned_blocks):
        return sides
    turned.retrace(carry=False)
    return _both(sides, turned.finish(bounce))


def _move_of(actor: Actor) -> Point:
    """A push from `separate` is retraced as part of the move, so that it cannot cross a wall."""
    if actor._was_pushed is None:
        return actor.vx * 1.0, actor.vy * 1.0
    return actor.vx * 1.0 + actor._push_x, actor.vy * 1.0 + actor._push_y


def _both(a: Sides, b: Sides) -> Sides:
    blocks = {id(block): block for block in (*a.blocks, *b.blocks)}
    return Sides(
        left=a.left or b.left,
        right=a.right or b.right,
        top=a.top or b.top,
        bottom=a.bottom or b.bottom,
        blocks=tuple(blocks.values()),
        crushed=a.crushed or b.crushed,
    )


class _Slide:
    """One tick of one actor: a ride on a block, its own move, and then the blocks' pushes."""

    def __init__(
        self, terrain: Terrain, actor: Actor, blocks: list[Actor], drop: bool, nudge: float
    ) -> None:
        self._terrain, self._actor, self._drops, self._nudge_left = terrain, actor, drop, nudge
        self._move = dx, dy = _move_of(actor)
        self._start = start = (actor.x - dx, actor.y - dy)
        half = (actor.w / 2, actor.h / 2)

        self._still: list[Actor] = []
        self._moving: list[Actor] = []
        self._ledges: list[Actor] = []
        widest_squared = 0.0
        for block in blocks:
            if block is actor:
                continue
            if block._map_origin and is_ledge(block):
                self._ledges.append(block)
                if drop:
                    continue
            if (block.vx or block.vy) and not overlaps(start, half, block, ticks_ago=1):
                self._moving.append(block)
            else:
                self._still.append(block)
                if (squared := block.w * block.w + block.h * block.h) > widest_squared:
                    widest_squared = squared
        self._margin = sqrt(widest_squared) * 0.5 + abs(half[0]) + abs(half[1]) + 2.0
        """A still block whose centre is further than this from a box cannot reach into it."""
        self._left_out = terrain.keys_of([actor, *blocks])

        tile = min(terrain.cell_w, terrain.cell_h)
        self._stride = tile / 4
        self._box = MovingBox(start, half, self._solids_near, kerb=tile / 8)
        self._sides: set[tuple[int, int]] = set()
        """The axis and sign of each side that was hit."""
        self._hit: list[Actor] = []
        self._pushers: list[Actor] = []

    def retrace(self, carry: bool) -> None:
        if self._move[1] < 0 and self._still:
            self._lift()
        if carry:
            self._ride()
        self._own_move()
        if self._moving:
            self._give_way()

    def finish(self, bounce: float) -> Sides:
        """Give the actor its new place and speed."""
        actor, sides, half = self._actor, self._sides, self._box.half
        x, y = (place * 1.0 for place in self._box.centre)
        if x != actor.x or y != actor.y:
            actor._was_set_back = (x - actor.x, y - actor.y)
        # An int stays an int on an axis where nothing was met.
        if x != actor.x or (0, 1) in sides or (0, -1) in sides:
            actor.x = x
        if y != actor.y or (1, 1) in sides or (1, -1) in sides:
            actor.y = y
        actor._was_pushed = None
        actor._is_in_ledge = any(overlaps((x, y), half, ledge) for ledge in self._ledges)
        if (0, _sign(actor.vx)) in sides:
            actor.vx = -actor.vx * bounce if bounce else 0.0
        if (1, _sign(actor.vy)) in sides:
            actor.vy = -actor.vy * bounce if bounce else 0.0
        return Sides(
            left=(0, -1) in sides,
            right=(0, 1) in sides,
            top=(1, 1) in sides,
            bottom=(1, -1) in sides,
            blocks=tuple(self._hit),
            crushed=any(overlaps((x, y), half, b) for b in self._pushers if not is_ledge(b)),
        )

    def _solids_near(self, left: float, bottom: float, right: float, top: float) -> list[Solid]:
        solids = self._terrain.near(left, bottom, right, top, self._left_out)
        if self._drops:
            solids = [solid for solid in solids if not solid.is_ledge]
        if self._still:
            left, right = left - self._margin, right + self._margin
            bottom, top = bottom - self._margin, top + self._margin
            solids += [
                solid_of(b) for b in self._still if bottom < b.y < top and left < b.x < right
            ]
        return solids

    def _lift(self) -> None:
        """Put the actor on top of any block that the rules raised into it by setting its y."""
        box = self._box
        risen = [block for block in self._still if has_risen_into(self._start, box.half, block)]
        if self._actor._is_in_ledge:
            # The ledge did not rise: the actor is jumping or dropping through it.
            risen = [block for block in risen if not is_ledge(block)]
        if risen:
            self._pushers += risen
            top = max(block.y + block.h / 2 for block in risen)
            self._note(1, 1, box.sweep(1, top + box.half[1]))

    def _ride(self) -> None:
        box = self._box
        for block in self._moving:
            if is_under(self._start, box.half, block):
                if block.vx:
                    box.sweep(0, box.centre[0] + block.vx)
                if block.vy < 0 and self._move[1] <= 0:
                    box.sweep(1, box.centre[1] + block.vy)
                return

    def _own_move(self) -> None:
        """Go across and then up or down, in short steps that keep close to the diagonal."""
        box, move, has_slopes = self._box, self._move, self._terrain.has_slopes
        start = box.centre[:]
        floor = box.floor() if has_slopes and move[0] and move[1] < 0 else []
        steps = max(1, min(MAX_STEPS, ceil(min(abs(move[0]), abs(move[1])) / self._stride)))
        stops: list[list[Solid]] = [[], []]
        for step in range(1, steps + 1):
            for axis in (0, 1):
                if not move[axis] or stops[axis]:
                    continue
                goal = start[axis] + move[axis] * step / steps
                before = box.centre[1 - axis]
                stops[axis] = self._go(axis, goal)
                if stops[axis] and self._nudge_left > 0:
                    stops[axis] = self._slip_round(axis, goal, stops[axis])
                # A slope or a nudge shifts the rest of the move on the other axis.
                start[1 - axis] += box.centre[1 - axis] - before
        if floor:
            # Keep to the ground on the way down a slope, rather than skip down it.
            fall = abs(box.centre[0] - start[0]) * MAX_GRADE + 2 * SKIN
            y, ground = box.probe(1, box.centre[1] - fall)
            if ground and any(solid.grade for solid in (*floor, *ground)):
                box.centre[1], stops[1] = y, ground
        for axis, moved_to in enumerate((self._actor.x, self._actor.y)):
            if stops[axis]:
                self._note(axis, _sign(move[axis]), stops[axis])
            elif start[axis] == self._start[axis]:
                # Retracing has rounding errors, and a move that met nothing must not change.
                box.centre[axis] = moved_to

    def _go(self, axis: int, goal: float) -> list[Solid]:
        if axis == 0 and self._terrain.has_slopes:
            return self._box.climb(goal)
        return self._box.sweep(axis, goal)

    def _slip_round(self, axis: int, goal: float, stops: list[Solid]) -> list[Solid]:
        """Step aside, if a small step clears what stopped the box. Returns what stops it then."""
        if any(solid.is_ledge or solid.corners for solid in stops):
            return stops
        box, other = self._box, 1 - axis
        before = box.centre[:]
        below = min(solid.box[other] for solid in stops) - box.half[other]
        above = max(solid.box[other + 2] for solid in stops) + box.half[other]
        aside = below if before[other] - below <= above - before[other] else above
        shift = aside - before[other]
        if abs(shift) > self._nudge_left or shift * self._move[other] < 0:
            return stops
        box.sweep(other, aside)
        new_stops = box.sweep(axis, goal)
        if new_stops and abs(box.centre[axis] - before[axis]) < SKIN:
            box.centre[:] = before
            return stops
        self._nudge_left -= abs(shift)
        return new_stops

    def _give_way(self) -> None:
        """Let the moving blocks push the box, in the order in which they meet it."""
        box, waiting = self._box, self._moving
        while pushes := [push for b in waiting if (push := push_of(b, self._start, box))]:
            first = min(pushes, key=lambda push: push.time)
            axis, goal = first.axis, first.flush(box.half)
            together = [p.block for p in pushes if p.axis == axis and p.flush(box.half) == goal]
            self._sides.add((axis, -first.sign))
            self._hit += together
            self._pushers += together
            self._note(axis, first.sign, self._go(axis, goal))
            waiting = [b for b in waiting if not any(b is block for block in together)]

    def _note(self, axis: int, sign: int, stops: list[Solid]) -> None:
        if stops:
            self._sides.add((axis, sign))
            self._hit += [solid.actor for solid in stops if solid.actor is not None]


def _sign(speed: float) -> int:
    return (speed > 0) - (speed < 0)
