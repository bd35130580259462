"""Decides which of a game's files go into an executable or a page.

A build has what the game imports, spells out, reads as it starts or keeps in assets/, if that is
inside the game's own folder and is not hidden or git-ignored. It also has what the maker lists.
"""

import os
import re
import shutil
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from arcadekit.catalog import Entry
from arcadekit.catalog.project import own_folder, package_of
from arcadekit.core.errors import UserError, printable
from arcadekit.match.crash import crashes
from arcadekit.match.setup import Setup
from arcadekit.platforms.desktop import media
from arcadekit.render.assets import SHIPPED, assets_of
from arcadekit.render.images import read_images
from arcadekit.tools.imports import Import
from arcadekit.tools.manifest.folders import files_under, listed_files
from arcadekit.tools.manifest.gathering import Gathering, is_licence
from arcadekit.tools.source import ASSET_TYPES, MEDIA_TYPES, Source

_INSTALLED = "_installed"
_MOST_UNNAMED = 12
_NOT_FOR_PLAYERS = ("__pycache__", "dist", "pyproject.toml", "README.md", "tests")
_IMPLIED = (
    "logo", "icon", "explosion", "explosion_small", "game_over", "lose_life", "menu_music", "ready",
    "win",
)  # fmt: skip
"""The images and sounds that arcadekit uses if a game has them, without being asked to."""


class _Kind(Enum):
    """Each value is a heading in the report."""

    CODE = "Code"
    ASSETS = "Assets"
    DATA = "Data"
    LICENCES = "Licences"


@dataclass(frozen=True)
class Manifest:
    """The files of a build. A file's "place" is its path in the build, with forward slashes.

    Files keep their places relative to each other, so the game finds what it always did.
    """

    folder: Path
    """The game's own folder."""
    top: Path
    """The maker's folder that places are counted from."""
    files: dict[str, Path]
    """The maker's file for each place."""
    imports: list[Import]
    """Every import of a module that is not the game's, Python's and arcadekit's included.

    `from a import b` gives both `a` and `a.b`, which may be no module.
    """
    shipped_assets: list[Path]
    """The folders of arcadekit's own art and sound that it uses."""
    left_out: dict[Path, str]
    """Files that the game uses or keeps, but that are private, each with the reason."""
    unnamed: list[Path]
    """Other files and folders near the game, in case it opens one by a name that it works out."""
    module: str
    """The name of the module that defines the game."""
    rules: str
    """The place of that module."""
    roots: list[str]
    """The places to put on `sys.path`."""
    cwd: str
    """The place to run it in."""

    @property
    def libraries(self) -> list[Import]:
        """The imports of third-party libraries, each by its top name."""
        tops = (each._replace(name=each.name.partition(".")[0]) for each in self.imports)
        ours = (*sys.stdlib_module_names, "arcadekit", SHIPPED.name)
        return sorted({each for each in tops if each.name not in ours})

    @property
    def code(self) -> dict[str, Path]:
        return {place: file for place, file in self.files.items() if _kind(file) is _Kind.CODE}

    @property
    def assets(self) -> dict[str, Path]:
        return {place: file for place, file in self.files.items() if _kind(file) is _Kind.ASSETS}

    @property
    def licences(self) -> dict[str, Path]:
        return {place: file for place, file in self.files.items() if _kind(file) is _Kind.LICENCES}

    def copy_to(self, folder: Path) -> None:
        for place in (self.cwd, *self.roots):
            (folder / place).mkdir(parents=True, exist_ok=True)
        for place, file in self.files.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / place)

    def refuse_as_output(self, out: Path) -> None:
        """Refuse a folder that holds the game's files, or that the next build would take in."""
        out = out.resolve()
        inputs = [self.folder, *self.files.values(), *self.shipped_assets]
        holders = {file.parent for file in self.files.values() if file.name == "__init__.py"}
        holders |= {file.parent / "assets" for file in self.code.values()} | {SHIPPED}
        if any(each.resolve().is_relative_to(out) for each in inputs):
            raise UserError(f"{out} holds the game's own files. Give --out another folder.")
        if any(out.is_relative_to(each.resolve()) for each in holders):
            raise UserError(f"{out} is among the game's own files. Give --out another folder.")

    def report(self) -> str:
        """What goes in and what does not, for the maker to read."""
        lines = [f"From {self.folder}:"]
        for kind in _Kind:
            names = [self._name(file) for file in self.files.values() if _kind(file) == kind]
            lines += [f"  {'' if n else kind.value:10} {name}" for n, name in enumerate(names)]
        if libraries := sorted({each.name for each in self.libraries}):
            lines.append(f"  {'Libraries':10} {', '.join(libraries)}")
        shipped = ", ".join(folder.name for folder in self.shipped_assets)
        lines.append(f"  {'arcadekit':10} its art and sound: {shipped}")
        if self.left_out or self.unnamed:
            lines.append("Left out:")
            lines += [f"  {self._name(file)}: {why}" for file, why in self.left_out.items()]
            shown, more = self.unnamed[:_MOST_UNNAMED], self.unnamed[_MOST_UNNAMED:]
            lines += [f"  {self._name(file)}: not named in full by the game" for file in shown]
            if more:
                lines.append(f"  and {len(more)} more that it does not name")
            lines.append(
                "To put one in, add --include PATH, or list it in the game's pyproject.toml:\n"
                '  [tool.arcadekit]\n  include = ["PATH"]'
            )
        return printable("\n".join(lines))

    def _name(self, file: Path) -> str:
        inside = file.is_relative_to(self.folder)
        return file.relative_to(self.folder).as_posix() if inside else str(file)


