"""A maze as it is played: where a step leads, and what can be reached."""

from typing import TypeAlias

import arcadekit as ak
from games.snake.maze import STARTS, WALL, Maze, portal_ends

Cell: TypeAlias = tuple[int, int]
"""Column and row, from 0 at the top left."""
Heading: TypeAlias = tuple[int, int]

HEADINGS = UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)
ELBOW_ROOM = 4
"""A third or fourth snake starts at least this many steps from the others, if it can."""


def opposite(heading: Heading) -> Heading:
    return -heading[0], -heading[1]


class Board:
    def __init__(self, maze: Maze) -> None:
        grid = ak.Grid(maze.rows)
        self.maze = maze
        self.columns, self.rows = grid.columns, grid.rows
        self.walls = frozenset(grid.find(WALL))
        self.portals: dict[Cell, Cell] = {}
        for one, other in portal_ends(grid).values():
            self.portals[one], self.portals[other] = other, one
        self.start = column, row = grid.find(STARTS)[0]
        self.heading = HEADINGS[STARTS.index(maze.rows[row][column])]
        self.floor = self.reachable_floor()
        """The cells where food may lie, nearest to the start first."""

    def beside(self, cell: Cell, heading: Heading) -> Cell:
        """The next cell in that direction. An open edge wraps round to the opposite one."""
        return (cell[0] + heading[0]) % self.columns, (cell[1] + heading[1]) % self.rows

    def ahead(self, cell: Cell, heading: Heading) -> Cell:
        """Where a step ends. A step into a portal ends on its partner."""
        beside = self.beside(cell, heading)
        return self.portals.get(beside, beside)

    def reachable_floor(self) -> list[Cell]:
        floor, seen = [self.start], {self.start, *self.walls}
        steps = [(self.start, heading) for heading in HEADINGS]
        portal_steps = set()
        for step in steps:
            cell = self.ahead(*step)
            if cell in self.portals:
                # A snake cannot reverse, so what a portal leads to depends on the way in.
                if step not in portal_steps:
                    portal_steps.add(step)
                    steps += [(cell, way) for way in HEADINGS if way != opposite(step[1])]
            elif cell not in seen:
                seen.add(cell)
                floor.append(cell)
                steps += [(cell, way) for way in HEADINGS]
        return floor

    def starts(self, count: int) -> dict[Cell, Heading]:
        """Where `count` snakes start: at the maze's start, and at its three mirror images.

        If a mirror image is blocked or too near, that snake starts as far away as it can.
        """
        (column, row), (dx, dy) = self.start, self.heading
        far_column, far_row = self.columns - 1 - column, self.rows - 1 - row
        starts = {self.start: self.heading}

        def gap(cell: Cell) -> int:
            return min(abs(cell[0] - other[0]) + abs(cell[1] - other[1]) for other in starts)

        if count > 1:
            cell = (far_column, far_row)
            cell = cell if gap(cell) and cell in self.floor else self.floor[-1]
            starts[cell] = self.open_way(cell, (-dx, -dy))
        # These two set off at right angles to the first two, so that nobody starts head-on.
        for cell, way in [((far_column, row), (-dy, dx)), ((column, far_row), (dy, -dx))]:
            if len(starts) < count:
                if gap(cell) < ELBOW_ROOM or cell not in self.floor:
                    cell = max(self.floor, key=gap)
                starts[cell] = self.open_way(cell, way)
        return starts

    def open_way(self, cell: Cell, wanted: Heading) -> Heading:
        return min((wanted, *HEADINGS), key=lambda way: self.ahead(cell, way) in self.walls)
