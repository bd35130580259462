"""Reads a maze from text, and reports the mistakes in it."""

from dataclasses import dataclass, replace

import arcadekit as ak

WALL, FLOOR, STARTS, PORTALS = "#", ".", "^>v<", "0123456789"
MARKS = WALL + FLOOR + STARTS + PORTALS
MAX_SIDE = 200
MAX_TITLE = 100


@dataclass(frozen=True)
class Maze:
    """Rows of equal length, with one start and every portal in a pair."""

    rows: tuple[str, ...]
    title: str = ""

    def __post_init__(self) -> None:
        # A replay carries its maze, and may have been edited.
        if not (0 < len(self.rows) <= MAX_SIDE and 0 < len(self.rows[0]) <= MAX_SIDE):
            raise ak.InputError(f"a maze has 1 to {MAX_SIDE} rows and columns")
        if any(len(row) != len(self.rows[0]) or row.strip(MARKS) for row in self.rows):
            raise ak.InputError(f"a maze's rows are equally long, and hold only {MARKS}")
        if len(self.title) > MAX_TITLE:
            raise ak.InputError(f"a maze's title has at most {MAX_TITLE} characters")
        check(ak.Grid(self.rows))

    @classmethod
    def parse(cls, text: str) -> "Maze":
        """Read a level file. Raises InputError, with the line and column where there is one."""
        grid = ak.Grid.parse(text, MARKS + "V", MAX_SIDE, is_title=is_spare)
        rows = tuple(line.lower().replace(" ", FLOOR) for line in grid.lines)
        check(replace(grid, lines=rows))
        return cls(rows, " ".join(grid.title.split())[:MAX_TITLE])


def check(grid: ak.Grid) -> None:
    starts = grid.find(STARTS)
    if not starts:
        raise ak.InputError("the maze has no start: mark one cell with ^, >, v or <")
    if len(starts) > 1:
        raise grid.error("a second start: a maze has only one ^, >, v or <", starts[1])
    for digit, ends in portal_ends(grid).items():
        if len(ends) == 1:
            raise grid.error(f"portal {digit} has no partner: use each digit twice", ends[0])
        if len(ends) > 2:
            raise grid.error(f"portal {digit} has a third end: use each digit twice", ends[2])


def portal_ends(grid: ak.Grid) -> dict[str, list[tuple[int, int]]]:
    ends: dict[str, list[tuple[int, int]]] = {}
    for column, row in grid.find(PORTALS):
        ends.setdefault(grid.lines[row][column], []).append((column, row))
    return ends


def is_spare(top: str, below: list[str]) -> bool:
    """Whether the top line is a title, though it has only a maze's characters, as "v1.0" has."""
    marks, rest = top.lower().replace(" ", ""), "".join(below).lower()
    has_the_start = any(s in marks for s in STARTS) and not any(s in rest for s in STARTS)
    has_a_partner = any(digit in marks and rest.count(digit) == 1 for digit in PORTALS)
    is_number = 2 * sum(map(str.isalnum, marks)) >= len(marks)
    return is_number and len(top) != len(below[0]) and not (has_the_start or has_a_partner)
