"""Last the night in a graveyard. It shows crowds, a camera, questions, and progress with locks."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import arcadekit as ak

HEROES = {"witch": ("Sparks", 0), "monk": ("Halo", 1000), "elf": ("Boots", 4000)}
"""The power that each is best at, and the kills that unlock it."""
POWERS = {"Sparks": "one more", "Haste": "cast sooner", "Might": "hit harder"}
POWERS |= {"Halo": "burn wider", "Boots": "run faster", "Heart": "heal, and be tougher"}
FOES = (("bat", 20, 1, 1.7), ("zombie", 24, 4, 0.8), ("bones", 24, 6, 1.3), ("pumpkin", 36, 20, 1))
"""Name, diameter, health and speed."""
SIDE, KING_HEALTH = 4000, 1500


@dataclass(frozen=True)
class Night:
    hero: Annotated[Literal["witch", "monk", "elf"], ak.Choice("Hero")] = "witch"


class Legend(ak.Progress):
    kills: int = 0

    def locked(self, mode: str, tuning: Night) -> str:
        left = HEROES[tuning.hero][1] - self.kills
        return f"Slay {left} more" if left > 0 else ""


class Horde(ak.Game):
    id = "horde"
    world_size = (SIDE, SIDE)
    modes, progress = {"normal": Night()}, Legend()
    uses_pointer = "world"
    controls = {ak.Button.UP | ak.Button.DOWN | ak.Button.LEFT | ak.Button.RIGHT: "Run"}
    how_to_play = "Sparks fly at the nearest foe, or where you hold the mouse. Gems bring powers."

    def setup(self) -> None:
        self.gems, self.shots = self.group(ak.Layer.BACKGROUND + 1), self.group(ak.Layer.MISSILES)
        self.foes, self.king = self.group(ak.Layer.PLAYER), None
        self.hero = self.spawn(ak.Circle(SIDE / 2, SIDE / 2, 16))
        self.halo = self.spawn(ak.Ring(0, 0, 0, thickness=4, color="gold"), ak.Layer.BACKGROUND + 2)
        self.powers = dict.fromkeys(POWERS, 1) | {HEROES[self.mode.hero][0]: 3}
        self.health, self.charge, self.level, self.ticks = 1.0, 0.0, 1, 0
        self.follow(self.hero)
        self.script(self.night())

    def night(self) -> Any:
        yield self.say("The dead are up. Hold out for three minutes, and their king will come.")
        for second in range(3600):
            for _ in range(min(9 if self.king else 4 + second // 8, 300 - len(self.foes))):
                self.summon(*self.random.choice(FOES[: 1 + (second + 20) // 38]))
            yield 60
            if second == 179:
                yield self.say("WHO HAS BEEN BREAKING MY SKELETONS?")
                self.king = self.summon("king", 72, KING_HEALTH, 1.8)

    def summon(self, kind: str, diameter: int, health: float, speed: float) -> Any:
        """On a circle around the hero, just out of sight."""
        hero, turn = self.hero, self.random.uniform(0, 6.283)
        foe: Any = ak.Circle(hero.x + 540 * ak.cos(turn), hero.y + 540 * ak.sin(turn), diameter)
        foe.kind, foe.health, foe.speed = kind, health, speed
        return self.foes.add(foe)

    def play(self, pad: ak.Pad) -> None:
        hero, powers, self.ticks = self.hero, self.powers, self.ticks + 1
        hero.vx, hero.vy = ((2 + powers["Boots"] / 4) * axis for axis in pad.direction)
        for foe in self.foes:
            foe.aim(hero, foe.speed)
        self.gems.chase(hero, 0.4)
        for gem in self.gems.within(hero, 120):
            gem.aim(hero, 7)
        self.move()
        self.foes.separate()
        hero.x, hero.y = ak.clamp(hero.x, 20, SIDE - 20), ak.clamp(hero.y, 20, SIDE - 20)
        self.halo.x, self.halo.y, self.halo.diameter = hero.x, hero.y, 50 + 26 * powers["Halo"]
        if self.ticks % (8 + 120 // (2 + powers["Haste"])) == 0:
            self.cast(pad.pointer if ak.Button.A in pad.held else None)
        for shot, foe in self.shots.pairs(self.foes):
            shot.kill()
            self.hurt(foe, 1 + powers["Might"])
        for gem in self.gems.hits(hero):
            gem.kill()
            self.charge += 1 / (3 + self.level * self.level / 2)
            self.emit(ak.Sound("horde/gem"))
        if self.charge >= 1:
            offers = self.random.sample(list(POWERS), 3)
            options = [f"{name} {powers[name] + 1}: {POWERS[name]}" for name in offers]
            self.ask("Level up!", options, then=lambda index: self.take(offers[index]))
        self.health -= sum(foe.w for foe in self.foes.hits(hero)) / 1200 / (2 + powers["Heart"])
        if self.health <= 0:
            self.lose_life()

    def cast(self, target: tuple[int, int] | None) -> None:
        near = sorted(self.foes.within(self.hero, 330), key=lambda foe: ak.distance(foe, self.hero))
        for foe in near[: self.powers["Sparks"]]:
            shot = self.shots.add(ak.Circle(self.hero.x, self.hero.y, 14, image="horde/spark"))
            shot.aim(target or foe, 12)
            self.after(40, shot.kill)
        for foe in self.foes.hits(self.halo):
            self.hurt(foe, self.powers["Halo"] * 0.75)

    def hurt(self, foe: Any, damage: float) -> None:
        foe.health -= damage
        self.emit(foe)  # Any object can be an event.
        if foe.health <= 0:
            foe.kill()
            self.gems.add(ak.Circle(foe.x, foe.y, 16, image="horde/gem"))
            self.score, self.progress.kills = self.score + 10, self.progress.kills + 1
            if foe is self.king:
                self.finish("Dawn Breaks!")

    def take(self, power: str) -> None:
        self.powers[power], self.level, self.charge = self.powers[power] + 1, self.level + 1, 0
        self.health = 1 if power == "Heart" else min(1, self.health + 0.1)
        self.emit(ak.Sound("horde/level"))


class Graveyard(ak.View[Horde]):
    pixel = 2

    def setup(self) -> None:
        game = self.game
        self.backdrop("horde/ground")
        self.order_by_height(ak.Layer.PLAYER)
        health = ak.Gauge(lambda: game.health, 112, 554, 200, 14, color="red")
        charge = ak.Gauge(lambda: game.charge, 112, 536, 200, 10, color="cyan")
        king = ak.Gauge(lambda: game.king and game.king.health / KING_HEALTH, 400, 30, 500, 16)
        clock = ak.Readout(lambda: max(0, 180 - game.ticks // 60) or None, 400, 578, scale=3)
        for widget in (health, charge, king, clock):
            self.spawn(widget, ak.Layer.SCOREBOARD)
        self.on(ak.Circle, self.show_hurt)

    def update(self) -> None:
        game, hero = self.game, self.game.hero
        self.animate(hero, f"horde/{game.mode.hero}", 6 if hero.vx or hero.vy else 30)
        hero.color = "red" if game.foes.hits(hero) else None
        for foe in game.foes:
            self.animate(foe, f"horde/{foe.kind}")
        self.zoom_to(1.5 if game.ticks < 1800 else 1, 240)

    def show_hurt(self, foe: ak.Circle) -> None:
        self.flash(foe)
        self.sound("horde/hit", pitch=self.random.uniform(0.8, 1.3))
        self.burst(foe.x, foe.y, ("mist", "lime", "purple"), count=2 if foe.alive else 8)


class Survivor(ak.Bot[Horde]):
    """Is drawn to the nearest gem and the middle of the field, and pushed away by foes."""

    def pad(self) -> ak.Pad:
        game, hero = self.game, self.game.hero
        x, y, foes = 1 - 2 * hero.x / SIDE, 1 - 2 * hero.y / SIDE, game.foes.within(hero, 70)
        for other, pull in [(game.gems.nearest(hero) or hero, 1), *((foe, -1) for foe in foes)]:
            share = pull / max(ak.distance(hero, other), 1)
            x, y = x + (other.x - hero.x) * share, y + (other.y - hero.y) * share
        return ak.Pad(x=ak.clamp(3 * x, -1, 1), y=ak.clamp(3 * y, -1, 1))


if __name__ == "__main__":
    ak.launch(Horde)
