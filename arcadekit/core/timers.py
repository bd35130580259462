"""Things that happen later, counted in ticks."""

from collections.abc import Iterator


class Timer:
    """A running script. Each number that it yields is a wait, in ticks."""

    def __init__(self, steps: Iterator[int | None], due: int) -> None:
        self._steps = steps
        self.due = due
        self.running = True

    def cancel(self) -> None:
        self.running = False


class Timers:
    """Runs the timers that are due, oldest first."""

    def __init__(self) -> None:
        self.pending: list[Timer] = []
        self._now = 0

    def start(self, steps: Iterator[int | None], delay: int) -> Timer:
        timer = Timer(steps, self._now + delay)
        self.pending.append(timer)
        return timer

    def tick(self) -> None:
        self._now = now = self._now + 1
        for timer in self.pending[:]:
            if timer.running and timer.due <= now:
                try:
                    timer.due = now + (next(timer._steps) or 1)
                except StopIteration:
                    timer.running = False
            if not timer.running:
                self.pending.remove(timer)
