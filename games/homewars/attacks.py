"""Bullet patterns, as data. Each one's `fire` is a script: it shoots, and yields ticks to wait.

Angles are in degrees from straight down, and grow toward the right.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import pi, sqrt
from typing import Protocol

import arcadekit as ak
from games.homewars.actors import MARGIN, PLAYER_Y, WIDTH, Beam, Enemy
from games.homewars.gunner import Gunner
from games.homewars.routes import nearest

STEEPEST_AIM = 40
BEAM_BURN = 36
WALL_SPACING = 24


class Attack(Protocol):
    def fire(self, gunner: Gunner, enemy: Enemy) -> Iterator[int]: ...


@dataclass(frozen=True)
class Fan:
    """`count` missiles, `apart` degrees apart, from each muzzle. Later volleys turn by `twist`."""

    count: int
    apart: float
    speed: float
    volleys: int = 1
    every: int = 30
    aimed: bool = False
    twist: float = 0
    muzzles: tuple[float, ...] = (0,)

    def fire(self, gunner: Gunner, enemy: Enemy) -> Iterator[int]:
        for volley in range(self.volleys):
            for muzzle in self.muzzles:
                x = enemy.x + muzzle
                centre = self.twist * (volley - (self.volleys - 1) / 2)
                if self.aimed:
                    dx = nearest(gunner.game.players, x).x - x
                    aim = ak.atan2(dx, enemy.y - enemy.h / 2 - PLAYER_Y) * 180 / pi
                    centre += ak.clamp(aim, -STEEPEST_AIM, STEEPEST_AIM)
                for index in range(self.count):
                    angle = (centre + self.apart * (index - (self.count - 1) / 2)) * pi / 180
                    kind = "dart" if self.aimed else "orb"
                    gunner.shoot(enemy, x, ak.sin(angle), -ak.cos(angle), self.speed, kind)
            yield self.every


@dataclass(frozen=True)
class Wall:
    """Rows of missiles that reach the bottom together, each with one gap `gap` pixels wide.

    The first gap is near a player, and each next one at most `shift` pixels from the last.
    """

    gap: float
    speed: float
    rows: int = 1
    every: int = 60
    shift: float = 110

    def fire(self, gunner: Gunner, enemy: Enemy) -> Iterator[int]:
        game = gunner.game
        door = nearest(game.players, enemy.x).x
        for _ in range(self.rows):
            door += game.random.uniform(-self.shift, self.shift)
            door = ak.clamp(door, self.gap, WIDTH - self.gap)
            drop = enemy.y - enemy.h / 2 - PLAYER_Y
            # The row starts as wide as the boss, so that its gap can be seen at once.
            lanes = [
                (enemy.x + (x / WIDTH - 0.5) * enemy.w, x)
                for x in range(WALL_SPACING // 2, WIDTH, WALL_SPACING)
                if abs(x - door) > self.gap / 2
            ]
            widest = max(abs(end - start) for start, end in lanes)
            longest = sqrt(drop * drop + widest * widest)
            for start, end in lanes:
                dx, dy = (end - start) / longest, -drop / longest
                gunner.shoot(enemy, start, dx, dy, self.speed, "star")
            yield self.every


@dataclass(frozen=True)
class Rain:
    """Missiles that fall from all over the enemy's body, at random speeds up to `speed`."""

    drops: int
    speed: float
    every: int = 6

    def fire(self, gunner: Gunner, enemy: Enemy) -> Iterator[int]:
        random = gunner.game.random
        for _ in range(self.drops):
            side = random.uniform(-0.5, 0.5)
            speed = self.speed * random.uniform(0.7, 1)
            gunner.shoot(enemy, enemy.x + side * enemy.w, side * 0.7, -0.9, speed, "drop")
            yield self.every


@dataclass(frozen=True)
class Beams:
    """Beams that show where they will strike, at these distances from the nearest player."""

    offsets: tuple[float, ...] = (0,)
    volleys: int = 1
    every: int = 70

    def fire(self, gunner: Gunner, enemy: Enemy) -> Iterator[int]:
        game = gunner.game
        for _ in range(self.volleys):
            target = nearest(game.players, enemy.x).x
            for offset in self.offsets:
                if MARGIN <= target + offset <= WIDTH - MARGIN:
                    game.beams.add(Beam(target + offset, gunner.mode.beam_warning, BEAM_BURN))
            yield self.every


@dataclass(frozen=True)
class Together:
    """Runs two attacks at once, and is over when `first` is."""

    first: Attack
    second: Attack

    def fire(self, gunner: Gunner, enemy: Enemy) -> Iterator[int]:
        gunner.start_attack(self.second.fire(gunner, enemy))
        yield from self.first.fire(gunner, enemy)


GUNS = {
    1: Fan(1, 0, 3.6),
    2: Fan(1, 0, 3.8, aimed=True),
    3: Fan(2, 22, 3.4),
    4: Fan(3, 16, 3.4, aimed=True),
}
"""The attack of each kind of bug in the campaign."""
