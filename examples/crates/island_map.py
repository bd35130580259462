"""The map, on which the player picks an island."""

from functools import partial
from typing import Any

import arcadekit as ak

from .layout import Point, add_buttons
from .levels import LEVELS
from .modes import Logbook

ISLANDS = range(1, len(LEVELS) + 1)


def place_of(island: int) -> Point:
    """The route winds up the screen, three islands to a row."""
    row, along = divmod(island - 1, 3)
    column = along if row % 2 == 0 else 2 - along
    return 66 + 114 * column, 112 + 98 * row + (12 if column == 1 else 0)


class IslandMap:
    def __init__(self, game: ak.Game, logbook: Logbook) -> None:
        self.game = game
        self.logbook = logbook
        self.buttons = add_buttons(game, {ak.Button.X: "Make an island"})
        # Buttons with no key are walked with the arrows, and pressed with A or a tap.
        self.berths: dict[int, ak.PushButton] = {}
        for island in filter(logbook.is_open, ISLANDS):
            name = f"{island}. {LEVELS[island - 1].name}"
            berth = game.button(name, *place_of(island), 96, 80, partial(self.enter, island))
            # The view draws an island in its place.
            berth.alpha = 0
            self.berths[island] = berth
        self.berths.get(logbook.island, self.berths[1]).select()

    @property
    def island(self) -> int:
        return next(island for island, berth in self.berths.items() if berth.selected)

    def play(self, pad: ak.Pad) -> None:
        if ak.Button.X in pad.pressed:
            self.game.go_to("editor")

    def enter(self, island: int) -> None:
        self.logbook.island = island
        self.game.go_to("puzzle", island=island)

    def watch(self) -> dict[str, Any]:
        return {"island": self.island}
