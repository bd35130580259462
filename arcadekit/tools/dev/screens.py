"""What `dev` shows: the game, or the error that stopped it."""

from collections.abc import Callable, Hashable
from linecache import getline
from pathlib import Path
from textwrap import dedent
from traceback import FrameSummary, format_exception_only

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.screens.playing import PAUSE_KEYS, PAUSE_PAD_BUTTONS, Playing
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.errors import UserError
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.render import font
from arcadekit.tools.dev.retrace import retrace
from arcadekit.tools.dev.watchdog import EndlessLoop

RESTART_KEY = "f2"
_LINES_AROUND = 2


class LivePlay(Playing):
    """Play that is never saved or scored, pauses with nothing in the way, and takes new code."""

    def __init__(self, cabinet: Cabinet, setup: Setup) -> None:
        super().__init__(cabinet, _new_session(setup))
        self.setup = setup
        self.note: list[str] = []
        """Why it is paused, if the reason is a reload."""
        self._digests: list[str] = []
        self._begin(self.session)

    def take(self, setup: Setup) -> None:
        """Go on under new code. If that raises, the run is kept for the next try."""
        old = self.session
        result = retrace(old, self._digests, setup)
        self.setup, self._digests = setup, result.digests
        self._show(result.session)
        if result.differs:
            self.moving = False
            self.note = [f"The run first differs at tick {self.session.run.tick}", *result.changes]

    def restart(self) -> None:
        self._begin(_new_session(self.setup))

    def control(self, device: Hashable, control: str) -> bool:
        pauses = (*PAUSE_KEYS, "f5") if device == KEYBOARD else PAUSE_PAD_BUTTONS
        is_over = self.session.run.over
        if control == RESTART_KEY or (is_over and control in ("enter", "start")):
            self.restart()
        elif control in pauses:
            self.moving, self.note = not self.moving, []
        elif control == "f3":
            self.cabinet.inspecting = not self.cabinet.inspecting
        elif control in ("f6", "f7"):
            self.note = []
            self.step(1 if control == "f7" else -1)
            del self._digests[self.session.run.tick + 1 :]
        else:
            self.cabinet.input.devices.press(device, control)
        return True

    def interrupt(self) -> None:
        # A window that is just opening may lose the focus for a moment as it gets it.
        if self.session.run.tick >= TICKS_PER_SECOND:
            self.moving = False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.session.run.over and self.moving:
            _draw_bar(canvas, [("Enter plays again   F6 steps back", "sky")])
        elif not self.moving:
            heading, *changes = self.note or [f"Paused at tick {self.session.run.tick}"]
            keys = ("F5 play   F6 back   F7 step   F2 restart", "sky")
            _draw_bar(canvas, [(heading, "yellow"), *((each, "mist") for each in changes), keys])

    def _begin(self, session: Session) -> None:
        with session.guard():
            self._digests = [session.run.digest()]
        self.moving, self.note = True, []
        self._show(session)

    def _show(self, session: Session) -> None:
        self.take_seats(session)
        self.cabinet.speaker.preload(session.presenter.assets)

    def tick(self) -> None:
        run = self.session.run
        try:
            super().tick()
        finally:
            # The rules' tick counts even if the view then raised.
            if run.tick == len(self._digests):
                with self.session.guard():
                    self._digests.append(run.digest())


class ErrorScreen(Screen):
    """An error, with the lines of code around it. Only a save gets past it."""

    opaque = True
    in_play = True

    def __init__(
        self, error: BaseException, frames: list[FrameSummary], restart: Callable[[], None]
    ) -> None:
        self._restart = restart
        plain = isinstance(error, UserError | EndlessLoop)
        self.message = str(error) if plain else format_exception_only(error)[-1].strip()
        self._places = [f"{Path(each.filename).name}, line {each.lineno}" for each in frames[::-1]]
        self._line = frames[-1].lineno or 1 if frames else 0
        self._code = _code_around(Path(frames[-1].filename), self._line) if frames else {}

    def control(self, device: Hashable, control: str) -> bool:
        if control == RESTART_KEY:
            self._restart()
        return True

    def draw(self, canvas: Canvas) -> None:
        left, room, step = 8, canvas.width - 16, font.LINE_HEIGHT
        canvas.box(0, 0, canvas.width, canvas.height, "night")
        canvas.box(0, 0, canvas.width, 22, "crimson")
        canvas.text(next(iter(self._places), "Error"), left, 11, "white", "left", width=room)
        lines = font.wrap(self.message[:1000], room)[:8]
        canvas.paragraph(lines, left, 36, "yellow", "left")
        y = 36 + step * (len(lines) + 1)
        for number, code in self._code.items():
            guilty = number == self._line
            wrapped = font.wrap(code[:400], room - 26)[: 4 if guilty else 1]
            canvas.box(4, y - 6, canvas.width - 8, step * len(wrapped), "wine" if guilty else "ink")
            canvas.text(str(number), left + 20, y, "coral" if guilty else "gray", "right")
            if guilty:
                canvas.paragraph(wrapped, left + 26, y, "white", "left")
            else:
                canvas.text(code, left + 26, y, "silver", "left", width=room - 26)
            y += step * len(wrapped)
        for place in self._places[1:4]:
            y += step
            canvas.text(f"called from {place}", left, y, "gray", "left", width=room)
        _draw_bar(canvas, [("Save a file to try again   F2 restart", "sky")])


def _new_session(setup: Setup) -> Session:
    with crashes(setup.entry, replay := setup.begin()):
        return Session(Match(setup.entry, replay))


def _code_around(file: Path, line: int) -> dict[int, str]:
    first = max(1, line - _LINES_AROUND)
    numbers = [n for n in range(first, line + _LINES_AROUND + 1) if getline(str(file), n)]
    code = dedent("".join(getline(str(file), n) for n in numbers).expandtabs(4))
    return dict(zip(numbers, code.split("\n"), strict=False))


def _draw_bar(canvas: Canvas, lines: list[tuple[str, str]]) -> None:
    top = int(canvas.height) - font.LINE_HEIGHT * len(lines) - 6
    canvas.box(0, top, canvas.width, canvas.height - top, "ink", 0.45)
    for index, (text, color) in enumerate(lines):
        y = top + 9 + index * font.LINE_HEIGHT
        canvas.text(text, canvas.centre, y, color, width=canvas.width - 8)
