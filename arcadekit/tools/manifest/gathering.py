"""Follows a game's imports and names from file to file."""

import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path
from typing import NamedTuple

from arcadekit import catalog
from arcadekit.core.errors import UserError
from arcadekit.render.assets import FONT_TYPES
from arcadekit.tools.manifest.folders import files_under, package_of, plain
from arcadekit.tools.manifest.naming import BLANK, Code, Finder, names_in_data
from arcadekit.tools.manifest.privacy import OUTSIDE, Privacy
from arcadekit.tools.source import ASSET_TYPES, MEDIA_TYPES, Source, home_of

UNNAMED = "not named by the game"
PLAYERS = "looked for in the home folder, and each player has their own"
_LICENCE = re.compile(r"(?i)((un)?licen[cs]e|copying|notice|ofl)(-[\w.]+)?(\.txt|\.md|\.rst)?")


class Import(NamedTuple):
    name: str
    file: Path
    line: int


class Gathering:
    def __init__(self, source: Source, folder: Path, listed: set[Path]) -> None:
        self.files: set[Path] = set()
        self.left_out: dict[Path, str] = {}
        self.imports: list[Import] = []
        """Those of modules that are not the game's."""
        self.roots: list[Path] = []
        """The folders that its modules are imported from."""
        self.installed: dict[Path, Path] = {}
        """The import root of each other installed game, which this one may be built on."""
        self.uses_cwd = False
        self._source, self._folder, self._listed = source, folder, listed
        self._privacy = Privacy(folder)
        self._code: dict[Path, Code] = {}
        for point in entry_points(group=catalog.GROUP):
            with suppress(UserError, ImportError):
                home = home_of(point)
                if not home.is_relative_to(folder):
                    top = point.module.partition(".")[0]
                    self.installed[home] = next(
                        p for p in (home, *home.parents) if p.stem == top
                    ).parent

    def gather(
        self, rules: Path, modules: dict[str, Path], assets: Iterable[Path], implied: set[str]
    ) -> None:
        """`assets` are folders, and `implied` the names that the framework uses for the game."""
        roots = [_root_of(name, file) for name, file in modules.items()]
        self.roots = list(dict.fromkeys([*roots, rules.parent]))
        # The maker named this one in the command.
        self._listed = self._listed | {rules}
        for file in sorted({*self._listed, *modules.values()}):
            if not self._is_library(file):
                self._want(file)
        package = package_of(rules)
        inside = [f for f in files_under(package) if not _is_test(f, package)] if package else []
        if any(code.imports_by_name for code in self._code.values()):
            self._offer(file for file in inside if file.suffix == ".py")
        self._offer(file for file in inside if file.suffix.lower() in ASSET_TYPES)
        for folder in assets:
            self._offer(file for file in files_under(folder) if file.suffix != ".py")
        self._follow_names(rules.parent, implied)
        self._follow_reads()
        fonts = {file.parent for file in self.files if file.suffix.lower() in FONT_TYPES}
        for folder in {self._folder, package or self._folder, *fonts}:
            self._offer(file for file in folder.iterdir() if is_licence(file))
        beside = [file for file in rules.parent.iterdir() if file.suffix.lower() in ASSET_TYPES]
        for file in {*beside, *inside} - self.files - self.left_out.keys():
            if file.name != "__main__.py" and file.is_file() and not self._reason(file):
                self.left_out[file] = UNNAMED

    def borrowed_from(self, file: Path) -> Path | None:
        """The import root of the other installed game that this is part of."""
        homes = self.installed.items()
        return next((root for home, root in homes if file.is_relative_to(home)), None)

    def _is_library(self, file: Path) -> bool:
        """Code that is installed from a folder of its own, as by `pip install -e`."""
        if file in self._listed or file.is_relative_to(self._folder) or self.borrowed_from(file):
            return False
        root = (package_of(file) or file).parent
        return root in self._source.search_path and not self._folder.is_relative_to(root)

    def _reason(self, file: Path) -> str | None:
        if file in self._listed:
            return None
        for home in self.installed:
            if file.is_relative_to(home):
                return Privacy(home if home.is_dir() else home.parent).reason(file)
        return self._privacy.reason(file)

    def _offer(self, files: Iterable[Path]) -> None:
        """Take files that the game may never use, and so pass over hidden ones in silence."""
        for file in files:
            if file.is_file() and not file.name.startswith("."):
                self._want(file)

    def _want(self, file: Path) -> None:
        file = plain(file)
        if file in self.files or file in self.left_out:
            return
        if reason := self._reason(file):
            self.left_out[file] = reason
            return
        self.files.add(file)
        if file.suffix.lower() == ".py":
            self._follow_imports(file)
        for name in sorted(names_in_data(file, ASSET_TYPES)):
            with suppress(OSError, ValueError):
                if (file.parent / name).is_file():
                    self._want(file.parent / name)
        # A sprite sheet and the JSON that Aseprite writes for it go by one name.
        sheet = file.with_suffix(".json")
        is_sheet = file.suffix.lower() in MEDIA_TYPES and sheet.is_file()
        if is_sheet and any(n.endswith(file.name) for n in names_in_data(sheet, MEDIA_TYPES)):
            self._want(sheet)

    def _follow_imports(self, file: Path) -> None:
        self._code[file] = Code(file)
        for name, dots, line in self._code[file].imports():
            parts = name.split(".") if name else []
            if dots:
                own = self._modules(parts, file.parents[dots - 1 : dots])
            elif parts[0] in (*sys.stdlib_module_names, "arcadekit"):
                own = []
            else:
                own = self._modules(parts, self.roots)
                own = own or self._modules(parts, set(self.installed.values()))
            for module in own:
                self._want(module)
            if not own and not dots:
                self.imports.append(Import(name, file, line))

    def _modules(self, parts: list[str], roots: Iterable[Path]) -> list[Path]:
        """The files that importing this name would run, if they are the game's."""
        stems = [root.joinpath(*parts[: n + 1]) for root in roots for n in range(len(parts))]
        choices = (p for stem in stems for p in (stem.with_suffix(".py"), stem / "__init__.py"))
        return [choice for choice in choices if choice.is_file() and self._is_own(choice)]

    def _is_own(self, file: Path) -> bool:
        if self.borrowed_from(file):
            return True
        return self._source.owns(file) and not self._is_library(file)

    def _follow_names(self, beside: Path, implied: set[str]) -> None:
        finder = Finder({text for code in self._code.values() for text in code.texts})
        cwd = Path.cwd().resolve()
        wishes = {(name, beside) for name in implied}
        for file, code in self._code.items():
            bases = (
                {file.parent}
                if self.borrowed_from(file)
                else {file.parent, beside, self._folder, cwd}
            )
            wishes |= {(name, base) for name in code.names() for base in bases}
        for name, base in sorted(wishes):
            # Only images and sounds beside the rules are found by a name with no suffix.
            bare = MEDIA_TYPES if base == beside else ()
            for file in map(plain, finder.files(name, base, bare)):
                is_guess = BLANK in name or "." not in name
                if file.suffix not in (".py", ".pyc") and not (is_guess and self._is_private(file)):
                    self._want(file)
                    self.uses_cwd |= base == cwd != beside and file in self.files
        for name in {name for name, _ in wishes if name.startswith("~/")}:
            for file in finder.files(name[2:], Path.home().resolve()):
                if file in self._source.data and file not in self.files:
                    self.left_out[file] = self._reason(file) or PLAYERS

    def _is_private(self, file: Path) -> bool:
        return file.name.startswith(".") or self._reason(file) == OUTSIDE

    def _follow_reads(self) -> None:
        """What it read as it started, and the files numbered like those: the later levels."""
        by_target: dict[Path, list[Path]] = {}
        for file in (*self.files, *self.left_out):
            by_target.setdefault(file.resolve(), []).append(file)
        for file in sorted(self._source.data):
            known = by_target.get(file, [])
            if not known and file.parts[1] not in ("proc", "sys"):
                self._want(file)
            is_in = not self.files.isdisjoint([file, *known])
            self.uses_cwd |= is_in and file in self._source.relative
            series = re.sub(r"\d+", "#", file.stem)
            if file in self.files and "#" in series and file.suffix.lower() not in MEDIA_TYPES:
                self._offer(
                    other
                    for other in file.parent.iterdir()
                    if other.suffix == file.suffix and re.sub(r"\d+", "#", other.stem) == series
                )


def is_licence(file: Path) -> bool:
    return bool(_LICENCE.fullmatch(file.name)) and file.suffix != ".py"


def _root_of(module: str, file: Path) -> Path:
    return file.parents[module.count(".") + (file.name == "__init__.py")]


def _is_test(file: Path, package: Path) -> bool:
    is_test = file.name == "conftest.py" or file.match("test_*.py")
    return is_test or "tests" in file.relative_to(package).parts
