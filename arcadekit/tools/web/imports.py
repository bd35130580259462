"""Follows imports from the page and the games, to find the code that a page needs."""

import ast
import re
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from encodings import search_function
from importlib.metadata import packages_distributions, version
from importlib.util import find_spec, resolve_name
from pathlib import Path

from arcadekit.core.errors import UserError
from arcadekit.tools.imports import imports_in, parse
from arcadekit.tools.source import FRAMEWORK

COMPILED = (".so", ".pyd", ".dylib", ".dll")
_PAGE = "arcadekit.platforms.web.page"
_ONLINE = "arcadekit.cabinet.screens.online"
"""All of online play is reached through this package, which only a page with a relay needs."""
_DESKTOP = ("cli", "platforms.desktop", "tools")
_DESKTOP_LIBRARIES = ("arcade", "pyglet", "tkinter", "turtle", "curses")
_SUPPLIED = ("arcadekit_assets", "msgspec", "pymunk")
# The framework imports these only to find games, and a page knows its own.
_FOR_FINDING = ("importlib.metadata", "tomllib")
_NEEDED_BY_WORD = {
    "strptime": "_strptime",
    "urllib": "ipaddress",
    "gettext": "locale",
}
"""Large modules that the framework never needs, each by a word of code that may need it."""


@dataclass
class Needs:
    standard: set[str] = field(default_factory=set)
    """Names that may be modules of the standard library."""
    files: dict[str, Path] = field(default_factory=dict)
    """The framework's and the libraries', by their place among the installed packages."""
    libraries: set[str] = field(default_factory=set)
    physics: bool = False
    """Whether any of the code imports pymunk."""
    online: bool = False

    def add_supplied(self, place: str, file: Path) -> None:
        """Add a file of a library that was built for the page."""
        self.files[place] = file
        if file.suffix == ".py":
            self.want(each.name for each in imports_in(file) if not each.optional)
            self.want(_unseen_imports(file))

    def want(self, names: Iterable[str]) -> None:
        for name in names:
            top = name.partition(".")[0]
            if top in sys.stdlib_module_names:
                self.standard.add(name)
            elif top == "pymunk":
                self.physics = True


def metadata_of(libraries: set[str]) -> dict[str, bytes]:
    """Enough for a library to look up its own version, by place."""
    providers = packages_distributions() if libraries else {}
    return {
        f"{re.sub('[-.]', '_', name)}-{version(name)}.dist-info/METADATA": (
            f"Name: {name}\nVersion: {version(name)}\n".encode()
        )
        for library in libraries
        for name in providers.get(library, ())
    }


def needs_of(code: Collection[Path], libraries: set[str], online: bool) -> Needs:
    """`code` is the games', and `libraries` are the names in it that are not their own.

    Raises UserError with every line that needs what a page lacks.
    """
    needs, refusals = Needs(online=online), []
    _add_framework(needs, _PAGE)
    if online:
        _add_qr_encoder(needs)
    # A game may have a method of its own by that name.
    has_own = any(b"def paint(" in file.read_bytes() for file in code)
    for file in code:
        words = set(re.findall(r"\w+|import \*", file.read_text("utf-8", "replace")))
        for name, module in _lazy_names():
            if words & {name, "import *"}:
                _add_framework(needs, module)
        lines = dict.fromkeys(() if has_own else _paint_lines(file), "View.paint draws with Arcade")
        needs.want(_unseen_imports(file))
        for name, _, line, optional in imports_in(file):
            lack = _add(needs, name, libraries)
            if lack and not optional:
                lines.setdefault(line, lack)
        refusals += [f"{file}, line {line}: {lack}." for line, lack in sorted(lines.items())]
    if refusals:
        advice = "A page has none of that. For the desktop, build without --web."
        raise UserError("\n".join([*refusals, advice]))
    return needs


def _add_qr_encoder(needs: Needs) -> None:
    """For a room's QR code. The rest of segno would bring in much of the standard library."""
    spec = find_spec("segno")
    assert spec is not None
    assert spec.origin is not None
    for name in ("encoder.py", "consts.py"):
        needs.add_supplied(f"segno/{name}", Path(spec.origin).with_name(name))


def _absolute_imports(file: Path, package: str) -> Iterator[str]:
    for imported in imports_in(file):
        with suppress(ImportError):
            yield resolve_name(imported.name, package)


