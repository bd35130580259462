"""Keeps the secrets with which this device has been in rooms, so that a reload gets a seat back."""

from collections.abc import Callable
from time import time

from arcadekit.cabinet.storage import Record, Storage
from arcadekit.online.messages import TOKEN_BYTES

FOLDER = "rooms/"
MOST_KEPT = 12


def keep_token(storage: Storage, code: str, token: bytes) -> None:
    """Each has a record of its own, since two windows may be in one room."""

    def forget_the_oldest(records: list[Record]) -> None:
        if oldest := _in_order(records)[:-MOST_KEPT]:
            storage.write([Record(record.key, None) for record in oldest])

    storage.write([Record(f"{FOLDER}{code}/{token[:4].hex()}", token, time())])
    storage.read(FOLDER, forget_the_oldest)


def read_tokens(storage: Storage, code: str, then: Callable[[list[bytes]], object]) -> None:
    """Have the storage call `then` with those of this room, the latest last."""

    def arrived(records: list[Record]) -> None:
        tokens = [record.value or b"" for record in _in_order(records)]
        then([token for token in tokens if len(token) == TOKEN_BYTES])

    storage.read(f"{FOLDER}{code}/", arrived)


def _in_order(records: list[Record]) -> list[Record]:
    return sorted(records, key=lambda record: record.rank)
