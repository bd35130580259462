"""Adds a file of saves to what is stored. Anybody may have made the file."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from hashlib import blake2b
from typing import Any

import msgspec

from arcadekit.cabinet.saves.choices import Chosen
from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.progress_format2 import TakenOver
from arcadekit.cabinet.saves.progress_history import History, TooTangled
from arcadekit.cabinet.saves.records import Unfinished, rank_of
from arcadekit.cabinet.saves.replay_files import Loader
from arcadekit.cabinet.saves.saves_file import SavedGame, SavedRun, SavesFile, parse
from arcadekit.cabinet.saves.settings import FOLDER, Settings
from arcadekit.cabinet.storage import Record, after_earlier_reads
from arcadekit.core.errors import UserError, printable
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.text import Text, joined
from arcadekit.match.picks import follow_renamed_mode
from arcadekit.replay.replay import Replay, header_of
from arcadekit.replay.tape import Tape

MOST_TICKS = 10 * 3600 * TICKS_PER_SECOND
MOST_DEPTH = 50
MOST_UNFINISHED, MOST_UNPACKED_BYTES = 200, 2**29
"""For each game. Without these, a small file could keep the window busy for many minutes."""
_NAME = re.compile(r"[\w-]{1,80}", re.ASCII)
_UNREADABLE = (ValueError, OverflowError, RecursionError, msgspec.DecodeError, TooTangled)


class _Item(Enum):
    SCORE = auto()
    RUN = auto()
    PROGRESS = auto()
    SETTING = auto()
    DAMAGED = auto()


def import_saves(
    data: bytes,
    name: str,
    settings: Settings,
    games: Sequence[GameSaves],
    then: Callable[[str], object],
) -> None:
    """Raises UserError at once for a damaged file. Later, `then` gets what to tell the player."""
    file, counts = parse(data, name), Counter[_Item]()
    if not games:
        raise UserError(
            Text("{name} holds saves. Open it from the list of games or a title screen.", name=name)
        )
    storage = games[0].folder.storage
    old_ledgers: dict[GameSaves, dict[str, Record]] = {}

    def merge(stored_settings: list[Record]) -> None:
        settings.take(stored_settings)
        before = settings.by_name()
        storage.write(settings.take(_settings_in(file)))
        after = settings.by_name()
        counts[_Item.SETTING] = sum(before.get(each) != after.get(each) for each in before | after)
        for saves in games:
            if game := file.games.pop(saves.entry.game.id, None):
                _GameImport(saves, counts).add(game, old_ledgers[saves])
        absent = [game for game, saved in file.games.items() if saved != SavedGame()]
        after_earlier_reads(storage, lambda: then(_summary(counts, absent)))

    for saves in games:
        saves.refresh()
        saves.progress.read_old_ledger(partial(old_ledgers.__setitem__, saves))
    storage.read(FOLDER, merge)


def _settings_in(file: SavesFile) -> list[Record]:
    """They keep their ranks, so of two changes the later stands, in any order of imports."""
    settings = file.settings.items()
    # Fullscreen suits one device and not another.
    return [Record(FOLDER + name, *value) for name, value in settings if name != "fullscreen"]


class _GameImport:
    def __init__(self, saves: GameSaves, counts: Counter[_Item]) -> None:
        self._saves, self._counts = saves, counts
        self._unfinished = self._unpacked_bytes = 0

    def add(self, game: SavedGame, old_ledger: dict[str, Record]) -> None:
        steps = [partial(self._add_run, *each) for each in sorted(game.runs.items(), key=_order)]
        steps += [partial(self._add_choice, name, *value) for name, value in game.choices.items()]
        steps += [partial(self._add_history, game, old_ledger), partial(self._add_ledger, game)]
        for run in self._saves.runs.all():
            if run.run in game.ended:
                self._saves.runs.give_up(run)
        for step in steps:
            try:
                step()
            except (UserError, *_UNREADABLE):
                self._counts[_Item.DAMAGED] += 1

    def _write(self, item: _Item, *records: Record) -> None:
        self._counts[item] += 1
        self._saves.folder.write(*records, *self._saves.identity.records())

    def _add_run(self, run: str, saved: SavedRun) -> None:
        header, game = header_of(saved.replay, run), self._saves.entry.game
        if not _NAME.fullmatch(run) or header.game != game.id or header.ticks > MOST_TICKS:
            raise UserError(run)
        self._unfinished += saved.initials is None
        is_one_too_many = saved.initials is None and self._unfinished > MOST_UNFINISHED
        if is_one_too_many or self._unpacked_bytes > MOST_UNPACKED_BYTES:
            raise UserError(run)
        # Its header's claim is counted first, in case the pads unpack and then prove false.
        claimed_bytes = header.ticks * Tape(header.seats).record_size
        self._unpacked_bytes += claimed_bytes
        replay = follow_renamed_mode(game, Replay.from_bytes(saved.replay, run))
        self._unpacked_bytes += len(replay.tape.data) - claimed_bytes
        if saved.initials is not None:
            self._add_score(run, saved, replay)
        elif not self._saves.scores.has_ended(run):
            self._add_unfinished(run, saved, replay)

    def _add_score(self, run: str, saved: SavedRun, replay: Replay) -> None:
        """It has no stamp, so it is played again like any score from before the game changed."""
        scores = self._saves.scores
        score, records = scores.new(run, replay, saved.initials or "")
        score.played_at, score.order, score.imported = saved.played_at, saved.order, True
        if (own := scores.get(run)) and not own.stuck_at:
            if rank_of(own) >= rank_of(score):
                return
            # It was finished on both devices. The better ending is added beside the other.
            score.run = _checksum(saved)
            if scores.get(score.run):
                return
        elif own and rank_of(own) == rank_of(score):
            return
        self._write(_Item.SCORE, *records, scores.record(score))

    def _add_unfinished(self, run: str, saved: SavedRun, replay: Replay) -> None:
        """Of two copies of a run, the one that has got further is offered."""
        runs, header = self._saves.runs, replay.header
        take = Unfinished(run, _checksum(saved), header.mode, 0, variant=header.variant)
        own = next((each for each in runs.all() if each.run == run), None)

        def add_if_further(load: Loader) -> None:
            with suppress(UserError):
                if load().header.ticks >= header.ticks:
                    return
            self._write(_Item.RUN, *runs.storing(take, 0, saved.replay))

        if own:
            runs.load(own, add_if_further)
        else:
            self._write(_Item.RUN, *runs.storing(take, 0, saved.replay))

    def _add_choice(self, name: str, data: bytes, rank: float) -> None:
        _check_depth(data)
        choices = self._saves.choices
        value, own = msgspec.json.decode(data, type=Chosen).value, choices.get(name)
        if _NAME.fullmatch(name) and (own is None or rank > choices.records.rank(name)):
            self._counts[_Item.SETTING] += value != own
            self._saves.folder.write(choices.records.record(name, Chosen(value), rank))

    def _add_history(self, game: SavedGame, old_ledger: dict[str, Record]) -> None:
        if not game.history:
            return
        _check_depth(game.history)
        _check_depth(game.taken_over)
        theirs = msgspec.json.decode(game.history, type=History)
        their_runs = msgspec.json.decode(game.taken_over, type=TakenOver)
        if records := self._saves.progress.importing(theirs, their_runs, old_ledger):
            self._write_progress(records)

    def _add_ledger(self, game: SavedGame) -> None:
        ledger = {run: Record(run, *value) for run, value in game.ledger.items()}
        for run, record in ledger.items():
            if not _NAME.fullmatch(run):
                raise UserError(run)
            _check_depth(record.value or b"")
        if records := self._saves.progress.taking_over(ledger):
            self._write_progress(records)

    def _write_progress(self, records: list[Record]) -> None:
        before = self._saves.progress.history().now.values
        self._saves.folder.write(*records, *self._saves.identity.records())
        self._counts[_Item.PROGRESS] += self._saves.progress.history().now.values != before


def _check_depth(data: bytes) -> None:
    """Raises RecursionError for JSON that is nested so deeply that a later reader might."""
    level: list[Any] = [[msgspec.json.decode(data)]]
    for _ in range(MOST_DEPTH):
        holders = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for holder in holders for part in holder if isinstance(part, list | dict)]
    if level:
        raise RecursionError


def _order(run: tuple[str, SavedRun]) -> float:
    return run[1].order


def _checksum(saved: SavedRun) -> str:
    return blake2b(saved.replay, digest_size=16).hexdigest()


def _summary(counts: Counter[_Item], absent: list[str]) -> str:
    added, lines = [], []
    if scores := counts[_Item.SCORE]:
        added.append(Text("{n} score", "{n} scores", n=scores))
    if runs := counts[_Item.RUN]:
        added.append(Text("{n} unfinished run", "{n} unfinished runs", n=runs))
    if counts[_Item.PROGRESS]:
        added.append(Text("progress"))
    if added:
        lines.append(Text("Added: {things}.", things=joined(", ", added)))
    if settings := counts[_Item.SETTING]:
        lines.append(Text("Changed: {n} setting.", "Changed: {n} settings.", n=settings))
    lines = lines or [Text("It held nothing new.")]
    if damaged := counts[_Item.DAMAGED]:
        lines.append(
            Text("Left out: {n} damaged record.", "Left out: {n} damaged records.", n=damaged)
        )
    if absent:
        names = ", ".join(printable(game[:30]) for game in absent[:5])
        lines.append(Text("Left out, as those games are not here: {names}.", names=names))
    return joined("\n", lines)
