"""Pinball on pymunk: walls, hinged flippers, and collisions that arrive as events."""

from dataclasses import dataclass
from math import pi, sqrt

import arcadekit as ak
from arcadekit.physics import Collision, Physics

MIDDLE = 224
"""Of the playfield, which is the table less the launch lane on its right."""
PLUNGER = (444, 62)
TOP_SPEED = 17
FLIPPER_ANGLE = 28
FLIPPER_SPEED = 11
FLIPPER_BUTTONS = (ak.Button.LEFT, ak.Button.RIGHT)
LAUNCH = ak.Button.A | ak.Button.LEFT | ak.Button.RIGHT
SIDES = (1, -1)
"""Left and right, as factors that mirror a distance from the middle."""
DOME = [(240 + 220 * ak.cos(pi * n / 32), 400 + 220 * ak.sin(pi * n / 32)) for n in range(33)]
# The left half, measured from the middle. The right half mirrors it.
DEFLECTOR = [(-204, 330), (-172, 282), (-204, 258)]
INLANE = [(-168, 226), (-168, 156), (-86, 102)]
SLINGSHOT = [(-92, 148), (-132, 176), (-132, 238), (-92, 148)]


@dataclass
class Kicked:
    by: ak.Actor


class Pinball(ak.Game):
    size = (480, 640)
    start_lives = 3
    # A flipper launches too, so on a phone each thumb needs only its own button.
    controls = {
        ak.Button.LEFT: "Left flipper",
        ak.Button.RIGHT: "Right flipper",
        ak.Button.A: ak.Control("Launch", touch=False),
    }
    how_to_play = (
        "Either flipper launches the ball. "
        "Knock down all the green targets to raise the multiplier."
    )
    intro_ticks = 50

    def setup(self) -> None:
        self.physics = physics = Physics(self, gravity=(0, -0.17))
        physics.wall([(460, -20), *DOME, (20, -20)], color="sky", friction=0)
        physics.wall([(428, -20), (428, 380)], color="sky", friction=0)
        physics.wall([(428, 48), (460, 48)], color="gold", bounce=0)
        self.kickers: dict[ak.Actor, int] = {}
        self.flippers = [self.build_half(side) for side in SIDES]
        for dx, y in ((-62, 470), (62, 470), (0, 392)):
            bumper = self.spawn(ak.Actor(MIDDLE + dx, y, 48, 48, image="pinball/bumper"))
            physics.circle(bumper, kind="static")
            self.kickers[bumper] = 100
        self.targets = self.group(ak.Layer.ENEMIES)
        self.raise_targets()
        self.ball = ak.Actor(*PLUNGER, 18, 18, image="pinball/ball")
        self.multiplier = 1
        self.on(Collision, self.collide)

    def build_half(self, side: int) -> ak.Actor:
        """Put up the left (1) or right (-1) side's rails, and return its flipper."""
        deflector, inlane, slingshot = (
            [(MIDDLE + side * x, y) for x, y in line] for line in (DEFLECTOR, INLANE, SLINGSHOT)
        )
        self.physics.wall(deflector, color="sky", friction=0)
        self.physics.wall(inlane, color="sky", friction=0, bounce=0.2)
        *_, rubber = self.physics.wall(slingshot, color="magenta", friction=0)
        rubber.color = "pink"
        self.kickers[rubber] = 10
        flipper = ak.Actor(MIDDLE - side * 50, 84, 88, 20, image="pinball/flipper", scale=(side, 1))
        outline = [(-34 * side, 5), (-34 * side, -5), (36 * side, 0)]
        self.physics.polygon(self.spawn(flipper), outline, radius=5, mass=20, bounce=0.3)
        self.physics.hinge(flipper, flipper.x - 34 * side, flipper.y)
        return flipper

    def raise_targets(self) -> None:
        for dx, y in ((-130, 350), (130, 350), (-40, 560), (0, 560), (40, 560)):
            target = self.targets.add(ak.Actor(MIDDLE + dx, y, 22, 22, image="ball", color="lime"))
            self.physics.circle(target, kind="static", sensor=True)

    def init_player(self) -> None:
        self.multiplier = 1
        self.ball.place(*PLUNGER)
        self.ball.vx = self.ball.vy = 0
        self.physics.circle(self.spawn(self.ball, ak.Layer.ENEMIES + 1), bounce=0.9)

    @property
    def can_launch(self) -> bool:
        return self.ball.alive and self.ball.x > 428 and self.ball.y < PLUNGER[1] + 2

    def play(self, pad: ak.Pad) -> None:
        self.work_flippers(pad)
        if self.can_launch and any(button in LAUNCH for button in pad.pressed):
            self.ball.vy = self.random.uniform(13.6, 15.5)
            self.emit(ak.Sound("shoot"))
        self.limit_speed()
        self.physics.step()
        if self.ball.y < -10:
            self.ball.kill()
            self.lose_life()

    def work_flippers(self, pad: ak.Pad) -> None:
        for flipper, button, side in zip(self.flippers, FLIPPER_BUTTONS, SIDES, strict=True):
            is_up = button in pad.held or button in pad.pressed
            angle = -FLIPPER_ANGLE if is_up else FLIPPER_ANGLE
            self.physics.turn(flipper, side * angle, FLIPPER_SPEED)
            if button in pad.pressed:
                self.emit(ak.Sound("menu_move"))

    def limit_speed(self) -> None:
        """A faster ball could pass through a wall."""
        ball = self.ball
        speed = sqrt(ball.vx * ball.vx + ball.vy * ball.vy)
        if speed > TOP_SPEED:
            ball.vx = ball.vx * TOP_SPEED / speed
            ball.vy = ball.vy * TOP_SPEED / speed

    def collide(self, hit: Collision) -> None:
        ball, other = self.ball, hit.other(self.ball)
        if other is None:
            return
        if other in self.kickers:
            ball.vx += (ball.x - hit.x) * 0.45
            ball.vy += (ball.y - hit.y) * 0.45
            self.score += self.kickers[other] * self.multiplier
            self.emit(Kicked(other))
        elif other in self.targets:
            other.kill()
            self.score += 250 * self.multiplier
            self.emit(ak.Popup(other.x, other.y, f"+{250 * self.multiplier}"))
            self.emit(ak.Sound("coin" if self.targets else "powerup"))
            if not self.targets:
                self.multiplier += 1
                self.after(60, self.raise_targets)
        elif hit.speed > 3:
            self.emit(ak.Sound("bounce", min(hit.speed / 15, 0.6)))

    def watch(self) -> dict[str, int]:
        return {"multiplier": self.multiplier, "targets": len(self.targets)}


