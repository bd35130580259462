"""A run with people in its seats."""

from collections.abc import Hashable
from functools import partial
from math import ceil

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.ghost import is_waiting
from arcadekit.cabinet.input.answering import Answering
from arcadekit.cabinet.input.bindings import Bindings
from arcadekit.cabinet.input.button_clicks import ButtonClicks, area_of
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.input.hints import ControlNames
from arcadekit.cabinet.input.labels import Labels
from arcadekit.cabinet.input.mouse import Mouse, button_at
from arcadekit.cabinet.input.router import MENU_KEYS, MENU_PAD_BUTTONS
from arcadekit.cabinet.screens.run_screen import RunScreen
from arcadekit.cabinet.screens.touch_play import TouchPlay
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.pad_icons import MENU
from arcadekit.cabinet.ui.question_panel import QuestionPanel
from arcadekit.core.controls import DIRECTIONS
from arcadekit.core.game import buttons_of
from arcadekit.core.pad import TICKS_PER_SECOND, Button
from arcadekit.core.text import Text, joined
from arcadekit.render.color_roles import bright
from arcadekit.render.drawing import Rect

PAUSE_KEYS = ("p", "escape")
PAUSE_PAD_BUTTONS = ("start", "back")
COUNT_FROM = 3


class LiveRun(RunScreen):
    """Turns input into pads, and time into ticks. What becomes of the run is up to a subclass."""

    is_answered_here = True
    seconds_a_count = 0.5

    def __init__(self, cabinet: Cabinet, session: Session) -> None:
        super().__init__(cabinet, session)
        self._mouse = Mouse(cabinet.input.devices)
        self._clicks = ButtonClicks(cabinet.input.devices)
        self._touch_play = TouchPlay(cabinet, session)
        self._answering = Answering(cabinet.input.devices, cabinet.blank)
        self._count_in_seconds = 0.0
        self._was_upright = cabinet.blank().is_upright
        self._just_shown = True
        self._drawn_place: Rect | None = None
        self.take_seats(session)

    def take_seats(self, session: Session) -> None:
        self.session = session
        cabinet, game = self.cabinet, session.entry.game
        self._touch_play.release_all()
        self._touch_play = TouchPlay(cabinet, session)
        labels = Labels(Bindings(cabinet.settings, game), cabinet.platform.key_label)
        names = ControlNames(cabinet.input, labels, self._touch_play.controls)
        with session.guard():
            self.seat_people(names)

    def seat_people(self, names: ControlNames) -> None:
        session, devices = self.session, self.cabinet.input.devices
        # People take the first seats, so a seat's number is its person's.
        session.presenter.name_control = names.name
        people, to_world = session.replay.header.people, session.presenter.camera.to_world
        session.match.seat(*devices.seat(session.entry.game, people, to_world))

    def open_menu(self) -> None:
        """The player has asked for the menu."""
        self.interrupt()

    def shown(self) -> None:
        self._mouse.reset()
        self._clicks.reset()
        self._touch_play.start_afresh()
        self._just_shown = True
        self._was_upright = self.cabinet.blank().is_upright

    def count_in(self) -> None:
        """Hold the run still for a count, so that the player can find the controls again."""
        if not is_waiting(self.session.run):
            self._count_in_seconds = COUNT_FROM * self.seconds_a_count

    @property
    def count(self) -> int:
        """The number that the count-in has reached, or 0 in play."""
        return ceil(self._count_in_seconds / self.seconds_a_count)

    def status(self) -> str:
        if self.count:
            return Text("Get ready")
        translate = self.cabinet.language.translate
        playing = Text("Playing {game}", game=self.session.entry.game.title)
        if question := self.session.run.question:
            option = question.options[question.selected] if question.options else ""
            return joined(": ", map(translate, (question.speaker, question.title, option)))
        if button := buttons_of(self.session.run.game).selected:
            return joined(": ", (playing, translate(str(button.text))))
        return playing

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
            self._touch_play.start_afresh()
        if before and (before is not run.question or before.selected != selected):
            self.cabinet.speaker.play("move" if before is run.question else "select")

    def place(self, canvas: Canvas) -> Rect:
        return self._touch_play.game_place if self._touch_play.is_shown else super().place(canvas)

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
        self._drawn_place = self.place(canvas)
        if self.cabinet.screens.top is not self:
            return
        if self._touch_play.is_shown:
            self._touch_play.draw(canvas, self.open_menu)
        elif self.cabinet.input.pointer_in_use:
            self._mouse.draw(canvas, self.session)
            self._draw_hover(canvas)
        if self.count:
            self.draw_count(canvas)

    def draw_count(self, canvas: Canvas) -> None:
        left, top, right, bottom = canvas.from_window(self.place(canvas))
        y = top + (bottom - top) // 4
        color = bright(canvas.colors.accent)
        with canvas.outlined():
            canvas.text(str(self.count), (left + right) // 2, y, color, scale=4)

    def control(self, device: Hashable, control: str) -> bool:
        question = self.session.run.question
        is_cancel = control == "escape" and question is not None and question.can_cancel
        if control in (PAUSE_KEYS if device == KEYBOARD else PAUSE_PAD_BUTTONS) and not is_cancel:
            self.open_menu()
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
        if self._goes_to_buttons(canvas, action, (x, y), pointer):
            return True
        if canvas.style.has_touch_controls:
            return self._touch_play.point(action, (x, y), pointer)
        if question and not action.endswith("up") and button_at(canvas, session, x, y) != MENU:
            # The question's panel has spots of its own.
            return False
        if self._mouse.point(action, x, y, canvas, session):
            self.open_menu()
        return True

    def _goes_to_buttons(
        self, canvas: Canvas, action: str, at: tuple[float, float], pointer: Hashable
    ) -> bool:
        """Offer a pointer's event to the game's own buttons. The cabinet's controls lie on top."""
        session, clicks = self.session, self._clicks
        if action == "down" and buttons_of(session.run.game).made:
            if canvas.style.has_touch_controls:
                is_covered = self._touch_play.is_on_control(at)
            else:
                is_covered = button_at(canvas, session, *at) is not None
            if is_covered:
                return False
        finger = canvas.finger * canvas.zoom
        # A touch that brings the controls back also moves the game, but was aimed before that.
        place = self._drawn_place or self.place(canvas)
        return clicks.point(action, at, pointer, session, place, finger)

    def _draw_hover(self, canvas: Canvas) -> None:
        button, run = self._clicks.hovered, self.session.run
        if button and button.alive and button.enabled and not run.question:
            area = area_of(button, self.session.entry.game.size, self.place(canvas))
            left, top, right, bottom = canvas.from_window(area)
            canvas.box(left, top, right - left, bottom - top, canvas.colors.fill, 0.2)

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
