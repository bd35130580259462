"""What a learning agent sees of Flappy."""

from collections.abc import Sequence

import arcadekit as ak
from games.flappy.course import CEILING, HERO_X, WIDTH
from games.flappy.rules import Flappy

# These bring heights and speeds to about the range from -1 to 1.
FAR = 200
FAST = 10


class FlappyObserver(ak.Observer[Flappy]):
    def observe(self) -> Sequence[float]:
        game = self.game
        hero = game.hero
        ahead = game.ahead
        gap_middle = (ahead.lower.y + ahead.upper.y) / 2
        return (
            (gap_middle - hero.y) / FAR,
            (ahead.x - HERO_X) / WIDTH,
            hero.vy / FAST,
            hero.y / CEILING,
            ahead.gap / FAR,
            # A flap takes a new press, so an agent must know whether it is still holding one.
            1.0 if game.pads[0].held else 0.0,
        )
