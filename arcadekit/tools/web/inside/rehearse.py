"""Runs under Pyodide, with the page's standard library.

It lays the files out as the page will, compiles them, and plays each replay with its view.
"""

import ast
import json
import marshal
import os
import sys
from functools import cache, partial
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from types import CodeType
from typing import Any

WORK = Path("/work")
# Such bytecode is used without a look at its source.
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def lay_out(with_source: str) -> None:
    """The bytecode goes to WORK as well. A game keeps its source, for its tracebacks."""
    for folder, _, names in os.walk(WORK / "root"):
        for file in (Path(folder, name) for name in names):
            place, data = "/" / file.relative_to(WORK / "root"), file.read_bytes()
            if place.suffix == ".py":
                keeps_source = place.is_relative_to(with_source)
                try:
                    code = compile_for_page(data, place)
                except SyntaxError:
                    # Importing it will say so, if anything ever does.
                    write(place, data)
                    continue
                compiled = Path(cache_from_source(place) if keeps_source else f"{place}c")
                for root in (Path("/"), WORK / "root"):
                    write(root / compiled.relative_to("/"), UNCHECKED + marshal.dumps(code))
                if not keeps_source:
                    file.unlink()
                    continue
            write(place, data)
    sys.path_importer_cache.clear()


def compile_for_page(source: bytes, place: Path) -> CodeType:
    """arcadekit and msgspec lose their docstrings and their functions' annotations, to be smaller.

    Nothing reads those in a page. The annotations of a class's fields are read, and so are kept.
    """
    if place.parts[4:5] not in (("arcadekit",), ("msgspec",)):
        return compile(source, str(place), "exec", dont_inherit=True, optimize=0)
    tree = ast.parse(source, str(place))
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return compile(tree, str(place), "exec", dont_inherit=True, optimize=2)


def write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


@cache
def load_games() -> list[Any]:
    from arcadekit.core import kernel
    from arcadekit.platforms.web import page

    # The Python kernel takes over in silence, and the page would only be slow.
    if kernel.NAME != "compiled":
        raise RuntimeError("the page's compiled kernel did not load. Reinstall arcadekit.")
    return page.load_games()  # type: ignore[attr-defined]


def load_game(number: int) -> Any:
    return load_games()[number]


def main() -> None:
    job = json.loads((WORK / "job.json").read_bytes())
    lay_out(job["game"])
    # This is tools/rehearsal/playing.py, which is no part of the page.
    playing: dict[str, Any] = {"__name__": "playing"}
    exec((WORK / "playing.py").read_bytes(), playing)
    from arcadekit.platforms.web import media

    for number, folder in enumerate(job["runs"]):
        playing["rehearse"](partial(load_game, number), media, job["game"], WORK / folder)


main()
