"""The runs that Continue can go on with."""

from collections.abc import Callable
from itertools import count, takewhile

from msgspec.structs import replace

from arcadekit.cabinet.saves.format1_owners import could_be_anothers_run, could_be_run_of
from arcadekit.cabinet.saves.game_folder import GameFolder
from arcadekit.cabinet.saves.game_identity import Identity
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.saves.replay_files import Loader, ReplayFiles
from arcadekit.cabinet.storage import Record, rank_above
from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.text import Text
from arcadekit.match.picks import follow_renamed_mode
from arcadekit.replay.autosave_chunks import join
from arcadekit.replay.replay import Replay

_MARKER = "kept"
"""A tiny record beside a take's chunks. If it is gone, another window has deleted them."""
_DIGITS = 8


class UnfinishedRuns:
    def __init__(
        self,
        folder: GameFolder,
        identity: Identity,
        game: type[Game],
        files: ReplayFiles,
        has_ended: Callable[[str], bool],
    ) -> None:
        self._folder, self._identity, self._game, self._files = folder, identity, game, files
        self._has_ended = has_ended
        self._listed = folder.mirror("runs/")

    def all(self) -> list[Unfinished]:
        """The latest take of each run, oldest first."""
        takes = sorted(self._takes(), key=lambda take: take.order)
        latest = {take.run: take for take in takes if not self._has_ended(take.run)}
        return sorted(latest.values(), key=lambda take: take.order)

    def latest(self, mode: str | None = None) -> Unfinished | None:
        """The last one saved, in this mode or in any."""
        return next((run for run in reversed(self.all()) if mode in (None, run.mode)), None)

    def may_end(self, run: Unfinished) -> bool:
        return not could_be_anothers_run(self._game, run)

    def storing(self, run: Unfinished, number: int, chunk: bytes) -> list[Record]:
        """The records that store a chunk of a run. Chunk 0 takes the place of all before it."""
        tape, records = _tape(run), list[Record]()
        if not number:
            records = [Record(tape, None), Record(tape + _MARKER, b"1"), *self._identity.records()]
        order = rank_above(max((take.order for take in self._takes()), default=0))
        listed = self._listed.record(run.take, replace(run, order=order, home=self._identity.home))
        return [*records, Record(_chunk(tape, number), chunk), listed]

    def dropping(self, run: Unfinished) -> list[Record]:
        """The records that delete this take."""
        return [self._listed.record(run.take, None), Record(_tape(run), None)]

    def ending(self, run: Unfinished) -> list[Record]:
        """The records that delete every take of this run."""
        takes = {run.take} | {each.take for each in self._takes() if each.run == run.run}
        listings = [self._listed.record(take, None) for take in takes]
        return [*listings, Record(f"tapes/{run.run}/", None)]

    def if_dropped(self, run: Unfinished, then: Callable[[], object]) -> None:
        """Call `then` if another window has continued the run, and so deleted this take."""
        self._folder.storage.read(_tape(run) + _MARKER, lambda found: found or then())

    def load(self, run: Unfinished, then: Callable[[Loader], object]) -> None:
        """If another window has continued it since it was listed, this gives that window's take."""

        def replay_in(records: list[Record]) -> Replay:
            chunks = {key: value or b"" for key, value, _ in records}
            tapes = [key[:-_DIGITS] for key in chunks if key == _chunk(key[:-_DIGITS], 0)]
            if not tapes:
                raise UserError(Text("This run has been ended in another window."))
            tape = _tape(run) if _tape(run) in tapes else tapes[0]
            keys = takewhile(chunks.__contains__, (_chunk(tape, number) for number in count()))
            first, *later = (chunks[key] for key in keys)
            return follow_renamed_mode(self._game, join(first, later, Text("This run")))

        self._folder.storage.read(f"tapes/{run.run}/", lambda found: then(lambda: replay_in(found)))

    def give_up(self, run: Unfinished) -> None:
        """Stop offering a run, and keep it as a replay."""

        def move(load: Loader) -> None:
            try:
                _, file = self._files.new(load())
            except UserError:
                self._folder.write(self._listed.record(run.take, None))
            else:
                self._folder.write(file, *self.ending(run))

        self.load(run, move)

    def _takes(self) -> list[Unfinished]:
        takes, homes = self._listed.values(Unfinished).values(), self._identity.homes
        return [take for take in takes if take.home in homes or could_be_run_of(self._game, take)]


def _tape(run: Unfinished) -> str:
    return f"tapes/{run.run}/{run.take}/"


def _chunk(tape: str, number: int) -> str:
    return f"{tape}{number:0{_DIGITS}}"
