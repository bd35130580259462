"""A run with people in its seats."""

from collections.abc import Hashable
from functools import partial
from math import ceil

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.ghost import is_waiting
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
from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.cabinet.ui.question_panel import QuestionPanel
from arcadekit.core.actors import Frame
from arcadekit.core.controls import DIRECTIONS
from arcadekit.core.pad import TICKS_PER_SECOND, Button
from arcadekit.render.drawing import Rect

PAUSE_KEYS = ("p", "escape")
PAUSE_PAD_BUTTONS = ("start", "back")
COUNT_FROM = 3
SECONDS_A_COUNT = 0.5


class LiveRun(RunScreen):
    """Turns input into pads, and time into ticks. What becomes of the run is up to a subclass."""

    is_answered_here = True

    def __init__(self, cabinet: Cabinet, session: Session) -> None:
        super().__init__(cabinet, session)
        self._mouse, self._touch = Mouse(cabinet.input.devices), Touch(cabinet.input.devices)
        self._laid_out: Deck | None = None
        self._answering = Answering(cabinet.input.devices, cabinet.blank)
        self._count_in_seconds = 0.0
        self._was_upright = cabinet.blank().is_upright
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
        self._was_upright = self.cabinet.blank().is_upright

    def count_in(self) -> None:
        """Hold the run still for a count, so that the player can find the controls again."""
        self._count_in_seconds = 0 if is_waiting(self.session.run) else COUNT_FROM * SECONDS_A_COUNT

    @property
    def count(self) -> int:
        """The number that the count-in has reached, or 0 in play."""
        return ceil(self._count_in_seconds / SECONDS_A_COUNT)

    def status(self) -> str:
        if self.count:
            return "Get ready"
        if question := self.session.run.question:
            return ": ".join([question.title, *question.options[question.selected :][:1]])
        return f"Playing {self.session.entry.game.title}"

    def update(self, seconds: float) -> None:
        if not self.moving:
            return
        if self._just_shown:
            # The time before this frame was spent in a menu, which may have been resting.
            self._just_shown, seconds = False, min(seconds, 1 / TICKS_PER_SECOND)
        if self._has_been_turned():
            self.interrupt()
            return
        if self.count:
            self._count_down(seconds)
            return
        speed = self.cabinet.settings.speed_percent / 100
        for _ in range(self.clock.ticks(seconds, speed)):
            self.session.replay.header.aided |= speed < 1
            self.tick()

    def tick(self) -> None:
        run = self.session.run
        before = run.question
        selected = before and before.selected
        self.show_tick()
        if run.question is not before:
            self.cabinet.input.press_guard.screen_changed(broke_in=before is None)
        if before and (before is not run.question or before.selected != selected):
            self.cabinet.speaker.play("menu_move" if before is run.question else "menu_select")

    def place(self, canvas: Canvas) -> Rect:
        return self._deck(canvas).game if self._has_deck else super().place(canvas)

    def draw_question(self, canvas: Canvas, panel: QuestionPanel) -> None:
        answering = self._answering
        self.scroller = panel.scroller
        panel.follows_selection = not self.cabinet.input.pointer_in_use
        panel.draw(canvas, partial(answering.select, panel), partial(answering.choose, panel))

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
        if self.count:
            left, top, right, bottom = canvas.from_window(self.place(canvas))
            y = top + (bottom - top) // 4
            canvas.text(str(self.count), (left + right) // 2, y, "yellow", scale=4)

    def control(self, device: Hashable, control: str) -> bool:
        if control in (PAUSE_KEYS if device == KEYBOARD else PAUSE_PAD_BUTTONS):
            self.interrupt()
        elif panel := self.question_panel:
            fixed = (MENU_KEYS if device == KEYBOARD else MENU_PAD_BUTTONS).get(control)
            devices = self.cabinet.input.devices
            own = devices.game_button(device, control)
            if own and own in DIRECTIONS:
                devices.hold(device, control)
            else:
                # A game may have given Space to another button.
                own = devices.menu_button(device, control) if own is not Button.A else own
            if button := fixed or own:
                self._answering.press(panel, button)
        else:
            self.cabinet.input.devices.press(device, control)
        return True

    def hold(self, device: Hashable, control: str) -> None:
        self.cabinet.input.devices.hold(device, control)

    def point(self, action: str, x: float, y: float, pointer: Hashable) -> bool:
        canvas, session = self.cabinet.blank(), self.session
        question = session.run.question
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
            # The question's panel has spots of its own.
            return False
        if self._mouse.point(action, x, y, canvas, session):
            self.interrupt()
        return True

    def _has_been_turned(self) -> bool:
        """Turning a phone takes the controls from under the player's thumbs."""
        canvas = self.cabinet.blank()
        is_turned = canvas.is_upright != self._was_upright
        self._was_upright = canvas.is_upright
        return is_turned and canvas.style.has_touch_controls and self.cabinet.screens.top is self

    def _count_down(self, seconds: float) -> None:
        self._count_in_seconds = max(0, self._count_in_seconds - seconds)
        if self.count > 1:
            # Presses are thrown away until the last count, or they would all land on one tick.
            for seat in range(self.session.replay.header.people):
                self.cabinet.input.devices.pad(seat)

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
        touch = self._touch
        if not self.session.run.question:
            pointer = self.cabinet.input.devices.pointer
            slid = pointer[0] / self.session.entry.game.size[0] if pointer else 0.5
            draw_deck(canvas, self._deck(canvas), self._scheme, touch.held, touch.leans, slid)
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
