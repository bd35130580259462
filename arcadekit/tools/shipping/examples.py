"""The examples that come with arcadekit, as the start of someone's own game."""

import ast
from pathlib import Path
from typing import NamedTuple

from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.tools.imports import parse
from arcadekit.tools.manifest.folders import files_under
from arcadekit.tools.source import FRAMEWORK

EXAMPLES = FRAMEWORK.parent / "examples"


class Example(NamedTuple):
    """One file, or a package with a rules.py and assets of its own."""

    name: str
    file: Path
    """The file that has the game's class."""
    game: ast.ClassDef
    bot: str | None

    @property
    def is_package(self) -> bool:
        return self.file.parent != EXAMPLES

    def other_modules(self) -> dict[str, bytes]:
        """The rest of a package's code. Its imports are relative, so it works under any name."""
        files = self.file.parent.glob("*.py") if self.is_package else ()
        return {file.name: file.read_bytes() for file in files if file != self.file}

    def rules(self, names: dict[str, str]) -> str:
        """Its code, with these attributes of the game set to these expressions."""
        lines = self.file.read_text(encoding="utf-8").splitlines(keepends=True)
        first = self.game.body[ast.get_docstring(self.game) is not None]
        start = min(node.lineno for node in (first, *getattr(first, "decorator_list", ()))) - 1
        for node in self.game.body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in names:
                for number in range(node.lineno - 1, node.end_lineno or node.lineno):
                    lines[number] = ""
        written = "".join(f"    {name} = {value}\n" for name, value in names.items())
        lines.insert(start, written + "\n" * isinstance(first, ast.FunctionDef))
        return "".join(lines)

    def assets(self) -> dict[str, bytes]:
        """Its assets by their paths. One file has those of examples/assets that it names."""
        if self.is_package:
            own = self.file.with_name("assets")
            return {
                each.relative_to(own).as_posix(): each.read_bytes() for each in files_under(own)
            }
        values = [
            node.value for node in ast.walk(parse(self.file)) if isinstance(node, ast.Constant)
        ]
        paths = [value for value in values if isinstance(value, str) and "/" in value]
        steps = {step for path in paths for step in path.split("/")}
        folder = EXAMPLES / "assets"
        return {
            file.relative_to(folder).as_posix(): file.read_bytes()
            for file in files_under(folder)
            if file.relative_to(folder).parts[0] in (self.file.stem, *steps)
        }


def examples() -> dict[str, Example]:
    found = {}
    for file in sorted([*EXAMPLES.glob("*.py"), *EXAMPLES.glob("*/rules.py")]):
        # Another package may also have installed files into a folder called examples.
        if b"import arcadekit as ak" in (text := file.read_bytes()):
            classes = [node for node in ast.parse(text).body if isinstance(node, ast.ClassDef)]
            games, bots = (_based_on(base, classes) for base in ("ak.Game", "ak.Bot"))
            if games:
                name = file.stem if file.parent == EXAMPLES else file.parent.name
                found[name] = Example(name, file, games[-1], bots[-1].name if bots else None)
    return found


def example_named(name: str) -> Example:
    known = examples()
    if example := known.get(name.lower().removesuffix(".py")):
        return example
    raise UserError(
        f"There is no example {name!r}.{did_you_mean(name, known)} "
        f"Choose from: {', '.join(known) or 'none'}."
    )


def _based_on(base: str, classes: list[ast.ClassDef]) -> list[ast.ClassDef]:
    return [c for c in classes if any(ast.unparse(b).partition("[")[0] == base for b in c.bases)]
