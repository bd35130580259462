"""A snake on screen. The rules move it a whole cell at a time, and this makes it glide."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, cos, radians, sin

import arcadekit as ak
from games.snake import atlas
from games.snake.atlas import PHASES
from games.snake.board import Cell, Heading
from games.snake.scenery import ANGLES, BODY, HEAD, MARKS, SHADOWS, Scenery

RIPPLE_STEPS = 16
GLANCE_DEGREES = 25
SWIVEL_DEGREES_A_TICK = 30


class Shadowed:
    """A tile, and the shadow that it throws down and to the right."""

    def __init__(self, scenery: Scenery, layer: int) -> None:
        self.drop = 2 * scenery.zoom
        self.actor = scenery.view.spawn(ak.Actor(0, 0), layer)
        self.shadow = scenery.view.spawn(ak.Actor(0, 0, color="ink", alpha=0.35), SHADOWS)

    def pose(
        self, x: float, y: float, angle: float, scale: tuple[float, float], *, jump: bool
    ) -> None:
        for actor, drop in ((self.actor, 0), (self.shadow, self.drop)):
            actor.x, actor.y, actor.angle, actor.scale = x + drop, y - 2 * drop, angle, scale
            if jump:
                actor.place(actor.x, actor.y)

    def show(self, image: ak.Frame | None) -> None:
        """With no image and no box, an actor draws nothing."""
        self.actor.image = self.shadow.image = image

    def kill(self) -> None:
        self.actor.kill()
        self.shadow.kill()


class SnakeSprite:
    def __init__(self, scenery: Scenery, seat: int) -> None:
        self.scenery, self.view, self.game = scenery, scenery.view, scenery.view.game
        self.snake, self.skin = self.game.snakes[seat], atlas.SKINS[seat]
        self.tiles: list[Shadowed] = []
        self.pieces: list[atlas.Pieces] = []
        self.meals: set[Cell] = set()
        """The cells where it ate. A lump lies in each until the tail has passed."""
        self.lumps: set[int] = set()
        self.tongue = self.view.spawn(ak.Actor(0, 0, image=atlas.TONGUE), HEAD)
        self.head = Shadowed(scenery, HEAD)
        scenery.glow_if_dark(self.head.actor, 5, "silver")
        self.twin = Shadowed(scenery, HEAD)
        """A second head, shown leaving by an edge or a portal while the first arrives."""
        self.angle: float = ANGLES[self.snake.heading]
        self.happy = False
        self.age = 47 * seat
        self.slid: float = PHASES
        self.lay_body()
        self.move_head(PHASES, jump=True)

    def remove(self) -> None:
        for part in (*self.tiles, self.head, self.twin):
            part.kill()
        self.tongue.kill()

    def update(self) -> None:
        game = self.game
        self.age += 1
        if self.snake not in game.on_board:
            return
        stepped = self.steps != game.steps
        if stepped:
            self.slid = 0
            self.lay_body()
        pace = PHASES / game.step_ticks
        is_moving = game.steps and not game.halted
        self.slid = min(
            (game.ticks_since_step + 1) * pace if is_moving else self.slid + pace, PHASES
        )
        slid = max(round(self.slid), 1)
        self.slide_body(slid)
        self.move_head(slid, jump=stepped and self.jumped)

    def lay_body(self) -> None:
        """Put a straight or a bend on each cell, from the one just left to the head's."""
        snake, scenery, zoom = self.snake, self.scenery, self.scenery.zoom
        self.steps = self.game.steps
        path = [*([snake.vacated] if snake.vacated else []), *snake.body.items()]
        self.neck: Cell = path[-2][0] if len(path) > 1 else snake.head
        way = snake.body[snake.head]
        self.jumped = self.steps > 0 and snake.head != (
            self.neck[0] + way[0],
            self.neck[1] + way[1],
        )
        self.tiles += [Shadowed(scenery, BODY) for _ in range(len(path) - len(self.tiles))]
        self.pieces = []
        self.meals.intersection_update(snake.body)
        self.lumps = {index for index, (cell, _) in enumerate(path) if cell in self.meals}
        for tile, ((cell, way_in), (_, way_out)) in zip(
            self.tiles, pairwise([*path, path[-1]]), strict=False
        ):
            side = turn(way_in, way_out)
            self.pieces.append(self.skin.bend if side else self.skin.straight)
            size = 0 if cell in scenery.board.portals else zoom
            mirrored = -size if side > 0 else size
            tile.pose(*scenery.centre(cell), ANGLES[way_in], (size, mirrored), jump=True)
        for spare in self.tiles[len(path) :]:
            spare.show(None)

    def slide_body(self, slid: int) -> None:
        """The skin's pattern moves with the tail, so it stands still while the snake grows."""
        growing = self.snake.vacated is None
        phase = PHASES - 1 if growing else slid - 1
        front = len(self.pieces) - (2 if slid < PHASES // 2 else 1)
        for index, (tile, pieces) in enumerate(zip(self.tiles, self.pieces, strict=False)):
            if index < front:
                from_tip = min(index + growing, 3)
                is_lump = from_tip == 3 and index in self.lumps
                tile.show((pieces.lump if is_lump else pieces.lengths[from_tip])[phase])
            elif index == front:
                tile.show((pieces.growing_neck if growing else pieces.neck)[slid - 1])
            else:
                tile.show(None)

    def move_head(self, slid: int, *, jump: bool) -> None:
        snake, scenery, zoom = self.snake, self.scenery, self.scenery.zoom
        glance = turn(snake.heading, snake.turns[0]) if snake.turns and not snake.crash else 0
        off = (ANGLES[snake.heading] + GLANCE_DEGREES * glance - self.angle + 180) % 360 - 180
        self.angle += ak.clamp(off, -SWIVEL_DEGREES_A_TICK, SWIVEL_DEGREES_A_TICK)
        face = self.face(glance)

        share, way = slid / PHASES, snake.body[snake.head]
        dx, dy = way[0] * scenery.cell_size, -way[1] * scenery.cell_size
        x, y = scenery.centre(snake.head)
        if self.jumped and snake.head in scenery.board.portals:
            size, twin_size = zoom * min(1, 2 * share), zoom * min(1, 2.5 * (1 - share))
        else:
            x, y = x - dx * (1 - share), y - dy * (1 - share)
            size, twin_size = zoom, zoom if self.jumped else 0
        self.head.pose(x, y, self.angle, (size, size), jump=jump)
        self.head.show(face)

        flicks = face == self.skin.face.ahead and self.age % 110 < 24
        reach = (18 + 2 * min(self.age % 12, 12 - self.age % 12)) * size
        tongue, heading = self.tongue, radians(self.angle)
        tongue.x, tongue.y = x + cos(heading) * reach, y - sin(heading) * reach
        tongue.angle, tongue.scale, tongue.alpha = self.angle, size, float(flicks and not jump)

        x, y = scenery.centre(self.neck)
        self.twin.pose(x + dx * share, y + dy * share, self.angle, (twin_size,) * 2, jump=jump)
        self.twin.show(face if twin_size else None)

    def face(self, glance: int) -> ak.Frame:
        snake, game, face = self.snake, self.game, self.skin.face
        if snake.crash:
            return face.dazed
        if self.happy:
            return face.happy
        if glance:
            return face.glance_right if glance > 0 else face.glance_left
        if game.board.ahead(snake.head, snake.heading) in game.food or self.is_biting:
            return face.gape
        return face.blink if self.age % 170 > 162 else face.ahead

    @property
    def is_biting(self) -> bool:
        return self.steps > 0 and self.snake.vacated is None and self.slid < PHASES * 0.7

    def ripple(self, colors: tuple[str, ...], tint: str | None = None) -> Iterator[int]:
        """Sparks run from head to tail, in about the same time whatever the length."""
        tiles = [tile.actor for tile in reversed(self.tiles[: len(self.pieces)])]
        stride = ceil(len(tiles) / RIPPLE_STEPS)
        for start in range(0, len(tiles), stride):
            yield 3
            for tile in tiles[start : start + stride]:
                tile.color = tint
            self.view.burst(tile.x, tile.y, colors, count=8, ticks=40, size=6, gravity=0.08)

    def burst_apart(self) -> None:
        """Remove a crashed snake at once, because the others may now cross its cells."""
        for tile in self.tiles[: len(self.pieces) : ceil(len(self.pieces) / RIPPLE_STEPS)]:
            self.view.burst(tile.actor.x, tile.actor.y, self.skin.colors, ticks=40, size=8)
        self.remove()

    def see_stars(self) -> Iterator[None]:
        head, zoom = self.head.actor, self.scenery.zoom
        stars = [self.scenery.put(atlas.SPARKLE, self.snake.head, MARKS + 1) for _ in range(3)]
        while head.alive:
            for index, star in enumerate(stars):
                around = radians(self.age * 7 + index * 120)
                star.x = head.x + 22 * zoom * cos(around)
                star.y = head.y + (18 + 7 * sin(around)) * zoom
            yield None
        for star in stars:
            star.kill()


def turn(old: Heading, new: Heading) -> int:
    """1 for a turn to the right, -1 for one to the left, and 0 for none."""
    return old[0] * new[1] - old[1] * new[0]
