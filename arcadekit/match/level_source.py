"""Reads a player's level from a text file, a link, or a file that holds a link."""

from pathlib import Path
from typing import NamedTuple

from arcadekit.core.errors import UserError, printable
from arcadekit.core.game import Game
from arcadekit.files import read_text
from arcadekit.replay.header import Level
from arcadekit.replay.level_link import PREFIX, SUFFIX, SharedLevel, read_level_link
from arcadekit.replay.link import NAME


class LevelSource(NamedTuple):
    name: str
    """What a message calls it."""
    level: Level
    mode: str | None = None
    """The mode that it was sent from, if the game still has it."""


def read_level_source(path: Path, game: type[Game]) -> LevelSource:
    """What `--level` was given."""
    if f"#{PREFIX}" in path.name:
        return source_of(read_level_link(path.name, NAME), NAME, game)
    if path.suffix == SUFFIX:
        return source_of(read_level_link(read_text(path), str(path)), str(path), game)
    return LevelSource(str(path), Level(printable(path.stem)[:40], read_text(path)))


def source_of(shared: SharedLevel, name: str, game: type[Game]) -> LevelSource:
    if shared.game != game.id:
        raise UserError(f"{name} holds a level of {shared.game[:40]!r}, not of {game.id!r}.")
    mode = shared.mode if shared.mode in game.modes else None
    return LevelSource(name, Level(shared.name, shared.text), mode)
