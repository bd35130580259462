"""Errors for mistakes that the user can put right, as opposed to bugs in arcadekit."""

import os
import re
import shlex
import sys
from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """Shown as one plain message, with no traceback."""


class SnapshotError(UserError):
    """A run holds something that a snapshot cannot save. The message names the attribute."""


class InputError(UserError):
    """A mistake in a text that somebody typed. Lines and columns count from 1."""

    def __init__(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        self.place = ", ".join(
            f"{word} {number}" for word, number in (("line", line), ("column", column)) if number
        )
        self.cause, self.line, self.column = cause, line, column
        super().__init__(f"{self.place}: {cause}" if self.place else cause)

    def in_file(self, file: object) -> UserError:
        """The same mistake, with the file's name in front."""
        return UserError(f"{file}, {self}" if self.place else f"{file}: {self}")


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` most resembles, letter case aside."""
    by_lower = {name.lower(): name for name in known}
    matches = get_close_matches(word.lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or "" when nothing is close."""
    match = closest(word, known)
    return f" Did you mean {match!r}?" if match else ""


def printable(text: str) -> str:
    """The text with control characters spelt out, so that a terminal cannot act on them."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)


def shell_line(args: Iterable[object]) -> str:
    """A command to paste into the user's shell: cmd.exe on Windows, unless that is Git Bash."""
    words = list(map(str, args))
    if sys.platform != "win32" or "MSYSTEM" in os.environ:
        return shlex.join(words)
    return " ".join(map(_for_cmd, words))


def _for_cmd(word: str) -> str:
    if re.fullmatch(r"[\w.:/\\+-]+", word):
        return word
    # cmd.exe expands %NAME% even between quotes, so each % of a pair stands outside them.
    parts = word.split("%") if word.count("%") > 1 else [word]
    # Backslashes count double before a quote, and so does a quote.
    parts = [re.sub(r'(\\+)(?="|\Z)', r"\1\1", part).replace('"', '""') for part in parts]
    return "^%".join(f'"{part}"' if part or not word else "" for part in parts)
