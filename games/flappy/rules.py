"""The rules of Flappy."""

from dataclasses import dataclass
from typing import Any

import arcadekit as ak
from games.flappy import course
from games.flappy.course import CEILING, GROUND, HERO_H, HERO_W, HERO_X, MIDDLE, PIPE_W, WIDTH
from games.flappy.modes import BOOST_TICKS, CLASSIC, DAILY, MEDALS, RETRO, RUSH, Medals, Mode

FLAP = ak.Button.A | ak.Button.UP
HIGHEST, LOWEST = CEILING - HERO_H / 2, GROUND + HERO_H / 2
CRASH_GRAVITY = 1.0
COIN_POINTS = 2


class Flapped:
    """A boost has begun."""


class Passed:
    """A pair of pipes is behind the hero."""


@dataclass(slots=True)
class CoinTaken:
    x: float
    y: float


def flaps(pad: ak.Pad) -> bool:
    return any(button in FLAP for button in pad.pressed)


def medal_for(score: int) -> str | None:
    """The best medal that this score earns."""
    return next((name for name in reversed(MEDALS) if score >= MEDALS[name]), None)


class Flappy(ak.Game):
    id = "flappy"
    title = "Flappy"
    size = (WIDTH, CEILING)
    modes = {"classic": CLASSIC, "retro": RETRO, "rush": RUSH, "daily": DAILY}
    mode_help = {
        "classic": "Tap to hop. Gravity does the rest.",
        "retro": "Steady speeds: up for a press, down the rest of the time.",
        "rush": "Ever faster, with moving gaps and coins to tempt you.",
        "daily": "Today's course, against the ghost of your best run.",
    }
    controls = {FLAP: "Flap"}
    how_to_play = (
        "Fly through the gaps: each pair of pipes scores 1. "
        "A longer press lifts you a little more, but holding will not keep you up. "
        "Medals come at 10, 25, 50 and 100, each with a new bird."
    )

    progress = Medals()
    mode: Mode

    def setup(self) -> None:
        self.hero = self.spawn(ak.Actor(HERO_X, MIDDLE, HERO_W, HERO_H), ak.Layer.PLAYER)
        self.pipes = self.group(ak.Layer.ENEMIES)
        self.coins = self.group(ak.Layer.MISSILES)
        self.pairs: list[course.Pair] = []
        # The pair to fly through next.
        self.ahead = course.first_pair(self.mode)
        self.passed = 0
        self.distance = 0.0
        self.speed = self.mode.first.speed
        # Which tick of a boost this is, or 0 without one.
        self.boost = 0

    def text_intro(self, pad: ak.Pad) -> bool:
        return flaps(pad)

    def init_player(self) -> None:
        self.add_pair(self.ahead)

    def play(self, pad: ak.Pad) -> None:
        self.fly(pad)
        self.scroll()
        if self.hero.y <= LOWEST or self.ahead.touches(self.hero):
            self.crash()
        else:
            self.collect()

    def fly(self, pad: ak.Pad) -> None:
        """A press starts a boost, which ends on release or runs out. The ceiling does no harm."""
        if pad.pressed and flaps(pad):
            self.boost = 1
            self.emit(Flapped())
        elif 0 < self.boost < BOOST_TICKS and pad.held & FLAP:
            self.boost += 1
        else:
            self.boost = 0

        hero = self.hero
        hero.vy = self.mode.wings.next_speed(hero.vy, self.boost)
        hero.y = ak.clamp(hero.y + hero.vy, LOWEST, HIGHEST)
        if hero.y == HIGHEST:
            hero.vy = 0

    def scroll(self) -> None:
        """Slide the course left. Pipes are added and removed only while they are out of sight."""
        self.distance += self.speed
        for pair in self.pairs:
            pair.slide(self.speed)
        oldest, newest = self.pairs[0], self.pairs[-1]
        if newest.x < WIDTH:
            self.add_pair(course.next_pair(newest, self.mode, self.random))
        if oldest.x < -PIPE_W:
            self.pairs.pop(0).remove()

    def add_pair(self, pair: course.Pair) -> None:
        self.pairs.append(pair)
        self.pipes.add(pair.lower)
        self.pipes.add(pair.upper)
        if pair.coin:
            self.coins.add(pair.coin)

    def collect(self) -> None:
        """A coin scores when touched, and a pair when its right edge passes the hero's left."""
        coin = self.ahead.coin
        if coin and coin.alive and coin.touches(self.hero):
            coin.kill()
            self.score += COIN_POINTS
            self.emit(CoinTaken(coin.x, coin.y))
        if self.ahead.x + PIPE_W / 2 < HERO_X - HERO_W / 2:
            self.score += 1
            self.passed += 1
            self.ahead = self.pairs[self.pairs.index(self.ahead) + 1]
            self.speed = self.mode.pace(self.passed).speed
            self.emit(Passed())
        if self.score > self.progress.best:
            self.progress.best = self.score

    def crash(self) -> None:
        self.speed = self.boost = 0
        self.hero.vy = 0
        self.lose_life()

    def remove_player(self) -> bool:
        """The pipes freeze and the hero drops. The ground ends the run and clears the course."""
        hero = self.hero
        hero.vy -= CRASH_GRAVITY
        hero.y = max(hero.y + hero.vy, LOWEST)
        if hero.y > LOWEST:
            return False
        self.pipes.clear()
        self.coins.clear()
        return True

    def watch(self) -> dict[str, Any]:
        return {"y": self.hero.y}
