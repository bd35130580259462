"""A run with people in its seats."""

from collections.abc import Hashable

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.answering import Answering
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.input.router import MENU_KEYS, MENU_PAD_BUTTONS
from arcadekit.cabinet.input.touch import Touch
from arcadekit.cabinet.screens.run_screen import RunScreen
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.questions import Question

PAUSE_KEYS = ("p", "escape")
PAUSE_PAD_BUTTONS = ("start", "back")


class Playing(RunScreen):
    """Turns input into pads, and time into ticks. What becomes of the run is up to a subclass."""

    def __init__(self, cabinet: Cabinet, session: Session) -> None:
        super().__init__(cabinet, session)
        self._touch = Touch(cabinet.input.devices)
        self._answering = Answering(cabinet.input.devices)
        self._just_shown = True
        self.take_seats(session)

    def take_seats(self, session: Session) -> None:
        self.session = session
        with session.guard():
            devices, people = self.cabinet.input.devices, session.replay.header.people
            session.match.seat(
                *devices.seat(session.entry.game, people, session.presenter.camera.to_world)
            )

    def shown(self) -> None:
        self._touch.reset()
        self._just_shown = True

    def status(self) -> str:
        if question := self.session.run.question:
            return ": ".join([question.title, *question.options[question.selected :][:1]])
        return f"Playing {self.session.entry.game.title}"

    def update(self, seconds: float) -> None:
        if not self.moving:
            return
        if self._just_shown:
            # The time before this frame was spent in a menu, which may have been resting.
            self._just_shown, seconds = False, min(seconds, 1 / TICKS_PER_SECOND)
        speed = self.cabinet.settings.speed_percent / 100
        for _ in range(self.clock.ticks(seconds, speed)):
            self.session.replay.header.aided |= speed < 1
            self.tick()

    def tick(self) -> None:
        run = self.session.run
        before = run.question
        selected = before and before.selected
        self.show_tick()
        self._answering.note(before, run.question)
        if before and (before is not run.question or before.selected != selected):
            self.cabinet.speaker.play("menu_move" if before is run.question else "menu_select")

    def question_ticks(self, question: Question) -> int:
        return self._answering.ticks(question)

    def step(self, ticks: int) -> None:
        """Pause, and go one tick on or back."""
        self.moving, self.session.replay.header.aided = False, True
        if ticks > 0:
            self.tick()
        else:
            self.take_seats(self.session.rewound(self.session.run.tick - 1))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        is_free = self.cabinet.screens.top is self and not self.session.run.question
        if self.cabinet.input.pointer_in_use and is_free:
            self._touch.draw(canvas, self.session)

    def control(self, device: Hashable, control: str) -> bool:
        if control in (PAUSE_KEYS if device == KEYBOARD else PAUSE_PAD_BUTTONS):
            self.interrupt()
        elif question := self.session.run.question:
            fixed = (MENU_KEYS if device == KEYBOARD else MENU_PAD_BUTTONS).get(control)
            if button := fixed or self.cabinet.input.devices.game_button(device, control):
                self._answering.press(question, button)
        else:
            self.cabinet.input.devices.press(device, control)
        return True

    def point(self, action: str, x: float, y: float, pointer: Hashable) -> bool:
        question, box = self.session.run.question, self.question_box
        if question and not action.endswith("up"):
            self._answering.point(question, action, x, y, box.options if box else {})
        elif self._touch.point(action, x, y, Canvas(self.cabinet.size), self.session):
            self.interrupt()
        return True
