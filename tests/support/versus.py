"""Small games for testing online play."""

import io
from dataclasses import dataclass
from typing import Literal

import arcadekit as ak


@dataclass(frozen=True)
class Field:
    players: Literal[2, 3, 4] = 2
    length: int = 100


class Tag(ak.Game):
    """Everything that a rollback must get right: births, deaths, a script, questions and phases."""

    id = "tag"
    size = (200, 200)
    start_lives = 2
    intro_ticks = remove_ticks = 10
    modes = {"short": Field(), "long": Field(length=600), "tiny": Field(length=30)}

    def setup(self):
        self.runners = [self.spawn(ak.Actor(100, 100, 30, 30)) for _ in self.pads]
        self.coins = self.group(ak.Layer.ENEMIES, edges="remove")
        self.script(self.rain())

    def rain(self):
        for _ in range(2):
            for _ in range(self.mode.length // 10):
                self.coins.add(ak.Actor(self.random.uniform(0, 200), 200, 8, 8, vy=-4))
                yield 10
            self.score += yield self.ask("Take one", ["None", "One", "Two"])
            self.lose_life()

    def play(self, pad):
        for seat, (runner, own) in enumerate(zip(self.runners, self.pads, strict=True)):
            runner.x = ak.clamp(runner.x + 5 * own.x, 0, 200)
            if ak.Button.A in own.pressed:
                self.emit(ak.Sound(f"hop {seat}"))
            for coin in self.coins.hits(runner):
                coin.kill()
                self.score += seat + 1
        self.move()


class TagView(ak.View[Tag]):
    def sound(self, name, volume=1, pitch=1):
        """Its sounds have no files."""


class TagBot(ak.Bot[Tag]):
    def pad(self):
        return self.hold(ak.Button.RIGHT | (ak.Button.A if self.run.tick % 8 else 0))


class Unsaveable(Tag):
    """From the middle of the run on, it holds something that no snapshot can."""

    id = "unsaveable"

    def play(self, pad):
        super().play(pad)
        if self.play_ticks == 25:
            self.notes = io.StringIO()


class Sprint(ak.Game):
    id = "sprint"
    intro_ticks = 5

    def play(self, pad):
        self.score += len(pad.pressed) * self.random.randint(1, 9)
        if self.play_ticks >= 200:
            self.finish()
