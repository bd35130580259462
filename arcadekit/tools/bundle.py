"""What a standalone build needs of a game: its files, and the libraries that they import."""

import ast
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from arcadekit.catalog import Entry
from arcadekit.match.crash import crashes
from arcadekit.match.setup import Setup
from arcadekit.render.assets import SHIPPED, assets_of
from arcadekit.tools.source import ASSET_TYPES, Source, is_clutter

_NEVER_DATA = (".py", ".pyc", ".akreplay")


@dataclass
class Bundle:
    """The files keep their places relative to each other, so the game finds what it always did."""

    files: set[Path]
    import_roots: list[Path]
    libraries: set[str]
    shipped_assets: set[Path]
    cwd: Path
    """The folder to load the game in."""

    @property
    def top(self) -> Path:
        return Path(
            os.path.commonpath([self.cwd, *self.import_roots, *(f.parent for f in self.files)])
        )


def bundle_of(source: Source, entry: Entry) -> Bundle:
    modules = {name: file for name, file in source.modules().items() if file.is_file()}
    rules = Path(str(sys.modules[entry.game.__module__].__file__)).resolve()
    modules[entry.game.__module__] = rules
    roots = [*(_import_root(name, file) for name, file in modules.items()), rules.parent]
    roots = list(dict.fromkeys(roots))

    files = set(modules.values())
    for name, file in modules.items():
        if "." in name or file.name == "__init__.py":
            files |= set(_files_in(file.parent, with_code=True))
    libraries = _follow_imports(files, roots, source)

    _start_every_mode(source, entry)
    files |= source.data
    folders = [folder.resolve() for folder in assets_of(entry.game).folders if folder.is_dir()]
    shipped = {folder for folder in folders if folder.is_relative_to(SHIPPED.resolve())}
    for folder in set(folders) - shipped:
        files |= set(_files_in(folder))
    for folder in {rules.parent, *(file.parent for file in source.data)}:
        files |= set(_neighbours(folder, source.data))
    if any(file.suffix.lower() == ".webp" for file in files):
        libraries |= {"PIL.WebPImagePlugin", "PIL._webp"}
    cwd = Path.cwd().resolve() if source.needs_cwd else rules.parent
    return Bundle(files, roots, libraries, shipped, cwd)


def _import_root(name: str, file: Path) -> Path:
    return file.parents[name.count(".") + (file.name == "__init__.py")]


def _files_in(folder: Path, with_code: bool = False) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.is_dir():
            if (
                _is_wanted(path)
                and not (path / "pyvenv.cfg").exists()
                and not (path / "_internal").exists()
            ):
                yield from _files_in(path, with_code)
        elif _is_wanted(path) and (
            path.suffix not in _NEVER_DATA or (with_code and path.suffix == ".py")
        ):
            yield path


def _neighbours(folder: Path, read: set[Path]) -> Iterator[Path]:
    """Images may lie beside the rules, and a map's tilesets and the next level beside the map.

    The folder may hold anything else too, so a text goes only if it is numbered like one in use.
    """
    series = {re.sub(r"\d+", "", file.name) for file in read if file.parent == folder}
    for path in filter(_is_wanted, folder.iterdir()):
        is_asset = path.suffix.lower() in ASSET_TYPES
        if path.is_file() and (is_asset or re.sub(r"\d+", "", path.name) in series):
            yield path


def _is_wanted(path: Path) -> bool:
    """Tests would bring pytest into the build."""
    is_test = path.name in ("tests", "conftest.py") or path.match("test_*.py")
    is_spare = is_clutter(Path(path.name)) or path.name.endswith("~")
    return path.exists() and not is_test and not is_spare


def _start_every_mode(source: Source, entry: Entry) -> None:
    """A game that cannot start is not worth building, and starting shows the files it reads."""
    for mode in entry.game.modes:
        replay = Setup.of(entry, mode, 0).begin()
        with source.noting_data(), crashes(entry, replay):
            entry.view(replay.start(entry.game))


def _follow_imports(files: set[Path], roots: list[Path], source: Source) -> set[str]:
    """Add the game's modules that are imported only later to `files`, and return the others."""
    libraries: set[str] = set()
    unread = [file for file in files if file.suffix == ".py"]
    while unread:
        for name in _imports_in(unread.pop()):
            own = _own_files(name, roots, source)
            unread += own - files
            files |= own
            if not own:
                libraries.add(name)
    return libraries


def _own_files(name: str, roots: list[Path], source: Source) -> set[Path]:
    """The files that importing this would run, if they are the game's."""
    parts = name.split(".")
    if parts[0] in (*sys.stdlib_module_names, "arcadekit"):
        return set()
    stems = [root.joinpath(*parts[: n + 1]) for root in roots for n in range(len(parts))]
    choices = (file for stem in stems for file in (stem.with_suffix(".py"), stem / "__init__.py"))
    return {file for file in choices if file.is_file() and source.owns(file)}


def _imports_in(file: Path) -> Iterator[str]:
    # A file that does not parse is not imported by a game that works.
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