def manifest_of(source: Source, entry: Entry, include: Iterable[str | Path] = ()) -> Manifest:
    """`entry` is what `source.load()` gave, and `include` holds the values of --include."""
    _start_every_mode(source, entry)
    rules = _file_of(entry.game)
    folder = own_folder(source.path, rules)
    listed = listed_files(folder, include)
    gathering = Gathering(source, folder, listed)

    modules = {name: file for name, file in source.modules().items() if file.is_file()}
    for kind in (*entry.game.__mro__, *entry.view.__mro__, *(entry.bot or object).__mro__):
        if hasattr(sys.modules.get(kind.__module__), "__file__"):
            file = _file_of(kind)
            if source.owns(file) or gathering.borrowed_from(file):
                modules[kind.__module__] = file
    # Importing a module also imports each package above it.
    for name in list(modules):
        while name := name.rpartition(".")[0]:
            if file_name := getattr(sys.modules.get(name), "__file__", None):
                modules[name] = Path(file_name).resolve()
    assets = [each for each in assets_of(entry.game).folders if each.is_dir()]
    # A game's id is part of one of these paths, and an id such as ".." must lead nowhere.
    shipped = sorted({each for each in assets if each in SHIPPED.iterdir()})
    own = [each for each in assets if each.name == "assets" and each not in shipped]
    implied = set(_IMPLIED)
    if entry.game.start_lives > 1:
        implied.add("heart")
    gathering.gather(rules, modules, own, implied)
    _refuse_own_paths(gathering.files - listed, folder)
    return _laid_out(gathering, folder, entry, shipped)


def _refuse_own_paths(files: set[Path], folder: Path) -> None:
    """A full path tells players about the maker's computer, and does not work on theirs."""
    places = [each for each in (folder, Path.home()) if each.name]
    shapes = (r"[/\\]+".join(map(re.escape, each.as_posix().split("/"))) for each in places)
    own_path = re.compile(rf"(?<![\w./])(?:{'|'.join(shapes)})(?![\w.-])")
    for file in sorted(files) if places else ():
        if file.suffix.lower() not in MEDIA_TYPES:
            text = file.read_text(encoding="utf-8", errors="replace")
            if found := own_path.search(text):
                line = text.count("\n", 0, found.start()) + 1
                raise UserError(
                    f"{file}, line {line}: {found[0]} is a path on this computer, which players "
                    "would see and do not have. Make it relative, as with Path(__file__).parent, "
                    "or list this file with --include to ship it as it is."
                )


