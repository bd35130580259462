"""The cabinet's Storage, kept by script/storage.js."""

from collections.abc import Callable, Sequence
from itertools import count

from arcadekit.cabinet.storage import Record
from arcadekit.platforms.web.host import Host


class PageStorage:
    def __init__(self, host: Host) -> None:
        self.notices: list[str] = []
        self._host = host
        self._numbers = count()
        self._waiting: dict[int, Callable[[list[Record]], object]] = {}
        self._answers: dict[int, list[Record]] = {}

    def write(self, records: Sequence[Record]) -> None:
        self._host.write([(key, value, float(rank)) for key, value, rank in records])

    def read(self, prefix: str, then: Callable[[list[Record]], object]) -> None:
        number = next(self._numbers)
        self._waiting[number] = then
        self._host.read(number, prefix)

    def answer(self, number: int, records: list[Record]) -> None:
        self._answers[number] = records

    def poll(self) -> list[str]:
        # The browser may answer in any order, and the cabinet is promised the order of asking.
        while (oldest := next(iter(self._waiting), -1)) in self._answers:
            self._waiting.pop(oldest)(self._answers.pop(oldest))
        notices, self.notices = self.notices, []
        return notices
