"""The open cells of a map, and the shortest ways between them."""

from array import array
from collections import deque
from typing import TypeAlias

from arcadekit.maps.layers import MapContents
from arcadekit.maps.solids import Point
from arcadekit.maps.terrain import Terrain

Direction: TypeAlias = tuple[int, int]
DIRECTIONS = ((0, 1), (-1, 0), (0, -1), (1, 0))
"""Up, left, down and right: the order in which ties are settled."""
_CELLS_REMEMBERED = 8_000_000
_OPEN, _CLOSED = 1, 2


class Cells:
    """Cells are numbered row by row from the bottom left. One is open if its centre is."""

    def __init__(self, contents: MapContents, terrain: Terrain) -> None:
        self.columns, self.rows, self.size = contents.columns, contents.rows, contents.size
        self.tile_size, self._terrain = contents.tile_size, terrain
        self._states = bytearray(self.columns * self.rows)
        self._exits: tuple[dict[int, dict[Direction, int]], ...] = ({}, {})
        self._searches: dict[tuple[int, bool], tuple[array[int], deque[int]]] = {}

    def at(self, x: float, y: float) -> int | None:
        if not (0 <= x < self.size[0] and 0 <= y < self.size[1]):
            return None
        column, row = int(x // self.tile_size[0]), int(y // self.tile_size[1])
        return min(row, self.rows - 1) * self.columns + min(column, self.columns - 1)

    def centre(self, cell: int) -> Point:
        (row, column), (w, h) = divmod(cell, self.columns), self.tile_size
        return column * w + w / 2, row * h + h / 2

    def is_open(self, cell: int) -> bool:
        if not self._states[cell]:
            self._states[cell] = _CLOSED if self._terrain.covers(*self.centre(cell)) else _OPEN
        return self._states[cell] == _OPEN

    def exits(self, cell: int, wraps: bool) -> dict[Direction, int]:
        """The cell that each open way leads to. With `wraps`, an edge leads to the one opposite."""
        exits = self._exits[wraps].get(cell)
        if exits is None:
            exits, (row, column) = {}, divmod(cell, self.columns)
            for way in DIRECTIONS:
                x, y = column + way[0], row + way[1]
                inside = 0 <= x < self.columns and 0 <= y < self.rows
                other = y % self.rows * self.columns + x % self.columns
                is_joined = not self._is_cut(cell, other) if inside else wraps and other != cell
                if is_joined and self.is_open(other):
                    exits[way] = other
            self._exits[wraps][cell] = exits
        return exits

    def _is_cut(self, one: int, other: int) -> bool:
        """Whether something thinner than a cell stands between two neighbours."""
        if self._terrain.fills_cells:
            return False
        low, high = self.centre(min(one, other)), self.centre(max(one, other))
        axis = int(low[0] == high[0])
        return self._terrain.crosses(axis, low[axis], high[axis], low[1 - axis])

    def distances(self, goal: int, start: int, wraps: bool) -> "array[int]":
        """Steps to `goal`, or -1, for `start` and for every cell that is nearer to the goal.

        The search spreads from the goal and is kept, so all who chase one goal share it.
        """
        # Taking it out keeps a run in another thread from meeting it half done.
        search = self._searches.pop((goal, wraps), None)
        if search is None:
            search = array("i", [-1]) * len(self._states), deque([goal])
            search[0][goal] = 0
        steps, edge = search
        while edge and steps[start] < 0:
            cell = edge.popleft()
            for other in self.exits(cell, wraps).values():
                if steps[other] < 0:
                    steps[other] = steps[cell] + 1
                    edge.append(other)
        self._searches[goal, wraps] = search
        if len(self._searches) > max(4, min(256, _CELLS_REMEMBERED // len(steps))):
            oldest, *_ = self._searches.copy()
            self._searches.pop(oldest, None)
        return steps

    def path(self, start: Point, goal: Point) -> list[Point] | None:
        cell, end = self.at(*start), self.at(*goal)
        if cell is None or end is None or not (self.is_open(cell) and self.is_open(end)):
            return None
        steps = self.distances(end, cell, wraps=False)
        if steps[cell] < 0:
            return None
        path, exits, centre = [], self._exits[False], self.centre
        for remaining in range(steps[cell] - 1, -1, -1):
            for other in (exits.get(cell) or self.exits(cell, False)).values():
                if steps[other] == remaining:
                    cell = other
                    break
            path.append(centre(cell))
        return path
