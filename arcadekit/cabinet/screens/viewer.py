"""Watching a replay."""

from collections.abc import Callable, Hashable
from functools import partial
from time import perf_counter

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.screens.menu import Message
from arcadekit.cabinet.screens.run_screen import RunScreen
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.catalog import Entry
from arcadekit.core.maths import clamp
from arcadekit.core.pad import TICKS_PER_SECOND, Button
from arcadekit.core.text import Text
from arcadekit.match.crash import Crash, crashes
from arcadekit.match.match import Match
from arcadekit.render.drawing import Rect
from arcadekit.replay.physics_origin import physics_mismatch
from arcadekit.replay.playback import Diverged, Playback
from arcadekit.replay.replay import Replay

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SKIP_TICKS = 5 * TICKS_PER_SECOND
WORK_SECONDS_PER_FRAME = 0.04
BAR_HIDES_AFTER_SECONDS = 3
OUT_OF_STEP = Text("The game has changed since this run was played, so the rest cannot be shown.")


def catch_up(playback: Match, tick: int) -> bool:
    """Seek for a frame's worth of time, so that the window stays alive. True once there."""
    deadline = perf_counter() + WORK_SECONDS_PER_FRAME
    while playback.run.tick < tick and perf_counter() < deadline:
        playback.seek(min(tick, playback.run.tick + 30))
        if playback.checkpoints:
            playback.keep_checkpoints()
    return playback.run.tick >= tick


