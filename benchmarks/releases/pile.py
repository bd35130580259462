"""A hundred bodies that never come to rest, for timing physics."""

import arcadekit as ak
from arcadekit.physics import Physics

BODIES = 100


class Pile(ak.Game):
    """Balls and boxes in a bin, which a paddle stirs."""

    intro_ticks = 0

    def setup(self) -> None:
        self.physics = Physics(self, gravity=(0, -0.3))
        self.physics.wall([(250, 900), (250, 50), (550, 50), (550, 900)], thickness=40)
        for number in range(BODIES):
            row, column = divmod(number, 8)
            actor = self.spawn(ak.Actor(290 + 30 * column + row % 2, 260 + 30 * row, 24, 24))
            give_body = self.physics.circle if number % 2 else self.physics.box
            give_body(actor)
        paddle = self.spawn(ak.Actor(400, 160, 130, 12))
        self.physics.box(paddle, kind="kinematic").angular_velocity = 1.5

    def play(self, pad: ak.Pad) -> None:
        self.physics.step()
