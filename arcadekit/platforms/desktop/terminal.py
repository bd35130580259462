"""Makes printing safe, whatever the streams can carry and whatever files are called."""

import io
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from types import TracebackType
from typing import Any, TextIO

from arcadekit.core.errors import printable

_MOST_NAMES = 2000


def protect_terminal() -> None:
    """Call before a command prints anything."""
    spellings = _spellings()
    for name in ("stdout", "stderr"):
        # pythonw has no streams.
        stream = getattr(sys, name) or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows has few letters.
            stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, _Respelling(stream, spellings) if spellings else stream)
    if sys.excepthook is sys.__excepthook__:
        sys.excepthook = _print_traceback


class _Respelling:
    """Covers what libraries print too, and tells a name's newline from a message's own."""

    def __init__(self, stream: TextIO, spellings: dict[str, str]) -> None:
        self._stream, self._spellings = stream, spellings

    def write(self, text: str) -> int:
        for name, spelling in self._spellings.items():
            text = text.replace(name, spelling)
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        if name == "buffer":
            # Click would write to that instead.
            raise AttributeError(name)
        return getattr(self._stream, name)


def _spellings() -> dict[str, str]:
    """For each name with a control character that the command may meet, longest first."""
    names = {name for name in _names() if not name.isprintable()}
    forms = {form for name in names for form in (name, Path(name).stem)}
    forms |= set(map(printable, forms))
    return {
        form: printable(form).replace("\n", "\\n")
        for form in sorted(forms, key=len, reverse=True)
        if not form.isprintable() and form.strip("\n")
    }


def _names() -> Iterator[str]:
    """Those in the command's words, and of the files around the ones that it names."""
    for word in (*sys.argv, os.environ.get("ARCADEKIT_HOME", "")):
        yield from word.split("=")
        with suppress(OSError, ValueError, RuntimeError):
            path = Path(word).resolve()
            yield from path.parts
            if word in sys.argv and path.exists():
                folder = path if path.is_dir() else path.parent
                for pattern in ("*", "assets/**/*"):
                    yield from (file.name for file in islice(folder.glob(pattern), _MOST_NAMES))


def _print_traceback(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    lines = traceback.format_exception(kind, error, trace)
    print(printable("".join(lines)), end="", file=sys.stderr)
