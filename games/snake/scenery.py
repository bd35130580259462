"""A board on screen: where its cells are, and the tiles of those in sight."""

from math import floor

import arcadekit as ak
from games.snake import atlas
from games.snake.board import DOWN, HEADINGS, LEFT, RIGHT, UP, Board, Cell
from games.snake.rules import Snake

HUD_HEIGHT = 40
CELL_SIZES = (80, 40, 20)
"""Multiples of a tile's size, so that tiles stay sharp. A maze too big for the smallest scrolls."""
USUAL_CELL = 40
ANGLES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}

GROUND, LITTER, WALLS, GLOWS, SHADOWS, FOOD = (ak.Layer.BACKGROUND + depth for depth in range(6))
BODY, PORTAL, HEAD, THICKET, MARKS = (ak.Layer.PLAYER + depth for depth in range(5))


class Scenery:
    def __init__(self, view: ak.View[Snake], board: Board, theme: atlas.Theme) -> None:
        self.view, self.board, self.theme = view, board, theme
        width, height = view.size[0], view.size[1] - HUD_HEIGHT
        fits = [s for s in CELL_SIZES if board.columns * s <= width and board.rows * s <= height]
        self.cell_size = size = fits[0] if fits else USUAL_CELL
        self.zoom = size / USUAL_CELL
        if not fits:
            width = max(width, (board.columns + 2) * size)
            height = max(height, (board.rows + 2) * size)
        self.world_size = (width, height + HUD_HEIGHT)
        self.left, self.top = (width - board.columns * size) / 2, (height + board.rows * size) / 2
        self.open = {*board.floor, *board.portals}
        self.shown: dict[Cell, list[ak.Actor]] = {}
        self.middle: Cell | None = None
        view.blend(GLOWS, "add")

    def centre(self, cell: Cell) -> tuple[float, float]:
        size = self.cell_size
        return self.left + (cell[0] + 0.5) * size, self.top - (cell[1] + 0.5) * size

    def put(self, image: ak.Frame, cell: Cell, layer: int, angle: float = 0) -> ak.Actor:
        actor = ak.Actor(*self.centre(cell), image=image, scale=self.zoom, angle=angle)
        return self.view.spawn(actor, layer)

    def glow(self, owner: ak.Actor, cells: float, color: str, strength: float) -> None:
        """Light the ground around an actor, for as long as it lives."""
        light = ak.Light(0, 0, cells * self.cell_size, color=color, alpha=strength)
        self.view.attach(self.view.spawn(light, GLOWS), owner)

    def glow_if_dark(self, owner: ak.Actor, cells: float, color: str) -> None:
        """`View.dim` would suit a cave, but with no GPU it is too slow on a screen this large."""
        if self.theme.is_dark:
            self.glow(owner, cells, color, 0.3)

    def on_screen(self, actor: ak.Actor) -> tuple[float, float]:
        camera, (width, height) = self.view.camera, self.view.size
        return actor.x - camera.x + width / 2, actor.y - camera.y + height / 2

    def show_what_is_in_sight(self) -> None:
        """Keep actors only for a screenful of cells, however large the maze."""
        size, x, y = self.cell_size, self.view.camera.x, self.view.camera.y
        middle = column, row = floor((x - self.left) / size), floor((self.top - y) / size)
        if middle == self.middle:
            return
        self.middle = middle
        across, down = (side // (2 * size) + 1 for side in self.view.size)
        before, self.shown = self.shown, {}
        for c in range(column - across, column + across + 1):
            for r in range(row - down, row + down + 1):
                self.shown[c, r] = before.pop((c, r)) if (c, r) in before else self.tiles((c, r))
        kill_all(before)

    def remove(self) -> None:
        kill_all(self.shown)

    def drift_mote(self) -> None:
        """Let a firefly, a snowflake or the like float by."""
        view, uniform = self.view, self.view.random.uniform
        x, y, (width, height) = view.camera.x, view.camera.y, view.size
        mote = ak.Actor(x + uniform(-width, width) / 2, y + uniform(-height, height) / 2)
        mote.image, mote.color, mote.alpha = atlas.MOTE, self.theme.motes, 0
        mote.vx, mote.vy = uniform(-0.4, 0.4), uniform(-0.3, 0.3)
        view.tween(view.particle(mote, 200, layer=THICKET), 50, alpha=0.6)
        self.glow_if_dark(mote, 0.8, "teal")

    def tiles(self, cell: Cell) -> list[ak.Actor]:
        board, theme, (column, row) = self.board, self.theme, cell
        # The cell itself picks its variant, so it looks the same each time it scrolls into sight.
        luck = (column * 7919 + row * 104_729 + 19) ** 2 % 1009
        if cell in board.walls:
            tiles = [self.put(theme.walls[ak.joins(board.walls.__contains__, cell)], cell, WALLS)]
            if luck < 380:
                tiles.append(self.put(theme.wear[luck % len(theme.wear)], cell, WALLS))
            return tiles
        if cell not in self.open:
            return [self.put(theme.thicket[luck % len(theme.thicket)], cell, THICKET)]
        if cell in board.portals:
            return self.portal(cell)

        tiles = [self.put(theme.checker, cell, GROUND)] if (column + row) % 2 else []
        above, beside = (column, row - 1) in board.walls, (column - 1, row) in board.walls
        if above or beside:
            tiles.append(self.put(atlas.SHADES[above + 2 * beside - 1], cell, LITTER))
        elif luck < 170:
            tiles.append(self.put(theme.litter[luck % len(theme.litter)], cell, LITTER))
        for way in HEADINGS:
            onward = board.beside(cell, way)
            if onward != (column + way[0], row + way[1]):
                mark = atlas.CLOSED_EDGE if onward in board.walls else atlas.OPEN_EDGE
                tiles.append(self.put(mark, cell, LITTER, ANGLES[way]))
        return tiles

    def portal(self, cell: Cell) -> list[ak.Actor]:
        digit = self.board.maze.rows[cell[1]][cell[0]]
        whirl = atlas.PORTALS[(int(digit) - 1) % len(atlas.PORTALS)]
        gate = self.view.animate(self.put(whirl[0], cell, PORTAL), whirl, 5)
        self.glow_if_dark(gate, 3, "sky")
        return [gate, self.view.label(digit, gate.x, gate.y, scale=2 * self.zoom, layer=PORTAL)]


def kill_all(tiles: dict[Cell, list[ak.Actor]]) -> None:
    for actors in tiles.values():
        for actor in actors:
            actor.kill()
