"""An island with its crates, and the one rule: the crab pushes, and cannot pull.

A level is text. `#` is water, `-` or a space is sand, `$` a crate, `.` a mark and `@` the crab.
`*` is a crate on a mark, and `+` is the crab on one.
"""

from dataclasses import dataclass, replace
from textwrap import dedent

import arcadekit as ak

Cell = tuple[int, int]
"""A column and a row, from the top left."""

WATER, SAND, CRATE, MARK, CRAB, CRATE_ON_MARK, CRAB_ON_MARK = "#-$.@*+"
SIDE = 8
"""An island is at most this many cells each way."""
TOO_LARGE = f"An island can be at most {SIDE} by {SIDE}."
STEPS = {
    ak.Button.UP: (0, -1),
    ak.Button.DOWN: (0, 1),
    ak.Button.LEFT: (-1, 0),
    ak.Button.RIGHT: (1, 0),
}


def beside(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


@dataclass(frozen=True)
class Board:
    """A move makes a new board, so undo only has to keep the old ones."""

    sand: tuple[Cell, ...]
    marks: tuple[Cell, ...]
    crates: tuple[Cell, ...]
    crab: Cell

    @property
    def is_solved(self) -> bool:
        return all(crate in self.marks for crate in self.crates)

    def moved(self, step: Cell) -> "Board | None":
        """The board after one step of the crab, or None if the way is blocked."""
        ahead = beside(self.crab, step)
        if ahead not in self.sand:
            return None
        if ahead not in self.crates:
            return replace(self, crab=ahead)
        beyond = beside(ahead, step)
        if beyond not in self.sand or beyond in self.crates:
            return None
        crates = tuple(beyond if crate == ahead else crate for crate in self.crates)
        return replace(self, crab=ahead, crates=crates)

    def is_cornered(self, crate: Cell) -> bool:
        """Whether it is off the marks, where water keeps it from ever moving again."""
        up, down, left, right = (beside(crate, step) in self.sand for step in STEPS.values())
        return crate not in self.marks and not (up and down) and not (left and right)

    def route_to(self, goal: Cell) -> list[Cell]:
        """The steps of a shortest walk that pushes nothing. It is empty if there is none."""
        routes: dict[Cell, list[Cell]] = {self.crab: []}
        reached = [self.crab]
        for cell in reached:
            for step in STEPS.values():
                ahead = beside(cell, step)
                if ahead in self.sand and ahead not in self.crates and ahead not in routes:
                    routes[ahead] = [*routes[cell], step]
                    reached.append(ahead)
        return routes.get(goal, [])


def read_board(text: str) -> Board:
    """The text may be a stranger's, so each mistake in it raises InputError."""
    land: dict[Cell, str] = {}
    for row, line in enumerate(dedent(text).splitlines()):
        for column, character in enumerate(line.rstrip().replace(" ", SAND)):
            if character not in "#-$.@*+":
                raise ak.InputError(f"{character!r} is none of # - $ . @ * +", row + 1, column + 1)
            if character != WATER:
                land[column, row] = character
            if len(land) > SIDE * SIDE:
                raise ak.InputError(TOO_LARGE)

    crabs = cells_with(land, CRAB, CRAB_ON_MARK)
    crates = cells_with(land, CRATE, CRATE_ON_MARK)
    marks = cells_with(land, MARK, CRATE_ON_MARK, CRAB_ON_MARK)
    if len(crabs) != 1:
        raise ak.InputError("An island needs one crab.")
    if len(crates) != len(marks):
        raise ak.InputError("An island needs as many marks as crates.")
    if crates == marks:
        raise ak.InputError("An island needs a crate that is not yet on a mark.")
    for coordinates in zip(*land, strict=True):
        if max(coordinates) - min(coordinates) >= SIDE:
            raise ak.InputError(TOO_LARGE)
    return Board(tuple(land), marks, crates, crabs[0])


def cells_with(land: dict[Cell, str], *characters: str) -> tuple[Cell, ...]:
    return tuple(cell for cell, character in land.items() if character in characters)
