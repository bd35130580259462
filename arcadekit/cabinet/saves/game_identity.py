"""Tells apart games that have the same name and no written id.

Such a game's records are marked with a "home": a name that stands for its file. A game with a
written id has the home "", wherever it lives.
"""

from functools import cached_property
from hashlib import blake2b
from itertools import count
from pathlib import Path

from arcadekit.cabinet.saves.game_folder import GameFolder
from arcadekit.cabinet.saves.mirror import Records
from arcadekit.cabinet.saves.records import Home
from arcadekit.cabinet.storage import Record
from arcadekit.core.game import Game, has_written_id, source_files
from arcadekit.replay.origin import code_checksum


class Identity:
    def __init__(self, folder: GameFolder, game: type[Game]) -> None:
        self._folder, self._game = folder, game
        self._known = folder.mirror("homes/", self._follow)
        self._homes: tuple[int, list[str]] = (-1, [])

    @property
    def home(self) -> str:
        """What new records are marked with."""
        return self.homes[0]

    @property
    def homes(self) -> list[str]:
        """All that mark this game's records. A game that is given an id keeps its earlier ones."""
        if self._homes[0] != self._known.version:
            self._homes = (self._known.version, self._find_homes())
        return self._homes[1]

    def records(self) -> list[Record]:
        """The records that say where the game is now. Write them with anything that has a home."""
        return [self._known.record(home, self._here) for home in self.homes if home]

    @cached_property
    def _here(self) -> Home:
        game = self._game
        file = str(next(iter(source_files(game)), ""))
        heir = "" if "id" in vars(game) else game.__name__
        return Home(file.encode(errors="replace").decode(), code_checksum(game), heir)

    def _find_homes(self) -> list[str]:
        known, here = self._known.values(Home), self._here
        alike = {name: home for name, home in known.items() if home.heir == here.heir}
        same_file = [name for name, home in alike.items() if home.file == here.file]
        moved = [
            name
            for name, home in alike.items()
            if home.code == here.code and not Path(home.file).exists()
        ]
        own = same_file or moved
        if has_written_id(self._game):
            return ["", *own]
        # A new home is made from the file's path, so it is right even before the storage answers.
        seeds = (ascii((here.file, here.heir, n)).encode() for n in count())
        names = (blake2b(seed, digest_size=6).hexdigest() for seed in seeds)
        return sorted(own) or [next(name for name in names if name not in known)]

    def _follow(self, stored: Records) -> None:
        """A game is found by its file or by its code, so a change to either is noted at once."""
        known = stored.values(Home)
        if any(known.get(home, self._here) != self._here for home in self.homes):
            self._folder.write(*self.records())
