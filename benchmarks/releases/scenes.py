"""The work that is timed. This one file runs on the page and the desktop, under both versions.

So it uses only names that both have. A host calls a scene's `prepare`, which is not timed, and
then its `play`, which is.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any

import arcadekit as ak
from arcadekit.cabinet.input.devices import KEYBOARD

SEED = 1
Tick = Sequence[ak.Pad]
"""One pad for each seat."""
storm_pads: list[Tick] = []
"""What the storm plays by. It is kept here, because a page loads its game under another name."""


def record(game: type[ak.Game], bot: Any, ticks: int, only_play: bool = False) -> str:
    """The pads with which the bots play, as JSON. `only_play` leaves out banners and deaths."""
    run = ak.Run(game, SEED)
    bots = [bot(run, seat) for seat in range(run.seats)]
    rows = []
    while run.tick < ticks and not run.over:
        pads = [each.pad() for each in bots]
        was_playing = run.phase is ak.Phase.PLAY
        run.step(*pads)
        if was_playing or run.phase is ak.Phase.PLAY or not only_play:
            rows.append([(p.held, p.pressed, p.x, p.y, p.aim, p.pointer) for p in pads])
    return json.dumps(rows)


def read_pads(recording: str) -> list[Tick]:
    def pad(held: int, pressed: list[int], x: float, y: float, aim: Any, pointer: Any) -> ak.Pad:
        presses = [ak.Button(button) for button in pressed]
        place = pointer and tuple(pointer)
        return ak.Pad(
            held=ak.Button(held), pressed=presses, x=x, y=y, aim=tuple(aim), pointer=place
        )

    return [[pad(*fields) for fields in tick] for tick in json.loads(recording)]


class WholeRuns:
    """Each round plays the recording from its start, in `copies` fresh runs."""

    def __init__(self, game: type[ak.Game], recording: str, copies: int = 1) -> None:
        self.game, self.copies = game, copies
        self.ticks = read_pads(recording)

    def prepare(self) -> int:
        """Returns how many ticks or frames `play` will take."""
        self.runs = [ak.Run(self.game, SEED) for _ in range(self.copies)]
        return len(self.ticks) * self.copies

    def play(self) -> None:
        for run in self.runs:
            for pads in self.ticks:
                run.step(*pads)

    def digest(self) -> str:
        return self.runs[0].digest()


class LateTicks:
    """One run, played up to `start`. Each round then plays its next `count` ticks."""

    def __init__(self, game: type[ak.Game], recording: str, start: int, count: int) -> None:
        self.run, self.count = ak.Run(game, SEED), count
        self.ticks = read_pads(recording)
        for pads in self.ticks[:start]:
            self.run.step(*pads)

    def prepare(self) -> int:
        assert not self.run.over, "the run ended early, so its ticks would cost nothing"
        return self.count

    def play(self) -> None:
        run = self.run
        for pads in self.ticks[run.tick : run.tick + self.count]:
            run.step(*pads)

    def digest(self) -> str:
        return self.run.digest()


class Frames:
    """Whole frames of a cabinet's run, with its view, touch controls and autosave.

    The game reads its own recorded pads, so the cabinet is only asked to start a new game.
    """

    def __init__(
        self, cabinet: Any, frame: Callable[[float], object], start: int, count: int
    ) -> None:
        self.cabinet, self.frame, self.count = cabinet, frame, count
        while not cabinet.screens.top.in_play:
            for _ in range(60):
                cabinet.update(1 / 60)
            cabinet.input.press(KEYBOARD, "enter")
            cabinet.input.release(KEYBOARD, "enter")
        cabinet.input.by_touch = True
        self.run = cabinet.screens.top.session.run
        self._go_to(start)

    def prepare(self) -> int:
        assert self.cabinet.screens.top.in_play and len(self.run.game.bullets) > 9_500
        return self.count

    def play(self) -> None:
        for _ in range(self.count):
            self.frame(1 / 60)

    def digest(self) -> str:
        """By the storm's own clock, since the cabinets may not start it on the same tick."""
        self._go_to(len(storm_pads))
        return f"{self.run.game.score} {self.run.game.watch()}"

    def _go_to(self, time: int) -> None:
        while self.run.game.time < time:
            self.cabinet.update(1 / 120)
