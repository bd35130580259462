"""Last the night in a graveyard. It shows crowds, a camera, questions, and progress with locks."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from math import tau
from typing import Annotated, Literal

import arcadekit as ak

SECOND = 60
WORLD_SIDE = 4000
EDGE_MARGIN = 20
NIGHT_SECONDS = 180
MOST_FOES = 300
# Foes appear this far from the hero, which is just out of sight.
SUMMON_DISTANCE = 540
SPARK_RANGE, SPARK_SPEED, SPARK_TICKS = 330, 12, 40
GEM_DRIFT, MAGNET_RANGE, MAGNET_SPEED = 0.4, 120, 7
KILL_POINTS = 10
LEVEL_UP_HEALING = 0.1


class Power(StrEnum):
    """Each value is the name that the player reads."""

    SPARKS = "Sparks"
    HASTE = "Haste"
    MIGHT = "Might"
    HALO = "Halo"
    BOOTS = "Boots"
    HEART = "Heart"


# What one more level of each power does.
PROMISES = {
    Power.SPARKS: "one more",
    Power.HASTE: "cast sooner",
    Power.MIGHT: "hit harder",
    Power.HALO: "burn wider",
    Power.BOOTS: "run faster",
    Power.HEART: "heal, and be tougher",
}


@dataclass(frozen=True)
class HeroKind:
    best_power: Power
    kills_to_unlock: int


HEROES = {
    "witch": HeroKind(Power.SPARKS, kills_to_unlock=0),
    "monk": HeroKind(Power.HALO, kills_to_unlock=1000),
    "elf": HeroKind(Power.BOOTS, kills_to_unlock=4000),
}


@dataclass(frozen=True)
class FoeKind:
    name: str
    diameter: int
    health: int
    speed: float
    from_second: int = 0


FOES = (
    FoeKind("bat", diameter=20, health=1, speed=1.7),
    FoeKind("zombie", diameter=24, health=4, speed=0.8, from_second=18),
    FoeKind("bones", diameter=24, health=6, speed=1.3, from_second=56),
    FoeKind("pumpkin", diameter=36, health=20, speed=1, from_second=94),
)
KING = FoeKind("king", diameter=72, health=1500, speed=1.8)


class Foe(ak.Circle):
    def __init__(self, kind: FoeKind, x: float, y: float) -> None:
        super().__init__(x, y, kind.diameter)
        self.kind = kind
        self.health: float = kind.health


@dataclass
class Hurt:
    foe: Foe


@dataclass(frozen=True)
class Night:
    """The mode. A field with a Choice becomes a row on the title screen."""

    hero: Annotated[Literal["witch", "monk", "elf"], ak.Choice("Hero")] = "witch"


class Legend(ak.Progress):
    """What lasts from one run to the next. The cabinet saves it."""

    kills: int = 0

    def locked(self, mode: str, tuning: Night) -> str:
        """Why the player cannot choose this hero yet, or "" if they can."""
        kills_left = HEROES[tuning.hero].kills_to_unlock - self.kills
        return f"Slay {kills_left} more" if kills_left > 0 else ""


class Horde(ak.Game):
    id = "horde"
    world_size = (WORLD_SIDE, WORLD_SIDE)
    modes = {"normal": Night()}
    progress = Legend()
    uses_pointer = "world"
    controls = {ak.DIRECTIONS: "Run"}
    how_to_play = "Sparks fly at the nearest foe, or where you hold the mouse. Gems bring powers."

    mode: Night

    def setup(self) -> None:
        self.gems = self.group(ak.Layer.BACKGROUND + 1)
        self.sparks = self.group(ak.Layer.MISSILES)
        self.foes: ak.Group[Foe] = self.group(ak.Layer.PLAYER)
        self.king: Foe | None = None
        self.hero = self.spawn(ak.Circle(WORLD_SIDE / 2, WORLD_SIDE / 2, 16))
        self.follow(self.hero)
        self.halo = self.spawn(ak.Ring(0, 0, 0, thickness=4, color="gold"), ak.Layer.BACKGROUND + 2)
        self.attach(self.halo, self.hero)

        self.powers = dict.fromkeys(Power, 1)
        self.powers[HEROES[self.mode.hero].best_power] = 3
        self.level = 1
        # Both run from 0 to 1. A full charge brings the next level.
        self.health = 1.0
        self.charge = 0.0
        self.script(self.night())

    def night(self) -> Iterator[int | ak.Question]:
        """The whole story, as a script. Each `yield` waits for some ticks, or for the player."""
        yield self.say("The dead are up. Hold out for three minutes, and their king will come.")
        for second in range(NIGHT_SECONDS):
            kinds = [kind for kind in FOES if kind.from_second <= second]
            self.summon_wave(kinds, count=4 + second // 8)
            yield SECOND
        yield self.say("WHO HAS BEEN BREAKING MY SKELETONS?")
        self.king = self.summon(KING)
        while True:
            self.summon_wave(list(FOES), count=9)
            yield SECOND

    def summon_wave(self, kinds: list[FoeKind], count: int) -> None:
        room = MOST_FOES - len(self.foes)
        for _ in range(min(count, room)):
            self.summon(self.random.choice(kinds))

    def summon(self, kind: FoeKind) -> Foe:
        """Put a foe somewhere on a circle around the hero."""
        angle = self.random.uniform(0, tau)
        x = self.hero.x + SUMMON_DISTANCE * ak.cos(angle)
        y = self.hero.y + SUMMON_DISTANCE * ak.sin(angle)
        return self.foes.add(Foe(kind, x, y))

    def play(self, pad: ak.Pad) -> None:
        self.move_everyone(pad)
        self.attack(pad)
        self.collect_gems()
        self.suffer_bites()

    def move_everyone(self, pad: ak.Pad) -> None:
        hero = self.hero
        speed = 2 + self.powers[Power.BOOTS] / 4
        # Unlike pad.x and pad.y, `direction` is no longer on a diagonal than along an axis.
        x, y = pad.direction
        hero.vx = speed * x
        hero.vy = speed * y
        for foe in self.foes:
            foe.aim(hero, foe.kind.speed)
        self.gems.chase(hero, GEM_DRIFT)
        for gem in self.gems.within(hero, MAGNET_RANGE):
            gem.aim(hero, MAGNET_SPEED)

        self.move()
        # Without this, foes that chase one target would soon all stand on the same spot.
        self.foes.separate()
        hero.x = ak.clamp(hero.x, EDGE_MARGIN, WORLD_SIDE - EDGE_MARGIN)
        hero.y = ak.clamp(hero.y, EDGE_MARGIN, WORLD_SIDE - EDGE_MARGIN)

    def attack(self, pad: ak.Pad) -> None:
        self.halo.diameter = 50 + 26 * self.powers[Power.HALO]
        ticks_per_cast = 8 + 120 // (2 + self.powers[Power.HASTE])
        if self.play_ticks % ticks_per_cast == 0:
            # The mouse button counts as A.
            self.cast_sparks(pad.pointer if ak.Button.A in pad.held else None)
            for foe in self.foes.hits(self.halo):
                self.hurt(foe, 0.75 * self.powers[Power.HALO])
        for spark, foe in self.sparks.pairs(self.foes):
            spark.kill()
            self.hurt(foe, 1 + self.powers[Power.MIGHT])

    def cast_sparks(self, pointer: tuple[int, int] | None) -> None:
        """One spark for each of the nearest foes. They all go to the pointer, if there is one."""
        hero = self.hero
        in_range = self.foes.within(hero, SPARK_RANGE)
        in_range.sort(key=lambda foe: ak.distance(foe, hero))
        for foe in in_range[: self.powers[Power.SPARKS]]:
            spark = self.sparks.add(ak.Circle(hero.x, hero.y, 14, image="horde/spark"))
            spark.aim(pointer or foe, SPARK_SPEED)
            self.after(SPARK_TICKS, spark.kill)

    def hurt(self, foe: Foe, damage: float) -> None:
        foe.health -= damage
        self.emit(Hurt(foe))
        if foe.health > 0:
            return
        foe.kill()
        self.gems.add(ak.Circle(foe.x, foe.y, 16, image="horde/gem"))
        self.score += KILL_POINTS
        self.progress.kills += 1
        if foe is self.king:
            self.finish("Dawn Breaks!")

    def collect_gems(self) -> None:
        gems_per_level = 3 + self.level * self.level / 2
        for gem in self.gems.hits(self.hero):
            gem.kill()
            self.charge += 1 / gems_per_level
            self.emit(ak.Sound("horde/gem"))
        if self.charge >= 1:
            self.offer_powers()

    def offer_powers(self) -> None:
        """Play waits while the question is open. `then` gets the number of the option chosen."""
        offers = self.random.sample(list(Power), 3)
        options = [f"{power} {self.powers[power] + 1}: {PROMISES[power]}" for power in offers]
        self.ask("Level up!", options, then=lambda choice: self.level_up(offers[choice]))

    def level_up(self, power: Power) -> None:
        self.powers[power] += 1
        self.level += 1
        self.charge = 0
        if power is Power.HEART:
            self.health = 1
        else:
            self.health = min(1, self.health + LEVEL_UP_HEALING)
        self.emit(ak.Sound("horde/level"))

    def suffer_bites(self) -> None:
        """Each foe that touches the hero bites in every tick, and a larger one bites harder."""
        bites = sum(foe.kind.diameter for foe in self.foes.hits(self.hero))
        toughness = 1200 * (2 + self.powers[Power.HEART])
        self.health -= bites / toughness
        if self.health <= 0:
            self.lose_life()


# The view. It reads the game and shows it, and changes nothing but how actors look.

CLOSE_UP_SECONDS = 30


class Graveyard(ak.View[Horde]):
    pixel = 2

    def setup(self) -> None:
        game = self.game
        self.backdrop("horde/ground")
        # Whoever stands lower on the screen is drawn in front.
        self.order_by_height(ak.Layer.PLAYER)
        # A widget calls its function in every frame, and hides while that returns None.
        widgets = (
            ak.Gauge(lambda: game.health, 112, 554, 200, 14, color="red"),
            ak.Gauge(lambda: game.charge, 112, 536, 200, 10, color="cyan"),
            ak.Gauge(self.king_health, 400, 30, 500, 16),
            ak.Readout(self.seconds_left, 400, 578, scale=3),
        )
        for widget in widgets:
            self.spawn(widget, ak.Layer.SCOREBOARD)
        self.on(Hurt, self.show_hurt)

    def king_health(self) -> float | None:
        king = self.game.king
        return king.health / KING.health if king else None

    def seconds_left(self) -> int | None:
        seconds = NIGHT_SECONDS - self.game.play_ticks // SECOND
        return seconds if seconds > 0 else None

    def update(self) -> None:
        game = self.game
        hero = game.hero
        # Each of these images is an animated GIF.
        is_running = hero.vx != 0 or hero.vy != 0
        self.animate(hero, f"horde/{game.mode.hero}", ticks=6 if is_running else 30)
        for foe in game.foes:
            self.animate(foe, f"horde/{foe.kind.name}")
        hero.color = "red" if game.foes.hits(hero) else None

        # The camera starts close, and draws back as the crowd grows.
        is_early = game.play_ticks < CLOSE_UP_SECONDS * SECOND
        self.zoom_to(1.5 if is_early else 1, ticks=4 * SECOND)

    def show_hurt(self, event: Hurt) -> None:
        foe = event.foe
        self.flash(foe)
        self.burst(foe.x, foe.y, ("mist", "lime", "purple"), count=2 if foe.alive else 8)
        # A little change of pitch keeps a sound that is heard this often from grating.
        self.sound("horde/hit", pitch=self.random.uniform(0.8, 1.3))


# The bot. It plays the demo on the title screen, and `arcadekit sim --bot`.

DANGER_DISTANCE = 70


class Survivor(ak.Bot[Horde]):
    """Adds up pulls: toward the middle of the field, toward a gem, and away from close foes."""

    def pad(self) -> ak.Pad:
        hero = self.game.hero
        x = 1 - 2 * hero.x / WORLD_SIDE
        y = 1 - 2 * hero.y / WORLD_SIDE
        gem = self.game.gems.nearest(hero)
        if gem:
            dx, dy = self.way_to(gem)
            x += dx
            y += dy
        for foe in self.game.foes.within(hero, DANGER_DISTANCE):
            dx, dy = self.way_to(foe)
            x -= dx
            y -= dy
        # A pad keeps its stick between -1 and 1, so even a weak pull makes the hero run.
        return ak.Pad(x=3 * x, y=3 * y)

    def way_to(self, other: ak.Actor) -> tuple[float, float]:
        """A step of length 1 from the hero toward the other actor."""
        hero = self.game.hero
        distance = max(ak.distance(hero, other), 1)
        return (other.x - hero.x) / distance, (other.y - hero.y) / distance


if __name__ == "__main__":
    ak.launch(Horde)
