"""What the player last chose on a game's title screen."""

from typing import Any

from msgspec import Struct

from arcadekit.cabinet.saves.game_folder import GameFolder
from arcadekit.cabinet.storage import rank_above


class Chosen(Struct):
    value: Any


class Choices:
    """JSON values by name. A cosmetic choice goes by the name of its field."""

    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self.records = folder.mirror("looks/")

    def get(self, name: str) -> Any:
        """None if nothing has been chosen."""
        chosen = self.records.value(name, Chosen)
        return chosen.value if chosen else None

    def remember(self, name: str, value: Any) -> None:
        rank = rank_above(self.records.rank(name))
        self._folder.write(self.records.record(name, Chosen(value), rank))
