"""The three modes, and what lasts between their runs."""

from dataclasses import dataclass
from typing import Annotated

import arcadekit as ak

from .levels import LEVELS


@dataclass(frozen=True)
class MapMode(ak.Unranked):
    pass


@dataclass(frozen=True)
class EditorMode(ak.Unranked):
    pass


@dataclass(frozen=True)
class PuzzleMode(ak.Fewest):
    unit = "move", "moves"
    # The map sets it, and each value has a score table of its own.
    island: Annotated[int, ak.Limits(1, len(LEVELS)), ak.Choice("Island", in_game=True)] = 1
    # A level that a player made, which is played in place of that island.
    text: str = ""


class Logbook(ak.Progress):
    # By the number of each island that has been solved.
    stars: dict[int, ak.Highest[int]] = {}
    # Where the crab stands on the map.
    island: ak.Latest[int] = 1
    # The level in the editor.
    draft: ak.Latest[str] = ""

    def is_open(self, island: int) -> bool:
        """Two unsolved islands are open at a time, so that a hard one need not stop the player."""
        return island <= len(self.stars) + 2
