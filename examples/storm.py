"""A bullet storm of thousands of plain actors. Try `--mode hurricane` for ten thousand."""

from dataclasses import dataclass
from math import tau
from typing import Annotated

import arcadekit as ak

WIDTH, HEIGHT = 800, 600
SHIP_SPEED, SHOT_SPEED = 4, 9
EYE_HEALTH = 160
FIRE_EVERY = 4
# How many bullets one shot wipes out.
SHOT_STRENGTH = 6
BOMBS, BOMB_REACH = 2, 190
HAIL_EVERY, HAIL_SPEED = 80, 3
# Roughly how many ticks a bullet takes to leave the field.
BULLET_LIFE = 240
# The colours across one arm of the storm, from its fast edge to its slow one.
RIBBONS = (
    ("white", "cyan", "sky", "sky", "blue"),
    ("cream", "pink", "pink", "magenta", "purple"),
    ("yellow", "gold", "orange", "coral", "red"),
)


@dataclass(frozen=True)
class Weather:
    bullets: Annotated[int, ak.Limits(500, 20_000)] = 3000
    bullet_size: Annotated[int, ak.Limits(2, 12)] = 5


class Bombed:
    """The ship has set off a bomb."""


class Shot(ak.Actor):
    def __init__(self, ship: ak.Actor, side: int) -> None:
        super().__init__(ship.x + 10 * side, ship.y, 10, 14, image="flat", color="lime")
        self.vx = 1.2 * side
        self.vy = SHOT_SPEED
        # It is drawn thinner than its hit box, which clears a wide lane.
        self.scale = (0.4, 1)
        self.strength = SHOT_STRENGTH


class Storm(ak.Game):
    size = (WIDTH, HEIGHT)
    start_lives = 3
    modes = {"squall": Weather(), "hurricane": Weather(bullets=10_000, bullet_size=3)}
    mode_help = {"squall": "Three thousand bullets", "hurricane": "Ten thousand bullets"}
    controls = {
        ak.DIRECTIONS: "Move",
        ak.Button.A: "Fire (hold)",
        ak.Button.B: "Bomb",
    }
    how_to_play = (
        "Shoot a way through the storm, dodge the hail, and put out the eye. "
        "Only your ship's white core can be hit."
    )
    mode: Weather

    def setup(self) -> None:
        self.bullets = self.group(ak.Layer.ENEMIES, edges="remove")
        self.hail = self.group(ak.Layer.ENEMIES + 5, edges="remove")
        self.shots: ak.Group[Shot] = self.group(ak.Layer.MISSILES, edges="remove")
        self.eye = self.spawn(ak.Circle(WIDTH / 2, 390, 56, color="white"), ak.Layer.ENEMIES + 10)
        self.ship = ak.Actor(0, 0, 4, 4, image="flat", color="white")
        self.level = 1
        self.health = EYE_HEALTH
        self.bombs = 0

    def init_player(self) -> None:
        self.ship.place(WIDTH / 2, 60)
        self.spawn(self.ship, ak.Layer.ENEMIES + 30)
        self.bombs = BOMBS
        self.sweep()

    def play(self, pad: ak.Pad) -> None:
        self.fly(pad)
        self.fire(pad)
        self.blow()
        if self.play_ticks % HAIL_EVERY == 0:
            self.throw_hail()
        self.move()
        self.land_shots()
        if self.health <= 0:
            self.put_out_eye()
        elif self.is_ship_hit():
            self.emit(ak.Explosion(self.ship.x, self.ship.y))
            self.ship.kill()
            self.lose_life()

    def fly(self, pad: ak.Pad) -> None:
        ship = self.ship
        dx, dy = pad.direction
        ship.x = ak.clamp(ship.x + SHIP_SPEED * dx, 12, WIDTH - 12)
        ship.y = ak.clamp(ship.y + SHIP_SPEED * dy, 44, HEIGHT - 44)

    def fire(self, pad: ak.Pad) -> None:
        if ak.Button.A in pad.held and self.play_ticks % FIRE_EVERY == 0:
            self.emit(ak.Sound("shoot", volume=0.25))
            for side in (-1, 0, 1):
                self.shots.add(Shot(self.ship, side))
        if ak.Button.B in pad.pressed and self.bombs > 0:
            self.bombs -= 1
            self.sweep()
            self.emit(Bombed())

    def blow(self) -> None:
        """Pour out the arms of a spiral that winds one way and then the other."""
        eye = self.eye
        eye.x = WIDTH / 2 + 130 * ak.sin(self.play_ticks / 170)
        turn = 3 * ak.sin(self.play_ticks / 150)
        arms = 4 + min(self.level, 4)
        pace = 1 + min(self.level, 10) / 10
        size = self.mode.bullet_size
        # Bullets are made a little faster than they leave, which keeps the field full.
        wanted = round(1.3 * pace * self.mode.bullets / BULLET_LIFE)
        room = self.mode.bullets - len(self.bullets)
        for _ in range(min(wanted, room)):
            arm = self.random.randrange(arms)
            # Where in the arm this bullet is: 0 at its fast edge, and 1 at its slow one.
            across = self.random.random()
            ribbon = RIBBONS[arm % len(RIBBONS)]
            color = ribbon[int(len(ribbon) * across)]
            speed = pace * (1.6 - 0.3 * across)
            bullet = ak.Actor(eye.x, eye.y, size, size, image="flat", color=color)
            bullet.vx, bullet.vy = ak.velocity(turn + tau * arm / arms, speed)
            self.bullets.add(bullet)

    def angle_to_ship(self) -> float:
        return ak.atan2(self.ship.y - self.eye.y, self.ship.x - self.eye.x)

    def throw_hail(self) -> None:
        """A fan aimed at the ship. Shots pass through it, so it has to be dodged."""
        each_side = min(self.level, 5) - 1
        for step in range(-each_side, each_side + 1):
            stone = ak.Circle(self.eye.x, self.eye.y, 18, color="white", scale=1.25)
            stone.vx, stone.vy = ak.velocity(self.angle_to_ship() + step / 4, HAIL_SPEED)
            self.hail.add(stone)

    def land_shots(self) -> None:
        for shot, bullet in self.shots.pairs(self.bullets):
            bullet.kill()
            self.score += 1
            shot.strength -= 1
            if shot.strength == 0:
                shot.kill()
        for shot in self.shots.hits(self.eye):
            shot.kill()
            self.health -= 1

    def is_ship_hit(self) -> bool:
        ship = self.ship
        return bool(self.bullets.hits(ship) or self.hail.hits(ship) or self.eye.touches(ship))

    def sweep(self) -> None:
        """Clear all the hail, and a circle around the ship."""
        self.hail.clear()
        for bullet in self.bullets.within(self.ship, BOMB_REACH):
            bullet.kill()

    def put_out_eye(self) -> None:
        self.emit(ak.Explosion(self.eye.x, self.eye.y, 200))
        self.score += len(self.bullets)
        self.bullets.clear()
        self.shots.clear()
        self.level += 1
        self.health = EYE_HEALTH * self.level
        self.next_round(f"Storm {self.level}")

    def watch(self) -> dict[str, int]:
        return {"level": self.level, "health": self.health, "bullets": len(self.bullets)}


