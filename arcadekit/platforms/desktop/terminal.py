"""Makes printing safe, whatever the streams can carry and whatever files are called."""

import io
import os
import sys
import traceback
import warnings
from pathlib import Path
from types import TracebackType
from typing import Any

from arcadekit.core.errors import printable

_python_format_warning = warnings.formatwarning


def protect_terminal() -> None:
    """Call before a command prints anything."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # pythonw has no streams.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows has a small encoding, and any other letter would raise an error.
            stream.reconfigure(errors="backslashreplace")
    # Python's tracebacks and warnings hold file names, which may contain a terminal's escape codes.
    if sys.excepthook is sys.__excepthook__:
        sys.excepthook = _print_traceback
    if warnings.formatwarning is _python_format_warning:
        warnings.formatwarning = _format_warning


def _print_traceback(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    lines = traceback.format_exception(kind, error, trace)
    print(printable("".join(lines)), end="", file=sys.stderr)


def _format_warning(*details: Any, **named: Any) -> str:
    return printable(_python_format_warning(*details, **named))
