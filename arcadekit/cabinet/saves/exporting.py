"""Gathers the settings, and each game's scores, unfinished runs and progress, into one file."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import msgspec

from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.records import Score, Unfinished
from arcadekit.cabinet.saves.replay_files import Loader
from arcadekit.cabinet.saves.saves_file import SavedGame, SavedRun, SavesFile
from arcadekit.cabinet.saves.settings import FOLDER
from arcadekit.cabinet.storage import Record, Storage, after_earlier_reads
from arcadekit.core.errors import UserError

_MOST_ENDED = 1000


def export(storage: Storage, games: Sequence[GameSaves], then: Callable[[bytes], object]) -> None:
    def gather(settings: list[Record]) -> None:
        file = SavesFile({key.removeprefix(FOLDER): (v, rank) for key, v, rank in settings if v})
        for saves in games:
            file.games[saves.entry.game.id] = _gathering(saves)
        after_earlier_reads(storage, lambda: then(file.to_bytes()))

    for saves in games:
        saves.refresh()
    storage.read(FOLDER, gather)


def _gathering(saves: GameSaves) -> SavedGame:
    """Its runs fill in as the storage answers."""
    game = SavedGame(ended=saves.scores.latest_ended(_MOST_ENDED))
    choices = saves.choices.records.under("")
    game.choices = {name: (value, rank) for name, (_, value, rank) in choices.items() if value}
    if saves.progress.history().now.values:
        game.history = msgspec.json.encode(saves.progress.export())
        game.taken_over = msgspec.json.encode(saves.progress.taken_over)

    def keep(run: Score | Unfinished, load: Loader) -> None:
        # A run whose replay has been deleted is left out.
        with suppress(UserError):
            saved = game.runs[run.run] = SavedRun(load().to_bytes(), run.order)
            if isinstance(run, Score):
                saved.initials, saved.played_at = run.initials, run.played_at

    for table in saves.scores.tables().values():
        for score in table:
            saves.files.load(score.replay, partial(keep, score))
    for run in saves.runs.all():
        saves.runs.load(run, partial(keep, run))
    return game
