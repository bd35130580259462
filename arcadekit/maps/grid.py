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
    def parse(
        cls,
        text: str,
        known: Container[str],
        limit: int = 200,
        *,
        is_title: Callable[[str, list[str]], bool] | None = None,
    ) -> "Grid":
        """Read a grid of `known` characters, with an optional title line above.

        Blank lines around it and trailing spaces are dropped, and short rows are filled with
        spaces. Raises InputError for another character or more than `limit` columns or rows.
        A top line of known characters alone is a title only if `is_title(top, rows_below)`.
        """
        lines = [line.rstrip() for line in text.splitlines()]
        filled = [number for number, line in enumerate(lines) if line]
        title = ""
        if len(filled) > 1:
            first, below = lines[filled[0]], lines[filled[1] :]
            if _reads_as_words(first, below[0], known) or (is_title and is_title(first, below)):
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

    def error(self, cause: str, cell: tuple[int, int] | None = None) -> InputError:
        """An error to raise, which points at the cell's line and column in the text."""
        if cell is None:
            return InputError(cause)
        return InputError(cause, self.first_line + cell[1], cell[0] + 1)


def _reads_as_words(line: str, next_line: str, known: Container[str]) -> bool:
    """Tells a title from a top row with a typo, which must be reported rather than dropped."""
    marks = "".join(line.split())
    unknown = sum(mark not in known for mark in marks)
    if not unknown:
        return False
    has_a_word = any(
        sum(mark.isalpha() and mark not in known for mark in word) > max(1, len(word) // 3)
        for word in line.split()
    )
    mostly_letters = 2 * sum(map(str.isalnum, marks)) >= len(marks)
    unlike_a_row = len(line) != len(next_line)
    return has_a_word or 2 * unknown >= len(marks) or (mostly_letters and unlike_a_row)


def joins(is_wall: Callable[[tuple[int, int]], bool], cell: tuple[int, int]) -> int:
    """Which neighbours a wall joins: the sum of 1 (up), 2 (right), 4 (down) and 8 (left).

    It is the cell to use in a sprite sheet of the 16 wall pieces.
    """
    column, row = cell
    around = ((column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row))
    return sum(1 << side for side, neighbour in enumerate(around) if is_wall(neighbour))
