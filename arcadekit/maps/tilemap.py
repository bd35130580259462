"""Tile maps from files: text grids here, Tiled's formats in `tiled`."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Self

from arcadekit.core.actors import Frame
from arcadekit.core.errors import InputError, UserError
from arcadekit.maps.grid import Grid, joins
from arcadekit.maps.tiled import read_tiled
from arcadekit.maps.tiled_files import read_text
from arcadekit.maps.tiles import Piece, Plane, Thing, Tiles

MAX_GRID_SIDE = 500
WALL, LEDGE, EMPTY = "#", "=", ". "
_TILED_SUFFIXES = (".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj")
_TILED_OPENING = re.compile(r'\s*(<\?xml|<map\s|\{\s*")')


class TileMap(Tiles):
    """A level made of tiles. Load it once, at the top of a module."""

    @classmethod
    def load(
        cls,
        path: str | Path,
        *,
        tile: float | None = None,
        solid: Iterable[str] | None = None,
        walls: str | None = None,
    ) -> Self:
        """Read a text grid or an orthogonal Tiled map.

        `tile` is a tile's width in game pixels; by default 32, or what the Tiled map says.
        `solid` names the solid characters of a grid, or the solid layers of a Tiled map.
        `walls` names a strip of 16 wall pieces in the order of `joins`, for a grid.
        """
        if tile is not None and not tile > 0:
            raise ValueError(f"tile must be more than 0, not {tile}")
        path = Path(path)
        text = read_text(path)
        if path.suffix.lower() in _TILED_SUFFIXES or _TILED_OPENING.match(text):
            layers = [solid] if isinstance(solid, str) else solid
            return cls(str(path), *read_tiled(path, text, tile, layers))
        if path.suffix.lower() == ".csv":
            raise UserError(f"{path}: a CSV export has no tileset. Save the map as TMX or JSON.")
        try:
            grid = _parse(text)
        except InputError as error:
            raise error.in_file(path) from None
        side = tile or 32
        plane = _plane(grid, side, WALL if solid is None else "".join(solid), walls)
        properties = {"title": grid.title} if grid.title else {}
        return cls(str(path), (grid.columns, grid.rows), (side, side), [plane], properties)


def _parse(text: str) -> Grid:
    """Any visible character may mark a cell, so a title is known by holding a word."""
    top, _, rest = text.lstrip().partition("\n")
    words = re.findall(r"[^\W\d_]+", top)
    is_title = (
        bool(rest.strip())
        and not top.startswith((WALL * 2, "."))
        and not top.rstrip().endswith(WALL)
        and any(len(set(word)) >= 3 for word in words)
    )
    known = {character for character in set(text) if character.isprintable()}
    if not is_title:
        return Grid.parse(text, known, MAX_GRID_SIDE)
    grid = Grid.parse(text.replace(top, "", 1), known, MAX_GRID_SIDE)
    return Grid(grid.lines, top.strip(), grid.first_line)


def _plane(grid: Grid, side: float, solid: str, sheet: str | None) -> Plane:
    box = Piece(side / 2, side / 2, side, side)
    walls = set(grid.find(solid))

    @cache
    def wall(character: str, joined: int) -> Thing:
        if sheet is None:
            return Thing(box, _plain_wall(side, joined), "solid", kind=character)
        piece = box._replace(image=Frame(sheet, joined, 16))
        return Thing(piece, (piece,), "solid", kind=character)

    @cache
    def mark(character: str) -> Thing | None:
        if character == LEDGE:
            plank = Piece(side / 2, side * 13 / 16, side, side * 3 / 8, color="tan")
            return Thing(box, (plank,), "ledge", kind=character)
        return None if character in EMPTY else Thing(box, kind=character)

    cells = [
        [
            wall(character, joins(walls.__contains__, (column, row)))
            if character in solid
            else mark(character)
            for column, character in enumerate(line)
        ]
        for row, line in enumerate(grid.lines)
    ]
    return Plane(("grid",), cells[::-1])


def _plain_wall(side: float, joined: int) -> tuple[Piece, ...]:
    """A flat square with a rim on each side that joins no other wall, lit from the top left."""
    middle, rim = side / 2, side / 8
    rims = {
        4: Piece(middle, rim / 2, side, rim, "flat", color="dusk"),
        2: Piece(side - rim / 2, middle, rim, side, "flat", color="dusk"),
        8: Piece(rim / 2, middle, rim, side, "flat", color="gray"),
        1: Piece(middle, side - rim / 2, side, rim, "flat", color="silver"),
    }
    face = Piece(middle, middle, side, side, "flat", color="slate")
    return (face, *(piece for bit, piece in rims.items() if not joined & bit))
