"""A run with people in its seats."""

from collections.abc import Hashable
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.answering import Answering
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.input.mouse import MENU, Mouse, button_at
from arcadekit.cabinet.input.router import MENU_KEYS, MENU_PAD_BUTTONS
from arcadekit.cabinet.input.scheme import scheme_of
from arcadekit.cabinet.input.touch import Touch
from arcadekit.cabinet.input.touch_layout import Deck, deck_for, pause_corner
from arcadekit.cabinet.screens.run_screen import RunScreen
from arcadekit.cabinet.screens.touch_art import draw_deck
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Area, Canvas, Spot
from arcadekit.cabinet.ui.scroller import Scroller
from arcadekit.core.actors import Frame
from arcadekit.core.controls import DIRECTIONS
from arcadekit.core.pad import TICKS_PER_SECOND, Button
from arcadekit.core.questions import Question
from arcadekit.render.drawing import Rect
from arcadekit.view.question_box import QuestionBox

PAUSE_KEYS = ("p", "escape")
PAUSE_PAD_BUTTONS = ("start", "back")


class LiveRun(RunScreen):
    """Turns input into pads, and time into ticks. What becomes of the run is up to a subclass."""

    scroller: Scroller

    def __init__(self, cabinet: Cabinet, session: Session) -> None:
        super().__init__(cabinet, session)
        self._mouse, self._touch = Mouse(cabinet.input.devices), Touch(cabinet.input.devices)
        self._laid_out: Deck | None = None
        self.scroller = Scroller()
        self._answering = Answering(cabinet.input.devices)
        self._just_shown = True
        self.take_seats(session)

    def take_seats(self, session: Session) -> None:
        self.session = session
        self._scheme = scheme_of(session.entry.game, session.view.gestures)
        with session.guard():
            devices, people = self.cabinet.input.devices, session.replay.header.people
            session.match.seat(
                *devices.seat(session.entry.game, people, session.presenter.camera.to_world)
            )

    def shown(self) -> None:
        self._mouse.reset()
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
        if run.question is not before:
            self.scroller.limit(0)
        if before and (before is not run.question or before.selected != selected):
            self.cabinet.speaker.play("menu_move" if before is run.question else "menu_select")

    def place(self, canvas: Canvas) -> Rect:
        return self._deck(canvas).game if self._has_deck else super().place(canvas)

    def box_for(self, question: Question, canvas: Canvas) -> QuestionBox:
        scrolled = self.scroller.offset if self._has_deck else None
        ticks = self._answering.ticks(question)
        box = QuestionBox(question, ticks, canvas.safe, canvas.zoom, canvas.finger, scrolled)
        self.scroller.limit(box.hidden)
        return box

    def step(self, ticks: int) -> None:
        """Pause, and go one tick on or back."""
        self.moving, self.session.replay.header.aided = False, True
        if ticks > 0:
            self.tick()
        else:
            self.take_seats(self.session.rewound(self.session.run.tick - 1))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.cabinet.screens.top is not self:
            return
        if self._has_deck:
            self._draw_for_fingers(canvas)
        elif self.cabinet.input.pointer_in_use:
            self._mouse.draw(canvas, self.session)

    def control(self, device: Hashable, control: str) -> bool:
        if control in (PAUSE_KEYS if device == KEYBOARD else PAUSE_PAD_BUTTONS):
            self.interrupt()
        elif question := self.session.run.question:
            fixed = (MENU_KEYS if device == KEYBOARD else MENU_PAD_BUTTONS).get(control)
            devices = self.cabinet.input.devices
            own = devices.game_button(device, control)
            if own and own in DIRECTIONS:
                devices.hold(device, control)
            else:
                # A game may have given Space to another button.
                own = devices.menu_button(device, control) if own is not Button.A else own
            if button := fixed or own:
                self._answering.press(question, button)
        else:
            self.cabinet.input.devices.press(device, control)
        return True

    def point(self, action: str, x: float, y: float, pointer: Hashable) -> bool:
        canvas, session = self.cabinet.blank(), self.session
        question, box = session.run.question, self.question_box
        if canvas.style.has_touch_controls:
            if action == "down" and (
                question or canvas.in_window(*self._pause_button(canvas)).holds(x, y)
            ):
                return False
            if question and action == "move":
                # A thumb that was steering must not move the selection.
                return False
            deck = self._deck(canvas)
            return self._touch.point(action, (x, y), pointer, deck, self.cabinet.ratio, session)
        if question and not action.endswith("up") and button_at(canvas, session, x, y) != MENU:
            self._answering.point(question, action, x, y, box.options if box else {})
        elif self._mouse.point(action, x, y, canvas, session):
            self.interrupt()
        return True

    @property
    def _has_deck(self) -> bool:
        """A lone player who takes up a gamepad gets the whole screen back."""
        router = self.cabinet.input
        is_wanted = router.pointer_in_use or router.devices.seating.people > 1
        return self.cabinet.style.has_touch_controls and is_wanted

    def _deck(self, canvas: Canvas) -> Deck:
        width, height = self.session.entry.game.size
        deck = deck_for(self._scheme, (width, height), canvas.safe, self.cabinet.ratio)
        if self._laid_out and deck.keys != self._laid_out.keys:
            # The phone has turned, and the controls have gone from under the thumbs.
            self._touch.reset()
        self._laid_out = deck
        return deck

    def _draw_for_fingers(self, canvas: Canvas) -> None:
        answering, touch = self._answering, self._touch
        if not (question := self.session.run.question):
            pointer = self.cabinet.input.devices.pointer
            slid = pointer[0] / self.session.entry.game.size[0] if pointer else 0.5
            draw_deck(canvas, self._deck(canvas), self._scheme, touch.held, touch.leans, slid)
        elif not question.options:
            go_on = partial(answering.press, question, Button.A)
            canvas.spot((0, 0, canvas.width, canvas.height), go_on, name="go on")
        elif self.question_box:
            for index, area in self.question_box.options.items():
                choose, select = (
                    partial(act, question, index) for act in (answering.choose, answering.select)
                )
                canvas.spots.append(Spot(area, choose, select, question.options[index]))
        left, top, side, _ = button = self._pause_button(canvas)
        x = left + side // 2 if top else left + side - 12 if left else 12
        canvas.image(Frame("pad_menu", 0, 2), x, top + 12, alpha=0.8)
        canvas.spot(button, self.interrupt, name="pause")

    def _pause_button(self, canvas: Canvas) -> Area:
        deck = self._deck(canvas)
        # A question's options take the place of the keys.
        keys = () if self.session.run.question else deck.keys.values()
        taken = tuple(map(canvas.from_window, (deck.game, *keys)))
        size = int(canvas.width), int(canvas.height)
        return *pause_corner(taken, size, canvas.finger), canvas.finger, canvas.finger
