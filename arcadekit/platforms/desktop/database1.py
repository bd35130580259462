"""Reads a database of format 1 as records."""

from collections.abc import Iterator
from sqlite3 import Connection

import msgspec

from arcadekit.cabinet.saves.records import Score, Unfinished, game_folder, rank_of
from arcadekit.cabinet.storage import Record
from arcadekit.core.errors import UserError
from arcadekit.replay.replay import Replay

TABLES = ("scores", "unfinished", "settings")


def records(db: Connection) -> Iterator[Record]:
    encode = msgspec.json.encode
    for name, value in db.execute("SELECT name, value FROM settings"):
        yield Record(f"settings/{name}", str(value).encode())
    for order, run, game, mode, variant, points, initials, when, aided, file in db.execute(
        "SELECT rowid, * FROM scores"
    ):
        score = Score(run, mode, variant, int(points), initials, when, bool(aided), file, order)
        yield Record(f"{game_folder(game)}scores/{run}", encode(score), rank_of(score))
    for order, run, game, data in db.execute("SELECT rowid, * FROM unfinished"):
        yield Record(f"tapes/{run}/{run}/{0:08}", data)
        try:
            header = Replay.from_bytes(data, "").header
        except UserError:
            continue
        fields = list(header.tuning) if isinstance(header.tuning, dict) else []
        listed = Unfinished(run, run, header.mode, order, None, fields)
        yield Record(f"{game_folder(game)}runs/{run}", encode(listed))
