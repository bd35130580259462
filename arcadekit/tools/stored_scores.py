"""The score tables in a data folder, read without changing it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from arcadekit import catalog
from arcadekit.cabinet.saves.audit import Audit
from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.mirror import Mirror
from arcadekit.cabinet.saves.records import Home, Score, Verdict, game_folder, ranked
from arcadekit.cabinet.storage import Record
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Table
from arcadekit.platforms.desktop.data import DataFolder

LOCK_PATIENCE_SECONDS = 2


class Listing(NamedTuple):
    game: str
    file: str
    """Where a game with no written id lives."""
    table: Table
    rows: list[tuple[Score, bool]]
    """Each score, and whether it is from before the game changed."""


class _Reader:
    """A storage that answers at once, and keeps nothing that is written."""

    def __init__(self, folder: Path) -> None:
        self.data = DataFolder(folder, LOCK_PATIENCE_SECONDS)

    def read(self, prefix: str, then: Callable[[list[Record]], object]) -> None:
        then(self.data.read(prefix))

    def write(self, records: Sequence[Record]) -> None:
        pass

    def poll(self) -> list[str]:
        return []


def stored_tables(folder: Path, name: str | None) -> list[Listing]:
    """Those of one game, by id or path, or of all. Scores outlive the game that set them."""
    storage = _Reader(folder)
    keys = (record.key.split("/") for record in storage.data.read("games/"))
    ids = sorted({unquote(parts[1]) for parts in keys if parts[2] == "scores"})
    if name is not None and name not in ids:
        return list(_audited(GameSaves(storage, catalog.find(name))))
    listings: list[Listing] = []
    for game in ids if name is None else [name]:
        saves = Mirror(storage, game_folder(game))
        others = saves.values("scores/", Score)
        with suppress(UserError):
            if (entry := catalog.find_installed(game)).game.id == game:
                own = GameSaves(storage, entry)
                listings += _audited(own)
                others = {run: s for run, s in others.items() if s.home not in (None, *own.homes)}
        listings += _as_last_judged(game, saves, list(others.values()))
    return listings


def _audited(saves: GameSaves) -> Iterator[Listing]:
    audit = Audit(saves)
    for table in {score.table for score in saves.values("scores/", Score).values()}:
        while audit.work(table, seconds=1):
            pass
    for table, scores in saves.tables().items():
        yield Listing(saves.entry.game.id, "", table, [(s, saves.is_outdated(s)) for s in scores])


def _as_last_judged(game: str, saves: Mirror, scores: list[Score]) -> Iterator[Listing]:
    """For a game that is not at hand, since listing scores must not run code from anywhere."""
    files = {name: home.file for name, home in saves.values("homes/", Home).items()}
    verdicts = saves.values("verdicts/", Verdict).items()
    outdated = {name.partition("/")[2] for name, verdict in verdicts if not verdict.holds}
    places = {score.run: files.get(score.home or "", "") for score in scores}
    if len(named := set(places.values()) - {""}) == 1:
        places = dict.fromkeys(places, *named)
    for file in sorted(set(places.values())):
        for table, rows in ranked([s for s in scores if places[s.run] == file], outdated).items():
            yield Listing(game, file, table, [(score, score.run in outdated) for score in rows])
