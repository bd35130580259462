"""The things on the field, and their hit boxes.

The boxes favour the player: the computer and the enemy missiles are much smaller than they look,
and the player's missiles are wider. They are also flat, so that few are ever level with each
other, and the vertical pre-cull leaves few to test.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import TypeAlias

import arcadekit as ak

WIDTH, HEIGHT = 480, 640
MIDDLE = WIDTH / 2
PLAYER_Y = 62
REACH = 584
"""Above this height an enemy is still behind the scoreboard, and cannot be hurt."""
MARGIN = 22
"""The centre of a player or an enemy stays this far from the sides."""

PLAYER_BOX = (18, 12)
MISSILE_BOX = (12, 6)
ENEMY_BOX = (34, 20)
ENEMY_MISSILE_BOX = (6, 10)
BOSS_BOX = (160, 64)
BEAM_WIDTH = 20
POWER_UP_BOX = (56, 56)

BOSS_FACE = 5


class Power(Enum):
    SPREAD = "spread"
    RAPID = "rapid"
    SHIELD = "shield"
    BOMB = "bomb"
    CPU = "cpu"


class Player(ak.Actor):
    """A home computer. `reload`, `spread`, `rapid` and `grace` count down in ticks."""

    def __init__(self, seat: int, x: float, bombs: int) -> None:
        super().__init__(x, PLAYER_Y, *PLAYER_BOX)
        self.seat = seat
        self.bombs = bombs
        self.shield = False
        self.reload = self.spread = self.rapid = self.grace = 0

    def count_down(self) -> None:
        if self.reload:
            self.reload -= 1
        if self.spread:
            self.spread -= 1
        if self.rapid:
            self.rapid -= 1
        if self.grace:
            self.grace -= 1


class Missile(ak.Actor):
    def __init__(self, player: Player, vx: float, vy: float) -> None:
        super().__init__(player.x, player.y + 14, *MISSILE_BOX, vx=vx, vy=vy)
        self.seat = player.seat


Route: TypeAlias = Callable[["Enemy", ak.Group[Player]], Iterator[None]]
"""A generator that steers an enemy, and yields each tick. When it ends, the enemy flies on."""


class Enemy(ak.Actor):
    """A bug that enters from above. It dies after `hits` hits, and lets go of its `cargo`."""

    def __init__(
        self,
        x: float,
        face: int,
        hits: int,
        fire_rate: float,
        speed: float,
        route: Route,
        cargo: Power | None = None,
    ) -> None:
        super().__init__(x, HEIGHT + 16, *ENEMY_BOX, vy=-speed)
        self.face = face
        self.hits = hits
        self.fire_rate = fire_rate
        self.speed = speed
        self.route = route
        self.cargo = cargo
        self.flight: Iterator[None] = iter(())


class Boss(Enemy):
    """A large enemy whose health is split evenly among its phases, counted from 0."""

    def __init__(self, health: int, phases: int, route: Route) -> None:
        super().__init__(MIDDLE, BOSS_FACE, health, 0, 1, route)
        self.w, self.h = BOSS_BOX
        self.health = health
        self.phases = phases

    @property
    def phase(self) -> int:
        return min((self.health - self.hits) * self.phases // self.health, self.phases - 1)


class EnemyMissile(ak.Actor):
    """An enemy's shot. `kind` picks its picture, and every kind has the same hit box."""

    def __init__(self, x: float, y: float, vx: float, vy: float, kind: str = "orb") -> None:
        super().__init__(x, y, *ENEMY_MISSILE_BOX, vx=vx, vy=vy)
        self.kind = kind


class Beam(ak.Actor):
    """A column from top to bottom. It is a harmless warning until its `fuse` has run out."""

    def __init__(self, x: float, fuse: int, burn: int) -> None:
        super().__init__(x, HEIGHT / 2, BEAM_WIDTH, HEIGHT)
        self.fuse = fuse
        self.burn = burn

    def count_down(self) -> None:
        if self.fuse:
            self.fuse -= 1
        elif self.burn > 1:
            self.burn -= 1
        else:
            self.kill()


class PowerUp(ak.Actor):
    def __init__(self, x: float, y: float, power: Power, speed: float) -> None:
        super().__init__(ak.clamp(x, MARGIN, WIDTH - MARGIN), y, *POWER_UP_BOX, vy=-speed)
        self.power = power
