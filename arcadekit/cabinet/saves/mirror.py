"""A copy in memory of part of the storage, so that no screen ever waits for it."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, overload

import msgspec

from arcadekit.cabinet.storage import Record, Storage, apply

T = TypeVar("T")


class Records:
    """Records of JSON values under one prefix. A name is a key without that prefix."""

    def __init__(self, prefix: str, records: Iterable[Record] = ()) -> None:
        self.prefix = prefix
        self._records = {record.key: record for record in records}
        self._decoded: dict[str, tuple[bytes, Any]] = {}

    def record(self, name: str, value: object, rank: float = 0) -> Record:
        """Make a record to write. A value of None deletes every name that starts with `name`."""
        data = None if value is None else msgspec.json.encode(value)
        return Record(self.prefix + name, data, rank)

    def under(self, folder: str) -> dict[str, Record]:
        start = self.prefix + folder
        records = self._records.items()
        return {key.removeprefix(start): each for key, each in records if key.startswith(start)}

    def rank(self, name: str) -> float:
        record = self._records.get(self.prefix + name)
        return record.rank if record else 0

    @overload
    def value(self, name: str, kind: type[T]) -> T | None: ...
    @overload
    def value(self, name: str, kind: object) -> Any: ...
    def value(self, name: str, kind: Any) -> Any:
        """None if the record is missing or damaged."""
        record = self._records.get(self.prefix + name)
        if not (record and record.value):
            return None
        if self._decoded.get(name, (None,))[0] != record.value:
            try:
                self._decoded[name] = record.value, msgspec.json.decode(record.value, type=kind)
            except msgspec.DecodeError:
                return None
        return self._decoded[name][1]

    def values(self, kind: type[T], folder: str = "") -> dict[str, T]:
        """All in a folder, by name. A damaged record is passed over."""
        found = {name: self.value(folder + name, kind) for name in self.under(folder)}
        return {name: value for name, value in found.items() if value is not None}


class Mirror(Records):
    """It starts empty, and fills when the storage answers. Then `arrived` gets that answer."""

    def __init__(
        self, storage: Storage, prefix: str, arrived: Callable[[Records], object] | None = None
    ) -> None:
        super().__init__(prefix)
        self.version = 0
        """Rises with every change."""
        self._storage, self._tell = storage, arrived
        self._written_meanwhile: list[Record] | None = None

    def refresh(self) -> None:
        """Take in what other copies of the program have written."""
        if self._written_meanwhile is None:
            self._written_meanwhile = []
            self._storage.read(self.prefix, self._arrived)

    def note(self, written: Iterable[Record]) -> None:
        """Follow a write to the storage. Records outside the prefix are ignored."""
        if own := [record for record in written if record.key.startswith(self.prefix)]:
            if self._written_meanwhile is not None:
                self._written_meanwhile += own
            apply(self._records, own)
            self.version += 1

    def _arrived(self, stored: list[Record]) -> None:
        later, self._written_meanwhile = self._written_meanwhile or [], None
        records: dict[str, Record] = {}
        apply(records, [*stored, *later])
        if records != self._records:
            self._records = records
            self.version += 1
        self._decoded = {n: each for n, each in self._decoded.items() if self.prefix + n in records}
        if self._tell:
            self._tell(Records(self.prefix, stored))
