"""Reads the tables in which 1.0 and 1.1 keep their data. They are never written to."""

from collections.abc import Iterator
from sqlite3 import Connection

import msgspec

from arcadekit.cabinet.saves.game_folder import prefix_of
from arcadekit.cabinet.saves.records import Score, Unfinished, rank_of
from arcadekit.cabinet.storage import Record
from arcadekit.core.errors import UserError
from arcadekit.replay.replay import header_of

FORMAT_1_TABLES = {
    "scores": """id TEXT PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL,
        variant TEXT NOT NULL, score INTEGER NOT NULL, initials TEXT NOT NULL,
        played_at TEXT NOT NULL, aided INTEGER NOT NULL, replay TEXT NOT NULL""",
    "unfinished": "id TEXT PRIMARY KEY, game TEXT NOT NULL, replay BLOB NOT NULL",
    "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
}
TABLES = {1: set(FORMAT_1_TABLES), 2: {"records"}}
"""By `PRAGMA user_version`."""
UNDER = "key >= ?1 AND key < ?1 || char(1114111)"
"""The condition for the keys that start with a prefix."""


def create(db: Connection) -> None:
    """Lay out a new file as 1.0 would. Both 1.0 and 1.1 take any other layout for damage."""
    for table, columns in FORMAT_1_TABLES.items():
        db.execute(f"CREATE TABLE {table} ({columns})")
    db.execute("PRAGMA user_version = 1")


def records(db: Connection, version: int, prefix: str) -> list[Record]:
    if version == 2:
        return [
            Record(*row) for row in db.execute(f"SELECT * FROM records WHERE {UNDER}", (prefix,))
        ]
    return [record for record in _format_1(db) if record.key.startswith(prefix)] if version else []


def _format_1(db: Connection) -> Iterator[Record]:
    encode = msgspec.json.encode
    for name, value in db.execute("SELECT name, value FROM settings"):
        yield Record(f"settings/{name}", str(value).encode())
    for order, run, game, mode, variant, points, initials, when, aided, file in db.execute(
        "SELECT rowid, * FROM scores"
    ):
        score = Score(run, mode, variant, int(points), initials, when, bool(aided), file, order)
        yield Record(f"{prefix_of(game)}scores/{run}", encode(score), rank_of(score))
    for order, run, game, data in db.execute("SELECT rowid, * FROM unfinished"):
        yield Record(f"tapes/{run}/{run}/{0:08}", data)
        try:
            header = header_of(data, "")
        except UserError:
            continue
        fields = list(header.tuning) if isinstance(header.tuning, dict) else []
        listed = Unfinished(run, run, header.mode, order, None, fields, header.variant)
        yield Record(f"{prefix_of(game)}runs/{run}", encode(listed))
