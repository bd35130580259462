"""Turns a text grid into a map's layers."""

from collections.abc import Sequence

from arcadekit.core.actors import Frame
from arcadekit.core.errors import UserError
from arcadekit.maps.grid import Grid, joins, read_rows
from arcadekit.maps.layers import MapContents, MapLayer, Palette, Sprite, TileOrObject

MAX_SIDE = 500
WALL, LEDGE, EMPTY = "#", "=", ". "


def read_text_map(text: str, side: float, solid: str, sheet: str | None) -> MapContents:
    grid = Grid(*read_rows(text, WALL + LEDGE + EMPTY + solid, MAX_SIDE, any_mark=True))
    palette = GridPalette(side, solid, sheet)
    walls = set(grid.find(solid))
    marks = {character: palette.tile(character) for character in set("".join(grid.lines))}
    cells = [
        [
            palette.walls[character][joins(walls.__contains__, (column, row))]
            if character in solid
            else marks[character]
            for column, character in enumerate(line)
        ]
        for row, line in enumerate(grid.lines)
    ]
    properties = {"title": grid.title} if grid.title else {}
    layers = [MapLayer(("grid",), cells[::-1], palette=palette)]
    return MapContents(grid.columns, grid.rows, (side, side), layers, properties)


class GridPalette(Palette):
    """The tile for each character of a text grid."""

    def __init__(self, side: float, solid: str, sheet: str | None) -> None:
        super().__init__()
        self._side, self._sheet = side, sheet
        self._box = Sprite(side / 2, side / 2, side, side)
        self.walls = {kind: [self._wall(kind, joined) for joined in range(16)] for kind in solid}
        """For each solid character, its 16 pieces in the order of `joins`."""
        plank = Sprite(side / 2, side * 13 / 16, side, side * 3 / 8, color="tan")
        ledge = TileOrObject(self._box, (plank,), "ledge", kind=LEDGE)
        self.add([ledge, *(pieces[0] for pieces in self.walls.values())])

    def tile(self, kind: str) -> TileOrObject | None:
        if not isinstance(kind, str) or len(kind) != 1:
            raise UserError(f"A tile of a text grid is one character, such as '#', not {kind!r}.")
        if kind in self.tiles:
            return self.tiles[kind]
        return None if kind in EMPTY else TileOrObject(self._box, kind=kind)

    def joined(self, tile: TileOrObject, around: Sequence[TileOrObject | None]) -> TileOrObject:
        if tile.kind not in self.walls:
            return tile
        sides = [side for side, other in enumerate(around) if other and other.kind in self.walls]
        return self.walls[tile.kind][sum(1 << side for side in sides)]

    def _wall(self, kind: str, joined: int) -> TileOrObject:
        if self._sheet is None:
            return TileOrObject(self._box, _plain_wall(self._side, joined), "solid", kind=kind)
        sprite = self._box._replace(image=Frame(self._sheet, joined, 16))
        return TileOrObject(sprite, (sprite,), "solid", kind=kind)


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
