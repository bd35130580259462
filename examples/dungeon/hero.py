"""The lamplighter, with a sword, a lantern and a bag."""

import math

import arcadekit as ak

SPEED = 2.7
DEAD_ZONE = 0.25
HEARTS = 4
FULL_OIL = 45 * 60
SWING_TICKS, SWING_ARC = 12, math.radians(170)
REST_TICKS = 6
REEL_TICKS, SAFE_TICKS = 8, 70
BLADE_LENGTH, BLADE_REACH = 36, 30


class Hero(ak.Actor):
    def __init__(self) -> None:
        super().__init__(0, 0, 18, 18)
        self.bag: list[str] = []
        self.coins = 0
        self.hearts = HEARTS
        self.oil = FULL_OIL
        # In radians, anticlockwise from the right.
        self.facing = math.pi / 2
        self.sword = ak.TurnedBox(0, 0, BLADE_LENGTH, 14)
        self.ticks_since_swing = self.ticks_since_hurt = 1000

    @property
    def most_hearts(self) -> int:
        return HEARTS + self.bag.count("heart")

    @property
    def is_swinging(self) -> bool:
        return self.ticks_since_swing < SWING_TICKS

    @property
    def can_swing(self) -> bool:
        return self.ticks_since_swing >= SWING_TICKS + REST_TICKS

    @property
    def is_safe(self) -> bool:
        return self.ticks_since_hurt < SAFE_TICKS

    def steer(self, pad: ak.Pad) -> None:
        self.ticks_since_swing += 1
        self.ticks_since_hurt += 1
        self.oil = max(self.oil - 1, 0)
        if self.ticks_since_hurt < REEL_TICKS:
            return
        # A thumb is never quite straight, and only a straight walk is nudged into a doorway.
        x, y = (axis if abs(axis) > DEAD_ZONE else 0 for axis in pad.direction)
        speed = SPEED / 2 if self.is_swinging else SPEED
        self.vx, self.vy = x * speed, y * speed
        if (x or y) and not self.is_swinging:
            self.facing = ak.atan2(y, x)

    def swing(self, target: ak.Actor | None) -> None:
        """Turning to the target saves a thumb from having to aim."""
        self.ticks_since_swing = 0
        if target:
            self.facing = ak.atan2(target.y - self.y, target.x - self.x)

    def sweep_sword(self) -> None:
        share = self.ticks_since_swing / (SWING_TICKS - 1)
        heading = self.facing + SWING_ARC * (0.5 - share)
        dx, dy = ak.velocity(heading, BLADE_REACH)
        self.sword.place(self.x + dx, self.y + dy)
        self.sword.angle = -math.degrees(heading)

    def take_hit(self, source: ak.Actor) -> None:
        self.hearts -= 1
        self.ticks_since_hurt = 0
        self.aim(source, -5)
