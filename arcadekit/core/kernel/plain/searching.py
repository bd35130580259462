"""A breadth-first search of a map's cells, which can stop and go on later.

Cells are numbered row by row from the bottom left. `flags` has a byte for each, which is filled
in when the cell is first needed.

A search is one array. For a map of N cells it holds N counts of steps from the goal, -1 where it
has not been; then a queue of N cells; and last the places of the queue's head and tail.
"""

from array import array
from typing import TypeAlias

from arcadekit.core.kernel.plain.sighting import is_solid
from arcadekit.core.kernel.solids import Point
from arcadekit.core.kernel.terrain import Terrain

Direction: TypeAlias = tuple[int, int]
UP, LEFT, DOWN, RIGHT = (0, 1), (-1, 0), (0, -1), (1, 0)

KNOWN, CLOSED, CUT_RIGHT, CUT_ABOVE = 1, 2, 4, 8
"""A cell's flags. It is cut from a neighbour if a solid lies between their centres."""
HEAD, TAIL = -2, -1


def new_search(cell_count: int, goal: int) -> "array[int]":
    search = array("i", [-1]) * (2 * cell_count + 2)
    search[goal] = 0
    search[cell_count] = goal
    search[HEAD], search[TAIL] = cell_count, cell_count + 1
    return search


def has_ended(search: "array[int]") -> bool:
    """Whether it has found every cell that can reach its goal."""
    return search[HEAD] == search[TAIL]


def spread(
    terrain: Terrain, flags: bytearray, search: "array[int]", wanted: int, limit: int, wraps: bool
) -> None:
    """Go on until the search finds the cell `wanted`, ends, or has visited `limit` more cells."""
    columns, top_row = terrain.columns, len(flags) - terrain.columns
    # Up, left, down and right: the step to that neighbour, the step to whichever of the two cells
    # has the flag that cuts them apart, and that flag.
    ways = (
        (columns, 0, CUT_ABOVE),
        (-1, -1, CUT_RIGHT),
        (-columns, -columns, CUT_ABOVE),
        (1, 0, CUT_RIGHT),
    )
    head, tail = search[HEAD], search[TAIL]
    last = head + limit
    while head < tail and head < last and search[wanted] < 0:
        cell = search[head]
        head += 1
        if not (columns <= cell < top_row and 0 < cell % columns < columns - 1):
            for other in exits(terrain, flags, cell, wraps).values():
                if search[other] < 0:
                    search[other], search[tail] = search[cell] + 1, other
                    tail += 1
            continue
        # Away from the edges, this does the same in a third of the time.
        for step, to_cut, cut in ways:
            other = cell + step
            if (
                search[other] < 0
                and not flags_of(terrain, flags, other) & CLOSED
                and not flags_of(terrain, flags, cell + to_cut) & cut
            ):
                search[other], search[tail] = search[cell] + 1, other
                tail += 1
    search[HEAD], search[TAIL] = head, tail


def exits(terrain: Terrain, flags: bytearray, cell: int, wraps: bool) -> dict[Direction, int]:
    """The cell that each open way leads to. With `wraps`, an edge leads to the opposite edge.

    The order, up, left, down and right, is the one in which ties between ways are settled.
    """
    columns, count = terrain.columns, len(flags)
    column = cell % columns
    found = {}
    # Each way: the next cell, whether that is on the map, the step back to the opposite edge if
    # it is not, and the flag that would cut the two apart.
    for way, other, is_inside, wrap, cut in (
        (UP, cell + columns, cell + columns < count, -count, CUT_ABOVE),
        (LEFT, cell - 1, column > 0, columns, CUT_RIGHT),
        (DOWN, cell - columns, cell >= columns, count, CUT_ABOVE),
        (RIGHT, cell + 1, column + 1 < columns, -columns, CUT_RIGHT),
    ):
        if is_inside:
            is_joined = not flags_of(terrain, flags, min(cell, other)) & cut
        else:
            other += wrap
            is_joined = wraps and other != cell
        if is_joined and not flags_of(terrain, flags, other) & CLOSED:
            found[way] = other
    return found


def flags_of(terrain: Terrain, flags: bytearray, cell: int) -> int:
    if not flags[cell] & KNOWN:
        row, column = divmod(cell, terrain.columns)
        x, y = centre_of(terrain, column, row)
        found = KNOWN | (CLOSED if is_solid(terrain, x, y) else 0)
        if not terrain.fills_cells:
            next_x, next_y = centre_of(terrain, column + 1, row + 1)
            if any(solid.lies_across(0, x, next_x, y) for solid in terrain.near(x, y, next_x, y)):
                found |= CUT_RIGHT
            if any(solid.lies_across(1, y, next_y, x) for solid in terrain.near(x, y, x, next_y)):
                found |= CUT_ABOVE
        flags[cell] |= found
    return flags[cell]


def centre_of(terrain: Terrain, column: int, row: int) -> Point:
    w, h = terrain.cell_w, terrain.cell_h
    return column * w + w / 2, row * h + h / 2
