"""One import of a game that is being written."""

import sys
from collections.abc import Hashable
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import Self

from arcadekit.match.setup import Options, Setup
from arcadekit.tools.dev.literals import TABLE, Compiled, compiled, own
from arcadekit.tools.rewriting import importing
from arcadekit.tools.source import MEDIA_TYPES, Source

Numbers = dict[int, int | float]
"""A value for each slot of the table that a game's code reads its numbers from."""


@dataclass
class Program:
    """Live edits are merged into it, so that it then stands for the code as last saved."""

    setup: Setup
    options: Options
    modules: dict[str, ModuleType]
    files: dict[str, Compiled]
    """By the names of their modules, each after those that it imports."""
    numbers: Numbers
    data: dict[Path, bytes]
    """The maps and other files that it read, apart from art and sound."""

    @classmethod
    def load(cls, source: Source, options: Options) -> Self:
        files: dict[str, Compiled] = {}
        numbers: Numbers = {}

        def run(module: ModuleType, file: str, text: str) -> None:
            made = compiled(file, text)
            numbers.update({slot: own(each.value) for slot, each in made.literals.items()})
            vars(module)[TABLE] = numbers
            exec(made.code, vars(module))
            files[module.__name__] = made

        with importing(source, run):
            entry = source.reload()
        modules = {name: sys.modules[name] for name in source.modules()}
        maps = [file for file in source.data if file.suffix.lower() not in MEDIA_TYPES]
        data = {file: file.read_bytes() for file in maps if file.is_file()}
        return cls(Setup.of(entry, *options), options, modules, files, numbers, data)

    def install(self) -> None:
        """Make its modules the ones that an import finds."""
        sys.modules.update(self.modules)

    @property
    def edition(self) -> Hashable:
        """Equal for two programs that were saved alike."""
        texts = frozenset(each.text for each in self.files.values())
        return texts, frozenset(self.data.items()), self.setup.level

    def literals(self) -> Numbers:
        files = self.files.values()
        return {slot: each.value for file in files for slot, each in file.literals.items()}

    def with_literals(self, numbers: Numbers) -> Self:
        """As if its text had these numbers, to make an edit from."""

        def renumbered(file: Compiled) -> Compiled:
            literals = {
                slot: each._replace(value=numbers.get(slot, each.value))
                for slot, each in file.literals.items()
            }
            return replace(file, literals=literals)

        return replace(self, files={name: renumbered(file) for name, file in self.files.items()})

    def can_become(self, other: "Program") -> bool:
        """False if the two differ in what a run is built on: its game, seats, maps or level."""

        def ground(program: Program) -> object:
            setup, game = program.setup, program.setup.entry.game
            kind = game.__module__, game.__qualname__, [base.__name__ for base in game.__mro__]
            return kind, game.size, setup.mode, setup.traits.seats, setup.level

        maps = all(other.data.get(file, data) == data for file, data in self.data.items())
        return maps and ground(self) == ground(other)
