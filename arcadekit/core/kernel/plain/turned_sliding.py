"""`collide` where the actor, or one of the blocks, is a TurnedBox."""

from math import pi, sqrt
from typing import NamedTuple

from arcadekit.core.actors import Actor
from arcadekit.core.kernel.plain.blocks import is_under
from arcadekit.core.kernel.plain.moving_box import SKIN
from arcadekit.core.kernel.plain.outlines import (
    UPRIGHT,
    Crossing,
    Outline,
    box_outline,
    crossing,
    dot,
    outline_of_solid,
    square_outline_of,
)
from arcadekit.core.kernel.sides import Sides
from arcadekit.core.kernel.solids import Point
from arcadekit.core.kernel.terrain import Terrain, is_ledge
from arcadekit.core.turned_box import TurnedBox, culling_size

MOST_SLIDES = 4
"""How many walls a move can slide along in one tick."""
_SLANT = sqrt(0.5)
_DIAGONALS = ((_SLANT, _SLANT), (-_SLANT, _SLANT))


class _Wall(NamedTuple):
    outline: Outline
    is_ledge: bool
    block: Actor | None


class TurnedSlide:
    """One tick of one actor. It steps out of what it has turned into, and then makes its move."""

    def __init__(
        self, terrain: Terrain, actor: Actor, start: Point, blocks: list[Actor], drop: bool
    ) -> None:
        self._actor = actor
        self._body = square_outline_of(actor)._replace(x=start[0], y=start[1])
        self._move = (actor.x - start[0], actor.y - start[1])
        self._blocks = [block for block in blocks if block is not actor]
        self._terrain, self._drops = terrain, drop
        self._reach = sqrt(dot(self._body.corners[0], self._body.corners[0]))
        """From its centre to a corner."""
        self._walls: list[_Wall] = []
        self._contacts: list[tuple[Point, _Wall]] = []
        """Each wall that it met, with the direction in which that pushed back."""
        self._is_crushed = self._is_shifted = False

    def meets_any(self, blocks: list[TurnedBox]) -> bool:
        """Whether its move, unhindered, would overlap one of these blocks at any moment."""
        crossings = [crossing(self._body, self._move, square_outline_of(b), SKIN) for b in blocks]
        return any(found and found.begins < 1.0 and found.ends > 0.0 for found in crossings)

    def retrace(self, carry: bool) -> None:
        if carry:
            self._ride()
        far = self._reach + sqrt(dot(self._move, self._move)) + 1.0
        self._walls = self._walls_within(far)
        if self._overlapped():
            self._walls = self._walls_within(far + 2.0 * self._reach)
            if not self._step_out():
                self._is_crushed = not (self._turn_back() and self._step_out())
        self._slide()

    def finish(self, bounce: float) -> Sides:
        """Give the actor its new place and speed."""
        actor, body = self._actor, self._body
        # Retracing has rounding errors, and a move that met nothing must not change.
        if self._contacts or self._is_shifted:
            earlier_x, earlier_y = actor._was_set_back or (0.0, 0.0)
            actor._was_set_back = (earlier_x + body.x - actor.x, earlier_y + body.y - actor.y)
            actor.x, actor.y = body.x, body.y
        actor._was_pushed = None
        if isinstance(actor, TurnedBox) and not self._is_crushed:
            actor._fitted_angle = actor.angle
        normals = [normal for normal, _ in self._contacts]
        for normal in normals:
            inward = dot((actor.vx, actor.vy), normal)
            if inward < 0.0:
                actor.vx -= normal[0] * inward * (1.0 + bounce)
                actor.vy -= normal[1] * inward * (1.0 + bounce)
        hit = {id(wall.block): wall.block for _, wall in self._contacts if wall.block is not None}
        return Sides(
            left=any(x > abs(y) for x, y in normals),
            right=any(-x > abs(y) for x, y in normals),
            top=any(-y >= abs(x) for x, y in normals),
            bottom=any(y >= abs(x) for x, y in normals),
            blocks=tuple(hit.values()),
            crushed=self._is_crushed,
        )

    def _ride(self) -> None:
        """Add the move of the block that it stands on to its own."""
        body = self._body
        half = (body.shadow(UPRIGHT[0])[1], body.shadow(UPRIGHT[1])[1])
        for block in self._blocks:
            if is_under((body.x, body.y), half, block):
                self._move = (self._move[0] + block.vx, self._move[1] + min(block.vy, 0))
                self._is_shifted = bool(block.vx or block.vy)
                return

    def _walls_within(self, far: float) -> list[_Wall]:
        x, y = self._body.x, self._body.y
        left_out = self._terrain.keys_of([self._actor, *self._blocks])
        solids = self._terrain.near(x - far, y - far, x + far, y + far, left_out)
        walls = [_Wall(outline_of_solid(solid), solid.is_ledge, None) for solid in solids]
        for block in self._blocks:
            w, h = culling_size(block)
            if abs(block.x - x) < far + w * 0.5 and abs(block.y - y) < far + h * 0.5:
                walls.append(_Wall(square_outline_of(block), is_ledge(block), block))
        return [wall for wall in walls if not (self._drops and wall.is_ledge)]

    def _overlapped(self) -> list[_Wall]:
        return [
            wall
            for wall in self._walls
            if not wall.is_ledge and crossing(self._body, (0.0, 0.0), wall.outline, 2 * SKIN)
        ]

    def _step_out(self) -> bool:
        """Take the shortest step that is clear of every wall. False if there is none nearby."""
        body = self._body
        walls = [wall for wall in self._walls if not wall.is_ledge]
        inside = self._overlapped()
        if not inside:
            return True
        axes = [axis for wall in inside for axis in wall.outline.axes]
        shortest, best = self._longest_step(), None
        for x, y in dict.fromkeys([*axes, *body.axes, *_DIAGONALS]):
            for way in ((x, y), (-x, -y)):
                length = _way_clear(body, way, walls)
                if length < shortest and not _centre_crosses(body, way, length, walls):
                    shortest, best = length, way
        if best is None:
            return False
        self._body = body._replace(x=body.x + best[0] * shortest, y=body.y + best[1] * shortest)
        self._contacts += [(best, wall) for wall in inside]
        return True

    def _longest_step(self) -> float:
        """A turn moves a corner only so far. A longer step would be a jump to some other gap."""
        actor = self._actor
        is_block_in_it = any(wall.block is not None for wall in self._overlapped())
        if is_block_in_it or not isinstance(actor, TurnedBox) or actor._fitted_angle is None:
            return 2.0 * self._reach
        turn = abs(actor.angle - actor._fitted_angle) * (pi / 180)
        # Between two walls of a corner, the step is longer than the corner's own way.
        return 2.0 * self._reach * min(turn, 1.0) if turn else 2.0 * self._reach

    def _turn_back(self) -> bool:
        """Go back to the angle at which it last fitted. False if there is no such angle."""
        actor = self._actor
        if not isinstance(actor, TurnedBox) or actor._fitted_angle is None:
            return False
        actor.angle = actor._fitted_angle
        self._body = square_outline_of(actor)._replace(x=self._body.x, y=self._body.y)
        return True

    def _slide(self) -> None:
        x, y = self._move
        for _ in range(MOST_SLIDES):
            body = self._body
            first = self._first_stop((x, y))
            if first is None:
                self._body = body._replace(x=body.x + x, y=body.y + y)
                return
            (time, _, normal), wall = first
            time = max(time, 0.0)
            self._body = body._replace(x=body.x + x * time, y=body.y + y * time)
            self._contacts.append((normal, wall))
            # What is left of the move goes on along the wall.
            inward = dot((x, y), normal)
            x = (x - normal[0] * inward) * (1.0 - time)
            y = (y - normal[1] * inward) * (1.0 - time)

    def _first_stop(self, step: Point) -> tuple[Crossing, _Wall] | None:
        body, first = self._body, None
        for wall in self._walls:
            # The skin keeps it from snagging on the seams of a wall that it slides along.
            deep = crossing(body, step, wall.outline, 3 * SKIN)
            if deep is None or deep.begins < 0.0 or deep.begins > 1.0:
                continue
            if wall.is_ledge and deep.normal[1] <= abs(deep.normal[0]):
                continue
            flush = deep.begins + 3 * SKIN / dot(step, deep.normal)
            if first is None or flush < first[0].begins:
                first = (deep._replace(begins=flush), wall)
        return first


def _way_clear(body: Outline, way: Point, walls: list[_Wall]) -> float:
    """How far the body must go in one direction to overlap none of the walls."""
    crossings = [found for wall in walls if (found := crossing(body, way, wall.outline, SKIN))]
    length = 0.0
    for begins, ends, _ in sorted(crossings):
        if begins < length:
            length = max(length, ends + SKIN)
    return length


def _centre_crosses(body: Outline, way: Point, length: float, walls: list[_Wall]) -> bool:
    """Whether a step would take it out on the far side of a thin wall."""
    centre = box_outline(body.x, body.y, 0.0, 0.0, UPRIGHT)
    crossings = [crossing(centre, way, wall.outline, -SKIN) for wall in walls]
    return any(found and 0.0 < found.begins < length for found in crossings)
