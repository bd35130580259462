"""A person playing a run."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.input.touch import Touch
from arcadekit.cabinet.saves import table_of
from arcadekit.cabinet.screens.end import End
from arcadekit.cabinet.screens.pause import Pause
from arcadekit.cabinet.screens.showing import Showing
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run
from arcadekit.match.setup import Setup
from arcadekit.replay.replay import Replay

SAVE_EVERY_SECONDS = 2
PAUSE_KEYS = ("p", "escape")
PAUSE_PAD_BUTTONS = ("start", "back")


def open_session(cabinet: Cabinet, entry: Entry, replay: Replay, run: Run[Any] | None) -> Session:
    """A session that knows its table's best score and, in a daily mode, its ghost."""
    best = next(iter(cabinet.saves.top(table_of(replay))), None)
    ghost = None
    if best and getattr(entry.game.modes[replay.header.mode], "daily", False):
        with suppress(UserError):
            ghost = Replay.load(best.replay)
    return Session(entry, replay, run, best=best.score if best else 0, ghost=ghost)


class Play(Showing):
    """Starts a new run of `setup`, or goes on with the stored run `resumes` in `session`."""

    def __init__(
        self,
        cabinet: Cabinet,
        setup: Setup,
        session: Session | None = None,
        resumes: str | None = None,
    ) -> None:
        super().__init__(
            cabinet, session or open_session(cabinet, setup.entry, setup.begin(), None)
        )
        self.setup = setup
        self.id = uuid4().hex
        self._touch = Touch(cabinet.devices)
        self._unsaved_seconds = 0.0
        self._settled = False
        self._just_shown = True
        self.session.view._announces_end = False
        if resumes:
            # Under a new id, so that two copies that continue one run do not overwrite each other.
            cabinet.saves.keep(self.id, self.session.sealed(), instead_of=resumes)

    def shown(self) -> None:
        self.cabinet.devices.people = self.session.replay.header.people
        self._touch.reset()
        self._just_shown = True

    def update(self, seconds: float) -> None:
        self.apply_settings()
        if not self.moving:
            return
        if self._just_shown:
            # The time before this frame was spent in a menu, which may have been resting.
            self._just_shown, seconds = False, min(seconds, 1 / TICKS_PER_SECOND)
        for _ in range(self.clock.ticks(seconds, self.cabinet.settings.speed_percent / 100)):
            self._tick()
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= SAVE_EVERY_SECONDS:
            self.save()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.cabinet.pointer_in_use and self.cabinet.top is self:
            self._touch.draw(canvas, self.session)

    def control(self, device: Hashable, control: str) -> bool:
        if control in (PAUSE_KEYS if device == KEYBOARD else PAUSE_PAD_BUTTONS):
            self.interrupt()
        elif device == KEYBOARD and control in ("f3", "f5", "f6", "f7"):
            self._inspect(control)
        else:
            self.cabinet.devices.press(device, control)
        return True

    def point(self, action: str, x: float, y: float) -> None:
        if self._touch.point(action, x, y, Canvas(self.cabinet.size), self.session):
            self.interrupt()

    def interrupt(self) -> None:
        self.save()
        self.cabinet.sound("pause")
        self.cabinet.push(Pause(self.cabinet, self))

    def closed(self) -> None:
        self.save()

    def save(self) -> None:
        self._unsaved_seconds = 0
        if not self._settled and not self.session.replay.raised and self.session.run.tick:
            self.cabinet.saves.keep(self.id, self.session.sealed())

    def restart(self) -> None:
        """Begin again. An unfinished run is left in the replays folder."""
        fresh = Play(self.cabinet, self.setup)
        self.cabinet.leave(self, fresh)
        self.cabinet.saves.shelve(self.id)

    def _tick(self) -> None:
        session = self.session
        if session.run.over:
            session.linger()
        else:
            if self.cabinet.settings.speed_percent < 100:
                session.replay.header.aided = True
            session.play(*self.cabinet.devices.pads())
        self.sound_out()
        if session.run.over and not self._settled:
            self.cabinet.saves.finish(self.id, session.sealed(), self.cabinet.settings.initials)
            self._settled = self.moving = True
            self.cabinet.push(End(self.cabinet, self))

    def _inspect(self, key: str) -> None:
        cabinet = self.cabinet
        if key == "f3":
            cabinet.inspecting, self.moving = not cabinet.inspecting, True
        elif cabinet.inspecting:
            self.moving = key == "f5" and not self.moving
            if key == "f6":
                self.session = self.session.rewound(self.session.run.tick - 1)
                self.session.view._announces_end = False
            elif key == "f7":
                self.session.replay.header.aided = True
                self._tick()
