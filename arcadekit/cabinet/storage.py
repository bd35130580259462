"""Where a platform keeps what the cabinet remembers. Nothing here ever waits."""

from collections.abc import Callable, Iterable, Sequence
from math import inf, nextafter
from time import time
from typing import NamedTuple, Protocol


class Record(NamedTuple):
    """A value under a key such as "settings/crt".

    It replaces the stored one unless that has a higher `rank`. So records can be written late,
    twice, or by two copies at once. A value of None deletes every key that starts with `key`.
    """

    key: str
    value: bytes | None
    rank: float = 0


class Storage(Protocol):
    def write(self, records: Sequence[Record]) -> None:
        """Store all of them or none, soon and in order. What fails is tried again."""

    def read(self, prefix: str, then: Callable[[list[Record]], object]) -> None:
        """Have a later `poll` call `then` with every record whose key starts with `prefix`.

        They are as all earlier writes left them, even those that could not be stored yet.
        Reads are answered in the order that they were asked for.
        """

    def poll(self) -> list[str]:
        """Answer the reads that are ready, and return what the player should be told."""


def apply(stored: dict[str, Record], records: Iterable[Record]) -> None:
    """Write records into a dict, as a storage does."""
    for record in records:
        if record.value is None:
            for key in [key for key in stored if key.startswith(record.key)]:
                del stored[key]
        elif record.key not in stored or stored[record.key].rank <= record.rank:
            stored[record.key] = record


def rank_above(known: float) -> float:
    """A rank for a change made now. It beats the known one even if the clock has been put back."""
    return max(time(), nextafter(known, inf))


def after_earlier_reads(storage: Storage, then: Callable[[], object]) -> None:
    storage.read("nothing/", lambda _: then())
