"""All that is stored for one game."""

from msgspec.structs import replace

from arcadekit.cabinet.saves.choices import Choices
from arcadekit.cabinet.saves.game_folder import GameFolder
from arcadekit.cabinet.saves.game_identity import Identity
from arcadekit.cabinet.saves.progress_store import ProgressStore
from arcadekit.cabinet.saves.records import Score, Unfinished
from arcadekit.cabinet.saves.replay_files import ReplayFiles
from arcadekit.cabinet.saves.score_tables import ScoreTables
from arcadekit.cabinet.saves.unfinished_runs import UnfinishedRuns
from arcadekit.cabinet.storage import Record, Storage
from arcadekit.catalog import Entry
from arcadekit.match.tuning_check import is_offered
from arcadekit.replay.replay import Replay


class GameSaves:
    """Its parts each keep one kind of record. Here are the writes that span several."""

    def __init__(self, storage: Storage, entry: Entry) -> None:
        self.entry, game = entry, entry.game
        self.folder = folder = GameFolder(storage, game.id)
        self.identity = identity = Identity(folder, game)
        self.files = files = ReplayFiles(storage, game)
        self.progress = ProgressStore(folder, identity, game)
        self.scores = ScoreTables(folder, identity, entry, files)
        self.runs = UnfinishedRuns(folder, identity, game, files, self.scores.has_ended)
        self.choices = Choices(folder)
        self.refresh()

    @property
    def version(self) -> int:
        """Rises with every change."""
        return self.folder.version + self.scores.version

    def refresh(self) -> None:
        """Take in what other copies of the program have written."""
        self.folder.refresh()

    def finish(self, run: Unfinished, replay: Replay, initials: str, *more: Record) -> Score:
        """Turn a run into a score."""
        score, records = self.scores.new(run.run, replay, initials)
        # A run that was continued with the numbers from before an update is left for the audit.
        if not replay.judged_by_result or is_offered(self.entry, replay):
            score = replace(score, stamp=self.entry.stamp)
        self.folder.write(*records, self.scores.record(score), *self.runs.ending(run), *more)
        return score

    def finish_unscored(self, run: Unfinished, *more: Record) -> None:
        """End a run that has no place in any table. Its replay is not kept."""
        self.folder.write(*self.runs.ending(run), *more)

    def keep_score(self, run: Unfinished, replay: Replay, initials: str) -> Score:
        """Enter the score of a run that cannot go on. The run stays, in case an update mends it."""
        score, records = self.scores.new(run.run, replay, initials)
        score = replace(score, stuck_at=self.entry.stamp)
        self.folder.write(*records, self.scores.record(score))
        return score

    def reset_progress(self) -> None:
        """Unfinished runs end as well, since they were played with what is now gone."""
        for run in self.runs.all():
            self.runs.give_up(run)
        self.progress.reset()
