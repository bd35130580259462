"""Collects a game's files, and notes why each of the others is left out."""

import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path

from arcadekit import catalog
from arcadekit.catalog.project import package_of
from arcadekit.core.errors import UserError
from arcadekit.render.aseprite import is_export
from arcadekit.render.assets import FONT_TYPES, IMAGE_TYPES
from arcadekit.tools.imports import Import, imports_in
from arcadekit.tools.manifest.folders import absolute, files_under
from arcadekit.tools.manifest.privacy import Privacy
from arcadekit.tools.manifest.spelled_out import (
    files_referred_to,
    files_spelled_out,
    media_named,
    texts_in,
)
from arcadekit.tools.source import Source, home_of

IN_HOME = "in your home folder, where it may be your own and not the game's"
LINKED_FOLDER = "a link to a folder"
_LICENCE = re.compile(
    r"(?i)((un)?licen[cs]e(-mit|-apache)?|copying(\.lesser)?|notice|ofl)(\.txt|\.md|\.rst)?"
)


class Gathering:
    def __init__(self, source: Source, folder: Path, listed: set[Path]) -> None:
        self.files: set[Path] = set()
        self.left_out: dict[Path, str] = {}
        """Files that the game uses or keeps, but that are private, each with the reason."""
        self.imports: list[Import] = []
        """The imports of modules that are not the game's."""
        self.roots: list[Path] = []
        """The folders that the game's modules are imported from."""
        self.installed = _other_games(folder)
        self.uses_cwd = False
        """Whether the game finds a file by a path from the current folder."""
        self._source, self._folder, self._listed = source, folder, listed
        self._privacy = Privacy(folder)

    def gather(
        self, rules: Path, modules: dict[str, Path], assets: Iterable[Path], implied: set[str]
    ) -> None:
        """`assets` are folders, and `implied` the images and sounds that arcadekit looks for."""
        roots = [_root_of(name, file) for name, file in modules.items()]
        self.roots = list(dict.fromkeys([*roots, rules.parent]))
        # The maker gave this file in the command, so it goes in even if it is git-ignored.
        self._listed = self._listed | {rules}
        for file in sorted({*self._listed, *modules.values()}):
            if not self._is_library(file):
                self._add(file)
        for folder in assets:
            self._add_assets(folder)
        self._add_spelled_out(rules.parent, implied)
        self._add_read_at_start()
        font_folders = {file.parent for file in self.files if file.suffix.lower() in FONT_TYPES}
        for folder in {self._folder, package_of(rules) or self._folder, *font_folders}:
            for file in filter(is_licence, folder.iterdir()):
                self._add_data(file)

    def borrowed_from(self, file: Path) -> Path | None:
        """If the file is part of another installed game, the folder that is imported from."""
        homes = self.installed.items()
        return next((root for home, root in homes if file.is_relative_to(home)), None)

    def why_private(self, file: Path) -> str | None:
        if file in self._listed:
            return None
        for home in self.installed:
            if file.is_relative_to(home):
                return Privacy(home if home.is_dir() else home.parent).reason(file)
        return self._privacy.reason(file)

    def _add(self, file: Path) -> None:
        """Add a file, unless it is private, and then the files that it needs."""
        file = absolute(file)
        if file in self.files or file in self.left_out or not file.is_file():
            return
        if reason := self.why_private(file):
            self.left_out[file] = reason
            return
        self.files.add(file)
        if file.suffix.lower() == ".py":
            self._add_imported_by(file)
        for other in files_referred_to(file):
            self._add(other)
        # Aseprite gives a sprite sheet and its JSON the same name.
        export = file.with_suffix(".json")
        if file.suffix.lower() in IMAGE_TYPES and export.is_file() and is_export(export):
            self._add(export)

    def _add_data(self, file: Path) -> None:
        """A game that lies loose in the home folder shares it with the maker's own files."""
        lies_in_home = Path.home().resolve().is_relative_to(self._folder)
        if not lies_in_home or self.borrowed_from(file):
            self._add(file)
        elif file not in self.files:
            self.left_out[file] = self.why_private(file) or IN_HOME

    def _add_assets(self, folder: Path) -> None:
        if folder.parent.is_relative_to(folder.resolve()):
            self.left_out[folder] = LINKED_FOLDER
            return
        for path in files_under(folder):
            if path.is_dir():
                self.left_out[path] = LINKED_FOLDER
            elif path.suffix != ".py" and not path.name.startswith("."):
                self._add(path)

    def _add_imported_by(self, file: Path) -> None:
        for imported in imports_in(file):
            name = imported.name.lstrip(".")
            dots = len(imported.name) - len(name)
            parts = name.split(".") if name else []
            if dots:
                own = self._own_modules(parts, file.parents[dots - 1 : dots])
            elif parts[0] in (*sys.stdlib_module_names, "arcadekit"):
                own = []
            else:
                own = self._own_modules(parts, self.roots)
                own = own or self._own_modules(parts, set(self.installed.values()))
            for module in own:
                self._add(module)
            if not own and not dots:
                self.imports.append(imported)

    def _own_modules(self, parts: list[str], roots: Iterable[Path]) -> list[Path]:
        """The game's files that would run if this dotted name were imported."""
        stems = [root.joinpath(*parts[: n + 1]) for root in roots for n in range(len(parts))]
        choices = (p for stem in stems for p in (stem.with_suffix(".py"), stem / "__init__.py"))
        return [choice for choice in choices if choice.is_file() and self._is_own(choice)]

    def _is_own(self, file: Path) -> bool:
        if self.borrowed_from(file):
            return True
        return self._source.owns(file) and not self._is_library(file)

    def _is_library(self, file: Path) -> bool:
        """Whether this code is installed from a folder of its own, as by `pip install -e`."""
        if file in self._listed or file.is_relative_to(self._folder) or self.borrowed_from(file):
            return False
        root = (package_of(file) or file).parent
        return root in self._source.search_path and not self._folder.is_relative_to(root)

    def _add_spelled_out(self, beside_rules: Path, implied: set[str]) -> None:
        code = [file for file in self.files if file.suffix.lower() == ".py"]
        texts = {text for file in code for text in texts_in(file)}
        for file in media_named(texts | implied, beside_rules):
            self._add(file)
        cwd = Path.cwd().resolve()
        for start in {cwd, self._folder, *(file.parent for file in code)}:
            for file in files_spelled_out(texts, start, self._folder):
                if file.suffix not in (".py", ".pyc"):
                    self._add_data(file)
                    self.uses_cwd |= start == cwd != beside_rules and file in self.files

    def _add_read_at_start(self) -> None:
        # `source.data` has its links resolved, and a file may be known here by a link's name.
        added = {file.resolve() for file in self.files}
        refused = {file.resolve() for file in self.left_out}
        for file in sorted(files_read(self._source) - refused):
            if file not in added:
                self._add_data(file)
            is_in = file in added or file in self.files
            self.uses_cwd |= is_in and file in self._source.relative


