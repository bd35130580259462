"""One game's scores and unfinished runs."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from itertools import count, takewhile
from time import time

from msgspec.structs import replace

from arcadekit import catalog
from arcadekit.cabinet.saves.game_identity import following, homes_of, moving_in
from arcadekit.cabinet.saves.mirror import Mirror
from arcadekit.cabinet.saves.records import (
    REPLAYS,
    Score,
    Unfinished,
    Verdict,
    game_folder,
    rank_of,
    ranked,
)
from arcadekit.cabinet.storage import Record, Storage
from arcadekit.core.errors import UserError
from arcadekit.core.game import has_written_id
from arcadekit.core.modes import traits_of
from arcadekit.files import fresh_name
from arcadekit.match.setup import Table
from arcadekit.replay.autosave_chunks import join
from arcadekit.replay.replay import SUFFIX, Replay
from arcadekit.replay.tuning import encode_tuning

Loader = Callable[[], Replay]
"""Gives a stored replay, or raises UserError."""
_KEPT = "kept"


class GameSaves(Mirror):
    """A written id names a game wherever it lives. One with none is known by its file as well."""

    def __init__(self, storage: Storage, entry: catalog.Entry) -> None:
        self.entry = entry
        self._stamp = entry.stamp
        self._homes: tuple[int, list[str]] = (-1, [])
        self._tables: tuple[int, dict[Table, list[Score]]] = (-1, {})
        self._at_hand: dict[str, Replay | None] = {}
        self._doubtful: list[Score] = []
        self._outdated: set[str] = set()
        self._unjudged: set[str] = set()
        super().__init__(storage, game_folder(entry.game.id))

    # Scores

    def tables(self) -> dict[Table, list[Score]]:
        """Each table's best scores. Those that can no longer be reached come last."""
        if self._tables[0] != self.version:
            self._tables = (self.version, self._rank())
        return self._tables[1]

    def top(self, table: Table) -> list[Score]:
        return self.tables().get(table, [])

    def best(self, table: Table) -> Score | None:
        return next((score for score in self.top(table) if not self.is_outdated(score)), None)

    def is_timed(self, mode: str) -> bool:
        return traits_of(self.entry.game.modes.get(mode)).timed

    def is_outdated(self, score: Score) -> bool:
        self.tables()
        return score.run in self._outdated

    def unjudged(self, table: Table) -> Score | None:
        """A score whose place depends on whether the game's files of today still give it."""
        self.tables()
        hidden = (score for score in self._doubtful if score.table == table)
        return next((s for s in (*self.top(table), *hidden) if s.run in self._unjudged), None)

    def judge(self, score: Score, holds: bool) -> None:
        verdict = Verdict(self._stamp, holds)
        self.write(self.record(f"verdicts/{self.homes[0]}/{score.run}", verdict))

    def finish(self, run: Unfinished, replay: Replay, initials: str, *more: Record) -> Score:
        """Turn a run into a score. If another copy finishes it too, the better one counts."""
        header, file = replay.header, fresh_name(replay.header.game, SUFFIX)
        when = datetime.now().astimezone().isoformat(timespec="seconds")
        score = Score(
            run.run, header.mode, header.variant, header.score, initials, when, header.aided, file,
            time(), self.homes[0], self._stamp, self.is_timed(header.mode), header.time,
        )  # fmt: skip
        gone = self._ending(run)
        self._at_hand = dict(list(self._at_hand.items())[-4:]) | {file: replay}
        file_record = Record(REPLAYS + file, replay.to_bytes())
        self.write(
            file_record, self._score_record(score), *gone, *moving_in(self.entry.game, self), *more
        )
        return score

    def sign(self, score: Score, initials: str) -> None:
        self.write(self._score_record(replace(score, initials=initials)))

    def replay_at_hand(self, score: Score) -> Replay | None:
        """Its replay, if that has been read by now. Asking starts the reading."""

        def arrived(load: Loader) -> None:
            with suppress(UserError):
                self._at_hand[score.replay] = load()

        if score.replay not in self._at_hand:
            self._at_hand = dict(list(self._at_hand.items())[-4:]) | {score.replay: None}
            self.load_replay(score, arrived)
        return self._at_hand[score.replay]

    def load_replay(self, score: Score, then: Callable[[Loader], object]) -> None:
        def replay_in(records: list[Record]) -> Replay:
            if not records:
                raise UserError(f"{score.replay} is no longer in the replays folder.")
            return Replay.from_bytes(records[0].value or b"", score.replay)

        self.storage.read(REPLAYS + score.replay, lambda found: then(lambda: replay_in(found)))

    # Unfinished runs

    def unfinished(self, mode: str | None = None) -> Unfinished | None:
        """The last one saved, in this mode or in any."""
        runs = (run for run in self.unfinished_runs() if mode in (None, run.mode))
        return max(runs, key=lambda run: run.order, default=None)

    def unfinished_runs(self) -> list[Unfinished]:
        scored = self.values("scores/", Score)
        return [run for run in self._runs() if run.run not in scored]

    def keep(self, run: Unfinished, number: int, piece: bytes, *more: Record) -> None:
        """Store a piece of a run in progress. Piece 0 takes the place of all before it."""
        listed = self.record(f"runs/{run.take}", replace(run, order=time(), home=self.homes[0]))
        records: list[Record] = []
        if not number:
            anew = Record(_tape(run), None), Record(_tape(run) + _KEPT, b"1")
            records = [*anew, *moving_in(self.entry.game, self)]
        self.write(*records, Record(_piece(_tape(run), number), piece), listed, *more)

    def if_dropped(self, run: Unfinished, then: Callable[[], object]) -> None:
        """Call `then` if another copy has continued the run, and so dropped this take's pieces."""
        self.storage.read(_tape(run) + _KEPT, lambda found: found or then())

    def dropping(self, run: Unfinished) -> list[Record]:
        return [self.record(f"runs/{run.take}", None), Record(_tape(run), None)]

    def load_run(self, run: Unfinished, then: Callable[[Loader], object]) -> None:
        """If another copy has continued it since it was listed, this gives what came of that."""

        def replay_in(records: list[Record]) -> Replay:
            pieces = {key: value or b"" for key, value, _ in records}
            tapes = [tape for key in pieces if key == _piece(tape := key[:-8], 0)]
            if not tapes:
                raise UserError("Another copy of the game has ended this run.")
            tape = _tape(run) if _tape(run) in tapes else tapes[0]
            keys = takewhile(pieces.__contains__, (_piece(tape, number) for number in count()))
            first, *later = map(pieces.__getitem__, keys)
            return join(first, later, "The run")

        self.storage.read(f"tapes/{run.run}/", lambda found: then(lambda: replay_in(found)))

    def shelve(self, run: Unfinished) -> None:
        """Stop offering an unfinished run, and move it to the replays folder."""

        def move(load: Loader) -> None:
            try:
                file = Record(REPLAYS + fresh_name(self.entry.game.id, SUFFIX), load().to_bytes())
            except UserError:
                self.write(self.record(f"runs/{run.take}", None))
            else:
                self.write(file, *self._ending(run))

        self.load_run(run, move)

    def _ending(self, run: Unfinished) -> list[Record]:
        takes = {run.take} | {each.take for each in self._runs() if each.run == run.run}
        listings = [self.record(f"runs/{take}", None) for take in takes]
        return [*listings, Record(f"tapes/{run.run}/", None)]

    def may_end(self, run: Unfinished) -> bool:
        """False for a run of format 1 that could be that of another game with the same name."""
        return run.home is not None or has_written_id(self.entry.game)

    # Whose they are

    @property
    def homes(self) -> list[str]:
        if self._homes[0] != self.version:
            self._homes = (self.version, homes_of(self.entry.game, self))
        return self._homes[1]

    @cached_property
    def _shared_modes(self) -> set[str]:
        """Those in which format 1 mixed its scores with an installed game's."""
        game = self.entry.game
        with suppress(UserError):
            if (
                not has_written_id(game)
                and (other := catalog.find_installed(game.id).game) is not game
            ):
                return set(other.modes)
        return set()

    def _arrived(self, records: list[Record]) -> None:
        super()._arrived(records)
        if news := following(self.entry.game, self):
            self.write(*news)

    def _runs(self) -> list[Unfinished]:
        modes, homes = self.entry.game.modes, self.homes

        def fits(run: Unfinished) -> bool:
            tuning = encode_tuning(modes[run.mode])
            return not isinstance(tuning, dict) or set(run.fields) <= tuning.keys()

        runs = (run for run in self.values("runs/", Unfinished).values() if run.mode in modes)
        return [run for run in runs if run.home in homes or (run.home is None and fits(run))]

    def _rank(self) -> dict[Table, list[Score]]:
        homes = self.homes
        scores = [s for s in self.values("scores/", Score).values() if s.home in (None, *homes)]
        stamp = self._stamp
        verdicts = self.values(f"verdicts/{self.homes[0]}/", Verdict)
        holds = {run: verdict.holds for run, verdict in verdicts.items() if verdict.stamp == stamp}
        self._outdated = {run for run, held in holds.items() if not held}
        self._outdated |= {s.run for s in scores if s.timed != self.is_timed(s.mode)}
        self._unjudged = {s.run for s in scores if s.stamp != stamp and s.run not in holds}
        unproved = [s for s in scores if s.home is None and not holds.get(s.run)]
        self._doubtful = [score for score in unproved if score.mode in self._shared_modes]
        hidden = {score.run for score in self._doubtful}
        return ranked((score for score in scores if score.run not in hidden), self._outdated)

    def _score_record(self, score: Score) -> Record:
        return self.record(f"scores/{score.run}", score, rank_of(score))


def _tape(run: Unfinished) -> str:
    return f"tapes/{run.run}/{run.take}/"


def _piece(tape: str, number: int) -> str:
    return f"{tape}{number:08}"
