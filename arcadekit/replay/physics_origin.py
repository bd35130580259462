"""Why a physics run may not play again here: pymunk rounds differently on each system."""

import sys
from pathlib import Path
from types import ModuleType

from arcadekit.core.game import Game, source_files
from arcadekit.core.text import Text
from arcadekit.replay.header import Header

_PHYSICS_MODULES = ("arcadekit.physics", "pymunk")
_PLACES = {
    "emscripten": Text("in a browser"),
    "linux": Text("on a Linux desktop"),
    "win32": Text("on a Windows desktop"),
    "darwin": Text("on a Mac's desktop"),
}


def physics_mismatch(header: Header, game: type[Game]) -> str | None:
    """The cause to give, if this is a physics run from another system and it has not held."""
    system = header.python.rpartition(" ")[2]
    if system in ("", sys.platform) or not uses_physics(game):
        return None
    place = _PLACES.get(system, Text("on another system"))
    return Text(
        "It was played {place}, where this game's physics rounds its numbers differently. "
        "It plays back only {place}.",
        place=place,
    )


def uses_physics(game: type[Game]) -> bool:
    """Whether its module or one of its helpers has imported pymunk or `Physics`."""
    folders = [file.parent for file in source_files(game)]
    unread, seen = [each.__module__ for each in game.__mro__], set()
    while unread:
        name = unread.pop()
        if name in _PHYSICS_MODULES or name.startswith("pymunk."):
            return True
        file = getattr(sys.modules.get(name), "__file__", None)
        if name not in seen and file and any(map(Path(file).resolve().is_relative_to, folders)):
            seen.add(name)
            unread += map(_module_of, vars(sys.modules[name]).values())
    return False


def _module_of(value: object) -> str:
    if isinstance(value, ModuleType):
        return value.__name__
    return str(getattr(value, "__module__", ""))
