"""The food on screen."""

from math import atan2, degrees, sin

import arcadekit as ak
from games.snake import atlas
from games.snake.board import Cell
from games.snake.scenery import FOOD, HUD_HEIGHT, MARKS, SHADOWS, Scenery

GLOW_COLORS = {"small": "yellow", "large": "gold", "star": "yellow", "bonus": "cyan"}


class FoodSprite:
    """A food that pops up, bobs and glints, with an arrow toward it while it is out of sight."""

    def __init__(self, scenery: Scenery, cell: Cell) -> None:
        self.scenery, self.view = scenery, scenery.view
        self.food = self.view.game.food[cell]
        self.frames = atlas.FOODS[self.food.kind]
        self.x, self.y = scenery.centre(cell)
        self.actor = scenery.put(self.frames[0], cell, FOOD)
        scenery.glow(self.actor, 2.2, GLOW_COLORS[self.food.kind], 0.25)
        self.shadow = scenery.put(atlas.FOOD_SHADOW, cell, SHADOWS)
        self.shadow.place(self.x, self.y - 14 * scenery.zoom)
        self.pointer = self.view.spawn(ak.Actor(0, 0, image=atlas.POINTER), ak.Layer.SCOREBOARD)
        self.icon = self.view.spawn(ak.Actor(0, 0, image=self.frames[0]), ak.Layer.SCOREBOARD)
        self.icon.scale = 0.5
        self.age = self.view.random.randrange(120)

    def pop_up(self) -> None:
        self.actor.scale = 0.1
        self.view.tween(self.actor, 14, ease="back", scale=self.scenery.zoom)

    def update(self) -> None:
        self.age += 1
        self.actor.y = self.y + round(1 + 1.4 * sin(self.age / 11)) * 2 * self.scenery.zoom
        glint = self.age % 120 // 4
        self.actor.image = self.frames[glint if glint < len(self.frames) else 0]
        self.point_from_the_edge()

    def point_from_the_edge(self) -> None:
        width, height = self.view.size
        x, y = self.scenery.on_screen(self.shadow)
        in_sight = 0 < x < width and 0 < y < height - HUD_HEIGHT
        self.pointer.alpha = self.icon.alpha = float(not in_sight)
        dx, dy = x - width / 2, y - height / 2
        self.pointer.angle = -degrees(atan2(dy, dx))
        for actor, inset in ((self.pointer, 14), (self.icon, 40)):
            share = min(
                (width / 2 - inset) / max(abs(dx), 1),
                (height / 2 - inset - HUD_HEIGHT * (dy > 0)) / max(abs(dy), 1),
            )
            actor.place(round(width / 2 + dx * share), round(height / 2 + dy * share))

    def remove(self) -> None:
        for actor in (self.actor, self.shadow, self.pointer, self.icon):
            actor.kill()


class FoodSprites:
    """Keeps a FoodSprite on each of the game's foods, and a burning fuse under the bonus."""

    def __init__(self, scenery: Scenery) -> None:
        self.scenery, self.view, self.game = scenery, scenery.view, scenery.view.game
        self.by_cell = {cell: FoodSprite(scenery, cell) for cell in self.game.food}
        fuse = ak.Gauge(
            self.fuse_left, 0, 0, 36 * scenery.zoom, 4 * scenery.zoom, color="cyan", track="ink"
        )
        self.fuse = self.view.spawn(fuse, MARKS)

    def fuse_left(self) -> float | None:
        game = self.game
        return game.bonus_ticks_left / game.mode.bonus_ticks if game.bonus else None

    def update(self) -> None:
        game, zoom = self.game, self.scenery.zoom
        for cell in [c for c, sprite in self.by_cell.items() if game.food.get(c) != sprite.food]:
            expired = self.by_cell.pop(cell)
            expired.remove()
            self.view.burst(expired.x, expired.y, ("teal", "silver"), count=8, speed=2 * zoom)
        for cell in game.food:
            if cell not in self.by_cell:
                self.by_cell[cell] = FoodSprite(self.scenery, cell)
                self.by_cell[cell].pop_up()
            self.by_cell[cell].update()
        if game.bonus:
            x, y = self.scenery.centre(game.bonus)
            self.fuse.place(x, y - 18 * zoom)

    def remove(self) -> None:
        for sprite in self.by_cell.values():
            sprite.remove()
        self.fuse.kill()
