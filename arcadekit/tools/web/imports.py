"""Follows imports from the page and the games, to find the code that a page needs."""

import ast
import re
import sys
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from encodings import search_function
from importlib.metadata import packages_distributions, version
from importlib.util import find_spec, resolve_name
from pathlib import Path
from typing import NamedTuple

from arcadekit.core.errors import UserError
from arcadekit.tools.source import FRAMEWORK

COMPILED = (".so", ".pyd", ".dylib", ".dll")
_PAGE = "arcadekit.platforms.web.page"
_DESKTOP = ("cli", "platforms.desktop", "tools")
_DESKTOP_LIBRARIES = ("arcade", "pyglet", "tkinter", "turtle", "curses")
_SUPPLIED = ("arcadekit_assets", "msgspec", "pymunk")
# The framework imports these only to find games, and a page knows its own.
_FOR_FINDING = ("importlib.metadata", "tomllib")


class Import(NamedTuple):
    name: str
    line: int
    optional: bool
    """Whether the code goes on without it: in `try`, or under `if __name__ == "__main__"`."""


@dataclass
class Needs:
    standard: set[str] = field(default_factory=set)
    """Names that may be modules of the standard library."""
    files: dict[str, Path] = field(default_factory=dict)
    """The framework's and the libraries', by their place among the installed packages."""
    libraries: set[str] = field(default_factory=set)
    physics: bool = False
    """Whether any of the code imports pymunk."""

    def add_supplied(self, place: str, file: Path) -> None:
        """Add a file of a library that was built for the page."""
        self.files[place] = file
        if file.suffix == ".py":
            self.want(each.name for each in imports_in(file) if not each.optional)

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


def needs_of(code: Collection[Path], libraries: set[str]) -> Needs:
    """`code` is the games', and `libraries` are the names in it that are not their own.

    Raises UserError with every line that needs what a page lacks.
    """
    needs, refusals = Needs(), []
    _add_framework(needs, _PAGE)
    # A game may have a method of its own by that name.
    has_own = any(b"def paint(" in file.read_bytes() for file in code)
    for file in code:
        words = set(re.findall(r"\w+|import \*", file.read_text("utf-8", "replace")))
        for name, module in _lazy_names():
            if words & {name, "import *"}:
                _add_framework(needs, module)
        lines = dict.fromkeys(() if has_own else _paint_lines(file), "View.paint draws with Arcade")
        for name, line, optional in imports_in(file):
            lack = _add(needs, name, libraries)
            if lack and not optional:
                lines.setdefault(line, lack)
        refusals += [f"{file}, line {line}: {lack}." for line, lack in sorted(lines.items())]
    if refusals:
        advice = "A page has none of that. For the desktop, build without --web."
        raise UserError("\n".join([*refusals, advice]))
    return needs


def imports_in(file: Path, package: str = "") -> Iterator[Import]:
    """`from a import b` gives `a` and `a.b`. A text given to import_module counts too."""

    def visit(node: ast.AST, optional: bool) -> Iterator[Import]:
        match node:
            case ast.Import(names):
                yield from (Import(alias.name, node.lineno, optional) for alias in names)
            case ast.ImportFrom(module, names, level) if package or not level:
                base = resolve_name("." * level + (module or ""), package)
                for name in (base, *(f"{base}.{alias.name}" for alias in names)):
                    yield Import(name, node.lineno, optional)
            case ast.Call(function, [ast.Constant(str(name)), *_]) if ast.unparse(
                function
            ).endswith(("import_module", "__import__")):
                yield Import(name, node.lineno, optional)
            case ast.Call(keywords=keywords, args=args):
                texts = [each.value for each in keywords if each.arg == "encoding"]
                texts += args[:1] if ast.unparse(node.func).endswith(("encode", "decode")) else []
                yield from (Import(name, node.lineno, True) for name in _codecs(texts))
        for child in ast.iter_child_nodes(node):
            guarded = isinstance(node, ast.If | ast.Try) and child in node.body
            test = ast.unparse(node.test) if guarded and isinstance(node, ast.If) else ""
            if not test.endswith("TYPE_CHECKING"):
                spare = guarded and (_forgives(node) or test == "__name__ == '__main__'")
                yield from visit(child, optional or spare)

    return visit(parse(file), False)


def parse(file: Path) -> ast.Module:
    try:
        return ast.parse(file.read_bytes())
    # A file that does not parse is not imported by a game that works.
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def _codecs(texts: list[ast.expr]) -> Iterator[str]:
    for text in texts:
        if isinstance(text, ast.Constant) and isinstance(text.value, str):
            codec = search_function(text.value.lower())
            if codec and codec.incrementaldecoder:
                yield codec.incrementaldecoder.__module__


def _forgives(node: ast.AST) -> bool:
    caught = [ast.unparse(h.type) if h.type else "Exception" for h in getattr(node, "handlers", ())]
    return bool(re.search(r"ImportError|ModuleNotFoundError|Exception", " ".join(caught)))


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
    if (place := file.relative_to(FRAMEWORK.parent).as_posix()) in needs.files:
        return
    needs.files[place] = file
    package = place.rpartition("/")[0]
    needs.files |= {f"{package}/{data.name}": data for data in file.parent.glob("*.json")}
    _add_framework(needs, name.rpartition(".")[0] or name)
    for each, _, _ in imports_in(file, package.replace("/", ".")):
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
        for name, _, _ in imports_in(files[place], place.rpartition("/")[0].replace("/", ".")):
            other = name.partition(".")[0]
            needs.want([name])
            if other not in (*sys.stdlib_module_names, *_DESKTOP_LIBRARIES, "__main__", ""):
                _add_library(needs, other)
    return True
