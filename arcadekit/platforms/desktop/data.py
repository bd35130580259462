"""The records in the data folder: the database, the replay files, and writes that had to wait."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import time_ns

import msgspec

from arcadekit.cabinet.saves.records import REPLAYS
from arcadekit.cabinet.storage import Record, apply
from arcadekit.core.errors import UserError
from arcadekit.files import read_bytes, write_whole
from arcadekit.platforms.desktop.database import Database, Unusable
from arcadekit.replay.replay import MAX_BYTES, SUFFIX

_WAITING = "waiting3"
"""Writes that met a locked database. Each format has its own, as it has its own tables."""


class DataFolder:
    """Its calls wait for the disk."""

    def __init__(self, path: Path, patience: float) -> None:
        self.path = path.absolute()
        self.database = Database(self.path / "arcadekit.db", patience, self._left_by_1_1)

    def read(
        self, prefix: str, stored: Callable[[str], list[Record]] | None = None
    ) -> list[Record]:
        """`stored` takes the place of the database's own `read`. Raises Unusable."""
        if prefix.startswith(REPLAYS):
            return self._replays(prefix.removeprefix(REPLAYS))
        # These come first, or one that another copy enters just now would be in neither place.
        waiting = [record for records in self._waiting().values() for record in records]
        found: dict[str, Record] = {}
        apply(found, [*(stored or self.database.read)(prefix), *waiting])
        return [record for key, record in found.items() if key.startswith(prefix)]

    def write_replay(self, record: Record) -> None:
        """Raises OSError."""
        write_whole(self.path / REPLAYS / Path(record.key).name, record.value or b"")

    def enter(self, records: Sequence[Record]) -> None:
        """Write to the database, after all that has been waiting. Raises Unusable."""
        waiting = self._waiting()
        if waiting or records:
            self.database.write(r for each in (*waiting.values(), records) for r in each)
        for file in waiting:
            with suppress(OSError):
                file.unlink()

    def leave_waiting(self, records: Sequence[Record]) -> None:
        """Keep records for the next `enter`, by this program or a later one. Raises OSError."""
        name = f"{time_ns():020}-{os.urandom(4).hex()}.json"
        write_whole(self.path / _WAITING / name, msgspec.json.encode(records))

    def take_back(self) -> None:
        """Recover each "damaged" file that is whole by now, because it was only being copied."""
        for file in self.path.glob("damaged-*.db"):
            with suppress(Unusable, OSError):
                self.database.write(Database(file, 0).read(""))
                file.rename(file.with_name(file.name.replace("damaged", "recovered")))

    def _left_by_1_1(self) -> list[Record]:
        return [record for each in self._waiting("waiting").values() for record in each]

    def _waiting(self, folder: str = _WAITING) -> dict[Path, list[Record]]:
        found = {}
        for file in sorted((self.path / folder).glob("*.json")):
            with suppress(OSError, msgspec.DecodeError):
                found[file] = msgspec.json.decode(file.read_bytes(), type=list[Record])
        return found

    def _replays(self, prefix: str) -> list[Record]:
        found = []
        with suppress(OSError):
            folder = self.path / REPLAYS
            # Listing the folder takes longer with every run, and a whole name needs no list.
            is_whole_name = prefix.endswith(SUFFIX) and Path(prefix).name == prefix
            for file in [folder / prefix] if is_whole_name else folder.iterdir():
                if file.name.startswith(prefix):
                    with suppress(UserError):
                        found.append(Record(REPLAYS + file.name, read_bytes(file, MAX_BYTES)))
        return found
