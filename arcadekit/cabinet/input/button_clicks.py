"""Turns a click or a tap on one of a run's buttons into input that a replay can hold."""

from collections.abc import Hashable
from math import hypot

from arcadekit.cabinet.input.devices import POINTER, Devices
from arcadekit.cabinet.session import Session
from arcadekit.core.game import buttons_of
from arcadekit.core.maths import clamp
from arcadekit.core.push_buttons import PushButton
from arcadekit.render.drawing import Rect


class ButtonClicks:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._taken: dict[Hashable, str | None] = {}
        """The pointers that the game is not to hear of, each with the key that it holds down."""
        self.hovered: PushButton | None = None

    def reset(self) -> None:
        self._taken.clear()
        self.hovered = None

    def point(
        self,
        action: str,
        at: tuple[float, float],
        pointer: Hashable,
        session: Session,
        place: Rect,
        least_side: float,
    ) -> bool:
        """Returns True if that uses the event up. A button answers over at least `least_side`."""
        if action == "down":
            self._let_go(pointer)
        elif pointer in self._taken:
            if action in ("up", "cancel"):
                self._let_go(pointer)
            return True
        buttons = buttons_of(session.run.game)
        if session.run.question or not buttons.made:
            return False
        button = self.hovered = _button_at(at, session, place, least_side)
        # While A presses the selected button, a click that misses must not count as A.
        if action != "down" or not (button or buttons.selected):
            return False
        self._taken[pointer] = None
        if button and button.enabled and button.key:
            self._taken[pointer] = name = str(button.key.name)
            self._devices.press(POINTER, name)
        elif button and button.enabled:
            # People at one device share its mouse, so a button that is one seat's counts for them.
            is_here = button.seat in range(self._devices.seating.people)
            person = (button.seat or 0) if is_here else 0
            self._devices.click(person, (button.x, button.y))
        return True

    def _let_go(self, pointer: Hashable) -> None:
        if name := self._taken.pop(pointer, None):
            self._devices.release(POINTER, name)


def area_of(button: PushButton, size: tuple[int, int], place: Rect) -> Rect:
    """Where the button is in the window, when a game of this size is shown at `place`."""
    zoom = place.width / size[0]
    left = place.left + (button.x - button.w / 2) * zoom
    bottom = place.bottom + (button.y - button.h / 2) * zoom
    return Rect(left, bottom, button.w * zoom, button.h * zoom)


def _button_at(
    at: tuple[float, float], session: Session, place: Rect, least_side: float
) -> PushButton | None:
    x, y = at
    near = []
    # Of two that overlap, the later one is drawn on top.
    for button in reversed(buttons_of(session.run.game).made):
        left, bottom, width, height = area_of(button, session.entry.game.size, place)
        off_x = abs(x - clamp(x, left, left + width))
        off_y = abs(y - clamp(y, bottom, bottom + height))
        is_in_reach = 2 * off_x <= max(0, least_side - width)
        is_in_reach &= 2 * off_y <= max(0, least_side - height)
        if button.alive and is_in_reach:
            near.append((hypot(off_x, off_y), button))
    return min(near, key=lambda pair: pair[0])[1] if near else None
