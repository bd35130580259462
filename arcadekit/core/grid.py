"""Text grids, as mazes and tile maps are typed."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from arcadekit.core.errors import InputError


@dataclass(frozen=True)
class Grid:
    """Rows of characters of equal length. Column and row count from 0 at the top left."""

    lines: tuple[str, ...]
    title: str = ""
    first_line: int = 1
    """The line of the text that holds row 0."""

    @classmethod
    def parse(cls, text: str, known: Container[str], limit: int = 200) -> "Grid":
        """Read a grid of `known` characters, with an optional title line above.

        Blank lines around it and trailing spaces are dropped, and short rows are filled with
        spaces. Raises InputError for another character or more than `limit` columns or rows.
        """
        lines = [line.rstrip() for line in text.splitlines()]
        filled = [number for number, line in enumerate(lines) if line]
        title = ""
        if len(filled) > 1 and _is_title(lines[filled[0]], known):
            title = lines[filled.pop(0)].strip()
        if not filled:
            raise InputError("there is no grid in it")
        top = filled[0]
        lines = lines[top : filled[-1] + 1]
        if len(lines) > limit:
            raise InputError(f"a grid has at most {limit} rows", top + limit + 1)
        for number, line in enumerate(lines, top + 1):
            if len(line) > limit:
                raise InputError(f"a grid has at most {limit} columns", number, limit + 1)
            for column, character in enumerate(line, 1):
                if character != " " and character not in known:
                    raise InputError(f"unknown character {character!r}", number, column)
        width = max(map(len, lines))
        return cls(tuple(line.ljust(width) for line in lines), title, top + 1)

    @property
    def columns(self) -> int:
        return len(self.lines[0])

    @property
    def rows(self) -> int:
        return len(self.lines)

    def find(self, characters: str) -> list[tuple[int, int]]:
        """The (column, row) of each cell that holds one of `characters`, in reading order."""
        return [
            (column, row)
            for row, line in enumerate(self.lines)
            for column, character in enumerate(line)
            if character in characters
        ]

    def error(self, cause: str, cell: tuple[int, int]) -> InputError:
        """An error that points at the cell's line and column in the text."""
        return InputError(cause, self.first_line + cell[1], cell[0] + 1)


def _is_title(line: str, known: Container[str]) -> bool:
    """A top row with a typo is mostly known characters; a title is not, or holds a word."""
    marks = line.replace(" ", "")
    unknown = [mark for mark in marks if mark not in known]
    in_words = sum(mark.isalnum() for mark in marks)
    return bool(unknown) and (2 * len(unknown) >= len(marks) or 2 * in_words >= len(marks))


def joins(is_wall: Callable[[tuple[int, int]], bool], cell: tuple[int, int]) -> int:
    """Which neighbours a wall joins: the sum of 1 (up), 2 (right), 4 (down) and 8 (left).

    It is the cell to use in a sprite sheet of the 16 wall pieces.
    """
    column, row = cell
    around = ((column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row))
    return sum(1 << side for side, neighbour in enumerate(around) if is_wall(neighbour))
