"""What a game's code imports, and which files its code and its maps name."""

import ast
import html
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from unicodedata import normalize

BLANK = "\0"
"""In a name, a part that is worked out as the game runs: the {n} of f"level{n}.txt"."""
_FIELD = re.compile(r"\{[^{}]*\}|%[-0-9.]*[sdi]")
_JOINING = {"Path", "PurePath", "join", "joinpath", "glob", "rglob"}
_LISTING = {"iterdir", "listdir", "scandir", "walk"}
_PASSING = {"resolve", "absolute", "str", "expanduser"}
_IMPORTING = {"import_module", "__import__", "iter_modules", "walk_packages"}
_REFERRING = (".tmx", ".tsx", ".tx", ".xml", ".tmj", ".tsj", ".tj", ".json")
_LONGEST_NAME, _MOST_BLANKS = 260, 4


class Code:
    """One Python file, read but not run."""

    def __init__(self, file: Path) -> None:
        self._nodes: list[ast.AST] = []
        # A file that does not parse is not imported by a game that works.
        with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
            self._nodes = list(_running(ast.parse(file.read_bytes())))
        self._values = {
            target.id: node.value
            for node in self._nodes
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
            for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
            if isinstance(target, ast.Name) and not isinstance(node.value, ast.Name)
        }
        self.texts = {
            node.value
            for node in self._nodes
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }
        self.imports_by_name = any(_called(node) in _IMPORTING for node in self._nodes)

    def imports(self) -> Iterator[tuple[str, int, int]]:
        """Each name that may be a module, with its count of leading dots and its line."""
        for node in self._nodes:
            if isinstance(node, ast.Import):
                yield from ((alias.name, 0, node.lineno) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                for name in ("", *(alias.name for alias in node.names if alias.name != "*")):
                    yield f"{node.module or ''}.{name}".strip("."), node.level, node.lineno
            elif isinstance(node, ast.Call) and node.args and _called(node) in _IMPORTING:
                name = self._name(node.args[0])
                if re.fullmatch(r"\w[\w.]*", name):
                    yield name, 0, node.lineno

    def names(self) -> set[str]:
        """Every text and path that the code writes out or builds."""
        whole = [node for node in self._nodes if isinstance(node, ast.expr)]
        # "*.txt" alone is not a name where the code says `LEVELS.glob("*.txt")`.
        parts = {part for node in whole for part in self._parts(node)}
        found = {self._name(node) for node in whole if node not in parts}
        # "hero:run" is a tag of the sprite sheet "hero".
        found |= {name.partition(":")[0] for name in found if re.fullmatch(r"[^:]+:\S.*", name)}
        return {name for name in found if 0 < len(name) < _LONGEST_NAME and "\n" not in name}

    def _parts(self, node: ast.expr) -> list[ast.expr]:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            return [node.left, node.right]
        if isinstance(node, ast.Call) and _called(node) in _JOINING | _LISTING | _PASSING:
            owner = [node.func.value] if isinstance(node.func, ast.Attribute) else []
            return [*owner, *node.args]
        return []

    def _name(self, node: ast.expr, depth: int = 0) -> str:
        def of(part: ast.expr) -> str:
            return self._name(part, depth + 1) if depth < 8 else BLANK

        if parts := self._parts(node):
            steps = [of(part) for part in parts]
            if _called(node) in ("glob", "rglob"):
                steps[-1] = re.sub(r"\*+|\?|\[.+?\]", BLANK, steps[-1])
            # An unknown start, such as `Path(__file__).parent`, is the game's own folder.
            while steps and steps[0] == BLANK:
                del steps[0]
            return "/".join([*steps, *[BLANK] * (_called(node) in _LISTING)]) or BLANK
        match node:
            case ast.Constant(str(text)):
                return _FIELD.sub(BLANK, text.replace(BLANK, "\n"))
            case ast.JoinedStr(pieces):
                return "".join(map(of, pieces))
            case ast.FormattedValue(value):
                return of(value)
            case ast.Call(ast.Attribute(_, "home"), []):
                return "~"
            case ast.BinOp(left, ast.Add(), right):
                return of(left) + of(right)
            case ast.BinOp(left, ast.Mod()) | ast.Call(ast.Attribute(left, "format")):
                return of(left)
            case ast.Name(name) if name in self._values and name.isupper():
                return of(self._values[name])
            case ast.Name(name) if name in self._values and self._parts(self._values[name]):
                return of(self._values[name])
        return BLANK


def _running(node: ast.AST) -> Iterator[ast.AST]:
    """Every node but those under `if TYPE_CHECKING:`."""
    nodes = [node]
    while nodes:
        yield (node := nodes.pop())
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            nodes += node.orelse
        else:
            nodes += ast.iter_child_nodes(node)


def _called(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "attr", None) or getattr(function, "id", ""))