class Table(ak.View[Pinball]):
    background = "ink"
    pixel = 2

    def setup(self) -> None:
        self.spawn(ak.Actor(240, 320, image="pinball/playfield"), ak.Layer.BACKGROUND - 1)
        self.sign = self.label("", MIDDLE, 250, scale=3, color="gold", layer=ak.Layer.BACKGROUND)
        self.on(Kicked, self.show_kick)

    def update(self) -> None:
        self.sign.text = "FLIP TO\nLAUNCH" if self.game.can_launch else f"x{self.game.multiplier}"

    def show_kick(self, event: Kicked) -> None:
        self.flash(event.by)
        self.burst(self.game.ball.x, self.game.ball.y, count=8)
        self.sound("hit", pitch=self.random.uniform(1, 1.5))


class Wizard(ak.Bot[Pinball]):
    def pad(self) -> ak.Pad:
        ball = self.game.ball
        if self.game.can_launch and self.run.tick % 30 == 0:
            return self.hold(ak.Button.A)
        if abs(ball.x - MIDDLE) < self.random.uniform(20, 66) and 50 < ball.y + 2 * ball.vy < 92:
            return self.hold(FLIPPER_BUTTONS[ball.x > MIDDLE])
        return self.hold()


if __name__ == "__main__":
    ak.launch(Pinball)
