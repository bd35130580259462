"""A bullet storm of thousands of plain actors. Try `--mode hurricane` for ten thousand."""

from dataclasses import dataclass
from math import tau
from typing import Annotated

import arcadekit as ak

WIDTH, HEIGHT = 800, 600
SHIP_SPEED, SHOT_SPEED = 4, 9
EYE_HEALTH = 160
SHOT_STRENGTH = 6
"""How many bullets one shot wipes out."""
BOMB_REACH = 190
HAIL_EVERY = 80
BULLET_LIFE = 240
"""Roughly how many ticks a bullet takes to leave the field."""
RIBBONS = (
    ("white", "cyan", "sky", "sky", "blue"),
    ("cream", "pink", "pink", "magenta", "purple"),
    ("yellow", "gold", "orange", "coral", "red"),
)
"""The colours across one arm of the storm, from its fast edge to its slow one."""


@dataclass(frozen=True)
class Weather:
    bullets: Annotated[int, ak.Limits(500, 20_000)] = 3000
    bullet_size: Annotated[int, ak.Limits(2, 12)] = 5


@dataclass
class Bombed:
    pass


class Shot(ak.Actor):
    strength = SHOT_STRENGTH


class Storm(ak.Game):
    size = (WIDTH, HEIGHT)
    start_lives = 3
    modes = {"squall": Weather(), "hurricane": Weather(bullets=10_000, bullet_size=3)}
    mode_help = {"squall": "Three thousand bullets", "hurricane": "Ten thousand bullets"}
    controls = {
        ak.Button.LEFT | ak.Button.RIGHT | ak.Button.UP | ak.Button.DOWN: "Move",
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
        self.level, self.health, self.bombs, self.time = 1, EYE_HEALTH, 0, 0

    def init_player(self) -> None:
        self.ship.place(WIDTH / 2, 60)
        self.spawn(self.ship, ak.Layer.ENEMIES + 30)
        self.bombs = 2
        self.sweep()

    def play(self, pad: ak.Pad) -> None:
        ship = self.ship
        self.time += 1
        self.fly(pad)
        self.blow()
        if self.time % HAIL_EVERY == 0:
            self.throw_hail()
        self.move()
        for shot, bullet in self.shots.pairs(self.bullets):
            bullet.kill()
            self.score += 1
            shot.strength -= 1
            if not shot.strength:
                shot.kill()
        for shot in self.shots.hits(self.eye):
            shot.kill()
            self.health -= 1
        if self.health <= 0:
            self.put_out_eye()
        elif self.bullets.hits(ship) or self.hail.hits(ship) or self.eye.touches(ship):
            self.emit(ak.Explosion(ship.x, ship.y))
            ship.kill()
            self.lose_life()

    def fly(self, pad: ak.Pad) -> None:
        ship, (dx, dy) = self.ship, pad.direction
        ship.x = ak.clamp(ship.x + SHIP_SPEED * dx, 12, WIDTH - 12)
        ship.y = ak.clamp(ship.y + SHIP_SPEED * dy, 44, HEIGHT - 44)
        if ak.Button.A in pad.held and self.time % 4 == 0:
            self.emit(ak.Sound("shoot", 0.25))
            for side in (-1, 0, 1):
                shot = Shot(ship.x + 10 * side, ship.y, 10, 14, vx=1.2 * side, vy=SHOT_SPEED)
                shot.image, shot.color, shot.scale = "flat", "lime", (0.4, 1)
                self.shots.add(shot)
        if ak.Button.B in pad.pressed and self.bombs:
            self.bombs -= 1
            self.sweep()
            self.emit(Bombed())

    def blow(self) -> None:
        """Pour out the arms of a spiral that winds one way and then the other."""
        eye, arms, size = self.eye, 4 + min(self.level, 4), self.mode.bullet_size
        eye.x = WIDTH / 2 + 130 * ak.sin(self.time / 170)
        turn = 3 * ak.sin(self.time / 150)
        pace = 1 + min(self.level, 10) / 10
        wanted = round(1.3 * pace * self.mode.bullets / BULLET_LIFE)
        for _ in range(min(wanted, self.mode.bullets - len(self.bullets))):
            arm, across = self.random.randrange(arms), self.random.random()
            heading = turn + tau * arm / arms
            speed = pace * (1.6 - 0.3 * across)
            color = RIBBONS[arm % len(RIBBONS)][int(5 * across)]
            bullet = ak.Actor(eye.x, eye.y, size, size, image="flat", color=color)
            bullet.vx, bullet.vy = speed * ak.cos(heading), speed * ak.sin(heading)
            self.bullets.add(bullet)

    def throw_hail(self) -> None:
        """A fan aimed at the ship. Shots pass through it, so it has to be dodged."""
        eye, ship, side = self.eye, self.ship, min(self.level, 5) - 1
        aim = ak.atan2(ship.y - eye.y, ship.x - eye.x)
        for step in range(-side, side + 1):
            stone = ak.Circle(eye.x, eye.y, 18, color="white", scale=1.25)
            stone.vx, stone.vy = 3 * ak.cos(aim + step / 4), 3 * ak.sin(aim + step / 4)
            self.hail.add(stone)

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
        def part(w: int, h: int, color: str, image: str = "block") -> ak.Actor:
            return self.spawn(ak.Actor(0, 0, w, h, image=image, color=color), ak.Layer.ENEMIES + 20)

        self.hull = {
            (-10, -6): part(8, 16, "green"),
            (10, -6): part(8, 16, "green"),
            (0, 2): part(14, 28, "lime", "ball"),
            (0, 0): part(8, 8, "ink", "ball"),
        }
        self.iris, self.pupil = part(32, 32, "red", "ball"), part(14, 14, "ink", "ball")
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
        ship, eye = game.ship, game.eye
        for (dx, dy), part in self.hull.items():
            part.x, part.y = ship.x + dx, ship.y + dy
            part.alpha = self.run.phase is ak.Phase.PLAY
        gaze = ak.atan2(ship.y - eye.y, ship.x - eye.x)
        for part, reach in ((self.iris, 9), (self.pupil, 14)):
            part.x, part.y = eye.x + reach * ak.cos(gaze), eye.y + reach * ak.sin(gaze)
        self.health.w = 240 * game.health // (EYE_HEALTH * game.level)
        self.bombs.text = f"BOMBS {game.bombs}"
        if self.run.tick % 15 == 0:
            count = len(game.bullets) + len(game.hail) + len(game.shots) + 2
            self.count.text = f"{count:,} ACTORS"
            self.frame.text = f"{self.frame_time * 1000:.1f} MS A FRAME" if self.frame_time else ""

    def show_bomb(self, event: Bombed) -> None:
        ship = self.game.ship
        self.burst(ship.x, ship.y, ("white", "lime"), count=90, speed=14, ticks=30)
        self.shake(8)
        self.sound("explosion")


class Pilot(ak.Bot[Storm]):
    """Stays under the eye with the trigger down, sidesteps hail, and bombs when cornered."""

    def pad(self) -> ak.Pad:
        game, ship = self.game, self.game.ship
        cornered = game.bullets.hits(ak.Actor(ship.x, ship.y, 9, 9))
        x = ak.clamp((game.eye.x - ship.x) / 40, -1, 1)
        for stone in game.hail.hits(ak.Actor(ship.x, ship.y + 30, 44, 90)):
            x = 1 if ship.x > stone.x + stone.vx * (stone.y - ship.y) / 3 else -1
        return ak.Pad(held=ak.Button.A, pressed=[ak.Button.B] if cornered else [], x=x)


if __name__ == "__main__":
    ak.launch(Storm)
