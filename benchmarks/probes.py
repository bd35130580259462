"""Stopwatches on the real window, for a script that plays in it."""

import gc
from collections import defaultdict
from collections.abc import Callable, Generator
from time import perf_counter, process_time, thread_time
from typing import Any, TypeAlias

from arcadekit.platforms.desktop.display import import_arcade
from benchmarks.measure import percentile

Script: TypeAlias = Generator[None, None, Any]
"""Each `yield` waits for the next frame. What it returns is its report."""


class Stopwatch:
    """Measures from its making to `report`."""

    def __init__(self) -> None:
        import_arcade(mute=False)
        from arcadekit.cabinet.saves.autosave import Autosave
        from arcadekit.platforms.desktop.audio import Audio
        from arcadekit.platforms.desktop.window import Window
        from arcadekit.render.styles import Styles
        from arcadekit.view.effects import Effects

        self._wall: dict[str, list[float]] = defaultdict(list)
        self._this_frame: dict[str, float] = defaultdict(float)
        self._python: list[float] = []
        self._flip_cpu = self._flipped = 0.0
        self._time(Autosave, "save", "autosave")
        self._time(Styles, "__missing__", "loading")
        self._time(Audio, "load", "loading")
        self._time(Effects, "tumble", "physics")
        self._time(Audio, "play", "sound")
        self._time(Window, "flip", "flip")
        self._time(Window, "_beat", "frame")
        gc.callbacks.append(self._collecting)
        self.restart()

    def restart(self) -> None:
        self._wall.clear()
        self._python.clear()
        self._started, self._cpu = perf_counter(), process_time()

    def wait(self, seconds: float) -> Script:
        end = perf_counter() + seconds
        while perf_counter() < end:
            yield

    def answer_time(self, press: Callable[[], object]) -> Script:
        """The seconds from a press made between two frames until a new frame is on the screen."""
        import pyglet

        pressed = []

        def act(_: float) -> None:
            pressed.append(perf_counter())
            press()

        pyglet.clock.schedule_once(act, 0.03)
        while not pressed or self._flipped < pressed[0]:
            yield
        return self._flipped - pressed[0]

    def report(self) -> dict[str, Any]:
        seconds = perf_counter() - self._started
        return {
            "seconds": seconds,
            "fps": len(self._wall["flip"]) / seconds,
            "cores": (process_time() - self._cpu) / seconds,
            "python": [percentile(self._python or [0], share) for share in (0.5, 0.99, 1)],
            "median": {k: percentile(times, 0.5) for k, times in self._wall.items() if times},
            "longest": {k: max(times) for k, times in self._wall.items() if times},
        }

    def _time(self, owner: type, method: str, kind: str) -> None:
        original: Callable[..., object] = getattr(owner, method)

        def timed(*args: Any, **options: Any) -> object:
            started, cpu = perf_counter(), thread_time()
            result = original(*args, **options)
            self._this_frame[kind] += perf_counter() - started
            if kind == "flip":
                self._flip_cpu, self._flipped = thread_time() - cpu, perf_counter()
            elif kind == "frame":
                self._end_frame(thread_time() - cpu)
            return result

        setattr(owner, method, timed)

    def _collecting(self, phase: str, _: object) -> None:
        self._this_frame["collection"] += perf_counter() * (1 if phase == "stop" else -1)

    def _end_frame(self, cpu: float) -> None:
        # The rasteriser works in threads of its own, and `flip` copies its pixels to the screen.
        if self._flip_cpu:
            self._python.append(cpu - self._flip_cpu)
        for kind, seconds in self._this_frame.items():
            self._wall[kind].append(seconds)
        self._this_frame.clear()
        self._flip_cpu = 0.0
