"""The numbers that tell Flappy's modes apart. Lengths are in pixels and times in ticks."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, get_args

import arcadekit as ak

BOOST_TICKS = 9
MEDALS: dict[str, int] = {
    ak.Text("Bronze"): 10,
    ak.Text("Silver"): 25,
    ak.Text("Gold"): 50,
    ak.Text("Platinum"): 100,
}
MEDALS_IN_A_SENTENCE = dict(
    zip(
        MEDALS,
        (ak.Text("bronze"), ak.Text("silver"), ak.Text("gold"), ak.Text("platinum")),
        strict=True,
    )
)
Bird: TypeAlias = Literal["puffin", "robin", "parrot", "cockatoo", "phoenix"]
PRIZES = dict(zip(MEDALS, get_args(Bird)[1:], strict=True))
"""The bird that each medal unlocks. The birds differ only in looks."""


@dataclass(frozen=True)
class Wings:
    """How the hero flies."""

    lift: Annotated[float, ak.Limits(1, 20)] = 7.5
    """The upward speed that a press gives."""
    fade: Annotated[float, ak.Limits(0, 2)] = 0.35
    """The speed lost in each further tick of the boost."""
    gravity: Annotated[float, ak.Limits(0.1, 40)] = 0.5
    """The speed lost in a tick without boost."""
    max_fall: Annotated[float, ak.Limits(1, 16)] = 11

    def next_speed(self, speed: float, boost: int) -> float:
        """The upward speed in tick number `boost` of a boost, where 0 is no boost."""
        if boost:
            return self.lift - self.fade * (boost - 1)
        speed -= self.gravity
        return speed if speed > -self.max_fall else -self.max_fall

    def hop(self, held: int, ticks: int) -> list[float]:
        """The height gained after each of `ticks` ticks, if a press is held for `held` ticks."""
        heights = []
        height = speed = 0.0
        for tick in range(1, ticks + 1):
            speed = self.next_speed(speed, tick if tick <= held else 0)
            height += speed
            heights.append(height)
        return heights


@dataclass(frozen=True)
class Pace:
    """How hard the course is at one pair of pipes."""

    speed: Annotated[float, ak.Limits(1, 10)] = 3
    gap: Annotated[float, ak.Limits(60, 300)] = 156
    swing: Annotated[float, ak.Limits(0, 120)] = 0
    """How far the gap moves up or down on its way to the hero."""


@dataclass(frozen=True)
class Mode:
    wings: Wings = Wings()
    spacing: Annotated[int, ak.Limits(160, 480)] = 240
    """The distance from one pair of pipes to the next."""
    first: Pace = Pace()
    last: Pace = Pace()
    ramp: Annotated[int, ak.Limits(1, 1000)] = 40
    """How many pairs it takes to go from the first pace to the last."""
    coin_chance: Annotated[float, ak.Limits(0, 1)] = 0
    daily: bool = False
    bird: Annotated[Bird, ak.Choice("Bird", cosmetic=True)] = "puffin"

    def pace(self, passed: int) -> Pace:
        """The pace once this many pairs are behind the hero."""
        first, last, share = self.first, self.last, min(passed / self.ramp, 1)
        return Pace(
            speed=first.speed + (last.speed - first.speed) * share,
            gap=first.gap + (last.gap - first.gap) * share,
            swing=first.swing + (last.swing - first.swing) * share,
        )


class Medals(ak.Progress):
    best: ak.Highest[int] = 0

    def locked(self, mode: str, tuning: Mode) -> str:
        for medal, bird in PRIZES.items():
            if bird == tuning.bird and self.best < MEDALS[medal]:
                return ak.Text(
                    "Win {medal}, with {n} point",
                    "Win {medal}, with {n} points",
                    medal=MEDALS_IN_A_SENTENCE[medal],
                    n=MEDALS[medal],
                )
        return ""


CLASSIC = Mode()
# A gravity this strong reaches `max_fall` in one tick, so both speeds are constant.
RETRO = Mode(
    wings=Wings(lift=8, fade=0, gravity=40, max_fall=3.5),
    first=Pace(gap=116),
    last=Pace(gap=116),
)
RUSH = Mode(
    spacing=320,
    first=Pace(speed=3.5, gap=168, swing=30),
    last=Pace(speed=5, gap=124, swing=110),
    coin_chance=0.6,
)
DAILY = Mode(daily=True)