class Sky(ak.View[Storm]):
    background = "ink"

    def setup(self) -> None:
        self.hull = self.group(ak.Layer.ENEMIES + 20)
        self.iris = self.spawn(ak.Circle(0, 0, 32, color="red"), ak.Layer.ENEMIES + 20)
        self.pupil = self.spawn(ak.Circle(0, 0, 14, color="ink"), ak.Layer.ENEMIES + 20)
        # Dark bands keep the scoreboard readable over the storm.
        for y in (14, HEIGHT - 14):
            bar = ak.Actor(WIDTH / 2, y, WIDTH, 32, image="flat", color="ink", alpha=0.85)
            self.spawn(bar, ak.Layer.ENEMIES + 15)
        self.health = ak.Actor(WIDTH / 2, HEIGHT - 18, 0, 8, image="flat", color="red")
        self.spawn(self.health, ak.Layer.SCOREBOARD)
        self.count = self.label("", 12, 14, color="sky", align="left")
        self.bombs = self.label("", WIDTH / 2, 14, color="lime")
        self.frame = self.label("", WIDTH - 12, 14, color="sky", align="right")
        self.on(Bombed, self.show_bomb)

    def update(self) -> None:
        game = self.game
        if self.run.phase is not ak.Phase.PLAY:
            self.hull.clear()
        elif not self.hull:
            self.build_hull()
        self.look_at_ship(self.iris, reach=9)
        self.look_at_ship(self.pupil, reach=14)
        self.health.w = 240 * game.health // (EYE_HEALTH * game.level)
        self.bombs.text = f"BOMBS {game.bombs}"
        # Numbers that changed in every frame could not be read.
        if self.run.tick % 15 == 0:
            count = len(game.bullets) + len(game.hail) + len(game.shots) + 2
            self.count.text = f"{count:,} ACTORS"
            self.frame.text = f"{self.frame_time * 1000:.1f} MS A FRAME" if self.frame_time else ""

    def build_hull(self) -> None:
        """The rules' ship is only its tiny core. The rest is for show, and is attached to that."""
        parts = (
            (ak.Actor(0, 0, 8, 16, color="green"), -10, -6),
            (ak.Actor(0, 0, 8, 16, color="green"), 10, -6),
            (ak.Actor(0, 0, 14, 28, image="ball", color="lime"), 0, 2),
            (ak.Circle(0, 0, 8, color="ink"), 0, 0),
        )
        for part, dx, dy in parts:
            self.hull.add(part)
            self.attach(part, self.game.ship, dx, dy)

    def look_at_ship(self, part: ak.Actor, reach: float) -> None:
        angle = self.game.angle_to_ship()
        part.x = self.game.eye.x + reach * ak.cos(angle)
        part.y = self.game.eye.y + reach * ak.sin(angle)

    def show_bomb(self, event: Bombed) -> None:
        ship = self.game.ship
        self.burst(ship.x, ship.y, ("white", "lime"), count=90, speed=14, ticks=30)
        self.shake(8)
        self.sound("explosion")


class Pilot(ak.Bot[Storm]):
    """Stays under the eye with the trigger down, sidesteps hail, and bombs when cornered."""

    def pad(self) -> ak.Pad:
        game = self.game
        ship = game.ship
        x = (game.eye.x - ship.x) / 40
        # An actor that is in no group is never drawn, so it makes a handy box for a hit test.
        overhead = ak.Actor(ship.x, ship.y + 30, 44, 90)
        for stone in game.hail.hits(overhead):
            ticks_away = (stone.y - ship.y) / HAIL_SPEED
            landing_x = stone.x + stone.vx * ticks_away
            x = 1 if ship.x > landing_x else -1
        is_cornered = game.bullets.hits(ak.Actor(ship.x, ship.y, 9, 9))
        return ak.Pad(held=ak.Button.A, pressed=[ak.Button.B] if is_cornered else [], x=x)


if __name__ == "__main__":
    ak.launch(Storm)
