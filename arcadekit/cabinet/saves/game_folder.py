"""The part of the storage that holds one game's records."""

from collections.abc import Callable
from urllib.parse import quote

from arcadekit.cabinet.saves.mirror import Mirror, Records
from arcadekit.cabinet.storage import Record, Storage


def prefix_of(game_id: str) -> str:
    return f"games/{quote(game_id, safe='', errors='replace')}/"


class GameFolder:
    """Each kind of record has a mirror of its own, so that saving a run never looks at scores."""

    def __init__(self, storage: Storage, game_id: str) -> None:
        self.storage, self.prefix = storage, prefix_of(game_id)
        self._mirrors: list[Mirror] = []

    @property
    def version(self) -> int:
        """Rises with every change."""
        return sum(mirror.version for mirror in self._mirrors)

    def mirror(self, name: str, arrived: Callable[[Records], object] | None = None) -> Mirror:
        self._mirrors.append(Mirror(self.storage, self.prefix + name, arrived))
        return self._mirrors[-1]

    def refresh(self) -> None:
        """Read the mirrors, in the order that they were made."""
        for mirror in self._mirrors:
            mirror.refresh()

    def write(self, *records: Record) -> None:
        """Store all of them or none."""
        self.storage.write(records)
        for mirror in self._mirrors:
            mirror.note(records)
