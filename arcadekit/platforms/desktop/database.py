"""The SQLite file: opening it safely, and working on it away from the frame loop."""

import sqlite3
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from arcadekit.platforms.desktop.files import fresh_name

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

VERSION = 1
WAIT_FOR_LOCK_SECONDS = 5
_TABLES = {
    "scores": """id TEXT PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL,
        variant TEXT NOT NULL, score INTEGER NOT NULL, initials TEXT NOT NULL,
        played_at TEXT NOT NULL, aided INTEGER NOT NULL, replay TEXT NOT NULL""",
    "unfinished": "id TEXT PRIMARY KEY, game TEXT NOT NULL, replay BLOB NOT NULL",
    "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
}


class _Damaged(Exception):
    pass


class _TooNew(Exception):
    pass


_TROUBLE = (sqlite3.Error, OSError, _TooNew, _Damaged)


class Database:
    """Runs jobs in order on one thread. Trouble ends up in `notices`, never in an exception."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[str] = deque()
        self._told: set[str] = set()
        self._checked = False
        self._unsaved: dict[Hashable, Job[Any]] = {}
        self._worker = ThreadPoolExecutor(1, "arcadekit-store")

    def read(self, job: Job[T], default: T) -> T:
        """The job's result, after all earlier writes."""
        return self.read_later(job, default).result()

    def read_later(self, job: Job[T], default: T) -> Future[T]:
        def attempt() -> T:
            try:
                return self._run(job)
            except _TROUBLE as error:
                self._report(error)
                return default

        return self._worker.submit(attempt)

    def write(self, key: Hashable, job: Job[Any]) -> None:
        """Do the job in a transaction, soon.

        One that fails is tried again with each later write, until one with its key replaces it.
        """

        def attempt() -> None:
            self._unsaved.pop(key, None)
            self._unsaved[key] = job
            self._save()

        self._worker.submit(attempt)

    def close(self) -> None:
        self._worker.submit(self._save)
        self._worker.shutdown()

    def _save(self) -> None:
        try:
            for key, job in list(self._unsaved.items()):
                try:
                    self._run(job)
                except (OSError, TypeError, ValueError) as error:
                    # The trouble is this job's own, and must not hold back the others.
                    self._report(error)
                else:
                    del self._unsaved[key]
        except _TROUBLE as error:
            self._report(error)

    def _run(self, job: Job[T]) -> T:
        try:
            return self._transact(job)
        except _Damaged:
            aside = self.path.with_name(fresh_name("damaged", ".db"))
            self.path.rename(aside)
            self._tell(f"The saved data was damaged. It is kept as {aside}, and a new file begins.")
            return self._transact(job)

    def _transact(self, job: Job[T]) -> T:
        # A connection for each job, so that a file set aside by another copy is not written to.
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self.path, timeout=WAIT_FOR_LOCK_SECONDS)) as connection:
                self._check(connection)
                with connection:
                    return job(connection)
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise _Damaged from error
            raise

    def _check(self, connection: sqlite3.Connection) -> None:
        # One statement, so that another copy cannot create the tables between two looks.
        version, tables = connection.execute(
            "SELECT user_version, (SELECT group_concat(name) FROM sqlite_master "
            "WHERE type = 'table') FROM pragma_user_version"
        ).fetchone()
        if version > VERSION:
            raise _TooNew
        if version == 0 and not tables:
            creates = [f"CREATE TABLE IF NOT EXISTS {t} ({c});" for t, c in _TABLES.items()]
            connection.executescript(
                f"BEGIN IMMEDIATE; {' '.join(creates)} PRAGMA user_version = {VERSION}; COMMIT;"
            )
        elif (
            version != VERSION
            or not set(_TABLES) <= set((tables or "").split(","))
            or (
                not self._checked and connection.execute("PRAGMA quick_check").fetchone() != ("ok",)
            )
        ):
            raise _Damaged
        self._checked = True

    def _report(self, error: Exception) -> None:
        if isinstance(error, _TooNew):
            self._tell(f"Cannot save: {self.path} is from a newer arcadekit, and is left as it is.")
        else:
            cause = getattr(error, "strerror", None) or error
            self._tell(f"Cannot save to {self.path.parent}: {cause}.")

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)
