"""A copy in memory of part of the storage, so that no screen ever waits for it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from arcadekit.cabinet.storage import Record, Storage, apply

T = TypeVar("T")


class Mirror:
    """Holds the records under `prefix`. It starts empty, and fills when the storage answers."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self.storage, self.prefix = storage, prefix
        self.version = 0
        """Rises with every change."""
        self._records: dict[str, Record] = {}
        self._decoded: dict[bytes, Any] = {}
        self._written_meanwhile: list[Record] | None = None
        self.refresh()

    def refresh(self) -> None:
        """Take in what other copies of the program have written."""
        if self._written_meanwhile is None:
            self._written_meanwhile = []
            self.storage.read(self.prefix, self._arrived)

    def record(self, name: str, value: object, rank: float = 0) -> Record:
        """A record of a JSON value. None makes one that deletes."""
        return Record(
            self.prefix + name, None if value is None else msgspec.json.encode(value), rank
        )

    def write(self, *records: Record) -> None:
        self.storage.write(records)
        own = [record for record in records if record.key.startswith(self.prefix)]
        if self._written_meanwhile is not None:
            self._written_meanwhile += own
        self._take(own)

    def values(self, folder: str, kind: type[T]) -> dict[str, T]:
        """What is in a folder, by name. A damaged record is passed over."""
        found, start = {}, self.prefix + folder
        for key, value, _ in self._records.values():
            if value and key.startswith(start):
                with suppress(msgspec.DecodeError):
                    if type(self._decoded.get(value)) is not kind:
                        self._decoded[value] = msgspec.json.decode(value, type=kind)
                    found[key.removeprefix(start)] = self._decoded[value]
        return found

    def _arrived(self, records: list[Record]) -> None:
        later, self._written_meanwhile = self._written_meanwhile or [], None
        self._records = {}
        self._decoded = {v: self._decoded[v] for _, v, _ in records if v and v in self._decoded}
        self._take([*records, *later])

    def _take(self, records: Iterable[Record]) -> None:
        apply(self._records, records)
        self.version += 1
