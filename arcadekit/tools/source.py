"""A game's files: where they are, which modules come from them, and loading them afresh."""

import linecache
import os
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import invalidate_caches
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from typing import Any

from arcadekit import catalog
from arcadekit.catalog.entry import game_of
from arcadekit.catalog.loader import is_game_path, load_path
from arcadekit.core.errors import UserError
from arcadekit.render.assets import FONT_TYPES, IMAGE_TYPES, SHIPPED, SOUND_TYPES

FRAMEWORK = Path(__file__).resolve().parents[1]
MEDIA_TYPES = (*IMAGE_TYPES, *SOUND_TYPES, *FONT_TYPES)
ASSET_TYPES = (*MEDIA_TYPES, ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj")
_CLUTTER = ("__pycache__", "site-packages", "node_modules", "venv", "_internal")
_PYTHON = (Path(sysconfig.get_path("stdlib")).resolve(), Path(sys.base_prefix, "DLLs").resolve())


class Source:
    """Finds a game without importing it, so that one that does not load can still be worked on."""

    def __init__(self, name: str) -> None:
        self._modules_before = set(sys.modules)
        self._point: EntryPoint | None = None
        self.data: set[Path] = set()
        """Files that the game has read, such as tile maps."""
        self.relative: set[Path] = set()
        """The files in `data` that the game opened by a relative path."""
        self.search_path = [Path(folder).resolve() for folder in sys.path[1:]]
        """Where Python looked for libraries before the game added folders of its own."""
        path = Path(name)
        if is_game_path(path):
            self.path = path.resolve()
            """The game's one file, or the folder of its package or project."""
        else:
            self._point = _entry_point(name)
            self.path = home_of(self._point)

    def load(self) -> catalog.Entry:
        """Import the game. Errors in its code are not caught."""
        with self.noting_data():
            try:
                if self._point:
                    return catalog.entry_for(game_of(self._point.load()))
                return load_path(self.path)
            except SystemExit as error:
                ending = RuntimeError("the game exits as it is imported")
                raise ending.with_traceback(error.__traceback__) from None

    @contextmanager
    def noting_data(self) -> Iterator[None]:
        """Add the files that the game opens in this block to `data`."""
        opened: list[str] = []
        _listeners().append(opened)
        try:
            yield
        finally:
            _listeners().pop()
            for path in map(Path, opened):
                is_code = path.suffix in (".py", ".pyc", ".pth") or path.name == "pyproject.toml"
                if not is_code and path.is_file() and self.owns(path) and path.stat().st_size:
                    self.data.add(path.resolve())
                    if not path.is_absolute():
                        self.relative.add(path.resolve())

    def reload(self) -> catalog.Entry:
        for name in self.modules():
            del sys.modules[name]
        invalidate_caches()
        linecache.clearcache()
        return self.load()

    def modules(self) -> dict[str, Path]:
        """The file of each loaded module of the game's own, or the folder if it has no file."""
        found = {}
        for name, module in list(sys.modules.items()):
            if name not in self._modules_before:
                about = getattr(module, "__dict__", {})
                place = about.get("__file__")
                # A namespace package cannot list its folders once its parent is gone.
                with suppress(KeyError, TypeError):
                    place = place or next(iter(about["__path__"]), None)
                if place and self.owns(Path(place)):
                    found[name] = Path(place).resolve()
        return found

    def owns(self, file: Path) -> bool:
        """Whether this is the game's code, as opposed to Python's, a library's or arcadekit's."""
        file = file.resolve()
        if _is_library(self.path) and file.is_relative_to(self.path):
            return True
        return not _is_library(file) and file.exists()

    def frames(self, stack: traceback.StackSummary) -> list[traceback.FrameSummary]:
        """The part of a stack that lies in the game's own files."""
        return [frame for frame in stack if self.owns(Path(frame.filename))]

    def frames_of(self, error: BaseException) -> list[traceback.FrameSummary]:
        """The game's lines that led to an error, the innermost last."""
        frames = self.frames(traceback.extract_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename and Path(error.filename).is_file():
            frames.append(traceback.FrameSummary(error.filename, error.lineno or 1, "<module>"))
        return frames


def is_clutter(path: Path) -> bool:
    """For a path inside a game's folder: whether an editor or a tool put it there."""
    return any(part.startswith((".", "#")) or part in _CLUTTER for part in path.parts)


@cache
def _listeners() -> list[list[str]]:
    listeners: list[list[str]] = []

    def hear(event: str, args: tuple[Any, ...]) -> None:
        is_read = event == "open" and not args[2] & (os.O_WRONLY | os.O_RDWR)
        if is_read and listeners and isinstance(args[0], str | Path):
            listeners[-1].append(str(args[0]))

    # An audit hook cannot be removed, so this one is added once and serves every Source.
    sys.addaudithook(hear)
    return listeners


def _is_library(path: Path) -> bool:
    installed = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    return installed or any(map(path.is_relative_to, (*_PYTHON, FRAMEWORK, SHIPPED.resolve())))


def _entry_point(name: str) -> EntryPoint:
    for point in entry_points(group=catalog.GROUP):
        if point.name.lower() == name.lower():
            return point
    # `find` also matches a game's id, and raises UserError if there is no such game.
    game = catalog.find(name).game
    return EntryPoint(name, f"{game.__module__}:{game.__qualname__}", catalog.GROUP)


def home_of(point: EntryPoint) -> Path:
    """The package folder or the one file of an installed game."""
    for name in accumulate(point.module.split("."), "{}.{}".format):
        spec = find_spec(name)
        if spec is None:
            break
        if spec.origin:
            file = Path(spec.origin).resolve()
            return file.parent if spec.parent else file
    raise UserError(f"The game {point.name!r} is broken: there is no module {point.module}.")
