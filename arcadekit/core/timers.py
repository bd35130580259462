"""Things that happen later, counted in ticks."""

from collections.abc import Callable, Iterator
from dis import opmap
from functools import partial
from math import inf
from types import GeneratorType
from typing import Any, TypeAlias

from arcadekit.core.questions import Question

Steps: TypeAlias = Iterator[int | Question | None]


class Timer:
    """A call that is due at a tick, or a running script.

    `after` and `every` keep a plain function here and no generator, so that a game without
    scripts can be snapshotted on any Python.
    """

    def __init__(
        self,
        due: float,
        *,
        action: Callable[[], object] | None = None,
        period: int | None = None,
        steps: Steps | None = None,
    ) -> None:
        self.due = due
        self.running = True
        self._action = action
        self._period = period
        self._steps: Any = steps

    def cancel(self) -> None:
        self.running = False


class Timers:
    """Runs the timers that are due, oldest first."""

    def __init__(self) -> None:
        self.pending: list[Timer] = []
        self._now = 0

    def start(self, steps: Steps, delay: int) -> Timer:
        """Run a script. Each number that it yields is a wait, in ticks."""
        return self._add(Timer(self._now + delay, steps=steps))

    def call(self, action: Callable[[], object], delay: int, period: int | None = None) -> Timer:
        """Call `action` after `delay` ticks, and then once a `period` if there is one."""
        return self._add(Timer(self._now + delay, action=action, period=period))

    def tick(self) -> None:
        self._now = now = self._now + 1
        for timer in self.pending[:]:
            if timer.running and timer.due <= now:
                if timer._action is None:
                    self._advance(timer)
                else:
                    timer._action()
                    self._set_next_call(timer)
            if not timer.running:
                self.pending.remove(timer)
                if timer._steps is not None and _has_cleanup(timer._steps):
                    timer._steps.close()

    def _add(self, timer: Timer) -> Timer:
        self.pending.append(timer)
        return timer

    def _set_next_call(self, timer: Timer) -> None:
        if timer._period is None:
            timer.running = False
        else:
            timer.due = self._now + (timer._period or 1)

    def _advance(self, timer: Timer, answer: int | None = None) -> None:
        """Run a script to its next wait. If it yields a question, it waits for the answer."""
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
            self._advance(timer, wait.answer)
        else:
            timer.due = inf
            wait._listeners.append(partial(self._advance, timer))


def _has_cleanup(steps: object) -> bool:
    """Whether an unfinished script has a `try` or `with` block, and so is closed when cancelled.

    Otherwise Python would run its `finally` when the last snapshot that holds it is dropped, which
    is another tick on each computer. Any other script is left open, and can be started again.
    """
    while isinstance(steps, GeneratorType) and steps.gi_suspended:
        if opmap["PUSH_EXC_INFO"] in steps.gi_code.co_code[::2]:
            return True
        steps = steps.gi_yieldfrom
    return False