def _laid_out(gathering: Gathering, folder: Path, entry: Entry, shipped: list[Path]) -> Manifest:
    rules = _file_of(entry.game)
    own = {file for file in gathering.files if not gathering.borrowed_from(file)}
    code = [file for file in own if file.suffix.lower() == ".py"]
    roots = [root for root in gathering.roots if any(file.is_relative_to(root) for file in code)]
    cwd = Path.cwd().resolve() if gathering.uses_cwd else rules.parent
    top = _common(cwd, *roots)
    for file in sorted(own):
        wider = _common(top, file.parent)
        # Its path in the build would reveal the names of folders on the maker's computer.
        if wider != top and (not wider.name or wider in Path.home().resolve().parents):
            raise UserError(f"{file} is too far from the game to go in. Copy it into {folder}.")
        top = wider

    def place(path: Path) -> str:
        if root := gathering.borrowed_from(path):
            return (_INSTALLED / path.relative_to(root)).as_posix()
        return path.relative_to(top).as_posix()

    # A folder with no __init__.py has no file to import, and must not be mistaken for a library.
    bases = [*roots, *gathering.installed.values()]
    held = [(base, file) for base in bases for file in gathering.files if base in file.parents]
    taken = {file.relative_to(base).parts[0] for base, file in held if file.suffix == ".py"}
    taken -= {*sys.stdlib_module_names, "arcadekit"}
    return Manifest(
        folder,
        top,
        dict(sorted((place(file), file) for file in gathering.files)),
        sorted(each for each in gathering.imports if each.name.partition(".")[0] not in taken),
        shipped,
        dict(sorted(gathering.left_out.items())),
        _unnamed(gathering, rules),
        entry.game.__module__,
        place(rules),
        [*map(place, roots), *[_INSTALLED] * (own != gathering.files)],
        place(cwd),
    )


def _unnamed(gathering: Gathering, rules: Path) -> list[Path]:
    """What else lies near the game's files. Those most like a file that went in come first."""
    package = package_of(rules)
    data = [file for file in gathering.files if _kind(file) in (_Kind.ASSETS, _Kind.DATA)]
    near = {path for file in (rules, *data) for path in file.parent.iterdir()}
    near = {path for path in near if path.suffix != ".py" and path.name not in _NOT_FOR_PLAYERS}
    if package:
        near |= {file for file in files_under(package) if file.name != "__main__.py"}
    accounted_for = {*gathering.files, *gathering.left_out}
    accounted_for |= {folder for file in accounted_for for folder in file.parents}
    unnamed = [path for path in near - accounted_for if not gathering.why_private(path)]
    kinds = {(file.parent, file.suffix) for file in data}
    return sorted(unnamed, key=lambda path: ((path.parent, path.suffix) not in kinds, path))


def _common(*paths: Path) -> Path:
    """The folder that holds them all. Paths on two Windows drives have none."""
    is_one_drive = len({path.anchor for path in paths}) == 1
    return Path(os.path.commonpath(paths) if is_one_drive else paths[0].anchor)


def _file_of(kind: type) -> Path:
    return Path(str(sys.modules[kind.__module__].__file__)).resolve()


def _kind(file: Path) -> _Kind:
    if file.suffix.lower() == ".py":
        return _Kind.CODE
    if is_licence(file):
        return _Kind.LICENCES
    return _Kind.ASSETS if file.suffix.lower() in ASSET_TYPES else _Kind.DATA


def _start_every_mode(source: Source, entry: Entry) -> None:
    """Start each mode with its view, so that `source` learns which files they read."""
    # The first use of this opens images and JSON files in assets/. Get that done here, or
    # they would count as read by the game, and be shipped.
    _ = read_images(assets_of(entry.game), media).may_animate
    for mode in entry.game.modes:
        replay = Setup.of(entry, mode, 0).begin()
        with source.noting_data(), crashes(entry, replay):
            entry.view(replay.start(entry.game))
