"""The SQLite file of records. Its calls wait for the disk, and raise Unusable."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from arcadekit.cabinet.storage import Record
from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop import database1

VERSION = 2
_UNDER = "key >= ?1 AND key < ?1 || char(1114111)"
_PUT = """INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE
    SET value = excluded.value, rank = excluded.rank WHERE excluded.rank >= rank"""


class Unusable(UserError):
    pass


class Locked(Unusable):
    pass


class Damaged(Unusable):
    pass


class Database:
    def __init__(self, path: Path, patience: float) -> None:
        self.path, self._patience = path, patience
        self._checked = False

    def read(self, prefix: str) -> list[Record]:
        """It changes nothing: a file of format 1 stays so until something is written."""
        if not self.path.exists():
            return []
        with self._transaction("BEGIN", "rw") as (db, version):
            if version == VERSION:
                return [
                    Record(*row)
                    for row in db.execute(f"SELECT * FROM records WHERE {_UNDER}", (prefix,))
                ]
            return [r for r in database1.records(db) if r.key.startswith(prefix)] if version else []

    def read_past_a_lock(self, prefix: str) -> list[Record]:
        """From a copy, in which SQLite undoes whatever the lock's holder has half written."""
        try:
            with TemporaryDirectory() as folder:
                before = self.path.stat().st_mtime_ns
                for file in sorted(self.path.parent.glob(f"{self.path.name}*")):
                    copyfile(file, Path(folder, file.name))
                if self.path.stat().st_mtime_ns == before:
                    return Database(Path(folder, self.path.name), 0).read(prefix)
        except (OSError, Unusable):
            pass
        raise self._locked()

    def write(self, records: Iterable[Record]) -> None:
        """In one transaction with any migration, so that a kill leaves the old or the new."""
        with self._transaction("BEGIN IMMEDIATE", "rwc") as (db, version):
            if version < VERSION:
                records = [*(database1.records(db) if version else ()), *records]
                db.execute("CREATE TABLE records (key TEXT PRIMARY KEY, value BLOB, rank REAL)")
                for table in database1.TABLES:
                    db.execute(f"DROP TABLE IF EXISTS {table}")
                db.execute(f"PRAGMA user_version = {VERSION}")
            for record in records:
                if record.value is None:
                    db.execute(f"DELETE FROM records WHERE {_UNDER}", (record.key,))
                else:
                    db.execute(_PUT, (record.key, record.value, float(record.rank)))

    @contextmanager
    def _transaction(self, begin: str, mode: str) -> Iterator[tuple[sqlite3.Connection, int]]:
        # A connection for each, so that a file set aside by another copy is not written to.
        try:
            if "c" in mode:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            address = f"{self.path.as_uri()}?mode={mode}"
            with closing(sqlite3.connect(address, self._patience, uri=True)) as db, db:
                db.execute(begin)
                yield db, self._version(db)
        except (sqlite3.Error, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damaged() from None
            if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise self._locked() from None
            raise Unusable(f"{self.path}: {getattr(error, 'strerror', None) or error}.") from None

    def _version(self, db: sqlite3.Connection) -> int:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise Unusable(f"{self.path} is from a newer arcadekit, and is left as it is.")
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        needed = {1: set(database1.TABLES), VERSION: {"records"}}.get(version)
        if not (needed <= tables if needed else not tables):
            raise self._damaged()
        if not self._checked and db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise self._damaged()
        self._checked = True
        return int(version)

    def _locked(self) -> Locked:
        return Locked(f"{self.path} is locked by another program.")

    def _damaged(self) -> Damaged:
        self._checked = False
        return Damaged(f"{self.path} is damaged, or is still being copied.")
