"""What is solid at a point, and along a line."""

from math import ceil

from arcadekit.core.actors import Actor, Target, centre
from arcadekit.core.kernel.plain.outlines import solids_of_block
from arcadekit.core.kernel.solids import Point, Solid, share_inside
from arcadekit.core.kernel.terrain import Terrain

MARGIN = 2**-10
"""Added round each stretch of a line, so that the cells which it only grazes are searched too."""


def is_solid(terrain: Terrain, x: float, y: float) -> bool:
    for solid in terrain.near(x, y, x, y):  # noqa: SIM110 (a loop is twice as fast as any())
        if solid.covers(x, y):
            return True
    return False


def can_see(terrain: Terrain, one: Target, other: Target, blocks: list[Actor]) -> bool:
    """Whether the straight line between two centres is clear of all solids but ledges."""
    # Sorting makes the rounding, and so the answer, the same from both ends.
    start, end = sorted([centre(one), centre(other)])
    for block in blocks:
        if block is not one and block is not other:
            for solid in solids_of_block(block):
                if _hides(solid, start, end):
                    return False

    # The line is searched in stretches of about one cell, so its cost grows with its length.
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    length = max(abs(dx) / terrain.cell_w, abs(dy) / terrain.cell_h)
    stretches = ceil(min(length, terrain.columns + terrain.rows)) or 1
    left_out = terrain.keys_of(blocks)
    for stretch in range(stretches):
        first, last = stretch / stretches, (stretch + 1) / stretches
        left, right = x + dx * first - MARGIN, x + dx * last + MARGIN
        bottom = y + min(dy * first, dy * last) - MARGIN
        top = y + max(dy * first, dy * last) + MARGIN
        for solid in terrain.near(left, bottom, right, top, left_out):
            if _hides(solid, start, end):
                return False
    return True


def _hides(solid: Solid, start: Point, end: Point) -> bool:
    """Whether the line touches the solid anywhere but at the line's own ends."""
    if solid.is_ledge:
        return False
    inside = share_inside(zip(_depths(solid, *start), _depths(solid, *end), strict=True))
    return inside is not None and inside[0] < 1 and inside[1] > 0


def _depths(solid: Solid, x: float, y: float) -> tuple[float, float, float, float]:
    """How far a point is inside the solid's left, right, bottom and top. Outside is negative."""
    bottom, top = solid.bottom, solid.top
    if solid.corners:
        bottom_left, bottom_right, top_left, top_right = solid.corners
        share = (x - solid.left) / (solid.right - solid.left)
        bottom = bottom_left + (bottom_right - bottom_left) * share
        top = top_left + (top_right - top_left) * share
    return x - solid.left, solid.right - x, y - bottom, top - y
