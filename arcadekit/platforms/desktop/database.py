"""The SQLite file of records. Its calls wait for the disk, and raise Unusable.

Games built with every release share this file. So each format has tables of its own, and copies
what is new from the older formats' tables without changing them.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import Any
from zlib import crc32

from arcadekit.cabinet.storage import Record, apply
from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop import older_tables
from arcadekit.platforms.desktop.older_tables import UNDER

_TABLES = {
    "records3": "key TEXT PRIMARY KEY, value BLOB, rank REAL",
    "copied3": "key TEXT PRIMARY KEY, checksum INTEGER",
}
"""`copied3` says which of the older formats' records have been copied, and as they were then."""
_PUT = """INSERT INTO records3 VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE
    SET value = excluded.value, rank = excluded.rank WHERE excluded.rank >= rank"""


class Unusable(UserError):
    pass


class Locked(Unusable):
    pass


class TooNew(Unusable):
    pass


class Damaged(Unusable):
    pass


class Database:
    """`older_writes` gives what 1.1 has left beside the file, to be entered at its next start."""

    def __init__(
        self, path: Path, patience: float, older_writes: Callable[[], list[Record]] = list
    ) -> None:
        self.path, self._patience, self._older_writes = path, patience, older_writes
        self._is_checked = self._has_copied = False

    def read(self, prefix: str) -> list[Record]:
        """It changes nothing in the file."""
        if not self.path.exists():
            return []
        with self._transaction("BEGIN") as db:
            found: dict[str, Record] = {}
            apply(found, (Record(*row) for row in _rows(db, "records3", prefix)))
            apply(found, self._uncopied(db, prefix))
            return list(found.values())

    def read_past_a_lock(self, prefix: str) -> list[Record]:
        """Read a copy, in which SQLite undoes whatever the lock's holder has half written."""
        try:
            with TemporaryDirectory() as folder:
                before = self.path.stat().st_mtime_ns
                for file in sorted(self.path.parent.glob(f"{self.path.name}*")):
                    copyfile(file, Path(folder, file.name))
                if self.path.stat().st_mtime_ns == before:
                    return Database(Path(folder, self.path.name), 0, self._older_writes).read(
                        prefix
                    )
        except (OSError, Unusable):
            pass
        raise self._locked()

    def write(self, records: Iterable[Record]) -> None:
        """In one transaction with the copying, so that a kill leaves all of it or none."""
        with self._transaction("BEGIN IMMEDIATE") as db:
            if not _version(db):
                older_tables.create(db)
            for table, columns in _TABLES.items():
                db.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
            older = self._uncopied(db, "")
            marks = [(record.key, _checksum(record)) for record in older]
            db.executemany("INSERT OR REPLACE INTO copied3 VALUES (?, ?)", marks)
            for record in (*older, *records):
                if record.value is None:
                    db.execute(f"DELETE FROM records3 WHERE {UNDER}", (record.key,))
                else:
                    db.execute(_PUT, (record.key, record.value, float(record.rank)))
        self._has_copied = True

    def _uncopied(self, db: sqlite3.Connection, prefix: str) -> list[Record]:
        """What older games have written since the last copying, which is done once a launch."""
        if self._has_copied:
            return []
        older: dict[str, Record] = {}
        apply(older, [*older_tables.records(db, _version(db), prefix), *self._older_writes()])
        copied = dict(_rows(db, "copied3", prefix))
        return [
            record
            for key, record in older.items()
            if key.startswith(prefix) and copied.get(key) != _checksum(record)
        ]

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        # A connection for each, so that a file set aside by another copy is not written to.
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # By its path and not as a URI, which SQLite refuses for a folder on a network share.
            with closing(sqlite3.connect(self.path, self._patience)) as db, db:
                db.execute(begin)
                self._check(db)
                yield db
        except (sqlite3.Error, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damaged() from None
            if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise self._locked() from None
            raise Unusable(f"{self.path}: {getattr(error, 'strerror', None) or error}.") from None

    def _check(self, db: sqlite3.Connection) -> None:
        version, tables = _version(db), _tables(db)
        if version > max(older_tables.TABLES):
            raise TooNew(f"{self.path} is from a newer arcadekit, and is left as it is.")
        needed = older_tables.TABLES.get(version)
        if not (needed <= tables if needed else not tables):
            raise self._damaged()
        if not self._is_checked and db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise self._damaged()
        self._is_checked = True

    def _locked(self) -> Locked:
        return Locked(f"{self.path} is locked by another program.")

    def _damaged(self) -> Damaged:
        self._is_checked = self._has_copied = False
        return Damaged(f"{self.path} is damaged, or is still being copied.")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _tables(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


def _rows(db: sqlite3.Connection, table: str, prefix: str) -> list[Any]:
    if table not in _tables(db):
        return []
    return db.execute(f"SELECT * FROM {table} WHERE {UNDER}", (prefix,)).fetchall()


def _checksum(record: Record) -> int:
    return crc32(record.value or b"")
