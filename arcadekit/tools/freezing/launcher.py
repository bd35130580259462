"""The program that a standalone build runs. The game lies beside it, as plain files."""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

import arcadekit as ak
from arcadekit.catalog.loader import import_file
from arcadekit.tools.freezing.console import errors_shown


def main() -> None:
    here = Path(__file__).resolve().parent
    mark = json.loads((here / "arcadekit-build.json").read_text(encoding="utf-8"))
    with errors_shown(mark["program"], mark["title"]):
        sys.dont_write_bytecode = True
        sys.path += [str((here / root).resolve()) for root in mark["roots"]]
        _go_to(here / mark["folder"])
        if mark["module"].startswith("arcadekit_game_"):
            module = import_file((here / mark["file"]).resolve())
        else:
            module = import_module(mark["module"])
        ak.launch(getattr(module, mark["game"]))


def _go_to(folder: Path) -> None:
    """The game may load a map by a path from there. The player's paths keep their meaning."""
    for n, word in enumerate(sys.argv[1:], 1):
        if sys.argv[n - 1] == "--level":
            sys.argv[n] = str(Path(word).absolute())
        elif word.startswith("--level="):
            sys.argv[n] = f"--level={Path(word.partition('=')[2]).absolute()}"
    if home := os.environ.get("ARCADEKIT_HOME"):
        os.environ["ARCADEKIT_HOME"] = str(Path(home).absolute())
    os.chdir(folder)


if __name__ == "__main__":
    main()
