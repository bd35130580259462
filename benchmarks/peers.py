"""The scene in other libraries. Each has several set-ups, and its fastest is reported."""

from collections.abc import Callable
from functools import partial
from typing import Any

import arcade
import numpy as np
import pymunk

from benchmarks.pygame_peer import Pygame, PygameCells, PygameRows
from benchmarks.scene import STEP, Box, Contender, Pair, Scene


def sprite_of(box: Box) -> arcade.Sprite:
    sprite = arcade.SpriteSolidColor(box.w, box.h, box.x, box.y)
    sprite.velocity = (box.vx, box.vy)
    sprite.properties["id"] = box.id
    return sprite


class Arcade:
    """Sprites and `check_for_collision_with_list`, with a spatial hash if `cell` is given."""

    def __init__(self, scene: Scene, cell: int = 0) -> None:
        self.scene = scene
        self.hunters = [sprite_of(box) for box in (*scene.missiles, scene.player)]
        self.targets: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(
            use_spatial_hash=cell > 0, spatial_hash_cell_size=cell, lazy=True
        )
        self.targets.extend(map(sprite_of, scene.enemies + scene.bullets))
        self.everyone = [*self.hunters, *self.targets]
        self.method = 1 if cell else 3

    def tick(self) -> None:
        width, height = self.scene.width, self.scene.height
        for sprite in self.everyone:
            (x, y), (vx, vy) = sprite.position, sprite.velocity
            # One assignment, because each one updates the spatial hash.
            sprite.position = ((x + vx) % width, (y + vy) % height)
        self.found = [
            (hunter, target)
            for hunter in self.hunters
            for target in arcade.check_for_collision_with_list(hunter, self.targets, self.method)
        ]

    def pairs(self) -> list[Pair]:
        return [(a.properties["id"], b.properties["id"]) for a, b in self.found]


class Pymunk:
    """Chipmunk moves the bodies and indexes their boxes: in a tree, or in a hash of `cell`."""

    HUNTER, TARGET, QUERY = 1, 2, 4

    def __init__(self, scene: Scene, cell: int = 0) -> None:
        self.size = width, height = scene.width, scene.height
        self.space = pymunk.Space()
        if cell:
            self.space.use_spatial_hash(cell, 10 * len(scene.boxes))
        self.ids: dict[pymunk.Shape, int] = {}
        self.hunters = [self.add(box, self.HUNTER) for box in (*scene.missiles, scene.player)]
        for box in scene.enemies + scene.bullets:
            self.add(box, self.TARGET)
        # Asking the index who is at the edge is cheaper than reading every position.
        self.margins = [
            pymunk.BB(-4, -4, 0, height + 4), pymunk.BB(width, -4, width + 4, height + 4),
            pymunk.BB(-4, -4, width + 4, 0), pymunk.BB(-4, height, width + 4, height + 4),
        ]  # fmt: skip

    def add(self, box: Box, category: int) -> pymunk.Shape:
        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body.position, body.velocity = (box.x, box.y), (box.vx, box.vy)
        # Slightly smaller, because pymunk counts boxes that share an edge as touching.
        shape = pymunk.Poly.create_box(body, (box.w - STEP / 2, box.h - STEP / 2))
        shape.filter = pymunk.ShapeFilter(categories=category, mask=self.QUERY)
        self.space.add(body, shape)
        self.ids[shape] = box.id
        return shape

    def tick(self) -> None:
        space, (width, height) = self.space, self.size
        space.step(1)
        anyone = pymunk.ShapeFilter(categories=self.QUERY)
        for margin in self.margins:
            for shape in space.bb_query(margin, anyone):
                x, y = shape.body.position
                if not (0 <= x < width and 0 <= y < height):
                    shape.body.position = (x % width, y % height)
                    space.reindex_shape(shape)
        targets = pymunk.ShapeFilter(categories=self.QUERY, mask=self.TARGET)
        self.found = [(a, b) for a in self.hunters for b in space.bb_query(a.bb, targets)]

    def pairs(self) -> list[Pair]:
        return [(self.ids[a], self.ids[b]) for a, b in self.found]


class NumpyGrid:
    """What is possible with no object for each actor: only arrays, sorted by cell."""

    CELL = 16

    def __init__(self, scene: Scene) -> None:
        boxes = np.array([*scene.missiles, scene.player, *scene.enemies, *scene.bullets])
        self.ids = boxes[:, 0].astype(int)
        self.x, self.y, self.w, self.h, self.vx, self.vy = boxes.T[1:].copy()
        self.scene, self.hunters = scene, len(scene.missiles) + 1
        self.stride = scene.width // self.CELL + 3

    def tick(self) -> None:
        self.x = x = (self.x + self.vx) % self.scene.width
        self.y = y = (self.y + self.vy) % self.scene.height
        cells = (y / self.CELL).astype(np.int16) * self.stride + (x / self.CELL).astype(np.int16)
        order = np.argsort(cells[self.hunters :], kind="stable") + self.hunters
        filed = cells[order]
        # Each missile, and the player, looks at three cells in each of three rows.
        middles = (cells[: self.hunters, None] + [-self.stride, 0, self.stride]).ravel()
        starts = np.searchsorted(filed, middles - 1)
        counts = np.searchsorted(filed, middles + 2) - starts
        a = np.repeat(np.arange(len(middles)) // 3, counts)
        b = order[np.arange(len(a)) + np.repeat(starts - counts.cumsum() + counts, counts)]
        level = abs(y[a] - y[b]) * 2 < self.h[a] + self.h[b]
        touch = level & (abs(x[a] - x[b]) * 2 < self.w[a] + self.w[b])
        self.found: tuple[Any, Any] = (a[touch], b[touch])

    def pairs(self) -> list[Pair]:
        return list(zip(*(self.ids[side].tolist() for side in self.found), strict=True))


SETUPS: dict[str, list[Callable[[Scene], Contender]]] = {
    "Arcade": [partial(Arcade, cell=cell) for cell in (32, 16, 8, 64, 0)],
    "pygame-ce": [
        *(partial(PygameCells, cell=cell) for cell in (32, 16, 8, 64)),
        *(partial(PygameRows, row=row) for row in (16, 8, 4, 32)),
        Pygame,
    ],
    "pymunk": [partial(Pymunk, cell=cell) for cell in (8, 4, 16, 32, 0)],
    "NumPy": [NumpyGrid],
}
