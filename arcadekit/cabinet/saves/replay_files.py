"""The replays that are kept as files: those of scores, and of runs that were given up."""

from collections.abc import Callable
from contextlib import suppress

from arcadekit.cabinet.saves.records import REPLAYS
from arcadekit.cabinet.storage import Record, Storage
from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.text import Text
from arcadekit.files import fresh_name
from arcadekit.match.picks import follow_renamed_mode
from arcadekit.replay.replay import SUFFIX, Replay

Loader = Callable[[], Replay]
"""Gives a stored replay, or raises UserError."""
_MOST_IN_MEMORY = 5


class ReplayFiles:
    def __init__(self, storage: Storage, game: type[Game]) -> None:
        self._storage, self._game = storage, game
        self._in_memory: dict[str, Replay | None] = {}

    def new(self, replay: Replay) -> tuple[str, Record]:
        """A name for a sealed replay, and the record that stores it."""
        name = fresh_name(self._game.id, SUFFIX)
        self._hold(name, replay)
        return name, Record(REPLAYS + name, replay.to_bytes())

    def load(self, name: str, then: Callable[[Loader], object]) -> None:
        def replay_in(records: list[Record]) -> Replay:
            if not records:
                raise UserError(Text("The replay of this run has been deleted."))
            replay = Replay.from_bytes(records[0].value or b"", Text("This run"))
            return follow_renamed_mode(self._game, replay)

        self._storage.read(REPLAYS + name, lambda found: then(lambda: replay_in(found)))

    def in_memory(self, name: str) -> Replay | None:
        """The replay, if it has been read by now. Asking starts the reading."""

        def arrived(load: Loader) -> None:
            with suppress(UserError):
                self._hold(name, load())

        if name not in self._in_memory:
            self._hold(name, None)
            self.load(name, arrived)
        return self._in_memory[name]

    def _hold(self, name: str, replay: Replay | None) -> None:
        self._in_memory[name] = replay
        if len(self._in_memory) > _MOST_IN_MEMORY:
            del self._in_memory[next(iter(self._in_memory))]