def _unseen_imports(file: Path) -> Iterator[str]:
    """Modules that Python imports on behalf of a game's or a library's file."""
    source = file.read_bytes()
    yield from (module for word, module in _NEEDED_BY_WORD.items() if word.encode() in source)
    yield from _codecs_in(file)


def _codecs_in(file: Path) -> Iterator[str]:
    """Python imports a codec's module when code first asks for that encoding."""
    if not re.search(rb"encod|decode", file.read_bytes()):
        return
    for call in (node for node in ast.walk(parse(file)) if isinstance(node, ast.Call)):
        names = [each.value for each in call.keywords if each.arg == "encoding"]
        if isinstance(call.func, ast.Attribute) and call.func.attr in ("encode", "decode"):
            names += call.args[:2]
        for name in names:
            if isinstance(name, ast.Constant) and isinstance(name.value, str):
                codec = search_function(name.value.lower())
                if codec and codec.incrementaldecoder:
                    yield codec.incrementaldecoder.__module__


def _paint_lines(file: Path) -> Iterator[int]:
    for node in ast.walk(parse(file)):
        match node:
            case ast.Call(ast.Attribute(ast.Name("self" | "view"), "paint"), args, keywords):
                if len(args) + len(keywords) == 2:
                    yield node.lineno


def _lazy_names() -> Iterator[tuple[str, str]]:
    """The names that `arcadekit` loads on first use, each with its module."""
    for node in ast.walk(parse(FRAMEWORK / "__init__.py")):
        if isinstance(node, ast.ImportFrom) and node.module:
            yield from ((alias.name, node.module) for alias in node.names)


def _add(needs: Needs, name: str, libraries: set[str]) -> str | None:
    """Add what a game imports, or say why a page cannot have it."""
    top = name.partition(".")[0]
    if top in _DESKTOP_LIBRARIES:
        return f"{top} needs a desktop's window"
    if top == "arcadekit":
        _add_framework(needs, name)
    elif top in libraries and not _add_library(needs, top):
        return f"{top} is a compiled library"
    needs.want([name])
    return None


def _add_framework(needs: Needs, name: str) -> None:
    stem = FRAMEWORK.parent.joinpath(*name.split("."))
    file = next((f for f in (stem / "__init__.py", stem.with_suffix(".py")) if f.is_file()), None)
    # Some systems would take the class in `from arcadekit.view import View` for view.py.
    if not file or not name.islower() or name.removeprefix("arcadekit.").startswith(_DESKTOP):
        return
    if name.startswith(_ONLINE) and not needs.online:
        return
    if (place := file.relative_to(FRAMEWORK.parent).as_posix()) in needs.files:
        return
    needs.files[place] = file
    package = place.rpartition("/")[0]
    needs.files |= {f"{package}/{data.name}": data for data in file.parent.glob("*.json")}
    _add_framework(needs, name.rpartition(".")[0] or name)
    needs.want(_codecs_in(file))
    for each in _absolute_imports(file, package.replace("/", ".")):
        top = each.partition(".")[0]
        if top == "arcadekit":
            _add_framework(needs, each)
        elif not each.startswith(_FOR_FINDING):
            needs.want([each])


def _add_library(needs: Needs, top: str) -> bool:
    """Add all of a library, and those that it imports. False if it has compiled code."""
    spec = None if top in (*needs.libraries, *_SUPPLIED) else find_spec(top)
    if spec is None:
        return True
    files = {}
    for folder in map(Path, spec.submodule_search_locations or ()):
        for file in filter(Path.is_file, folder.rglob("*")):
            inside = file.relative_to(folder.parent)
            if not {"__pycache__", "tests"} & {*inside.parts} and file.suffix != ".pyi":
                files[inside.as_posix()] = file
    if spec.origin and not files:
        files[Path(spec.origin).name] = Path(spec.origin)
    if any(file.suffix in COMPILED for file in files.values()):
        return False
    needs.libraries.add(top)
    needs.files |= files
    for place in (place for place in files if place.endswith(".py")):
        needs.want(_unseen_imports(files[place]))
        for name in _absolute_imports(files[place], place.rpartition("/")[0].replace("/", ".")):
            other = name.partition(".")[0]
            needs.want([name])
            if other not in (*sys.stdlib_module_names, *_DESKTOP_LIBRARIES, "__main__", ""):
                _add_library(needs, other)
    return True
