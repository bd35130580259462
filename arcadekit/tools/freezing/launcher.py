"""The program that a standalone build runs. The game lies beside it, as plain files."""

import json
import sys
from contextlib import chdir
from importlib import import_module
from pathlib import Path

import arcadekit as ak
from arcadekit import catalog


def main() -> None:
    here = Path(__file__).resolve().parent
    mark = json.loads((here / "arcadekit-build.json").read_text(encoding="utf-8"))
    sys.dont_write_bytecode = True
    sys.path += [str(here / root) for root in mark["roots"]]
    # The game may load a map by a path from the folder that it was built in.
    with chdir(here / mark["folder"]):
        if mark["module"].startswith("arcadekit_game_"):
            module = catalog._import_file(here / mark["file"])
        else:
            module = import_module(mark["module"])
    ak.launch(getattr(module, mark["game"]))


if __name__ == "__main__":
    main()
