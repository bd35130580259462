"""Runs under Pyodide, with the page's standard library.

It lays the files out as the page will, compiles them, and plays each replay with its view.
"""

import json
import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from traceback import extract_tb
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
                    level = 2 if place.parts[4:5] == ("arcadekit",) else 0
                    code = compile(data, str(place), "exec", dont_inherit=True, optimize=level)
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


def write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def play(replays: list[tuple[int, str]], compare: bool) -> dict[str, int]:
    """The first second that differs, for each replay in which one does."""
    from arcadekit.core import kernel
    from arcadekit.platforms.web import media, page
    from arcadekit.render.media import supply
    from arcadekit.replay.replay import Replay

    # The Python kernel takes over in silence, and the page would only be slow.
    if kernel.NAME != "compiled":
        raise RuntimeError("the page's compiled kernel did not load. Reinstall arcadekit.")
    supply(media)
    entries, differing = page.load_games(), {}  # type: ignore[attr-defined]
    for game, file in replays:
        replay = Replay.load(WORK / file)
        run = replay.start(entries[game].game)
        view = entries[game].view(run)
        for pads in replay.tape:
            view.step(*pads)
            recorded = replay.digest_at(run.tick)
            if compare and recorded is not None and recorded != run.digest():
                differing[file] = run.tick
                break
    return differing


def main() -> None:
    job = json.loads((WORK / "job.json").read_bytes())
    lay_out(job["game"])
    outcome: dict[str, Any]
    try:
        outcome = {"differing": play(job["replays"], job["compare"])}
    except Exception as error:
        lines = [(frame.filename, frame.lineno) for frame in extract_tb(error.__traceback__)]
        outcome = {"error": f"{type(error).__name__}: {error}", "lines": lines}
    (WORK / "outcome.json").write_text(json.dumps(outcome), encoding="utf-8")


main()
