"""A maze as it is played: where a step leads, and what can be reached."""

from typing import TypeAlias

import arcadekit as ak
from games.snake.maze import STARTS, WALL, Maze, portal_ends

Cell: TypeAlias = tuple[int, int]
"""Column and row, from 0 at the top left."""
Heading: TypeAlias = tuple[int, int]

HEADINGS = UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)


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
        """The next cell. What leaves by an open edge comes in at the other."""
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

    def rival_start(self) -> tuple[Cell, Heading]:
        """Where a second snake starts: across the centre, or else as far away as can be."""
        cell = (self.columns - 1 - self.start[0], self.rows - 1 - self.start[1])
        if cell == self.start or cell not in self.floor:
            cell = self.floor[-1]
        ways = (opposite(self.heading), *HEADINGS)
        return cell, min(ways, key=lambda way: self.ahead(cell, way) in self.walls)
