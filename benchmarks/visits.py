"""Scripts that play in the real window. `python -m benchmarks.visits NAME [GAME]` runs one."""

import gc
import json
import sys
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from resource import getpagesize

from arcadekit import catalog
from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.screens.picker import Picker
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.cabinet.screens.title import Title
from arcadekit.match import match as match_module
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.platforms.desktop.app import PICKER_SIZE, open_window
from arcadekit.replay.replay import Replay
from benchmarks.probes import Script, Stopwatch
from benchmarks.recordings import busiest_boss, games, record

SECONDS = 6
TRIPS = 200


def setup_of(name: str) -> Setup:
    """From "GAME" or "GAME MODE"."""
    game, _, mode = name.partition(" ")
    return Setup.of(catalog.find(game), mode or None, seed=1)


def first_screen(cabinet: Cabinet, name: str) -> Screen:
    if name == "picker":
        return Picker(cabinet, games())
    return Title(cabinet, setup_of(name))


def play_again(cabinet: Cabinet, setup: Setup, recorded: Replay, first_tick: int) -> ScoredRun:
    """Start a scored run that plays recorded pads, so that no bot's time is measured."""
    match = Match(setup.entry, setup.begin())
    match.seat_recording(recorded, first_tick)
    while match.step() is not None:
        pass
    play = ScoredRun(cabinet, setup, match)
    rest = list(islice(recorded.tape, first_tick, None))
    match.seat(*(match_module.Script(pads) for pads in zip(*rest, strict=True)))
    cabinet.screens.push(play)
    return play


def boss(cabinet: Cabinet, watch: Stopwatch, name: str) -> Script:
    setup, recorded, ticks = busiest_boss()
    play = play_again(cabinet, setup, recorded, ticks.start)
    yield
    watch.restart()
    most, tickless, last_tick = 0, 0, 0
    while (run := play.session.run).tick < ticks.stop:
        most = max(most, sum(map(len, run.game._groups + play.session.view._groups)))
        tickless, last_tick = tickless + (run.tick == last_tick), run.tick
        yield
    facts = {"level": setup.tuning.first_level, "actors": most, "tickless": tickless}
    return watch.report() | facts


def measure(cabinet: Cabinet, watch: Stopwatch, touched: bool) -> Script:
    yield from watch.wait(0.5 if touched else 4)
    watch.restart()
    for _ in watch.wait(SECONDS):
        cabinet.input.idle_seconds *= not touched
        yield
    return watch.report()


def playing(cabinet: Cabinet, watch: Stopwatch, name: str) -> Script:
    """A game that is well under way."""
    setup = setup_of(name)
    recorded = setup.begin()
    deque(record(setup, recorded, 1500), maxlen=0)
    play_again(cabinet, setup, recorded, max(0, recorded.tape.ticks - 900))
    return (yield from measure(cabinet, watch, touched=True))


def frames(cabinet: Cabinet, watch: Stopwatch, name: str) -> Script:
    """The first screen in use and left alone, and then a game in play and paused."""
    report = {"size": cabinet.size, "menu": (yield from measure(cabinet, watch, touched=True))}
    report["idle"] = yield from measure(cabinet, watch, touched=False)
    report["answer"] = yield from watch.answer_time(lambda: cabinet.input.press(KEYBOARD, "down"))
    cabinet.input.release(KEYBOARD, "down")
    if name != "picker":
        report["play"] = yield from playing(cabinet, watch, name)
        cabinet.screens[-1].interrupt()
        report["paused"] = yield from measure(cabinet, watch, touched=False)
    return report


def footprint() -> tuple[float, int]:
    """Resident megabytes, garbage included, and the living objects made since the launch."""
    megabytes = int(Path("/proc/self/statm").read_text().split()[1]) * getpagesize() / 2**20
    gc.collect()
    return megabytes, len(gc.get_objects())


def bot_play(cabinet: Cabinet, setup: Setup) -> ScoredRun:
    play = ScoredRun(cabinet, replace(setup, people=0, seed=None))
    cabinet.screens.push(play)
    return play


def hour(cabinet: Cabinet, watch: Stopwatch, name: str) -> Script:
    """An hour of game time, run after run. Each frame plays half a second, with its sounds."""
    setup = setup_of(name)
    play, sizes = bot_play(cabinet, setup), []
    for _ in range(6):
        for _ in range(10 * 60 * 2):
            if play.session.run.over:
                cabinet.screens.leave(play)
                play = bot_play(cabinet, setup)
            for _ in range(5):
                play.update(0.1)
            watch.restart()
            yield
        sizes.append(footprint())
    return sizes


def trips(cabinet: Cabinet, watch: Stopwatch, name: str) -> Script:
    """From the picker to a title screen, into three seconds of play, to the pause menu and back."""
    sizes = []
    for trip, entry in zip(range(1, TRIPS + 1), cycle(games())):
        title = Title(cabinet, Setup.of(entry))
        cabinet.screens.push(title)
        yield
        play = bot_play(cabinet, title.setup)
        for _ in range(3):
            for _ in range(10):
                play.update(0.1)
            yield
        play.interrupt()
        yield
        cabinet.screens.leave(title)
        watch.restart()
        yield
        if trip % (TRIPS // 5) == 0:
            sizes.append(footprint())
    return sizes


def main(script: Callable[[Cabinet, Stopwatch, str], Script], name: str) -> None:
    watch = Stopwatch()

    def steps(cabinet: Cabinet) -> Iterator[None]:
        # The cabinet is updated once before its window opens.
        yield from (None, None)
        print(json.dumps((yield from script(cabinet, watch, name))))
        cabinet.screens.leave(cabinet.screens[0])
        yield

    class Scripted(Cabinet):
        steps: Iterator[None] | None = None

        def update(self, seconds: float) -> None:
            self.steps = self.steps or steps(self)
            next(self.steps)
            super().update(seconds)

    size = PICKER_SIZE if name == "picker" else setup_of(name).entry.game.size
    open_window(lambda cabinet: first_screen(cabinet, name), size=size, kind=Scripted)


if __name__ == "__main__":
    scripts = {each.__name__: each for each in (boss, playing, frames, hour, trips)}
    main(scripts[sys.argv[1]], sys.argv[2])
