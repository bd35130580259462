"""The screens that are open."""

from collections.abc import Callable, Iterator

from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.look import Look
from arcadekit.view.easing import EASINGS

SLIDE_SECONDS, SLIDE_PIXELS = 0.25, 26


class Stack(list[Screen]):
    """The screens, from the bottom up. When the stack is empty, the cabinet has quit."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self._changed = changed

    @property
    def top(self) -> Screen:
        return self[-1]

    @property
    def look(self) -> Look:
        return _topmost_look(self)

    def above(self, screen: Screen) -> Screen | None:
        """The screen that lies directly on this one."""
        return None if screen is self.top else self[self.index(screen) + 1]

    def push(self, screen: Screen) -> None:
        self.leave(None, screen)

    def leave(self, screen: Screen | None, then: Screen | None = None) -> None:
        """Close a screen and all the screens above it. `then` is opened in its place."""
        while screen in self:
            self.pop().closed()
        if then:
            self.append(then)
        self._changed()
        if self:
            self.top.shown()

    def running(self) -> Iterator[Screen]:
        """The screens for which time passes, from the top down."""
        is_frozen = False
        for screen in self[::-1]:
            if screen.is_live or not is_frozen:
                yield screen
            is_frozen |= screen.freezes

    def update(self, seconds: float) -> None:
        for screen in self:
            screen.age += seconds
            if screen.scroller:
                screen.scroller.pass_time(seconds)
        # Live screens go first, from the bottom up, so that a match sees its room's latest news.
        live = [screen for screen in self if screen.is_live]
        for screen in live + [screen for screen in self.running() if not screen.is_live]:
            if screen in self:
                screen.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        lowest = max((index for index, screen in enumerate(self) if screen.opaque), default=0)
        for index, screen in enumerate(self[lowest:], lowest):
            canvas.wear(_topmost_look(self[: index + 1]))
            canvas.drop, canvas.spots = 0, []
            if screen is self.top and screen.dims and not screen.opaque:
                canvas.cover(canvas.colors.shade, 0.6)
            if screen.age < SLIDE_SECONDS and not screen.in_play:
                canvas.drop = round(
                    SLIDE_PIXELS * (1 - EASINGS["back"](screen.age / SLIDE_SECONDS))
                )
            screen.draw(canvas)
        canvas.drop = 0


def _topmost_look(screens: list[Screen]) -> Look:
    return next((screen.look for screen in reversed(screens) if screen.look), Look())
