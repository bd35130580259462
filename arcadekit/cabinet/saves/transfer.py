"""Saves as one file, to carry to another device. docs/challenges.md describes it.

The file holds no keys of the storage, and no paths. Importing makes every key anew, and only adds.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from time import time
from typing import Annotated, Any, NamedTuple, get_type_hints
from zlib import crc32

import msgspec
from msgspec import Meta, Struct

from arcadekit.cabinet.saves.game_identity import moving_in
from arcadekit.cabinet.saves.game_saves import GameSaves, Loader
from arcadekit.cabinet.saves.progress_store import Earnings
from arcadekit.cabinet.saves.records import REPLAYS, Score, Unfinished, rank_of
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.cabinet.storage import Record, Storage
from arcadekit.core.errors import UserError, printable
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.match.untrusted_replay import check_progress
from arcadekit.replay.header import Header
from arcadekit.replay.replay import SUFFIX as REPLAY_SUFFIX
from arcadekit.replay.replay import header_of

MAGIC, VERSION, SUFFIX = b"AKSAVES", 1, ".aksaves"
MOST_ITEMS = 50_000
MOST_TICKS = 10 * 3600 * TICKS_PER_SECOND
CLOCK_SLACK_SECONDS = 24 * 3600
_SETTINGS = "settings/"
_NAME = re.compile(r"[\w-]{1,80}", re.ASCII)
_Rank = Annotated[float, Meta(ge=-1e300, le=1e300)]
_Value = tuple[Annotated[bytes, Meta(max_length=2**18)], _Rank]


class _Played(Struct):
    """A run. One that is unfinished has no initials."""

    replay: bytes
    order: _Rank
    initials: Annotated[str, Meta(pattern=r"\A[A-Z0-9 ]{3}\Z")] | None = None
    played_at: Annotated[str, Meta(pattern=r"\A[0-9T:+. -]{0,40}\Z")] = ""


class _Game(Struct):
    runs: dict[str, _Played] = {}
    progress: dict[str, _Value] = {}
    looks: dict[str, _Value] = {}


class _Saves(Struct):
    settings: dict[str, _Value] = {}
    games: dict[str, _Game] = {}


class _Reading:
    """Calls `then` once every answer that it has waited for has come."""

    def __init__(self, then: Callable[[], object]) -> None:
        self._then, self._open = then, 0

    def waits_for(self, answer: Callable[[Any], object]) -> Callable[[Any], None]:
        self._open += 1

        def arrived(found: Any) -> None:
            # A run whose replay has been deleted is left out.
            with suppress(UserError):
                answer(found)
            self._open -= 1
            if not self._open:
                self._then()

        return arrived


def export(storage: Storage, games: Sequence[GameSaves], then: Callable[[bytes], object]) -> None:
    """The settings, and each game's score tables, unfinished runs and progress."""
    saves = _Saves()

    def finish() -> None:
        body = msgspec.msgpack.encode(saves)
        then(MAGIC + bytes([VERSION]) + crc32(body).to_bytes(4) + body)

    reading = _Reading(finish)

    def copy(folder: str, into: dict[str, _Value]) -> None:
        def take(found: list[Record]) -> None:
            into.update({key.removeprefix(folder): (v, rank) for key, v, rank in found if v})

        storage.read(folder, reading.waits_for(take))

    def keep(game: _Game, run: str, *about: Any) -> Callable[[Loader], None]:
        return reading.waits_for(
            lambda load: game.runs.update({run: _Played(load().to_bytes(), *about)})
        )

    def gather(_: object) -> None:
        """By now each game's own records have been read."""
        copy(_SETTINGS, saves.settings)
        for each in games:
            game = saves.games[each.entry.game.id] = _Game()
            copy(f"{each.prefix}looks/", game.looks)
            for home in each.homes:
                copy(f"{each.prefix}progress/{home}/", game.progress)
            for score in (score for table in each.tables().values() for score in table):
                about = score.order, score.initials, score.played_at
                each.load_replay(score, keep(game, score.run, *about))
            for run in each.unfinished_runs():
                each.load_run(run, keep(game, run.run, run.order))

    for each in games:
        each.refresh()
    storage.read(_SETTINGS, reading.waits_for(gather))


def take_in(
    data: bytes, name: str, settings: Settings, games: Sequence[GameSaves],
    then: Callable[[str], object],
) -> None:  # fmt: skip
    """Raises UserError at once for a damaged file. Later, `then` gets what to tell the player."""
    saves = _parsed(data, name)
    if not games:
        raise UserError(f"{name} holds saves. Open it from the list of games or a title screen.")
    storage, stored = games[0].storage, dict[str, Record]()

    def merge() -> None:
        counts = Counter[str]()
        counts["setting"] = _merge_settings(saves.settings, settings, stored)
        for each in games:
            if game := saves.games.pop(each.entry.game.id, None):
                news = list(_news(game, each, stored))
                counts.update(new.kind for new in news)
                if records := [record for new in news for record in new.records]:
                    each.write(*records, *moving_in(each.entry.game, each))
        then(_summary(counts, [game for game, held in saves.games.items() if held != _Game()]))

    reading = _Reading(merge)
    for each in games:
        each.refresh()
    for folder in (_SETTINGS, *(each.prefix for each in games)):
        storage.read(
            folder, reading.waits_for(lambda found: stored.update({r.key: r for r in found}))
        )


