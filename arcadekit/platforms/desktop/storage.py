"""The cabinet's storage: the data folder, worked by a thread so that the window never waits."""

import sys
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from errno import EDQUOT, ENOSPC
from functools import partial
from pathlib import Path
from time import monotonic, sleep

from arcadekit.cabinet.saves.records import REPLAYS
from arcadekit.cabinet.storage import Record, apply
from arcadekit.core.errors import printable
from arcadekit.core.text import Text
from arcadekit.files import fresh_name, write_whole
from arcadekit.platforms.desktop.data import DataFolder
from arcadekit.platforms.desktop.database import Damaged, Locked, TooNew, Unusable
from arcadekit.platforms.desktop.folder import data_folder

LOCK_PATIENCE_SECONDS = 0.2
RETRY_SECONDS = 1.0
TELL_OF_A_LOCK_AFTER_SECONDS = 3
SETTLE_SECONDS = 1.0
"""A damaged file that changes within this long is being copied, and is left alone."""

DISK_IS_FULL = Text("Cannot save, because the disk is full. Free some space before you quit.")
CANNOT_WRITE = Text("Cannot save on this computer. What you play now may be lost when you quit.")
CANNOT_READ = Text(
    "Your earlier scores and saves cannot be opened just now. Nothing has been deleted."
)
IS_TOO_NEW = Text("Your saves are from a newer version. Update this game to see them.")
IS_IN_USE = Text(
    "Another program is using your saves. What you play now is safe, and is added later."
)
IS_KEPT_ASIDE = Text(
    "What you play now is safe, and is added to your saves once they can be opened."
)

_Answer = Callable[[list[Record]], object]


class FolderStorage:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._data = DataFolder(self.folder, LOCK_PATIENCE_SECONDS)
        self._worker = ThreadPoolExecutor(1, "arcadekit-storage")
        self._answers: deque[Callable[[], object]] = deque()
        self._notices: deque[str] = deque()
        self._retry_at: float | None = 0
        # Only the worker's thread touches the rest.
        self._unwritten: list[Record] = []
        self._unanswered: list[tuple[str, _Answer]] = []
        self._told: set[str] = set()
        self._locked_since: float | None = None
        self._worker.submit(self._data.take_back)

    def write(self, records: Sequence[Record]) -> None:
        self._worker.submit(self._write, records)

    def read(self, prefix: str, then: _Answer) -> None:
        self._worker.submit(self._read, prefix, then)

    def poll(self) -> list[str]:
        if self._retry_at is not None and monotonic() >= self._retry_at:
            self._retry_at = None
            self._worker.submit(self._retry)
        while self._answers:
            self._answers.popleft()()
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def tell(self, notice: str, cause: str = "") -> None:
        """The player sees the notice. The terminal also gets the cause, with its file's name."""
        whole = f"{notice} {cause}".strip()
        if whole not in self._told:
            self._told.add(whole)
            self._notices.append(notice)
            print(printable(whole), file=sys.stderr)

    def tell_of_failed_write(self, folder: Path, error: OSError) -> None:
        notice = DISK_IS_FULL if error.errno in (ENOSPC, EDQUOT) else CANNOT_WRITE
        self.tell(notice, f"{folder}: {error.strerror}.")

    def hand_over(self, name: str, data: bytes) -> None:
        """Write a file for the player to send on, and say where it is."""

        def write(path: Path) -> None:
            try:
                write_whole(path, data)
                self.tell(Text("Saved as {path}", path=path))
            except OSError as error:
                self.tell_of_failed_write(path.parent, error)

        self._worker.submit(write, self.folder / "shared" / name)

    def flush(self) -> None:
        """Wait until all that can be done has been, and answer the reads."""
        while self._worker.submit(lambda: len(self._answers)).result():
            while self._answers:
                self._answers.popleft()()

    def close(self) -> None:
        self.flush()
        self._worker.submit(self._write, ())
        self._worker.shutdown()

    def _retry(self) -> None:
        self._write(())
        reads, self._unanswered = self._unanswered, []
        for read in reads:
            self._read(*read)

    def _read(self, prefix: str, then: _Answer) -> None:
        if self._unanswered:
            # Reads are answered in order, so this one waits too.
            self._unanswered.append((prefix, then))
            return
        try:
            records = self._data.read(prefix, self._stored)
        except Locked as error:
            self._unanswered.append((prefix, then))
            self._try_later(error)
            return
        except Unusable as error:
            self.tell(IS_TOO_NEW if isinstance(error, TooNew) else CANNOT_READ, str(error))
            records = self._data.read(prefix, lambda _: [])
        found: dict[str, Record] = {}
        apply(found, [*records, *self._unwritten])
        self._answers.append(partial(then, [r for k, r in found.items() if k.startswith(prefix)]))

    def _stored(self, prefix: str) -> list[Record]:
        """A run must begin from the stored progress, even while another program holds the file."""
        try:
            return self._data.database.read(prefix)
        except Locked:
            return self._data.database.read_past_a_lock(prefix)

    def _write(self, new: Sequence[Record]) -> None:
        records, self._unwritten = [*self._unwritten, *new], []
        rows = [record for record in records if not record.key.startswith(REPLAYS)]
        for record in records:
            if record.key.startswith(REPLAYS):
                self._to_a_file(partial(self._data.write_replay, record), [record])
        try:
            self._enter(rows)
            self._locked_since = None
        except Unusable as error:
            if not rows or self._to_a_file(partial(self._data.leave_waiting, rows), rows):
                self._try_later(error)

    def _enter(self, rows: list[Record]) -> None:
        try:
            self._data.enter(rows)
        except Damaged:
            file = self._data.database.path
            aside = file.with_name(fresh_name("damaged", ".db"))
            try:
                before = file.stat().st_mtime_ns
                sleep(SETTLE_SECONDS)
                if not rows or file.stat().st_mtime_ns != before:
                    raise
                file.rename(aside)
            except OSError as error:
                raise Unusable(
                    f"{file} is damaged, and cannot be moved: {error.strerror}."
                ) from None
            self.tell(
                Text(
                    "Your saves were damaged, so new ones have begun. "
                    "The old file is kept as {file}.",
                    file=aside.name,
                ),
                f"It is in {aside.parent}.",
            )
            self._data.enter(rows)

    def _to_a_file(self, write: Callable[[], object], records: list[Record]) -> bool:
        try:
            write()
        except OSError as error:
            self._unwritten += records
            self._retry_at = monotonic() + 5 * RETRY_SECONDS
            self.tell_of_failed_write(self.folder, error)
            return False
        return True

    def _try_later(self, error: Unusable) -> None:
        now = monotonic()
        self._retry_at, self._locked_since = now + RETRY_SECONDS, self._locked_since or now
        if not isinstance(error, Locked) or now - self._locked_since > TELL_OF_A_LOCK_AFTER_SECONDS:
            self.tell(IS_IN_USE if isinstance(error, Locked) else IS_KEPT_ASIDE, str(error))
