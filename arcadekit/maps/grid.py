"""Text grids, as mazes and tile maps are typed."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from textwrap import dedent
from typing import TypeAlias

from arcadekit.core.errors import InputError
from arcadekit.maps.titles import is_word, read_first_line

TitleTest: TypeAlias = Callable[[str, list[str]], bool]
_ENOUGH_TO_TELL = 2000


@dataclass(frozen=True)
class Grid:
    """Rows of characters of equal length. Column and row count from 0 at the top left."""

    lines: tuple[str, ...]
    title: str = ""
    first_line: int = 1
    """The line of the text that holds row 0."""
    indent: int = field(default=0, compare=False)
    """How many spaces or tabs stood before every row."""

    @classmethod
    def parse(
        cls,
        text: str,
        known: Container[str],
        limit: int = 200,
        *,
        is_title: TitleTest | None = None,
    ) -> "Grid":
        """Read a grid of `known` characters, with an optional title line above.

        Blank lines around it, indentation that all rows share and trailing spaces are dropped,
        and short rows are filled with spaces. Raises InputError for another character or more
        than `limit` columns or rows.
        A top line of known characters alone is a title only if `is_title(top, rows_below)`.
        """
        return cls(*read_rows(text, known, limit, is_title))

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
        return InputError(cause, self.first_line + cell[1], self.indent + cell[0] + 1)


def read_rows(
    text: str,
    marks: Container[str],
    limit: int,
    is_title: TitleTest | None = None,
    *,
    any_mark: bool = False,
) -> tuple[tuple[str, ...], str, int, int]:
    """The fields of a Grid. With `any_mark`, a row may hold any visible character."""
    # Pasting from a web page brings no-break spaces.
    text = text.removeprefix("\ufeff").replace("\xa0", " ").rstrip()
    if not text:
        raise InputError("there is no grid in it")
    lines, title = text.splitlines(), ""
    top = _next_filled(lines, 0)
    if top + 1 < len(lines):
        second = _next_filled(lines, top + 1)
        first, *below = _dedented([lines[top], *lines[second : second + limit + 1]])
        if _is_title(first, top + 1, below, second > top + 1, marks, any_mark) or (
            is_title and all(c in marks for c in first if c != " ") and is_title(first, below)
        ):
            title, top = first.strip(), second
    if len(lines) - top > limit:
        raise InputError(f"a grid has at most {limit} rows", top + limit + 1)
    indent = len(lines[top].rstrip())
    lines = _dedented(lines[top:])
    indent -= len(lines[0])
    for number, line in enumerate(lines, top + 1):
        if len(line) > limit:
            raise InputError(f"a grid has at most {limit} columns", number, indent + limit + 1)
        for column, character in enumerate(line, indent + 1):
            if not (
                character.isprintable() if any_mark else character == " " or character in marks
            ):
                raise InputError(f"unknown character {character!r}", number, column)
    width = max(map(len, lines))
    return tuple(line.ljust(width) for line in lines), title, top + 1, indent


def _next_filled(lines: list[str], start: int) -> int:
    return next(number for number in range(start, len(lines)) if lines[number].strip())


def _dedented(lines: list[str]) -> list[str]:
    return dedent("\n".join(line.rstrip() for line in lines)).split("\n")


def _is_title(
    line: str,
    number: int,
    below: list[str],
    has_blank_under: bool,
    marks: Container[str],
    any_mark: bool,
) -> bool:
    line = line[:_ENOUGH_TO_TELL]
    if any_mark:
        marks = {c for c in line if c in marks or any(c in row for row in below)}
    words = line.split()
    marked = [character in marks for word in words for character in word]
    has_gap = "  " in line.strip()
    has_walls_or_floor = any(c in marks and not c.isalnum() for word in words for c in word)
    is_prose = not (has_gap or has_walls_or_floor) and len(marked) > max(2, 2 * sum(marked))
    reading = read_first_line(
        marked,
        has_word=any(is_word(word, marks) for word in words) or not (any_mark or any(marked)),
        lines_up=not has_blank_under and (len(line) == len(below[0]) or line[0] == " " or has_gap),
        could_be_row=any_mark and not is_prose,
    )
    if reading == "either":
        raise InputError(
            f"{line.strip()[:40]!r} could be a title or the top row. "
            "Put a blank line under a title, or a title above a row",
            number,
        )
    return reading == "title"


def joins(is_wall: Callable[[tuple[int, int]], bool], cell: tuple[int, int]) -> int:
    """Which neighbours a wall joins: the sum of 1 (up), 2 (right), 4 (down) and 8 (left).

    It is the cell to use in a sprite sheet of the 16 wall pieces.
    """
    column, row = cell
    around = ((column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row))
    return sum(1 << side for side, neighbour in enumerate(around) if is_wall(neighbour))
