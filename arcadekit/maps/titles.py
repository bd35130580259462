"""The one rule that tells a title from the first line of a typed level or inputs file."""

from collections.abc import Container, Sequence
from typing import Literal, TypeAlias

Reading: TypeAlias = Literal["title", "row", "either"]


def read_first_line(
    marked: Sequence[bool], *, has_word: bool, lines_up: bool, could_be_row: bool
) -> Reading:
    """A title holds a word, and does not line up with the rows under it.

    Of the lines that do both, one that is three quarters marks is a row, perhaps with a typo.
    `marked` says of each of the line's cells whether it is one of the format's marks.
    """
    if not has_word:
        return "row"
    if not lines_up:
        return "title"
    if 4 * sum(marked) >= 3 * len(marked):
        return "row"
    return "either" if could_be_row else "title"


def is_word(text: str, marks: Container[str]) -> bool:
    """`Zoo` and `1-1` are words. `ooo`, `##x##` and `Pok....E` are not, nor are marks alone."""
    wordlike = sum(c.isalnum() or c not in marks for c in text)
    return len(set(text)) > 1 and 2 * wordlike > len(text) and any(c not in marks for c in text)