class Finder:
    """Finds the files that a name stands for.

    A blank stands for a number or one of the game's `texts`; in a folder that the name spells
    out, for anything.
    """

    def __init__(self, texts: set[str]) -> None:
        self._texts = texts
        self._listing = cache(_listing)

    def files(self, name: str, base: Path, bare: tuple[str, ...] = ()) -> list[Path]:
        """From the folder `base`. A file of a type in `bare` also goes by its stem."""
        *folders, last = name.removeprefix(f"{BLANK}/").replace("\\", "/").split("/")
        if folders[:1] == [""] or not any(map(str.isalpha, name)):
            return []
        paths, is_inside = [base], False
        with suppress(OSError, ValueError):
            for step in folders:
                if BLANK in step:
                    paths = list(self._matching(step, paths, (), is_inside))
                else:
                    paths = [path / step for path in paths]
                    is_inside = is_inside if step in ("", ".") else step != ".."
                paths = list(filter(Path.is_dir, paths))
            return list(filter(Path.is_file, self._matching(last, paths, bare, is_inside)))
        return []

    def _matching(
        self, step: str, folders: list[Path], bare: tuple[str, ...], is_inside: bool
    ) -> Iterator[Path]:
        pieces = re.split(f"{BLANK}+", step)
        for listing in (self._listing(folder, bare) for folder in folders):
            if len(pieces) == 1:
                yield from listing.get(step, ())
            elif len(pieces) <= _MOST_BLANKS + 1:
                shape = re.compile("(.+)".join(map(re.escape, pieces)))
                for match in filter(None, map(shape.fullmatch, listing)):
                    if is_inside or all(p.isdigit() or p in self._texts for p in match.groups()):
                        yield from listing[match[0]]


def _listing(folder: Path, bare: tuple[str, ...]) -> dict[str, list[Path]]:
    """What is in the folder, by each name that it goes by."""
    listing: dict[str, list[Path]] = {}
    for path in folder.iterdir():
        suffix = path.suffix.lower()
        names = {path.name, *([path.stem, path.stem + suffix] if suffix in bare else [])}
        if suffix in bare and Path(path.stem).suffix.lower() in bare:
            names.add(Path(path.stem).stem)
        # macOS stores an accent apart from its letter, and a keyboard types them as one.
        for name in names | {normalize("NFC", name) for name in names}:
            listing.setdefault(name, []).append(path)
    return listing


def names_in_data(file: Path, types: Iterable[str]) -> set[str]:
    """The files of these types that a Tiled map, a tileset or a sprite sheet's JSON refers to."""
    if file.suffix.lower() not in _REFERRING:
        return set()
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    is_xml = text.lstrip().startswith("<")
    endings = "|".join(map(re.escape, {*types, *_REFERRING}))
    names = set()
    for quoted in re.findall(rf'(?i)"[^"\n]{{1,{_LONGEST_NAME}}}(?:{endings})"', text):
        with suppress(ValueError):
            names.add(html.unescape(quoted[1:-1]) if is_xml else json.loads(quoted))
    return names
