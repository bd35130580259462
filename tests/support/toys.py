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


class Purse(ak.Progress):
    gold: int = 0
    level: ak.Highest[int] = 1
    keys: set[str] = set()

    def locked(self, mode, tuning):
        if mode == "deep" and self.gold < 20:
            return "Find 20 gold"
        return "Get there first" if tuning.floor > self.level else ""


@dataclass(frozen=True)
class Floors:
    floor: Annotated[int, ak.Limits(1, 5), ak.Choice("Floor")] = 1
    hat: Annotated[Literal["cap", "crown"], ak.Choice("Hat", cosmetic=True)] = "cap"


@dataclass(frozen=True)
class Race(Floors, ak.TimeTrial):
    pass


class Mine(ak.Game):
    """A finds gold, up goes a floor on, right takes the floor's key, B gives up and down wins."""

    id = "mine"
    intro_ticks = remove_ticks = 1
    modes = {"shallow": Floors(), "deep": Floors(), "race": Race()}
    progress = Purse()

    def setup(self):
        self.floor = self.mode.floor
        self.score = self.progress.gold

    def play(self, pad):
        self.floor += pad.pressed.count(ak.Button.UP)
        self.progress.gold += 10 * pad.pressed.count(ak.Button.A)
        self.progress.level = max(self.progress.level, self.floor)
        if ak.Button.RIGHT in pad.pressed:
            self.progress.keys.add(f"key {self.floor}")
        if ak.Button.B in pad.pressed:
            self.lose_life()
        if ak.Button.DOWN in pad.pressed:
            self.finish()


class Story(ak.Game):
    id = "story"
    intro_ticks = 1
    progress = Purse()
    modes = {"normal": Floors()}

    def setup(self):
        self.played = self.beats = 0
        self.taken = None
        self.every(1, lambda: setattr(self, "beats", self.beats + 1))
        self.script(self.story())

    def story(self):
        yield 5
        yield self.say("They are coming.")
        self.taken = yield self.ask("Take one", ["Speed", "Gold", "More gold"])
        self.progress.gold += 10 * self.taken

    def play(self, pad):
        self.played += 1


class Fragile(Tally):
    """Raises when left is pressed twice in one tick, which a demo never does."""

    id = "fragile"

    def play(self, pad):
        super().play(pad)
        if pad.pressed == (ak.Button.LEFT, ak.Button.LEFT):
            raise ZeroDivisionError("boom")
