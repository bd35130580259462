"""The installed games, which packages name as entry points."""

from typing import Any

from arcadekit.catalog.entry import Broken, Entry, entry_for, game_of
from arcadekit.catalog.loader import GROUP
from arcadekit.core.errors import UserError, did_you_mean


def entry_points() -> Any:
    # Imported here because it is slow to load, and a page never needs it.
    from importlib.metadata import entry_points

    return entry_points(group=GROUP)


def installed() -> list[Entry | Broken]:
    """Every installed game: arcadekit's own first, then the others, each sorted by name."""

    def order(point: Any) -> tuple[bool, str]:
        return (point.dist is None or point.dist.name != "arcadekit", point.name)

    return [_load(point) for point in sorted(entry_points(), key=order)]


def find_installed(name: str) -> Entry:
    """An installed game by id. The name is never used as a path, so it is safe from a replay."""
    points = entry_points()
    named = [point for point in points if point.name.lower() == name.lower()]
    # An entry point's name need not be its game's id.
    found = [_load(named[0])] if named else installed()
    for entry in found:
        if isinstance(entry, Broken) and named:
            raise UserError(f"The game {entry.id!r} is broken: {entry.problem}")
        if isinstance(entry, Entry) and (named or entry.game.id.lower() == name.lower()):
            return entry
    known = sorted(points.names)
    raise UserError(
        f"There is no game {name!r}.{did_you_mean(name, known)} "
        f"Installed: {', '.join(known) or 'none'}. For your own, give the path of its file."
    )


def _load(point: Any) -> Entry | Broken:
    try:
        return entry_for(game_of(point.load()))
    except (Exception, SystemExit) as error:
        return Broken(point.name, f"{type(error).__name__}: {error}")
