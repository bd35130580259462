"""The whole world in a corner of the screen, with a dot for each thing that matters."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from arcadekit.core.actor_drawing import last_step, trail
from arcadekit.core.actors import Actor, Color, Composite, Picture, Sight, Target, centre
from arcadekit.core.maths import clamp
from arcadekit.maps.tilemap import TileMap, version_of
from arcadekit.view.widgets.widget import box, checked

RIM = 2


class Minimap(Composite):
    """The `world`, shrunk to fit a w by h panel. It is a TileMap, or a width and a height.

    `read` gives the dots, as pairs of an actor or a point and a colour, or None to hide the map.
    """

    def __init__(
        self,
        read: Callable[[], Iterable[tuple[Target, Color]] | None],
        x: float,
        y: float,
        w: float,
        h: float,
        *,
        world: TileMap | tuple[float, float],
        colors: Mapping[str, Color] | None = None,
        tile_layer: str | None = None,
        known: Callable[[], Iterable[Actor]] | None = None,
        image: Picture | None = None,
        color: Color | None = "ink",
        dot: float = 6,
    ) -> None:
        """`colors` gives a colour to each kind of tile to show; by default solid ones are gray.

        With `known`, only the tiles inside the boxes of those actors are shown.
        """
        super().__init__(x, y, w, h, image=image, color=color)
        self.read = checked(read, self)
        self.world = world
        self._colors = colors
        self._tile_layer = tile_layer
        self._known = known
        self._dot = dot
        self._drawn_for: object = None
        self._ground: list[Actor] = []

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the world is on the minimap, in the screen's pixels."""
        (width, height), shrink = self._world_size, self._shrink
        return self.x + (x - width / 2) * shrink, self.y + (y - height / 2) * shrink

    def parts(self, sight: Sight) -> Sequence[Actor]:
        dots = self.read()
        if dots is None:
            return ()
        version = version_of(self.world) if isinstance(self.world, TileMap) else None
        known = [(a.x, a.y, a.w, a.h) for a in self._known()] if self._known else None
        look = (self.x, self.y, self.w, self.h, last_step(self), self.image, self.color, self.alpha)
        state = (self.world, version, known, look)
        if state != self._drawn_for:
            self._drawn_for = state
            self._ground = list(self._lay_out_ground())
            trail(self._ground, *last_step(self))
        return [*self._ground, *(part for dot in dots for part in self._lay_out_dot(*dot))]

    @property
    def _world_size(self) -> tuple[float, float]:
        return self.world.size if isinstance(self.world, TileMap) else self.world

    @property
    def _shrink(self) -> float:
        width, height = self._world_size
        return min(self.w / width, self.h / height)

    def _lay_out_ground(self) -> Iterator[Actor]:
        if self.color:
            w, h = self.w + 2 * RIM, self.h + 2 * RIM
            yield box(self.x, self.y, w, h, self.color, 0.75 * self.alpha)
        if self.image:
            yield Actor(self.x, self.y, self.w, self.h, image=self.image, alpha=self.alpha)
        elif isinstance(self.world, TileMap):
            yield from self._lay_out_tiles(self.world)

    def _lay_out_tiles(self, level: TileMap) -> Iterator[Actor]:
        """One box for each stretch of a row that has one colour."""
        tile_w, tile_h = (side * self._shrink for side in level.tile_size)
        known = self._known_cells(level)
        for row in range(level.rows):
            cells = [(column, row) for column in range(level.columns)]
            colors = [self._color_at(level, *cell) if cell in known else None for cell in cells]
            column = 0
            for color, stretch in groupby(colors):
                length = len(list(stretch))
                if color:
                    x, y = self.to_screen(*level.point_at(column, row))
                    x += (length - 1) * tile_w / 2
                    yield box(x, y, length * tile_w, tile_h, color, self.alpha)
                column += length

    def _known_cells(self, level: TileMap) -> set[tuple[int, int]]:
        whole_map = Actor(level.size[0] / 2, level.size[1] / 2, *level.size)
        cells = set()
        for area in self._known() if self._known else [whole_map]:
            reach_x = (area.w - level.tile_size[0]) / 2
            reach_y = (area.h - level.tile_size[1]) / 2
            left, top = level.cell_at(area.x - reach_x, area.y + reach_y)
            right, bottom = level.cell_at(area.x + reach_x, area.y - reach_y)
            cells |= {(c, r) for c in range(left, right + 1) for r in range(top, bottom + 1)}
        return cells

    def _color_at(self, level: TileMap, column: int, row: int) -> Color | None:
        x, y = level.point_at(column, row)
        if self._colors is None:
            return "gray" if level.is_solid(x, y) else None
        return self._colors.get(level.tile_at(x, y, layer=self._tile_layer) or "")

    def _lay_out_dot(self, target: Target, color: Color) -> list[Actor]:
        """A square with a dark rim. One that is outside the world stays at the map's edge."""
        x, y = self.to_screen(*centre(target))
        x = clamp(x, self.x - self.w / 2, self.x + self.w / 2)
        y = clamp(y, self.y - self.h / 2, self.y + self.h / 2)
        rim = box(x, y, self._dot + RIM, self._dot + RIM, "ink", self.alpha)
        return [rim, box(x, y, self._dot, self._dot, color, self.alpha)]
