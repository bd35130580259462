"""The program that a standalone build runs. The game lies beside it, as plain files."""

import json
import os
import sys
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import arcadekit as ak
from arcadekit.catalog import entry_for
from arcadekit.catalog.loader import import_file
from arcadekit.tools.freezing.console import errors_shown


def main() -> None:
    here = Path(__file__).resolve().parent
    mark = json.loads((here / "arcadekit-build.json").read_text(encoding="utf-8"))
    load = partial(_load_game, here, mark)
    match sys.argv[1:]:
        case ["--rehearse", folder]:
            # `arcadekit build` runs this, so no error may wait in a window.
            from arcadekit.platforms.desktop import media
            from arcadekit.tools.rehearsal.playing import rehearse

            game_folder = str((here / "game").resolve())
            rehearse(lambda: entry_for(load()), media, game_folder, Path(folder))
        case _:
            # Ahead of the player's own options, which therefore win.
            sys.argv[1:1] = mark["options"]
            with errors_shown(mark["program"], mark["title"]):
                ak.launch(load())


def _load_game(here: Path, mark: dict[str, Any]) -> Any:
    sys.dont_write_bytecode = True
    sys.path += [str((here / root).resolve()) for root in mark["roots"]]
    _go_to(here / mark["folder"])
    if mark["module"].startswith("arcadekit_game_"):
        module = import_file((here / mark["file"]).resolve())
    else:
        module = import_module(mark["module"])
    return getattr(module, mark["game"])


def _go_to(folder: Path) -> None:
    """Change to the folder that the game's relative paths start from.

    Paths that the player gave are made absolute first, so that they keep their meaning.
    """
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
