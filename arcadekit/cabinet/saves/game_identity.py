"""Tells apart games that have the same name and no written id."""

from hashlib import blake2b
from itertools import count
from pathlib import Path

from arcadekit.cabinet.saves.mirror import Mirror
from arcadekit.cabinet.saves.records import Home
from arcadekit.cabinet.storage import Record
from arcadekit.core.game import Game, has_written_id, source_files
from arcadekit.replay.origin import code_checksum


def homes_of(game: type[Game], saves: Mirror) -> list[str]:
    """What marks this game's records, with the one for new records first.

    A written id has "". Otherwise a home goes with the game's file, and follows it if it is moved
    unchanged. A game that is given an id keeps the homes that it had.
    """
    known, here = saves.values("homes/", Home), _home(game)
    alike = {name: home for name, home in known.items() if home.heir == here.heir}
    own = [name for name, home in alike.items() if home.file == here.file] or [
        name
        for name, home in alike.items()
        if home.code == here.code and not Path(home.file).exists()
    ]
    if has_written_id(game):
        return ["", *own]
    # From the file's path, so that it is right even before the storage has answered.
    seeds = (ascii((here.file, here.heir, n)).encode() for n in count())
    names = (blake2b(seed, digest_size=6).hexdigest() for seed in seeds)
    return sorted(own) or [next(name for name in names if name not in known)]


def moving_in(game: type[Game], saves: Mirror) -> list[Record]:
    """The records that say where the game is now."""
    return [saves.record(f"homes/{name}", _home(game)) for name in homes_of(game, saves) if name]


def following(game: type[Game], saves: Mirror) -> list[Record]:
    """The same, if it has a home and has been edited or moved since. It is found by either."""
    known = saves.values("homes/", Home)
    is_stale = any(known.get(name, _home(game)) != _home(game) for name in homes_of(game, saves))
    return moving_in(game, saves) if is_stale else []


def _home(game: type[Game]) -> Home:
    file = str(next(iter(source_files(game)), ""))
    heir = "" if "id" in vars(game) else game.__name__
    return Home(file.encode(errors="replace").decode(), code_checksum(game), heir)
