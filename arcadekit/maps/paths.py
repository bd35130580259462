"""The open cells of a map, and the shortest ways between them."""

from array import array
from collections.abc import Hashable
from typing import Any

from arcadekit.core import kernel
from arcadekit.core.actors import Actor
from arcadekit.core.kernel.plain import searching
from arcadekit.core.kernel.plain.outlines import solids_of_block
from arcadekit.core.kernel.plain.searching import CLOSED, CUT_ABOVE, CUT_RIGHT, Direction
from arcadekit.core.kernel.solids import Point, Solid
from arcadekit.core.kernel.terrain import Terrain, cells_between, origin_of
from arcadekit.core.turned_box import TurnedBox
from arcadekit.maps.tiles import Tiles

_STATES_KEPT, _STATES_KEPT_IF_LARGE = 6, 2
"""For how many different states of its tiles and blocks a map keeps searches."""
_LARGE_MAP = 50_000
"""In cells. A search takes 8 bytes for each."""
_CELLS_KEPT = 1_000_000
"""For each state, how many cells its searches may hold in all."""
_REGIONS_KEPT = 4
_FIRST_EFFORT = 2000
"""How many cells a search visits before it looks to see whether the start is shut in."""


class Cells:
    """One state of a map and its blocks, which never changes.

    Cells are numbered row by row from the bottom left. One is open if its centre is.
    """

    def __init__(self, terrain: Terrain, blocks: list[Solid]) -> None:
        self._terrain = terrain
        self.columns, self.rows = terrain.columns, terrain.rows
        self.tile_size = (terrain.cell_w, terrain.cell_h)
        self.size = (self.columns * terrain.cell_w, self.rows * terrain.cell_h)
        self._flags = bytearray(self.columns * self.rows)
        self._exits: tuple[dict[int, dict[Direction, int]], ...] = ({}, {})
        self._searches: dict[tuple[int, bool], array[int]] = {}
        self._regions: dict[tuple[int, bool], array[int]] = {}
        """Searches that have ended. No way leads from a cell that one found to any other."""
        for block in blocks:
            self._mark(block)

    def at(self, x: float, y: float) -> int | None:
        if not (0 <= x < self.size[0] and 0 <= y < self.size[1]):
            return None
        column, row = int(x // self.tile_size[0]), int(y // self.tile_size[1])
        return min(row, self.rows - 1) * self.columns + min(column, self.columns - 1)

    def centre(self, cell: int) -> Point:
        (row, column), (w, h) = divmod(cell, self.columns), self.tile_size
        return column * w + w / 2, row * h + h / 2

    def is_open(self, cell: int) -> bool:
        return not searching.flags_of(self._terrain, self._flags, cell) & CLOSED

    def exits(self, cell: int, wraps: bool) -> dict[Direction, int]:
        """The cell that each open way leads to. With `wraps`, an edge leads to the one opposite."""
        known = self._exits[wraps]
        if cell not in known:
            known[cell] = searching.exits(self._terrain, self._flags, cell, wraps)
        return known[cell]

    def distances(self, goal: int, start: int, wraps: bool) -> "array[int] | None":
        """Steps to `goal` from `start` and from every nearer cell, or None if there is no way.

        The search spreads from the goal and is kept, so all who chase one goal share it.
        """
        for (_, region_wraps), region in self._regions.copy().items():
            if region_wraps == wraps and (region[goal] < 0) != (region[start] < 0):
                return None
        effort = _FIRST_EFFORT
        while True:
            search = self._spread(goal, start, effort, wraps)
            if search[start] >= 0:
                return search
            if searching.has_ended(search):
                return None
            # If the start is shut in, a search from there ends long before the goal's would.
            from_start = self._spread(start, goal, effort // 8, wraps, keeps=False)
            if searching.has_ended(from_start) and from_start[goal] < 0:
                return None
            effort *= 4

    def path(self, start: Point, goal: Point) -> list[Point] | None:
        cell, end = self.at(*start), self.at(*goal)
        if cell is None or end is None or not (self.is_open(cell) and self.is_open(end)):
            return None
        steps = self.distances(end, cell, wraps=False)
        if steps is None:
            return None
        path, exits, centre = [], self._exits[False], self.centre
        for remaining in range(steps[cell] - 1, -1, -1):
            for other in (exits.get(cell) or self.exits(cell, False)).values():
                if steps[other] == remaining:
                    cell = other
                    break
            path.append(centre(cell))
        return path

    def _spread(
        self, goal: int, wanted: int, effort: int, wraps: bool, keeps: bool = True
    ) -> "array[int]":
        # The search is out of the dict while it grows, so a run in another thread cannot use it.
        search = self._searches.pop((goal, wraps), None) if keeps else None
        if search is None:
            search = searching.new_search(len(self._flags), goal)
        kernel.spread(self._terrain, self._flags, search, wanted, effort, wraps)
        if keeps:
            most = max(4, min(256, _CELLS_KEPT // len(self._flags)))
            _keep(self._searches, (goal, wraps), search, most)
        if search[wanted] < 0 and searching.has_ended(search):
            _keep(self._regions, (goal, wraps), search, _REGIONS_KEPT)
        return search

    def _mark(self, block: Solid) -> None:
        """Close the cells whose centres a block covers, and cut the steps that it lies across."""
        w, h = self.tile_size
        columns = cells_between(block.left / w - 1.5, block.right / w - 0.5, self.columns)
        for row in cells_between(block.bottom / h - 1.5, block.top / h - 0.5, self.rows):
            for column in columns:
                cell = row * self.columns + column
                x, y = self.centre(cell)
                if block.covers(x, y):
                    # Its steps are not cut, so that whoever is in this cell can leave.
                    self._flags[cell] |= CLOSED
                    continue
                if block.lies_across(0, x, x + w, y) and not block.covers(x + w, y):
                    self._flags[cell] |= CUT_RIGHT
                if block.lies_across(1, y, y + h, x) and not block.covers(x, y + h):
                    self._flags[cell] |= CUT_ABOVE


class CellsCache:
    """The `Cells` of the states that were last asked about. A map and its copies share one."""

    def __init__(self) -> None:
        self._recent: dict[Hashable, Cells] = {}

    def of(self, tiles: Tiles, blocks: list[Actor]) -> Cells:
        state = tiles.version
        if blocks:
            state = (state, *[(b.x, b.y, b.w, b.h, _turn_of(b), origin_of(b)) for b in blocks])
        cells = self._recent.pop(state, None)
        if cells is None:
            terrain = tiles.terrain
            # A block stands in for the solid that it was made from.
            changes = dict.fromkeys(terrain.keys_of(blocks), ()) | terrain.changes
            solids = [solid for block in blocks for solid in solids_of_block(block)]
            cells = Cells(terrain._replace(changes=changes), solids)
        is_large = cells.columns * cells.rows > _LARGE_MAP
        _keep(self._recent, state, cells, _STATES_KEPT_IF_LARGE if is_large else _STATES_KEPT)
        return cells


def _turn_of(block: Actor) -> float:
    return block.angle if isinstance(block, TurnedBox) else 0


def _keep(recent: dict[Any, Any], key: Hashable, value: object, most: int) -> None:
    """Add a value, and drop the oldest if there are more than `most`."""
    recent[key] = value
    if len(recent) > most:
        # Runs in other threads may change the dict, so this looks through a copy.
        recent.pop(next(iter(recent.copy())), None)
