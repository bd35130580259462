"""Things that happen later, counted in ticks."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import Any, TypeAlias

from arcadekit.core.questions import Question

Steps: TypeAlias = Iterator[int | Question | None]


class Timer:
    """A running script. Each number that it yields is a wait, in ticks."""

    def __init__(self, steps: Steps, due: float) -> None:
        self._steps: Any = steps
        self.due = due
        self.running = True

    def cancel(self) -> None:
        self.running = False


class Timers:
    """Runs the timers that are due, oldest first."""

    def __init__(self) -> None:
        self.pending: list[Timer] = []
        self._now = 0

    def start(self, steps: Steps, delay: int) -> Timer:
        timer = Timer(steps, self._now + delay)
        self.pending.append(timer)
        return timer

    def tick(self) -> None:
        self._now = now = self._now + 1
        for timer in self.pending[:]:
            if timer.running and timer.due <= now:
                self._advance(timer)
            if not timer.running:
                self.pending.remove(timer)

    def _advance(self, timer: Timer, answer: int | None = None) -> None:
        """Run a script to its next wait. One that yields a question goes on as that is answered."""
        steps = timer._steps
        if not timer.running:
            return
        try:
            wait = (
                steps.send(answer) if answer is not None and hasattr(steps, "send") else next(steps)
            )
        except StopIteration:
            timer.running = False
            return
        if type(wait) is not Question:
            timer.due = self._now + (wait or 1)
        elif wait._is_answered:
            self._advance(timer, wait.selected)
        else:
            timer.due = inf
            wait._listeners.append(partial(self._advance, timer))
