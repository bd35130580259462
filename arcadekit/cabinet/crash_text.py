"""Describes a game's error so that its maker can find it, wherever the game was running."""

import os
import re
from pathlib import Path
from traceback import extract_tb

from arcadekit.core.game import source_files
from arcadekit.match.crash import Crash
from arcadekit.render.assets import MissingAsset


def crash_text(crash: Crash) -> str:
    """The game's file and line, then the error.

    Paths start from the game's folder, since in a page or an executable it is not the maker's.
    """
    files = source_files(crash.entry.game)
    if not files:
        return str(crash)
    folder = files[0].parent
    text = str(crash).replace(f"{folder}{os.sep}", "")
    place = _line_that_raised(crash.error, folder)
    # An actor's image is looked for only as it is drawn, when no line of the game is running.
    if not place and isinstance(crash.error, MissingAsset):
        place = _line_that_names(crash.error.name, folder)
    return f"{place}: {text}" if place else text


def _line_that_raised(error: Exception, folder: Path) -> str | None:
    framework = Path(__file__).resolve().parents[1]
    for frame in reversed(extract_tb(error.__traceback__)):
        file = Path(frame.filename).resolve()
        if file.is_file() and file.is_relative_to(folder) and not file.is_relative_to(framework):
            return f"{file.relative_to(folder)}, line {frame.lineno}"
    return None


def _line_that_names(name: str, folder: Path) -> str | None:
    quoted = re.compile(f"[\"']{re.escape(name)}[\"']")
    for file in sorted(filter(Path.is_file, folder.glob("*.py"))):
        lines = file.read_text(encoding="utf-8", errors="replace").split("\n")
        for number, line in enumerate(lines, 1):
            if quoted.search(line):
                return f"{file.name}, line {number}"
    return None
