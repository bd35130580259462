"""Turns a text grid into a map's layers."""

from functools import cache

from arcadekit.core.actors import Frame
from arcadekit.maps.grid import Grid, joins, read_rows
from arcadekit.maps.layers import MapContents, MapLayer, Sprite, TileOrObject

MAX_SIDE = 500
WALL, LEDGE, EMPTY = "#", "=", ". "


def read_text_map(text: str, side: float, solid: str, sheet: str | None) -> MapContents:
    grid = Grid(*read_rows(text, WALL + LEDGE + EMPTY + solid, MAX_SIDE, any_mark=True))
    box = Sprite(side / 2, side / 2, side, side)
    walls = set(grid.find(solid))

    @cache
    def wall(character: str, joined: int) -> TileOrObject:
        if sheet is None:
            return TileOrObject(box, _plain_wall(side, joined), "solid", kind=character)
        sprite = box._replace(image=Frame(sheet, joined, 16))
        return TileOrObject(sprite, (sprite,), "solid", kind=character)

    @cache
    def mark(character: str) -> TileOrObject | None:
        if character == LEDGE:
            plank = Sprite(side / 2, side * 13 / 16, side, side * 3 / 8, color="tan")
            return TileOrObject(box, (plank,), "ledge", kind=character)
        return None if character in EMPTY else TileOrObject(box, kind=character)

    cells = [
        [
            wall(character, joins(walls.__contains__, (column, row)))
            if character in solid
            else mark(character)
            for column, character in enumerate(line)
        ]
        for row, line in enumerate(grid.lines)
    ]
    properties = {"title": grid.title} if grid.title else {}
    layers = [MapLayer(("grid",), cells[::-1])]
    return MapContents(grid.columns, grid.rows, (side, side), layers, properties)


def _plain_wall(side: float, joined: int) -> tuple[Sprite, ...]:
    """A flat square with a rim on each side that joins no other wall, lit from the top left."""
    middle, rim = side / 2, side / 8
    rims = {
        4: Sprite(middle, rim / 2, side, rim, "flat", color="dusk"),
        2: Sprite(side - rim / 2, middle, rim, side, "flat", color="dusk"),
        8: Sprite(rim / 2, middle, rim, side, "flat", color="gray"),
        1: Sprite(middle, side - rim / 2, side, rim, "flat", color="silver"),
    }
    face = Sprite(middle, middle, side, side, "flat", color="slate")
    return (face, *(sprite for bit, sprite in rims.items() if not joined & bit))
