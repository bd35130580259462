"""Where a build puts things in the page's file system, and the games that it has put there."""

import json
import os
import sys
from functools import cache
from importlib import import_module
from math import isqrt
from pathlib import Path
from typing import Any

from arcadekit.catalog import Entry, entry_for
from arcadekit.catalog.loader import import_file

PLAN = "/page/page.json"
LETTERS = "/page/letters.json"
FONT_LETTERS = "/page/font-letters.json"
GAME = "/game"
LIBRARIES = "/lib/python3.14/site-packages"


@cache
def plan() -> dict[str, Any]:
    return dict(json.loads(Path(PLAN).read_bytes()))


@cache
def known_as(path: Path) -> str:
    """The plan's name for a file, which a game may reach by a relative or roundabout path."""
    return os.path.abspath(path)  # noqa: PTH100


def page_corner(page: int, count: int, width: int, height: int) -> tuple[int, int]:
    """Where a frame of an animated file lies on the roughly square sheet that is made of them."""
    row, column = divmod(page, min(count, isqrt(count * height // width) + 1))
    return column * width, row * height


def load_games() -> list[Entry]:
    games = plan()["games"]
    # Entry.stamp is made from the files' times, which would be new at each visit. Using the
    # checksum as the time makes the stamp change only when the files do.
    for folder, _, names in os.walk(GAME):
        for name in names:
            os.utime(f"{folder}/{name}", (0, plan()["checksum"]))
    sys.path += dict.fromkeys(root for game in games for root in game["roots"])
    return [_load(game) for game in games]


def _load(game: dict[str, Any]) -> Entry:
    # A game may load a map by a path that is relative to the folder it was built in.
    Path(game["cwd"]).mkdir(parents=True, exist_ok=True)
    os.chdir(game["cwd"])
    if game["module"].startswith("arcadekit_game_"):
        module = import_file(Path(game["file"]))
    else:
        module = import_module(game["module"])
        if game["alias"]:
            sys.modules[game["alias"]] = module
    return entry_for(getattr(module, game["class"]))
