"""Runs the game's view beside an episode, for an agent or a person to look at."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcadekit.catalog import Entry
from arcadekit.core.pad import Pad
from arcadekit.core.run import Run
from arcadekit.gym.small_pictures import Painter
from arcadekit.platforms.desktop.watching_window import WatchingWindow
from arcadekit.render.drawing import Rect
from arcadekit.view.view import View, presenter_of


class Pictures:
    def __init__(self, entry: Entry, has_window: bool) -> None:
        self._entry = entry
        self._window = WatchingWindow(entry.game.title, entry.game.size) if has_window else None
        self._painter = Painter()

    def watch(self, run: Run[Any]) -> Callable[..., object]:
        """Returns what plays and shows a tick of this run."""
        self._view: View[Any] = self._entry.view(run)
        self._presenter = presenter_of(self._view)
        return self._step_in_window if self._window else self._view.step

    def small(self, size: tuple[int, int]) -> NDArray[np.uint8]:
        """The game stretched to this size, without its HUD."""
        return self._painter.picture([self._presenter.shot(Rect(0, 0, *size), bare=True)], size)

    def whole(self) -> NDArray[np.uint8]:
        size = self._entry.game.size
        return self._painter.picture([self._presenter.shot(Rect(0, 0, *size))], size)

    def close(self) -> None:
        if self._window:
            self._window.close()

    def _step_in_window(self, *pads: Pad) -> None:
        self._view.step(*pads)
        if self._window:
            self._window.show(lambda place: [self._presenter.shot(place)])
