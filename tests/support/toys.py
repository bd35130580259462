"""Small games for testing the framework."""

from dataclasses import dataclass
from typing import Annotated, Literal

import arcadekit as ak


@dataclass(frozen=True)
class Tuning:
    points: Annotated[int, ak.Limits(0, 1000)] = 10
    reach: float = 5
    difficulty: Literal["easy", "hard"] = "easy"
    players: Literal[1, 2] = 1


class Tally(ak.Game):
    """A scores, B costs a life, and every pad is kept in `seen`."""

    id = "tally"
    title = "Tally"
    size = (480, 640)
    intro_ticks = 5
    remove_ticks = 5
    modes = {"plain": Tuning(), "double": Tuning(points=20)}
    controls = {ak.Button(15): "Move", ak.Button.A: "Score", ak.Button.B: "Give up"}

    def setup(self):
        self.seen = []
        self.dot = self.spawn(ak.Actor(240, 320, 40, 40, color="#ff0000", image="flat"))

    def play(self, pad):
        self.seen.append(self.pads)
        self.dot.x = ak.clamp(self.dot.x + self.mode.reach * pad.x, 0, 480)
        self.random.random()
        self.score += self.mode.points * pad.pressed.count(ak.Button.A)
        if ak.Button.B in pad.pressed:
            self.lose_life()

    def watch(self):
        pad = self.pads[0]
        presses = [b.name for pads in self.seen[-600:] for b in pads[0].pressed]
        return {"held": int(pad.held), "presses": presses[-5:], "pointer": pad.pointer}


class Pointing(Tally):
    id = "pointing"
    uses_pointer = True


class Fragile(Tally):
    """Raises when left is pressed twice in one tick, which a demo never does."""

    id = "fragile"

    def play(self, pad):
        super().play(pad)
        if pad.pressed == (ak.Button.LEFT, ak.Button.LEFT):
            raise ZeroDivisionError("boom")
