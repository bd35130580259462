"""Where a game's own folder is, what a folder holds, and what its maker lists."""

import glob
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from arcadekit.catalog.project import settings_in
from arcadekit.core.errors import UserError
from arcadekit.tools.manifest.privacy import Privacy

_CLUTTER = ("__pycache__", "node_modules", "Thumbs.db", "desktop.ini", ".DS_Store", ".git")


def absolute(path: Path) -> Path:
    """Absolute and with no `..`, but with its links left as they are."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def files_under(folder: Path) -> Iterator[Path]:
    """Its files, apart from caches, backups, virtual environments and earlier builds.

    A link to a folder is given as it is, and is not followed.
    """
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if path.name in _CLUTTER or path.name.endswith(("~", ".pyc")) or path.name.startswith("#"):
            continue
        if path.is_file() or (path.is_symlink() and path.is_dir()):
            yield path
        elif not any((path / mark).exists() for mark in ("pyvenv.cfg", "_internal")):
            yield from files_under(path)


def listed_files(folder: Path, options: Iterable[str | Path]) -> set[Path]:
    """What --include and pyproject.toml list, without the private files inside a listed folder."""
    project = folder / "pyproject.toml"
    written = settings_in(folder).get("tool", {}).get("arcadekit", {}).get("include", [])
    if not isinstance(written, list) or not all(isinstance(name, str) for name in written):
        raise UserError(
            f"{project}: include under [tool.arcadekit] must be a list of texts, "
            'such as include = ["levels", "story.txt"].'
        )
    wishes = [(str(name), [Path.cwd(), folder], "--include") for name in options]
    wishes += [(name, [folder], f"{project}: include") for name in written]
    files = set()
    for name, bases, origin in wishes:
        paths = next(filter(None, (_matches(name, base) for base in bases)), None)
        if not name or not paths:
            raise UserError(f"{origin} {name!r}: there is no such file or folder.")
        for path in paths:
            if path.is_dir():
                privacy = Privacy(path)
                inside = filter(Path.is_file, files_under(path))
                files |= {file for file in inside if not privacy.reason(file)}
            else:
                files.add(path)
    return files


def _matches(name: str, base: Path) -> list[Path]:
    if os.path.exists(base / name):  # noqa: PTH110
        return [absolute(base / name)]
    # Unlike Path.glob, this passes over hidden files, as a shell does.
    found = glob.glob(name, root_dir=base, recursive=True)  # noqa: PTH207
    return [absolute(base / each) for each in found if (base / each).exists()]
