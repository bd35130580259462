"""The campaign, as data: five levels of waves, each with its boss.

The ways to fly are in routes.py, and the bullet patterns in attacks.py.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import arcadekit as ak
from games.homewars.actors import MIDDLE, WIDTH, Enemy, Power, Route
from games.homewars.attacks import Attack, Beams, Fan, Rain, Together, Wall
from games.homewars.gunner import Gunner
from games.homewars.routes import curve, diagonal, dive, hover, march, straight, weaving

MITE, MOTH, SPIDER, VIRUS = 1, 2, 3, 4
SPREAD, RAPID, SHIELD, BOMB, CPU = Power

Ranks = tuple[tuple[float, ...], ...]
"""A formation: the x of each enemy in each row, with the front row first."""


@dataclass(frozen=True)
class Wave:
    """Ranks of enemies `every` ticks apart, and then a `rest`. The last one carries the cargo."""

    face: int
    route: Route
    ranks: Ranks
    speed: float = 3
    hits: int = 1
    fire_rate: float = 0
    every: int = 16
    rest: int = 110
    cargo: Power | None = None

    def fire(self, gunner: Gunner, enemy: Enemy | None = None) -> Iterator[int]:
        """Send the wave in. A boss may call for one as it would for any attack."""
        fire_rate = self.fire_rate * gunner.mode.pressure.fire_rate
        for rank in self.ranks:
            for x in rank:
                last = Enemy(x, self.face, self.hits, fire_rate, self.speed, self.route)
                gunner.game.enter(last)
            yield self.every
        last.cargo = self.cargo
        yield self.rest


@dataclass(frozen=True)
class BossPhase:
    """The boss swings at `speed`, and repeats its attacks in order with a `rest` after each."""

    speed: float
    rest: int
    attacks: tuple[Attack, ...]


@dataclass(frozen=True)
class Level:
    name: str
    waves: tuple[Wave, ...]
    boss: str
    phases: tuple[BossPhase, ...]


def file(x: float, count: int) -> Ranks:
    return ((x,),) * count


def twin(x: float, count: int) -> Ranks:
    """Two lines of enemies in single file: one at `x`, and its mirror image."""
    return ((x, WIDTH - x),) * count


def row(count: int, apart: float = 64) -> Ranks:
    return (tuple(MIDDLE + apart * (index - (count - 1) / 2) for index in range(count)),)


def vee(depth: int, x: float = MIDDLE) -> Ranks:
    return ((x,), *((x - 40 * rank, x + 40 * rank) for rank in range(1, depth)))


def stairs(first: float, last: float, count: int) -> Ranks:
    return tuple((first + (last - first) * step / (count - 1),) for step in range(count))


HIGH, LOW = hover(530, 220), hover(450, 190)
CROSS, U_TURN, LOOP = curve(480, 80, 130), curve(400, 180, 110), curve(420, 360, 70)
WINGS = (-56, 56)

# fmt: off
MOTHERBOARD = Level(ak.Text("Motherboard"), (
    Wave(MITE, straight, file(240, 5), speed=2.5, every=22, rest=60),
    Wave(MITE, weaving, file(100, 5), speed=2.5, every=22, rest=70),
    Wave(MITE, weaving, file(380, 5), speed=2.5, every=22, cargo=RAPID),
    Wave(MITE, straight, vee(4), speed=2, fire_rate=0.5, rest=140),
    Wave(MOTH, U_TURN, file(70, 6), speed=3.5, fire_rate=0.4, rest=90),
    Wave(MOTH, U_TURN, file(410, 6), speed=3.5, fire_rate=0.4, cargo=SHIELD),
    Wave(MITE, march, row(6, 56), fire_rate=0.6, rest=230),
    Wave(MOTH, diagonal, file(50, 6), speed=2.5, fire_rate=0.5, every=20, cargo=SPREAD),
    Wave(SPIDER, LOW, row(3, 120), hits=3, fire_rate=1.2, rest=170),
    Wave(MITE, CROSS, twin(60, 6), speed=3.5, fire_rate=0.4),
    Wave(MOTH, LOOP, file(150, 6), speed=3.5, fire_rate=0.5, cargo=BOMB, rest=70),
    Wave(MITE, straight, vee(5), speed=2.5, fire_rate=0.5, cargo=RAPID),
), ak.Text("Mother Moth"), (
    BossPhase(0.9, 60, (Fan(5, 18, 3.2, 3, 45), Fan(1, 0, 3.8, 3, 26, aimed=True))),
    BossPhase(1.2, 50, (
        Fan(3, 22, 3.3, 3, 42, muzzles=WINGS),
        Wave(MITE, weaving, twin(60, 3), rest=20, cargo=SPREAD),
        Fan(3, 14, 3.8, 2, 45, aimed=True),
    )),
    BossPhase(1.5, 45, (Fan(1, 0, 3.5, 12, 7, twist=8), Fan(7, 14, 3.3, 2, 50), Wall(130, 3.3))),
))

MEMORY_BANKS = Level(ak.Text("Memory Banks"), (
    Wave(MITE, straight, stairs(60, 420, 8), fire_rate=0.8, every=20, rest=30),
    Wave(MITE, straight, stairs(420, 60, 8), fire_rate=0.8, every=20, cargo=SPREAD),
    Wave(MITE, march, row(6, 56) * 2, fire_rate=0.7, every=52, rest=200),
    Wave(MOTH, dive, stairs(120, 360, 4), speed=2.8, every=34, rest=130),
    Wave(SPIDER, HIGH, row(4, 100), hits=3, fire_rate=1.4, cargo=SHIELD, rest=100),
    Wave(MOTH, CROSS, twin(50, 6), speed=3.5, fire_rate=0.6),
    Wave(MITE, weaving, twin(90, 7), fire_rate=0.8, every=20, cargo=RAPID),
    Wave(VIRUS, LOW, row(2, 200), hits=5, fire_rate=1.4, rest=120),
    Wave(MOTH, LOOP, twin(80, 5), speed=3.5, fire_rate=0.6, cargo=BOMB),
    Wave(SPIDER, march, row(5), hits=2, fire_rate=0.8, rest=150),
    Wave(MOTH, dive, vee(3), speed=2.8, every=30),
    Wave(MITE, diagonal, twin(40, 6), fire_rate=0.8, cargo=CPU),
), ak.Text("Memory Leak"), (
    BossPhase(1.0, 40, (Rain(24, 3.8, 6), Fan(3, 13, 3.8, 4, 36, aimed=True))),
    BossPhase(1.3, 45, (
        Wall(115, 3.5, 2, 70),
        Wave(MITE, straight, twin(70, 3), rest=10, cargo=RAPID),
        Rain(26, 4, 6),
    )),
    BossPhase(1.7, 40, (
        Together(Rain(32, 4, 6), Fan(3, 14, 4, 4, 46, aimed=True)),
        Wall(105, 3.6, 3, 58),
    )),
))

POWER_SUPPLY = Level(ak.Text("Power Supply"), (
    Wave(MOTH, diagonal, twin(40, 6), speed=3.2, fire_rate=0.8, cargo=RAPID, rest=90),
    Wave(MITE, dive, row(5, 80), rest=70),
    Wave(SPIDER, weaving, twin(110, 4), speed=2.4, hits=2, fire_rate=1.2, every=28),
    Wave(VIRUS, HIGH, row(3, 140), hits=4, fire_rate=1.4, cargo=SPREAD, rest=70),
    Wave(MITE, U_TURN, twin(50, 7), speed=4, fire_rate=1),
    Wave(MOTH, dive, stairs(60, 420, 7), speed=3.1, every=22, rest=100),
    Wave(SPIDER, march, row(6, 56), hits=2, fire_rate=1, cargo=SHIELD, rest=110),
    Wave(MOTH, CROSS, twin(50, 7), speed=4, fire_rate=0.8, rest=90),
    Wave(MITE, straight, vee(4, 150), speed=4, fire_rate=1, every=10, rest=30),
    Wave(MITE, straight, vee(4, 330), speed=4, fire_rate=1, every=10, cargo=BOMB, rest=70),
    Wave(VIRUS, LOW, row(4, 100), hits=4, fire_rate=1.2, rest=90),
    Wave(MOTH, dive, twin(70, 3), speed=3.1, every=44, rest=60),
    Wave(SPIDER, LOOP, file(160, 6), speed=3.5, hits=2, fire_rate=1, cargo=RAPID),
), ak.Text("Surge Crab"), (
    BossPhase(1.3, 40, (Beams((0,), 3, 55), Fan(3, 15, 3.9, 4, 34, aimed=True, muzzles=WINGS))),
    BossPhase(1.6, 35, (
        Together(Beams((-110, 0, 110), 2, 100), Fan(1, 0, 4, 4, 48, aimed=True)),
        Fan(2, 40, 3.8, 14, 7, twist=5),
        Wave(MITE, dive, twin(60, 2), every=30, rest=20, cargo=SPREAD),
    )),
    BossPhase(2.0, 30, (
        Together(Fan(7, 13, 3.8, 4, 42, twist=6), Beams((0,), 3, 60)),
        Wall(100, 3.9, 2, 56),
        Fan(3, 10, 4.3, 4, 26, aimed=True),
    )),
))

THE_WEB = Level(ak.Text("The Web"), (
    Wave(SPIDER, LOW, stairs(60, 420, 6), hits=2, fire_rate=1.4, every=14, cargo=SPREAD, rest=80),
    Wave(MOTH, LOOP, twin(70, 6), speed=4, fire_rate=1, rest=80),
    Wave(SPIDER, dive, vee(4), speed=3.2, hits=2, every=24, rest=70),
    Wave(MITE, weaving, row(4, 110) * 4, speed=3.2, fire_rate=1, every=30, rest=70),
    Wave(VIRUS, HIGH, row(4, 110), hits=4, fire_rate=1.5, cargo=SHIELD, rest=60),
    Wave(MOTH, diagonal, twin(40, 7), speed=3.6, fire_rate=1, rest=80),
    Wave(SPIDER, march, row(6, 56) * 2, hits=2, fire_rate=0.9, every=52, cargo=RAPID, rest=130),
    Wave(MOTH, dive, stairs(420, 60, 8), speed=3.3, every=18, rest=80),
    Wave(VIRUS, U_TURN, twin(60, 4), speed=3.5, hits=2, fire_rate=1.2, every=24, cargo=BOMB),
    Wave(SPIDER, HIGH, row(5, 90), hits=3, fire_rate=1.6, rest=40),
    Wave(MITE, dive, twin(50, 5), speed=3.3, every=28, rest=60),
    Wave(MOTH, weaving, twin(120, 7), speed=3.6, fire_rate=1.1, cargo=CPU),
), ak.Text("Web Crawler"), (
    BossPhase(1.5, 30, (
        Fan(9, 11, 3.7, 4, 36, twist=5.5),
        Together(Wall(100, 3.8, 2, 60), Fan(1, 0, 4.3, 3, 40, aimed=True)),
    )),
    BossPhase(1.9, 30, (
        Wave(SPIDER, dive, twin(60, 2), speed=3.2, every=36, rest=1, cargo=SPREAD),
        Together(Fan(2, 30, 3.9, 14, 8, twist=6), Fan(2, 30, 3.9, 14, 8, twist=-6)),
        Fan(5, 10, 4.2, 3, 32, aimed=True),
    )),
    BossPhase(2.3, 25, (
        Wall(90, 4, 4, 48),
        Together(Fan(4, 17, 4, 5, 30, muzzles=WINGS), Beams((0,), 2, 70)),
        Together(Rain(24, 4.2, 5), Fan(3, 12, 4.3, 3, 40, aimed=True)),
    )),
))

THE_KERNEL = Level(ak.Text("The Kernel"), (
    Wave(VIRUS, straight, vee(4), speed=2.6, hits=2, fire_rate=1.2, cargo=RAPID, rest=70),
    Wave(MOTH, CROSS, twin(50, 8), speed=4.5, fire_rate=1.3, every=12, rest=30),
    Wave(MITE, dive, row(7, 60) * 2, speed=3.4, every=60, rest=50),
    Wave(VIRUS, HIGH, row(5, 90), hits=4, fire_rate=1.5, cargo=SPREAD, rest=50),
    Wave(SPIDER, diagonal, twin(40, 6), speed=3.8, hits=2, fire_rate=1.3, rest=60),
    Wave(MOTH, weaving, row(4, 110) * 4, speed=3.6, fire_rate=1.1, every=28, cargo=SHIELD, rest=70),
    Wave(VIRUS, march, row(6, 56), hits=3, fire_rate=1.2, rest=60),
    Wave(MOTH, dive, stairs(60, 420, 6) + stairs(420, 60, 6), speed=3.5, every=18, rest=60),
    Wave(SPIDER, LOOP, twin(70, 6), speed=4.2, hits=2, fire_rate=1.3, cargo=BOMB, rest=60),
    Wave(VIRUS, LOW, row(4, 110), hits=5, fire_rate=1.7, cargo=CPU, rest=30),
    Wave(MITE, straight, stairs(40, 440, 9) * 2, speed=5, fire_rate=1.5, every=9, rest=50),
    Wave(VIRUS, U_TURN, twin(60, 5), speed=4, hits=2, fire_rate=1.4, every=20, rest=30),
    Wave(SPIDER, dive, vee(5), speed=3.5, hits=2, every=20, cargo=RAPID),
), ak.Text("Kernel Panic"), (
    BossPhase(1.5, 25, (
        Together(Fan(3, 28, 3.9, 16, 9, twist=4), Fan(1, 0, 4.4, 4, 36, aimed=True)),
        Together(Beams((-120, 0, 120), 2, 95), Rain(24, 4, 8)),
    )),
    BossPhase(1.9, 25, (
        Together(Wall(100, 4, 4, 54), Fan(1, 0, 4.4, 4, 54, aimed=True)),
        Wave(VIRUS, dive, twin(60, 2), speed=3.4, every=30, rest=1, cargo=SPREAD),
        Fan(3, 11, 4.3, 5, 26, aimed=True, muzzles=WINGS),
    )),
    BossPhase(2.3, 20, (
        Together(Fan(11, 10, 3.9, 5, 32, twist=5), Beams((0,), 3, 56)),
        Together(Rain(34, 4.3, 4), Fan(3, 12, 4.4, 3, 42, aimed=True)),
    )),
    BossPhase(2.7, 20, (
        Together(Fan(2, 34, 4.1, 16, 7, twist=6), Fan(2, 34, 4.1, 16, 7, twist=-6)),
        Together(Beams((-100, 0, 100), 2, 95), Fan(3, 12, 4.4, 4, 44, aimed=True)),
        Wall(92, 4.2, 4, 46),
    )),
))
# fmt: on

LEVELS = (MOTHERBOARD, MEMORY_BANKS, POWER_SUPPLY, THE_WEB, THE_KERNEL)
