"""The map, on which the player picks an island."""

from typing import Any

import arcadekit as ak

from .layout import Key, Point
from .levels import LEVELS
from .modes import Logbook

ISLANDS = range(1, len(LEVELS) + 1)
EDITOR_KEY = Key(180, 32, w=220)
TAP_REACH = 48


def place_of(island: int) -> Point:
    """The route winds up the screen, three islands to a row."""
    row, along = divmod(island - 1, 3)
    column = along if row % 2 == 0 else 2 - along
    return 66 + 114 * column, 112 + 98 * row + (12 if column == 1 else 0)


class IslandMap:
    def __init__(self, game: ak.Game, logbook: Logbook) -> None:
        self.game = game
        self.logbook = logbook
        self.island = logbook.island if logbook.island in ISLANDS else 1

    def play(self, pad: ak.Pad) -> None:
        for button in pad.pressed:
            if button in ak.DIRECTIONS:
                self.steer(button)
            elif button is ak.Button.X:
                self.game.go_to("editor")
            elif button is ak.Button.A and pad.pointer:
                self.tap(pad.pointer)
            elif button is ak.Button.A:
                self.enter(self.island)

    def steer(self, direction: ak.Button) -> None:
        """Hop to the next island that way."""
        x, y = place_of(self.island)
        way = ak.Pad(held=direction)
        self.hop_to(self.island_near((x + 114 * way.x, y + 98 * way.y)))

    def tap(self, point: Point) -> None:
        island = self.island_near(point)
        if EDITOR_KEY.holds(point):
            self.game.go_to("editor")
        elif island and self.logbook.is_open(island):
            self.enter(island)
        elif island:
            self.game.emit(ak.Sound("bump"))

    def island_near(self, point: Point) -> int | None:
        for island in ISLANDS:
            if ak.distance(point, place_of(island)) < TAP_REACH:
                return island
        return None

    def hop_to(self, island: int | None) -> None:
        if island and self.logbook.is_open(island):
            self.island = island
            self.game.emit(ak.Sound("step"))
        else:
            self.game.emit(ak.Sound("bump"))

    def enter(self, island: int) -> None:
        self.logbook.island = island
        self.game.go_to("puzzle", island=island)

    def watch(self) -> dict[str, Any]:
        return {"island": self.island}
