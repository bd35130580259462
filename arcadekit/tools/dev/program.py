"""One import of a game that is being written."""

import ast
import sys
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Self

from arcadekit.catalog import Entry
from arcadekit.maps.grid import Grid
from arcadekit.maps.tilemap import TileMap
from arcadekit.match.setup import Setup
from arcadekit.tools.dev.reachable import reachable
from arcadekit.tools.rewriting import importing
from arcadekit.tools.source import MEDIA_TYPES, Source

SetupMaker = Callable[[Entry], Setup]
"""Applies the command line's options to a game that has just been loaded."""


@dataclass(frozen=True, eq=False)
class CodeFile:
    path: str
    text: str
    tree: ast.Module
    code: CodeType


@dataclass
class Program:
    """Later saves are patched into it, so that it always stands for the code as last saved."""

    setup: Setup
    make_setup: SetupMaker
    modules: dict[str, ModuleType]
    files: dict[str, CodeFile]
    """By the names of their modules. Each comes after those that it imports."""
    data: dict[Path, bytes]
    """The files that it read as it was imported, apart from art and sound."""
    maps: list[object]
    """The contents of each map and grid that its modules hold, from a file or from the code."""

    @classmethod
    def load(cls, source: Source, make_setup: SetupMaker) -> Self:
        files: dict[str, CodeFile] = {}

        def run(module: ModuleType, path: str, text: str) -> None:
            file = _compiled(path, text)
            exec(file.code, vars(module))
            files[module.__name__] = file

        with importing(source, run):
            entry = source.reload()
        modules = {name: sys.modules[name] for name in source.modules()}
        read = [file for file in source.data if file.suffix.lower() not in MEDIA_TYPES]
        data = {file: file.read_bytes() for file in read if file.is_file()}
        return cls(make_setup(entry), make_setup, modules, files, data, _maps_in(modules))

    def install(self) -> None:
        """Make its modules the ones that an import finds."""
        sys.modules.update(self.modules)

    @property
    def edition(self) -> Hashable:
        """Equal for two programs whose files are the same."""
        texts = frozenset(file.text for file in self.files.values())
        return texts, frozenset(self.data.items()), self.setup.level, repr(self.setup.progress)

    def can_become(self, other: "Program") -> bool:
        """False if the two differ in what a run is built on: its game, seats, maps or start.

        A run has made its scenery and actors from those, so no patch could make it agree again.
        """
        same_files = all(other.data.get(file, data) == data for file, data in self.data.items())
        return same_files and self.foundation() == other.foundation()

    def foundation(self) -> object:
        setup = self.setup
        game = setup.entry.game
        ancestry = game.__module__, [base.__qualname__ for base in game.__mro__]
        start = setup.mode, setup.traits.seats, setup.level, repr(setup.progress)
        return ancestry, game.size, start, self.maps


def map_contents(value: object) -> object:
    """Something to compare a map or a grid by. None for any other value."""
    if isinstance(value, TileMap):
        return value._contents  # noqa: SLF001
    return value if isinstance(value, Grid) else None


def _maps_in(modules: dict[str, ModuleType]) -> list[object]:
    values = [
        value
        for _, module in sorted(modules.items())
        for name, value in vars(module).items()
        if not name.startswith("__")
    ]
    contents = map(map_contents, reachable(values, classes_of=modules))
    return [each for each in contents if each is not None]


@lru_cache(maxsize=512)
def _compiled(path: str, text: str) -> CodeFile:
    """Cached, so that a file which has not changed gives the very same code objects."""
    tree = ast.parse(text, path)
    return CodeFile(path, text, tree, compile(tree, path, "exec", dont_inherit=True))
