"""What the cabinet remembers: scores, replays, unfinished runs and settings."""

from concurrent.futures import Future
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from arcadekit.platforms.desktop.database import Database
from arcadekit.platforms.desktop.files import data_folder, fresh_name, write_whole
from arcadekit.replay.replay import SUFFIX, Replay

TABLE_LENGTH = 10
_SQLITE_INTEGERS = range(-(2**63), 2**63)


class Table(NamedTuple):
    game: str
    mode: str
    variant: str = ""

    def __str__(self) -> str:
        return f"{self.mode}, {self.variant}" if self.variant else self.mode


class Score(NamedTuple):
    id: str
    score: int
    initials: str
    date: str
    aided: bool
    replay: Path


def table_of(replay: Replay) -> Table:
    return Table(replay.header.game, replay.header.mode, replay.header.variant)


class Saves:
    """Writes return at once and happen in order. Reads wait for them."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._database = Database(self.folder / "arcadekit.db")
        self.notices = self._database.notices

    def close(self) -> None:
        self._database.close()

    def top(self, table: Table) -> list[Score]:
        return self.top_later(table).result()

    def top_later(self, table: Table) -> Future[list[Score]]:
        """The best scores, the earlier of two equal ones first."""

        def query(db: Connection) -> list[Score]:
            rows = db.execute(
                "SELECT id, score, initials, played_at, aided, replay FROM scores "
                "WHERE game = ? AND mode = ? AND variant = ? ORDER BY score DESC, rowid LIMIT ?",
                (*table, TABLE_LENGTH),
            )
            return [
                Score(id, score, initials, when[:10], bool(aided), self.folder / "replays" / file)
                for id, score, initials, when, aided, file in rows
            ]

        return self._database.read_later(query, [])

    def tables(self, game: str | None = None) -> list[Table]:
        """The tables that hold a score, for one game or for all."""
        query = (
            "SELECT DISTINCT game, mode, variant FROM scores "
            "WHERE game = coalesce(?, game) ORDER BY 1, 2, 3"
        )
        return self._database.read(lambda db: [Table(*r) for r in db.execute(query, (game,))], [])

    def finish(self, run_id: str, replay: Replay, initials: str) -> None:
        """Turn an unfinished run into a score, in one transaction, and keep its replay."""
        header, file = replay.header, fresh_name(replay.header.game, SUFFIX)
        when = datetime.now().astimezone().isoformat(timespec="seconds")
        score = header.score if header.score in _SQLITE_INTEGERS else float(header.score)

        def job(db: Connection) -> None:
            row = (run_id, *table_of(replay), score, initials, when, header.aided, file)
            db.execute("INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
            db.execute("DELETE FROM unfinished WHERE id = ?", (run_id,))

        path = self.folder / "replays" / file
        self._database.write(file, lambda db: write_whole(path, replay.to_bytes()))
        self._database.write(run_id, job)

    def sign(self, run_id: str, initials: str) -> None:
        update = "UPDATE scores SET initials = ? WHERE id = ?"
        self._database.write(("sign", run_id), lambda db: db.execute(update, (initials, run_id)))

    def keep(self, run_id: str, replay: Replay, instead_of: str | None = None) -> None:
        """Store a run in progress, in place of the one that it continues."""

        def job(db: Connection) -> None:
            row = (run_id, replay.header.game, replay.to_bytes())
            db.execute("INSERT OR REPLACE INTO unfinished VALUES (?, ?, ?)", row)
            db.execute("DELETE FROM unfinished WHERE id = ?", (instead_of,))

        self._database.write(("resume", run_id) if instead_of else run_id, job)

    def unfinished(self, game: str) -> tuple[str, bytes] | None:
        """The id and replay of the game's most recently saved unfinished run."""
        query = "SELECT id, replay FROM unfinished WHERE game = ? ORDER BY rowid DESC"
        return self._database.read(lambda db: db.execute(query, (game,)).fetchone(), None)

    def shelve(self, run_id: str) -> None:
        """Stop offering an unfinished run, and move it to the replays folder."""

        def job(db: Connection) -> None:
            rows = db.execute("SELECT game, replay FROM unfinished WHERE id = ?", (run_id,))
            for game, data in rows.fetchall():
                write_whole(self.folder / "replays" / fresh_name(game, SUFFIX), data)
            db.execute("DELETE FROM unfinished WHERE id = ?", (run_id,))

        self._database.write(("shelve", run_id), job)

    def settings(self) -> dict[str, str]:
        return self._database.read(lambda db: dict(db.execute("SELECT * FROM settings")), {})

    def set(self, name: str, value: str) -> None:
        """A row for each setting, so that two copies do not undo each other's changes."""
        upsert = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        self._database.write(("setting", name), lambda db: db.execute(upsert, (name, value)))
