"""Watching a replay."""

from collections.abc import Callable, Hashable
from functools import partial
from time import perf_counter

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.screens.menu import Message
from arcadekit.cabinet.screens.run_screen import RunScreen
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.catalog import Entry
from arcadekit.core.pad import TICKS_PER_SECOND, Button
from arcadekit.match.crash import Crash, crashes
from arcadekit.match.match import Match
from arcadekit.replay.playback import Diverged
from arcadekit.replay.replay import Replay

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SKIP_TICKS = 5 * TICKS_PER_SECOND
WORK_SECONDS_PER_FRAME = 0.04
BAR_HIDES_AFTER_SECONDS = 3


def catch_up(playback: Match, tick: int) -> bool:
    """Seek for a frame's worth of time, so that the window stays alive. True once there."""
    deadline = perf_counter() + WORK_SECONDS_PER_FRAME
    while playback.run.tick < tick and perf_counter() < deadline:
        playback.seek(min(tick, playback.run.tick + 30))
    return playback.run.tick >= tick


def clock_time(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


class Viewer(RunScreen):
    """A pauses. Left and right skip, or step while paused. Up and down change the speed."""

    def __init__(self, cabinet: Cabinet, entry: Entry, replay: Replay) -> None:
        self.playback = Match(entry, replay)
        super().__init__(cabinet, Session(self.playback))
        self.speed: float = 1
        self.paused = False
        self._goal: int | None = None
        self._length = replay.tape.ticks

    def update(self, seconds: float) -> None:
        try:
            if self._goal is not None:
                self._seek_on(self._goal)
            elif not self.paused:
                for _ in range(self.clock.ticks(seconds, self.speed)):
                    self._tick()
        except Crash as crash:
            if not isinstance(crash.error, Diverged):
                raise
            self._goal, self.paused = None, True
            self.cabinet.screens.push(Message(self.cabinet, "Out of step", str(crash)))
        self.moving = not self.paused or self._goal is not None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rolling = not self.paused and self._goal is None and not self.playback.done
        if not rolling or self.cabinet.input.idle_seconds < BAR_HIDES_AFTER_SECONDS:
            self._draw_bar(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        left, top, width = canvas.centre - 114, int(canvas.height) - 50, 228
        canvas.panel(left, top, width, 44, 0.9)
        tick = self.playback.run.tick
        canvas.box(left + 8, top + 7, width - 16, 4, "ink")
        canvas.box(left + 8, top + 7, round((width - 16) * tick / max(self._length, 1)), 4, "gold")
        for x in range(0, width - 16, 2):
            goal = round(self._length * x / (width - 18))
            canvas.spot((left + 8 + x, top, 2, 15), partial(self.seek, goal))
        buttons: list[tuple[str, Callable[[], object]]] = [
            ("◀" if self.paused else "◀◀", partial(self.press, Button.LEFT)),
            (
                "Play" if self.paused or self.playback.done else "Pause",
                partial(self.press, Button.A),
            ),
            ("▶" if self.paused else "▶▶", partial(self.press, Button.RIGHT)),
            (f"×{self.speed:g}", self._next_speed),
            ("Back", self.cabinet.back),
        ]
        for index, (label, action) in enumerate(buttons):
            x = left + 8 + 43 * index
            canvas.box(x, top + 15, 40, 13, "dusk")
            canvas.text(label, x + 20, top + 21)
            canvas.spot((x, top + 15, 42, 16), action)
        time = f"{clock_time(tick)} / {clock_time(self._length)}"
        canvas.text(time, left + 8, top + 36, "gold", "left")
        hint = f"←→ {'step' if self.paused else 'skip'}   ↑↓ speed"
        canvas.text(hint, left + width - 8, top + 36, "gray", "right")

    def control(self, device: Hashable, control: str) -> bool:
        if device != KEYBOARD or control not in ("f3", "f5", "f6", "f7", "p", "home"):
            return False
        if control == "f3":
            self.cabinet.inspecting = not self.cabinet.inspecting
        elif control == "home":
            self.seek(0)
        elif control in ("f5", "p"):
            self.press(Button.A)
        else:
            self.paused = True
            self.press(Button.LEFT if control == "f6" else Button.RIGHT)
        return True

    def press(self, button: Button) -> None:
        if button is Button.A:
            again = self.playback.done
            self.paused = not self.paused and not again
            if again:
                self.seek(0)
        elif button in Button.LEFT | Button.RIGHT:
            here = self.playback.run.tick if self._goal is None else self._goal
            step = 1 if self.paused else SKIP_TICKS
            self.seek(here + (step if button is Button.RIGHT else -step))
        elif button in Button.UP | Button.DOWN:
            index = SPEEDS.index(self.speed) + (1 if button is Button.UP else -1)
            self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, index))]
        else:
            self.cabinet.back()

    def seek(self, tick: int) -> None:
        """Going back starts again from tick 0, since a run is nothing but its pads."""
        self._goal = max(0, min(self._length, tick))
        self.moving = True
        if self._goal < self.playback.run.tick:
            with self.session.guard():
                self.playback = Match(self.session.entry, self.playback.replay)

    def _seek_on(self, goal: int) -> None:
        session, playback = self.session, self.playback
        if playback.run is session.run and goal == playback.run.tick + 1:
            self._goal = None
            self._tick()
            return
        with crashes(session.entry, playback.replay):
            if catch_up(playback, goal):
                self.session, self._goal = Session(playback), None

    def _tick(self) -> None:
        self.show_tick(audible=self.speed <= 2)

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
