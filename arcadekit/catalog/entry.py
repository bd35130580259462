"""A game together with its view and its bot."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, get_args
from zlib import crc32

from arcadekit.core.bots import Bot
from arcadekit.core.controls import Control, Stick, check_modes_exist
from arcadekit.core.errors import UserError
from arcadekit.core.game import Game, source_files
from arcadekit.core.modes import KNOWN_FIELDS
from arcadekit.core.pad import Button
from arcadekit.core.progress import Progress
from arcadekit.core.text import Text
from arcadekit.render.assets import IMAGE_TYPES, SOUND_TYPES
from arcadekit.replay.origin import code_checksum
from arcadekit.view.view import View

T = TypeVar("T")
_MOST_STAMPED = 300
"""In a folder with more files than this, the stamp is new at every launch."""


@dataclass(frozen=True)
class Entry:
    """A game with its view and bot. `path` is set when it was not found by entry point."""

    game: type[Game]
    view: type[View[Any]] = View
    bot: type[Bot[Any]] | None = None
    path: Path | None = None

    @cached_property
    def stamp(self) -> str:
        """Changes with the game's code, and with any file near it that could be a level."""
        folders = [file.parent for file in source_files(self.game)[:1]]
        facts: list[object] = []
        with suppress(OSError):
            for path in (path for folder in folders for path in sorted(folder.iterdir())):
                if len(facts) + len(folders) > _MOST_STAMPED:
                    return os.urandom(8).hex()
                if path.name.startswith((".", "__pycache__")) or not path.exists():
                    continue
                if path.is_dir():
                    folders += [] if (path / "pyvenv.cfg").exists() else [path]
                elif path.suffix.lower() not in (*IMAGE_TYPES, *SOUND_TYPES, ".akreplay"):
                    facts.append((path.name, (about := path.stat()).st_size, about.st_mtime))
        return f"{code_checksum(self.game)}{crc32(repr(facts).encode()):08x}"


@dataclass(frozen=True)
class Broken:
    """An installed game that does not load."""

    id: str
    problem: str


def entry_for(
    game: type[Game], view: type[View[Any]] | None = None, path: Path | None = None
) -> Entry:
    """Looks for the view and bot in the game's module, then in view.py and bot.py beside it."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise UserError(f"{game!r} is not a subclass of arcadekit.Game.")
    _check_declaration(game)
    return Entry(
        game, view or partner_of(game, View, "view") or View, partner_of(game, Bot, "bot"), path
    )


def game_of(target: Any) -> type[Game]:
    if not isinstance(target, ModuleType):
        return target  # type: ignore[no-any-return]
    if games := _subclasses_in(target, Game):
        return games[-1]
    raise UserError(f"{target.__file__} has no subclass of arcadekit.Game.")


def _check_declaration(game: type[Game]) -> None:
    size: Any = game.size
    progress = getattr(game, "progress", None)
    is_pair = isinstance(size, tuple | list) and len(size) == 2
    needs = {
        "size must be a width and a height in whole pixels, such as (800, 600)": is_pair
        and all(isinstance(side, int) and side > 0 for side in size),
        "modes must map at least one name to a tuning": isinstance(game.modes, Mapping)
        and len(game.modes) > 0
        and all(isinstance(name, str) for name in game.modes),
        "a mode's name must be a plain string, which is translated with no ak.Text": not (
            isinstance(game.modes, Mapping) and any(isinstance(name, Text) for name in game.modes)
        ),
        "a mode with players, difficulty or daily must be a frozen dataclass": isinstance(
            game.modes, Mapping
        )
        and not any(
            isinstance(tuning, dict) and tuning.keys() & KNOWN_FIELDS
            for tuning in game.modes.values()
        ),
        "controls must map buttons to texts": isinstance(game.controls, Mapping)
        and all(
            isinstance(b, Button | Stick) and isinstance(t, str | Control)
            for b, t in game.controls.items()
        ),
        "a Control with keys is for one button": not any(
            isinstance(job, Control)
            and job.keys
            and not (isinstance(key, Button) and len(key) == 1)
            for key, job in (game.controls.items() if isinstance(game.controls, Mapping) else ())
        ),
        'uses_pointer must be True, False, "screen" or "world"': game.uses_pointer
        in (0, 1, "screen", "world"),
        "progress must be made, as in progress = Purse()": not (
            isinstance(progress, type) and issubclass(progress, Progress)
        ),
        "id and title must be texts": isinstance(game.id, str) and isinstance(game.title, str),
    }
    for need, met in needs.items():
        if not met:
            raise UserError(f"{game.__name__}: {need}.")
    check_modes_exist(game.__name__, game.controls, game.modes)


def _subclasses_in(module: ModuleType, base: type[T]) -> list[type[T]]:
    """The module's subclasses of `base`. Imported ones come first, and its own come last."""
    classes = [c for c in vars(module).values() if isinstance(c, type) and issubclass(c, base)]
    classes = [c for c in classes if not c.__module__.startswith("arcadekit.")]
    return sorted(classes, key=lambda c: c.__module__ == module.__name__)


def partner_of(game: type[Game], base: type[T], sibling: str) -> type[T] | None:
    for ancestor in game.__mro__[: game.__mro__.index(Game)]:
        if (module := sys.modules.get(ancestor.__module__)) is None:
            continue
        found = [c for c in _subclasses_in(module, base) if _serves(c, game)]
        if not found and module.__package__ and find_spec(f"{module.__package__}.{sibling}"):
            beside = import_module(f"{module.__package__}.{sibling}")
            found = [c for c in _subclasses_in(beside, base) if _serves(c, game)]
        if found:
            return found[-1]
    return None


def _serves(partner: type, game: type[Game]) -> bool:
    """Whether this view or bot is for this game. A `View[OtherGame]` is not."""
    named = [arg for base in getattr(partner, "__orig_bases__", ()) for arg in get_args(base)]
    games = {arg.__name__ for arg in named if isinstance(arg, type) and issubclass(arg, Game)}
    return not games or any(ancestor.__name__ in games for ancestor in game.__mro__)
