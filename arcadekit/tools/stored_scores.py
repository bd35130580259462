"""The score tables in a data folder, read without changing it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from arcadekit import catalog
from arcadekit.cabinet.saves.audit import Audit
from arcadekit.cabinet.saves.game_folder import prefix_of
from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.mirror import Records
from arcadekit.cabinet.saves.records import Home, Score, Verdict, ranked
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
        saves = Records(prefix_of(game), storage.data.read(prefix_of(game)))
        others = saves.values(Score, "scores/")
        with suppress(UserError):
            if (entry := catalog.find_installed(game)).game.id == game:
                own = GameSaves(storage, entry)
                listings += _audited(own)
                homes = (None, *own.identity.homes)
                others = {run: score for run, score in others.items() if score.home not in homes}
        listings += _as_last_judged(game, saves, list(others.values()))
    return listings


def _audited(saves: GameSaves) -> Iterator[Listing]:
    audit = Audit(saves)
    for table in saves.scores.all_tables():
        while audit.work(table, seconds=1):
            pass
    for table, scores in saves.scores.tables().items():
        rows = [(score, saves.scores.is_outdated(score)) for score in scores]
        yield Listing(saves.entry.game.id, "", table, rows)


def _as_last_judged(game: str, saves: Records, scores: list[Score]) -> Iterator[Listing]:
    """The tables of a game that is not installed. Listing them must not load and run its file."""
    files = {name: home.file for name, home in saves.values(Home, "homes/").items()}
    verdicts = saves.values(Verdict, "verdicts/").items()
    outdated = {name.partition("/")[2] for name, verdict in verdicts if not verdict.holds}
    places = {score.run: files.get(score.home or "", "") for score in scores}
    if len(named := set(places.values()) - {""}) == 1:
        places = dict.fromkeys(places, *named)
    for file in sorted(set(places.values())):
        for table, rows in ranked([s for s in scores if places[s.run] == file], outdated).items():
            yield Listing(game, file, table, [(score, score.run in outdated) for score in rows])
