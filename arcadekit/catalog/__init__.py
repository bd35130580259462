"""Finds games: installed ones by entry point, and others by the path of a file or folder."""

from pathlib import Path

from arcadekit.catalog.entry import Broken, Entry, entry_for
from arcadekit.catalog.loader import GROUP, is_game_path, load_path
from arcadekit.catalog.registry import find_installed, installed
from arcadekit.core.errors import UserError

__all__ = ["GROUP", "Broken", "Entry", "entry_for", "find", "find_installed", "installed"]


def find(name: str) -> Entry:
    """The game at this path, or else the installed one with this id."""
    path = Path(name)
    if is_game_path(path):
        return load_path(path)
    try:
        return find_installed(name)
    except UserError:
        if path.is_dir():
            raise UserError(
                f"{name} holds no game: no rules.py, and no pyproject.toml that names one."
            ) from None
        if path.suffix == ".py" or len(path.parts) > 1:
            raise UserError(f"{name}: there is no such Python file or folder.") from None
        raise