def _parsed(data: bytes, name: str) -> _Saves:
    start = len(MAGIC) + 5
    if data[len(MAGIC) : len(MAGIC) + 1] > bytes([VERSION]):
        raise UserError(f"{name} was made by a newer version of the game.")
    body = memoryview(data)[start:]
    try:
        if crc32(body).to_bytes(4) != data[start - 4 : start]:
            raise ValueError
        saves = msgspec.msgpack.decode(body, type=_Saves)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise UserError(f"{name} is damaged or cut short. Nothing was imported.") from None
    if sum(len(g.runs) + len(g.progress) + len(g.looks) for g in saves.games.values()) > MOST_ITEMS:
        raise UserError(f"{name} holds more than {MOST_ITEMS:,} records, which is the limit.")
    return saves


class _New(NamedTuple):
    kind: str
    records: Sequence[Record] = ()


def _merge_settings(given: dict[str, _Value], settings: Settings, stored: dict[str, Record]) -> int:
    """Of two, the later change stands. Fullscreen is each device's own affair."""
    kinds, count = get_type_hints(Settings, include_extras=True), 0
    for name in given.keys() & kinds.keys() - {"fullscreen"}:
        (data, rank), own = given[name], stored.get(_SETTINGS + name)
        with suppress(ValueError, msgspec.DecodeError):
            value = msgspec.json.decode(data, type=kinds[name])
            if (own is None or rank > own.rank) and value != getattr(settings, name):
                settings.change(name, value)
                count += 1
    return count


def _news(game: _Game, saves: GameSaves, stored: dict[str, Record]) -> Iterator[_New]:
    """What the file adds to one game."""
    unfinished = {run.run for run in saves.unfinished_runs()}
    for run, played in game.runs.items():
        try:
            header = _header(run, played, saves)
        except UserError:
            yield _New("damaged record")
            continue
        own = stored.get(f"{saves.prefix}scores/{run}")
        if played.initials is not None:
            records = _score(run, played, header, saves)
            if own and own.rank < records[1].rank:
                # It was continued on both devices. Neither ending takes the other's place.
                records = _score(_checksum(played), played, header, saves)
            if records[1].key not in stored:
                yield _New("score", records)
        elif own is None and run not in unfinished:
            order = min(played.order, time())
            listed = Unfinished(run, _checksum(played), header.mode, order, saves.homes[0])
            yield _New("unfinished run", _unfinished(listed, played.replay, saves))
    for run, (data, rank) in game.progress.items():
        keys = [f"{saves.prefix}progress/{home}/{run}" for home in saves.homes]
        key = next(filter(stored.__contains__, keys), keys[0])
        if not (_NAME.fullmatch(run) and _are_earnings(data, saves)):
            yield _New("damaged record")
        elif key not in stored or stored[key].rank < rank:
            yield _New("progress", [Record(key, data, rank)])
    for field, (data, _) in game.looks.items():
        if _NAME.fullmatch(field) and (key := f"{saves.prefix}looks/{field}") not in stored:
            with suppress(ValueError, msgspec.DecodeError):
                msgspec.json.decode(data, type=dict[str, str | float | bool | None])
                yield _New("setting", [Record(key, data)])


def _header(run: str, played: _Played, saves: GameSaves) -> Header:
    header, game = header_of(played.replay, run), saves.entry.game
    if not _NAME.fullmatch(run) or header.game != game.id or header.ticks > MOST_TICKS:
        raise UserError(run)
    check_progress(game, header.progress, run)
    return header


def _checksum(played: _Played) -> str:
    return blake2b(played.replay, digest_size=16).hexdigest()


def _score(run: str, played: _Played, header: Header, saves: GameSaves) -> list[Record]:
    """It has no stamp, so it is played again like any score from before the game changed."""
    file = f"imported-{_checksum(played)}{REPLAY_SUFFIX}"
    score = Score(
        run, header.mode, header.variant, header.score, played.initials or "", played.played_at,
        header.aided, file, played.order, saves.homes[0], "", saves.is_timed(header.mode),
        header.time,
    )  # fmt: skip
    listed = saves.record(f"scores/{run}", score, rank_of(score))
    return [Record(REPLAYS + file, played.replay), listed]


def _unfinished(run: Unfinished, replay: bytes, saves: GameSaves) -> list[Record]:
    first_piece = Record(f"tapes/{run.run}/{run.take}/{0:08}", replay)
    return [first_piece, saves.record(f"runs/{run.take}", run)]


def _are_earnings(data: bytes, saves: GameSaves) -> bool:
    try:
        fields = msgspec.json.decode(data, type=Earnings).changes
        changes = [(name, change) for name in fields for change in fields[name]]
        for name, change in changes:
            for value in (change.before, change.after):
                check_progress(saves.entry.game, {name: value}, "")
    except (UserError, ValueError, msgspec.DecodeError, RecursionError):
        return False
    # A change dated in the future would stand over every later one.
    return all(max(each.began, each.ended) < time() + CLOCK_SLACK_SECONDS for _, each in changes)


def _summary(counts: Counter[str], absent: list[str]) -> str:
    def counted(kind: str) -> str:
        return f"{counts[kind]} {kind}{'s' * (counts[kind] > 1)}"

    added = [counted(kind) for kind in ("score", "unfinished run", "setting") if counts[kind]]
    added += ["progress"] * bool(counts["progress"])
    lines = [f"Added: {', '.join(added)}." if added else "It held nothing new."]
    if counts["damaged record"]:
        lines.append(f"Left out: {counted('damaged record')}.")
    if absent:
        names = ", ".join(printable(game[:30]) for game in absent[:5])
        lines.append(f"Left out, as those games are not here: {names}.")
    return "\n".join(lines)