def clock_time(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def draw_progress(canvas: Canvas, playback: Playback, left: int, top: int, width: int) -> None:
    done, total = playback.run.tick, playback.replay.tape.ticks
    canvas.text(
        f"{clock_time(done)} / {clock_time(total)}", left + width // 2, top + 6, canvas.colors.prose
    )
    canvas.box(left + 10, top + 16, width - 20, 6, canvas.colors.sunken)
    canvas.box(
        left + 10, top + 16, round((width - 20) * done / max(total, 1)), 6, canvas.colors.fill
    )


class Viewer(RunScreen):
    """A pauses. Left and right skip, or step while paused. Up and down change the speed."""

    def __init__(self, cabinet: Cabinet, entry: Entry, replay: Replay) -> None:
        self.playback = Match(entry, replay)
        self.playback.keep_checkpoints()
        self._has_restored = False
        super().__init__(cabinet, cabinet.session(self.playback))
        self.speed: float = 1
        self.paused = False
        self._goal: int | None = None
        self._length = replay.tape.ticks
        self._track: Rect | None = None
        self._scrub: tuple[Hashable, int] | None = None
        """The finger on the track, and the tick that it is at."""

    def status(self) -> str:
        return Text("Replay")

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
            if self._has_restored:
                self._do_without_checkpoints()
                return
            self._goal, self.paused = None, True
            mismatch = physics_mismatch(self.playback.replay.header, self.session.entry.game)
            message = Message(self.cabinet, Text("The replay ends here"), mismatch or OUT_OF_STEP)
            self.cabinet.screens.push(message)
        self.moving = not self.paused or self._goal is not None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rolling = not self.paused and self._goal is None and not self.playback.done
        is_wanted = not rolling or self.cabinet.input.idle_seconds < BAR_HIDES_AFTER_SECONDS
        self._track = None
        if canvas.style.has_touch_controls and (is_wanted or canvas.is_upright):
            self._draw_touch_bar(canvas)
        elif is_wanted:
            self._draw_bar(canvas)

    def place(self, canvas: Canvas) -> Rect:
        """An upright phone has the bar below the game."""
        left, bottom, width, height = canvas.safe
        if not (canvas.style.has_touch_controls and canvas.is_upright):
            return super().place(canvas)
        bar = (2 * canvas.finger + 8) * canvas.zoom
        room = Rect(left, bottom + bar, width, max(1, height - bar))
        return room.fit(self.session.entry.game.size)

    def point(self, action: str, x: float, y: float, pointer: Hashable) -> bool:
        track, is_held = self._track, self._scrub and self._scrub[0] == pointer
        if not track or not (is_held or (action == "down" and track.holds(x, y))):
            return False
        tick = round(clamp((x - track.left) / track.width, 0, 1) * self._length)
        # Seeking back replays the run from its start, which is too slow to do during a drag.
        self._scrub = (pointer, tick) if action in ("down", "move") else None
        if action == "up":
            self.seek(tick)
        return True

    def _draw_touch_bar(self, canvas: Canvas) -> None:
        finger, width = canvas.finger, min(int(canvas.width) - 8, 280)
        left, top = canvas.centre - width // 2, int(canvas.height) - 2 * finger - 7
        canvas.panel(left, top, width, 2 * finger + 3, 0.9)
        tick, y = self._scrub[1] if self._scrub else self.playback.run.tick, top + finger // 2
        time = f"{clock_time(tick)} / {clock_time(self._length)}"
        canvas.text(time, left + 6, y, canvas.colors.heading, "left")
        start = left + 14 + canvas.font.text_width(f"{clock_time(self._length)} / " * 2) - 8
        span = left + width - 10 - start
        done = round(span * tick / max(self._length, 1))
        canvas.box(start, y - 2, span, 4, canvas.colors.sunken)
        canvas.box(start, y - 2, done, 4, canvas.colors.fill)
        canvas.key(start + done - 3, y - 6, 6, 12, canvas.colors.text, canvas.colors.sunken)
        canvas.spot((start, top, span, finger), lambda: None, name="track")
        self._track, pitch = canvas.spots[-1].area, (width - 4) // 5
        for index, (label, action) in enumerate(self._buttons()):
            x = left + 2 + pitch * index
            canvas.key(
                x + 1,
                top + finger + 1,
                pitch - 2,
                finger - 1,
                canvas.colors.raised,
                canvas.colors.border,
            )
            canvas.text(label, x + pitch // 2, y + finger, width=pitch - 3)
            canvas.spot((x, top + finger, pitch, finger), action, name=label)

    def _buttons(self) -> list[tuple[str, Callable[[], object]]]:
        is_still = self.paused or self.playback.done
        return [
            ("◀" if self.paused else "◀◀", partial(self.press, Button.LEFT)),
            (Text("Play") if is_still else Text("Pause"), partial(self.press, Button.A)),
            ("▶" if self.paused else "▶▶", partial(self.press, Button.RIGHT)),
            (f"×{self.speed:g}", self._next_speed),
            (Text("Back"), self.cabinet.back),
        ]

    def _draw_bar(self, canvas: Canvas) -> None:
        left, top, width = canvas.centre - 114, int(canvas.height) - 50, 228
        canvas.panel(left, top, width, 44, 0.9)
        tick = self.playback.run.tick
        canvas.box(left + 8, top + 7, width - 16, 4, canvas.colors.sunken)
        canvas.box(
            left + 8,
            top + 7,
            round((width - 16) * tick / max(self._length, 1)),
            4,
            canvas.colors.fill,
        )
        for x in range(0, width - 16, 2):
            goal = round(self._length * x / (width - 18))
            canvas.spot((left + 8 + x, top, 2, 15), partial(self.seek, goal))
        for index, (label, action) in enumerate(self._buttons()):
            x = left + 8 + 43 * index
            canvas.box(x, top + 15, 40, 13, canvas.colors.raised)
            canvas.text(label, x + 20, top + 21, width=40)
            canvas.spot((x, top + 15, 42, 16), action)
        time = f"{clock_time(tick)} / {clock_time(self._length)}"
        canvas.text(time, left + 8, top + 36, canvas.colors.heading, "left")
        hint = Text("←→ step   ↑↓ speed") if self.paused else Text("←→ skip   ↑↓ speed")
        canvas.text(hint, left + width - 8, top + 36, canvas.colors.faint, "right")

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
        self._goal = max(0, min(self._length, tick))
        self.moving = True

    def _seek_on(self, goal: int) -> None:
        session, playback = self.session, self.playback
        if playback.run is session.run and goal == playback.run.tick + 1:
            self._goal = None
            self._tick()
            return
        with crashes(session.entry, playback.replay):
            session.undo_looks()
            if playback.jump_toward(goal) and not self._has_restored:
                self._has_restored = True
                # Play past a recorded digest, which raises if restoring does not suit this game.
                playback.seek(playback.run.tick + TICKS_PER_SECOND)
                playback.jump_toward(goal)
            if goal < playback.run.tick:
                self.playback = Match(session.entry, playback.replay)
            if catch_up(self.playback, goal):
                self.session = self.cabinet.session(self.playback)
                self._goal = None

    def _do_without_checkpoints(self) -> None:
        """The game may keep state that a restore misses, so play it again from its start."""
        self.seek(self.playback.run.tick if self._goal is None else self._goal)
        with self.session.guard():
            self.playback = Match(self.session.entry, self.playback.replay)
        self._has_restored = False

    def _tick(self) -> None:
        self.show_tick(audible=self.speed <= 2)

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
