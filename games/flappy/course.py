"""The course: pairs of pipes, each laid within the hero's reach of the one before."""

from math import pi
from random import Random

import arcadekit as ak
from games.flappy.modes import Mode, Pace

WIDTH, CEILING, GROUND = 480, 640, 80
MIDDLE = (GROUND + CEILING) / 2

# The hit boxes are smaller than the pictures, so a graze is forgiven. A coin's is larger.
HERO_X, HERO_W, HERO_H = 128, 24, 20
PIPE_W, PIPE_H = 60, CEILING - GROUND
COIN_SIZE = 44
LOWER_PIPE, UPPER_PIPE = ak.frames("pipe", 2)

SHORTEST_PIPE = 64
COIN_DETOUR = 80
# The course asks for no more than an easy rhythm: five taps a second, each a tenth of a second.
TAP_EVERY, TAP_HELD = 12, 6
# How far a moving gap is from its resting height, from 0 to 1, at each distance from the hero.
SWING = [(1 - ak.cos(2 * pi * distance / WIDTH)) / 2 for distance in range(WIDTH)]


class Pair:
    """Two pipes, and perhaps a coin before them. The gap's middle is at `y` as the hero passes."""

    def __init__(self, number: int, x: float, y: float, pace: Pace) -> None:
        self.number = number
        self.x = x
        self.y = y
        self.gap = pace.gap
        self.swing = pace.swing if y < MIDDLE else -pace.swing
        self.lower = ak.Actor(x, 0, PIPE_W, PIPE_H, image=LOWER_PIPE)
        self.upper = ak.Actor(x, 0, PIPE_W, PIPE_H, image=UPPER_PIPE)
        self.coin: ak.Actor | None = None
        self.swing_pipes()

    def slide(self, pixels: float) -> None:
        self.x = self.lower.x = self.upper.x = self.x - pixels
        if self.coin:
            self.coin.x -= pixels
        if self.swing:
            self.swing_pipes()

    def swing_pipes(self) -> None:
        middle = self.y + self.swing * SWING[int(self.x - HERO_X) % WIDTH]
        apart = (self.gap + PIPE_H) / 2
        self.lower.y = middle - apart
        self.upper.y = middle + apart

    def touches(self, hero: ak.Actor) -> bool:
        return self.lower.touches(hero) or self.upper.touches(hero)

    def remove(self) -> None:
        self.lower.kill()
        self.upper.kill()
        if self.coin:
            self.coin.kill()


def first_pair(mode: Mode) -> Pair:
    """The first pair starts just out of sight, with its gap level with the hero."""
    return Pair(0, WIDTH + PIPE_W, MIDDLE, mode.first)


def next_pair(last: Pair, mode: Mode, random: Random) -> Pair:
    """The next gap is at a random height within reach. Any coin lies off the way to it."""
    pace = mode.pace(last.number + 1)
    step = reach(mode, pace.speed)
    margin = SHORTEST_PIPE + pace.gap / 2
    lowest = max(last.y - step, GROUND + margin)
    highest = min(last.y + step, CEILING - margin)
    pair = Pair(last.number + 1, last.x + mode.spacing, random.uniform(lowest, highest), pace)
    if random.random() < mode.coin_chance:
        y = (last.y + pair.y) / 2 + random.choice((-COIN_DETOUR, COIN_DETOUR))
        pair.coin = ak.Actor((last.x + pair.x) / 2, y, COIN_SIZE, COIN_SIZE)
    return pair


def reach(mode: Mode, speed: float) -> float:
    """How far the hero can surely both drop and climb in the open air between two pairs.

    The drop allows for a flap at the very end of the last gap, and the climb for one tap missed.
    """
    ticks = int((mode.spacing - PIPE_W - HERO_W) / speed)
    drop = -mode.wings.hop(TAP_HELD, ticks)[-1]
    climb = mode.wings.hop(TAP_HELD, TAP_EVERY)[-1] * (ticks / TAP_EVERY - 1)
    return max(min(drop, climb), 0)
