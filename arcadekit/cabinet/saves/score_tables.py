"""One game's scores."""

from collections.abc import Callable
from datetime import datetime
from time import time

from msgspec.structs import replace

from arcadekit.cabinet.saves.format1_owners import could_be_anothers_score
from arcadekit.cabinet.saves.game_folder import GameFolder
from arcadekit.cabinet.saves.game_identity import Identity
from arcadekit.cabinet.saves.records import Score, Verdict, by_table, rank_of, shown
from arcadekit.cabinet.saves.replay_files import Loader, ReplayFiles
from arcadekit.cabinet.saves.score_filing import Filing
from arcadekit.cabinet.storage import Record
from arcadekit.catalog import Entry
from arcadekit.core.modes import ranking_of
from arcadekit.core.results import Ranking
from arcadekit.match.picks import picks_of
from arcadekit.match.setup import Table
from arcadekit.match.tuning_check import under_todays_numbers
from arcadekit.replay.replay import Replay

_LOWEST_RANK = -1e301


class ScoreTables:
    """A score is "outdated" if its pads no longer give its result. An Audit finds that out."""

    def __init__(
        self, folder: GameFolder, identity: Identity, entry: Entry, files: ReplayFiles
    ) -> None:
        self._folder, self._identity, self._entry, self._files = folder, identity, entry, files
        self._stamp = entry.stamp
        self._scores, self._verdicts = folder.mirror("scores/"), folder.mirror("verdicts/")
        self._filing = Filing(entry, files)
        self._sorted_at: object = None
        self._sorted: dict[Table, list[Score]] = {}
        """Every score. A verdict leaves it as it is, so an audit need not sort them all again."""
        self._ranked_at: object = None
        self._tables: dict[Table, list[Score]] = {}
        self._doubtful: list[Score] = []
        self._hidden: list[Score] = []
        """Of the doubtful scores, which may be another game's, those not yet proved to be ours."""

    @property
    def version(self) -> int:
        return self._scores.version + self._verdicts.version + self._filing.version

    def tables(self) -> dict[Table, list[Score]]:
        """Each table's best scores. Outdated ones come last."""
        while self._ranked_at != (now := (self.version, self._identity.homes)):
            self._ranked_at = now
            self._rank()
        return self._tables

    def top(self, table: Table) -> list[Score]:
        return self.tables().get(table, [])

    def best(self, table: Table) -> Score | None:
        return next((score for score in self.top(table) if not self.is_outdated(score)), None)

    def is_outdated(self, score: Score) -> bool:
        return self._holds(score) is False or score.ranking.kind != self._ranking(score.mode).kind

    def get(self, run: str) -> Score | None:
        """A run's score as it is stored, whether or not it is in a table."""
        return self._scores.value(run, Score)

    def latest_ended(self, count: int) -> list[str]:
        scores = sorted(self._scores.values(Score).values(), key=lambda score: score.order)
        return [score.run for score in scores[-count:] if not score.stuck_at]

    def has_ended(self, run: str) -> bool:
        """A run that could not go on is offered again once the game has changed once more."""
        score = self.get(run)
        return score is not None and score.stuck_at in ("", self._stamp)

    def new(self, run: str, replay: Replay, initials: str) -> tuple[Score, list[Record]]:
        """The score of a sealed replay, and the records that store both."""
        header, (name, file) = replay.header, self._files.new(replay)
        ranking = self._ranking(header.mode)
        score = Score(
            run=run,
            mode=header.mode,
            variant=header.variant,
            score=header.score,
            initials=initials,
            played_at=datetime.now().astimezone().isoformat(timespec="seconds"),
            aided=header.aided,
            replay=name,
            order=time(),
            home=self._identity.home,
            timed=ranking.kind == "time",
            time=header.time,
            unit=ranking.unit,
            count=header.count,
            picks=picks_of(self._entry, replay),
        )
        return self._filing.filed(score), [file, *self._identity.records()]

    def record(self, score: Score) -> Record:
        """Of two endings of one run the better stays, and any ending beats being stuck."""
        rank = _LOWEST_RANK if score.stuck_at else rank_of(score)
        return self._scores.record(score.run, score, rank)

    def sign(self, score: Score, initials: str) -> None:
        self._folder.write(self.record(replace(score, initials=initials)))

    # Replays

    def load_replay(self, score: Score, then: Callable[[Loader], object]) -> None:
        self._files.load(score.replay, lambda load: then(lambda: self._playable(score, load())))

    def replay_in_memory(self, score: Score) -> Replay | None:
        """Its replay, if that has been read by now. Asking starts the reading."""
        replay = self._files.in_memory(score.replay)
        return replay and self._playable(score, replay)

    def _playable(self, score: Score, replay: Replay) -> Replay:
        """The replay of a score that still holds plays to its end, even if its digests differ."""
        if replay.judged_by_result or self.is_outdated(score):
            return replay
        return under_todays_numbers(self._entry, replay)

    # Judging

    def candidates(self, table: Table) -> list[Score]:
        """The scores that are in a table, or that will be if they prove to be this game's."""
        return [*self.top(table), *(score for score in self._hidden if score.table == table)]

    def all_tables(self) -> set[Table]:
        """Every table that has a candidate."""
        return {*self.tables(), *(score.table for score in self._hidden)}

    def is_judged(self, score: Score) -> bool:
        """False if the game's files have changed since it was played or last judged."""
        return score.stamp == self._stamp or self._holds(score) is not None

    def judge(self, score: Score, holds: bool) -> None:
        if not self.is_judged(score) or holds == self.is_outdated(score):
            name = f"{self._identity.home}/{score.run}"
            self._folder.write(self._verdicts.record(name, Verdict(self._stamp, holds)))

    def _ranking(self, mode: str) -> Ranking:
        return ranking_of(self._entry.game.modes.get(mode))

    def _holds(self, score: Score) -> bool | None:
        """The verdict under today's files, if there is one."""
        verdict = self._verdicts.value(f"{self._identity.home}/{score.run}", Verdict)
        return verdict.holds if verdict and verdict.stamp == self._stamp else None

    def _rank(self) -> None:
        now = self._scores.version, self._filing.version, self._identity.homes
        if self._sorted_at != now:
            self._sorted_at = now
            self._sort()
        self._hidden = [score for score in self._doubtful if not self._holds(score)]
        hidden = {score.run for score in self._hidden}
        self._tables = {}
        for table, scores in self._sorted.items():
            if rows := shown((each for each in scores if each.run not in hidden), self.is_outdated):
                self._tables[table] = rows

    def _sort(self) -> None:
        homes, game = (None, *self._identity.homes), self._entry.game
        stored = self._scores.values(Score).values()
        scores = [self._filing.filed(score) for score in stored if score.home in homes]
        self._doubtful = [score for score in scores if could_be_anothers_score(game, score)]
        self._sorted = by_table(scores)
