"""The part of a live run that is for fingers: its controls, its pause button and its headlines."""

from collections.abc import Callable, Hashable

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.touch import Touch
from arcadekit.cabinet.input.touch_controls import touch_controls_for
from arcadekit.cabinet.input.touch_layout import pause_corner, touch_layout_for
from arcadekit.cabinet.screens.headlines import draw_headlines
from arcadekit.cabinet.screens.touch_art import draw_touch_controls
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.cabinet.ui.pad_icons import MENU, draw_pad_icon
from arcadekit.render.drawing import Rect

PAUSE_ICON_INSET = 12


class TouchPlay:
    def __init__(self, cabinet: Cabinet, session: Session) -> None:
        self._cabinet, self._session = cabinet, session
        game, mode = session.entry.game, session.replay.header.mode
        self.controls = touch_controls_for(game, mode, session.view.gestures)
        self._touch: Touch | None = None
        self._pausing: set[Hashable] = set()
        """The fingers that came down on the pause button."""

    @property
    def is_shown(self) -> bool:
        """A lone player who takes up a gamepad gets the whole screen back."""
        router = self._cabinet.input
        is_wanted = router.pointer_in_use or router.devices.seating.people > 1
        return self._cabinet.style.has_touch_controls and is_wanted

    @property
    def game_place(self) -> Rect:
        return self._laid_out().layout.game

    def release_all(self) -> None:
        if self._touch:
            self._touch.release_all()

    def start_afresh(self) -> None:
        """Call it as a menu or a question opens or closes. Waiting thumbs then get to play."""
        self.release_all()
        self._pausing &= set(self._cabinet.input.fingers)
        if self._session.run.question:
            return
        for pointer, at in self._cabinet.input.fingers.items():
            if pointer not in self._pausing:
                self._laid_out().take_up(at, pointer)

    def point(self, action: str, at: tuple[float, float], pointer: Hashable) -> bool:
        """Returns False to leave the finger to the pause button or to a question."""
        if action == "down":
            self._pausing.discard(pointer)
            if self._is_on_pause_button(at):
                self._pausing.add(pointer)
                # If the window has just changed, the new controls have taken this finger up.
                self._laid_out().point("cancel", at, pointer)
        if pointer in self._pausing:
            if action in ("up", "cancel"):
                self._pausing.remove(pointer)
            return False
        if self._session.run.question:
            return False
        touch = self._laid_out()
        if not touch.point(action, at, pointer) and action == "move":
            # It came down as half of a double tap, or before the controls moved.
            touch.take_up(at, pointer)
        return True

    def is_on_control(self, at: tuple[float, float]) -> bool:
        """Whether a finger here is on the pause button, or on or near one of the controls."""
        return self._is_on_pause_button(at) or self._laid_out().is_on_control(at)

    def draw(self, canvas: Canvas, pause: Callable[[], object]) -> None:
        button = self._pause_button(canvas)
        # In a corner the icon keeps to the edge, so that it hides as little as it can.
        left, top, side, _ = button
        if top:
            x = left + side // 2
        else:
            x = left + side - PAUSE_ICON_INSET if left else PAUSE_ICON_INSET
        y = top + PAUSE_ICON_INSET
        if not self._session.run.question:
            draw_touch_controls(canvas, self._laid_out())
            draw_headlines(canvas, self._session, self.game_place, (x, y))
        draw_pad_icon(canvas, MENU, x, y, alpha=0.8)
        canvas.spot(button, pause, name="pause")

    def _laid_out(self) -> Touch:
        """The controls, where they are in the window as it is now."""
        cabinet, session = self._cabinet, self._session
        width, height = session.entry.game.size
        safe, ratio = cabinet.layout.safe, cabinet.ratio
        layout = touch_layout_for(self.controls, (width, height), safe, ratio)
        if self._touch and self._touch.layout == layout:
            return self._touch
        # The window has changed, as it does when a browser's bars slide away.
        self.release_all()
        self._touch = touch = Touch(cabinet.input.devices, session, self.controls, layout, ratio)
        if cabinet.screens and cabinet.screens.top.in_play:
            self.start_afresh()
        return touch

    def _is_on_pause_button(self, at: tuple[float, float]) -> bool:
        canvas = self._cabinet.blank()
        return canvas.in_window(*self._pause_button(canvas)).holds(*at)

    def _pause_button(self, canvas: Canvas) -> Area:
        layout = self._laid_out().layout
        # A question's options take the place of the controls.
        controls = () if self._session.run.question else layout.places.values()
        taken = tuple(map(canvas.from_window, (layout.game, *controls)))
        size = int(canvas.width), int(canvas.height)
        return *pause_corner(taken, size, canvas.finger), canvas.finger, canvas.finger
