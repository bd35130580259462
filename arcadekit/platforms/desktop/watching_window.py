"""A window that only shows frames, at the game's pace, for a program that has a loop of its own."""

from collections.abc import Callable, Sequence
from time import monotonic, sleep
from typing import Any

from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.platforms.desktop import media
from arcadekit.platforms.desktop.atlas import ArcadeAtlas
from arcadekit.platforms.desktop.display import (
    graphics_errors,
    import_arcade,
    make_current,
    need_display,
)
from arcadekit.render.drawing import Rect
from arcadekit.render.packer import Packer
from arcadekit.render.shots import Shot


class WatchingWindow:
    """It opens at the first frame. Once it has been closed, frames are dropped and cost no time."""

    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self._title, self._size = title, size
        self._window: Any = None
        self._is_closed = False
        self._due = 0.0

    def show(self, shots_at: Callable[[Rect], Sequence[Shot]]) -> None:
        if self._is_closed:
            return
        window = self._window or self._open()
        make_current(window)
        size = window.get_size()
        self._stage.draw(self._packer.pack(shots_at(Rect(0, 0, *size).fit(self._size)), size))
        self._due = max(self._due + 1 / TICKS_PER_SECOND, monotonic())
        sleep(max(self._due - monotonic(), 0))
        window.flip()
        window.dispatch_events()
        if self._is_closed:
            window.close()

    def close(self) -> None:
        if self._window and not self._is_closed:
            self._window.close()
        self._is_closed = True

    def _open(self) -> Any:
        with graphics_errors():
            import_arcade(mute=True)
            need_display()
            import arcade

            from arcadekit.platforms.desktop.stage import Stage

            self._window = arcade.Window(
                *self._size, self._title, resizable=True, antialiasing=False
            )
        self._window.push_handlers(on_close=self._note_closing)
        atlas = ArcadeAtlas()
        self._stage, self._packer = Stage(atlas), Packer(atlas, media)
        return self._window

    def _note_closing(self) -> bool:
        self._is_closed = True
        return True