def files_read(source: Source) -> set[Path]:
    """What the game has read so far, apart from the system's own files.

    arcadekit opens the JSON file that has an image's name, to see if Aseprite wrote it. That is
    not the game's doing, so it does not count.
    """

    def is_beside_an_image(file: Path) -> bool:
        return file.suffix == ".json" and any(file.with_suffix(s).is_file() for s in IMAGE_TYPES)

    ordinary = (file for file in source.data if file.parts[1] not in ("proc", "sys"))
    return {file for file in ordinary if not is_beside_an_image(file)}


def is_licence(file: Path) -> bool:
    """Only the usual names count, since a name such as license-key.txt may hold a secret."""
    return bool(_LICENCE.fullmatch(file.name)) and file.is_file()


def _other_games(folder: Path) -> dict[Path, Path]:
    """The installed games that this one could build on: each one's home, and its import root."""
    roots = {}
    for point in entry_points(group=catalog.GROUP):
        with suppress(UserError, ImportError):
            home = home_of(point)
            if not home.is_relative_to(folder):
                top = point.module.partition(".")[0]
                roots[home] = next(p for p in (home, *home.parents) if p.stem == top).parent
    return roots


def _root_of(module: str, file: Path) -> Path:
    return file.parents[module.count(".") + (file.name == "__init__.py")]
