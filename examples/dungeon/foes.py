"""What lives in the dark. Each foe's habits are a script, which a hit interrupts."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import arcadekit as ak

from .events import Gusted
from .hero import Hero
from .keep import KEEP, Room
from .props import Brazier

REEL_TICKS = 14
BOLT_SPEED = 2.6


class Bolt(ak.Circle):
    """A wisp's or the Queen's shot. The sword can strike it down."""


class Lair(NamedTuple):
    """What a foe knows of the game."""

    game: ak.Game
    hero: Hero
    room: Room
    braziers: list[Brazier]
    foes: ak.Group["Foe"]
    bolts: ak.Group[Bolt]


class Foe(ak.Circle):
    health = 1
    points = 10
    girth = 22
    flies = False

    def __init__(self, x: float, y: float, lair: Lair) -> None:
        super().__init__(x, y, self.girth)
        self.lair = lair
        self.random = lair.game.random
        self.is_reeling = False
        # It shows that an attack is coming.
        self.is_tense = False
        self.script = lair.game.script(self.wake())

    @property
    def can_be_hit(self) -> bool:
        return not self.is_reeling

    @property
    def is_harmful(self) -> bool:
        return not self.is_reeling

    def habits(self) -> Iterator[int]:
        raise NotImplementedError

    def wake(self) -> Iterator[int]:
        yield self.random.randint(30, 70)
        yield from self.habits()

    def take_hit(self) -> None:
        self.health -= 1
        self.is_reeling, self.is_tense = True, False
        self.aim(self.lair.hero, -3.5)
        self.script.cancel()
        self.script = self.lair.game.script(self.reel())

    def reel(self) -> Iterator[int]:
        yield REEL_TICKS
        self.is_reeling = False
        yield from self.habits()

    def kill(self) -> None:
        self.script.cancel()
        super().kill()

    def wind_up(self, ticks: int) -> Iterator[int]:
        self.vx = self.vy = 0
        self.is_tense = True
        yield ticks
        self.is_tense = False

    def shoot(self, turn: float = 0) -> None:
        """Fire a bolt at the hero, or `turn` radians to one side."""
        hero = self.lair.hero
        vx, vy = ak.velocity(ak.atan2(hero.y - self.y, hero.x - self.x) + turn, BOLT_SPEED)
        self.lair.bolts.add(Bolt(self.x, self.y, 10, vx=vx, vy=vy))


class Slime(Foe):
    health = 2

    def habits(self) -> Iterator[int]:
        while True:
            yield from self.wind_up(16)
            self.aim(self.lair.hero, 2.4)
            yield 24
            self.vx = self.vy = 0
            yield self.random.randint(10, 50)


class Bat(Foe):
    girth = 18
    flies = True

    def habits(self) -> Iterator[int]:
        while True:
            hero = self.lair.hero
            x = hero.x + self.random.uniform(-70, 70)
            y = hero.y + self.random.uniform(-70, 70)
            self.aim((x, y), 2.1)
            yield self.random.randint(15, 35)


class Skeleton(Foe):
    health = 3
    points = 30

    def habits(self) -> Iterator[int]:
        hero = self.lair.hero
        while True:
            if ak.distance(self, hero) < 120 and KEEP.can_see(self, hero):
                yield from self.charge()
            else:
                steps = KEEP.path(self, hero, self.lair.braziers)
                self.aim(steps[0] if steps else hero, 1.1)
                yield 4

    def charge(self) -> Iterator[int]:
        """It runs at where the hero stood as it tensed, so a step aside is enough."""
        goal = (self.lair.hero.x, self.lair.hero.y)
        yield from self.wind_up(26)
        self.aim(goal, 5)
        yield 26
        self.vx = self.vy = 0
        yield 30


class Wisp(Foe):
    health = 2
    points = 30
    flies = True

    def habits(self) -> Iterator[int]:
        while True:
            self.vx, self.vy = ak.velocity(self.random.uniform(0, math.tau), 0.9)
            yield self.random.randint(50, 100)
            yield from self.wind_up(30)
            self.shoot()
            self.lair.game.emit(ak.Sound("bolt"))


class Queen(Foe):
    """She flies out of the sword's reach, until all the braziers burn and dazzle her."""

    ROUNDS, HITS_A_ROUND = 3, 5
    health = ROUNDS * HITS_A_ROUND
    points = 1000
    girth = 52
    flies = True
    is_dazzled = False

    @property
    def can_be_hit(self) -> bool:
        return self.is_dazzled and not self.is_reeling

    @property
    def is_harmful(self) -> bool:
        return not self.is_dazzled

    @property
    def fury(self) -> int:
        """0 in the first round, and one more in each later one."""
        return (Queen.health - self.health) // self.HITS_A_ROUND

    def take_hit(self) -> None:
        self.health -= 1
        self.is_reeling = True

    def habits(self) -> Iterator[int]:
        while True:
            for ticks in self.attacks():
                yield ticks
                if all(brazier.is_lit for brazier in self.lair.braziers):
                    break
            yield from self.lie_dazzled()
            yield from self.gust()

    def attacks(self) -> Iterator[int]:
        room = self.lair.room
        while True:
            x = room.x + self.random.uniform(-130, 130)
            y = room.y + self.random.uniform(-60, 120)
            self.aim((x, y), ak.distance(self, (x, y)) / 50)
            yield 50
            yield from self.wind_up(30)
            for step in range(-1 - self.fury, 2 + self.fury):
                self.shoot(0.36 * step)
            self.lair.game.emit(ak.Sound("bolt"))
            yield 20
            if self.fury > 0:
                yield from self.swoop()

    def swoop(self) -> Iterator[int]:
        goal = (self.lair.hero.x, self.lair.hero.y)
        yield from self.wind_up(24)
        self.aim(goal, ak.distance(self, goal) / 40)
        yield 40

    def lie_dazzled(self) -> Iterator[int]:
        self.vx = self.vy = 0
        self.is_dazzled, self.is_tense = True, False
        self.lair.bolts.clear()
        self.lair.game.emit(ak.Sound("dazzle"))
        fury = self.fury
        for _ in range(20):
            yield REEL_TICKS
            self.is_reeling = False
            if self.fury > fury:
                return

    def gust(self) -> Iterator[int]:
        # She cannot be hit from now on, but the hero has a moment to get clear.
        self.is_reeling = True
        yield from self.wind_up(60)
        self.is_dazzled = self.is_reeling = False
        for brazier in self.lair.braziers:
            brazier.is_lit = False
        for step in range(8):
            self.shoot(math.tau * (step + 0.5) / 8)
        for side in (-1, 1)[: self.fury]:
            bat = self.lair.foes.add(Bat(self.x + 30 * side, self.y, self.lair))
            # Or a player could drag the fight out for points.
            bat.points = 0
        self.lair.game.emit(Gusted())
        yield 40


FOES: dict[str, type[Foe]] = {"s": Slime, "v": Bat, "k": Skeleton, "w": Wisp, "Q": Queen}
