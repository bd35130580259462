"""The real window: feeds a Cabinet time and input, and shows and plays what it makes."""

import sys
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from math import floor
from pathlib import Path
from threading import Thread
from time import perf_counter, process_time
from typing import TYPE_CHECKING, Any

import arcade
import pyglet
from PIL.Image import Image

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.platform import Output
from arcadekit.core.errors import UserError
from arcadekit.core.text import Text
from arcadekit.files import fresh_name, write_whole
from arcadekit.platforms.desktop.atlas import ArcadeAtlas
from arcadekit.platforms.desktop.crt import Crt
from arcadekit.platforms.desktop.display import make_current
from arcadekit.platforms.desktop.gamepads import Gamepads
from arcadekit.platforms.desktop.keyboard import Layout, key_name, symbol_by_place
from arcadekit.platforms.desktop.loop import run_loop
from arcadekit.platforms.desktop.media import read_image
from arcadekit.platforms.desktop.stage import Stage
from arcadekit.platforms.desktop.storage import FolderStorage
from arcadekit.render.assets import COMMON, IMAGE_TYPES

if TYPE_CHECKING:
    from arcadekit.platforms.desktop.audio import Audio

SCREEN_SHARE = 0.86
"""Leaves room for a title bar and a task bar."""


def window_size(wanted: tuple[int, int], screen: tuple[float, float]) -> tuple[int, int]:
    """The largest whole multiple of `wanted` that fits the screen, or a fraction if none does."""
    room = min(screen[0] / wanted[0], screen[1] / wanted[1]) * SCREEN_SHARE
    scale = floor(room) if room >= 1 else room
    return max(1, round(wanted[0] * scale)), max(1, round(wanted[1] * scale))


class Window(arcade.Window):
    def __init__(
        self, cabinet: Cabinet, storage: FolderStorage, atlas: ArcadeAtlas, title: str, mute: bool
    ) -> None:
        self.cabinet, self._storage = cabinet, storage
        self._shown: Output | None = None
        self._cost = 0.0
        self._layout, self._last_key = Layout(), ""
        self._running = False
        screen = pyglet.display.get_display().get_default_screen()
        # A window's size is in points. A screen's is in points on macOS, and else in pixels.
        on_mac = sys.platform == "darwin"
        ratio = 1 if on_mac else screen.get_scale()
        width, height = window_size(cabinet.size, (screen.width / ratio, screen.height / ratio))
        # On macOS pyglet centres the window. Arcade would misplace it, taking pixels for points.
        super().__init__(
            width, height, title, resizable=True, antialiasing=False, vsync=True,
            center_window=not on_mac, enable_polling=False,
        )  # fmt: skip
        # Arcade's own loop would run a stall as a burst of ticks.
        pyglet.clock.unschedule(self._dispatch_frame)
        self._show_icon()
        self._stage = Stage(atlas)
        self._crt: Crt | None = None
        self._mute = mute
        self._audio: Audio | None = None
        self._gamepads = Gamepads(cabinet)
        self._interval = 1 / _refresh_rate(screen)
        self._last_beat = self._due = perf_counter()
        self._layout.read(self)
        cabinet.platform.key_label = self._layout.label
        self._measure()

    def run_until_quit(self, save: Callable[[], None]) -> None:
        """`save` is called only if the system ends the process, so that this never returns."""
        pyglet.clock.schedule_once(self._beat, 0)
        self._running = True
        try:
            run_loop(self.on_close, save)
        finally:
            self._running = False
            pyglet.clock.unschedule(self._beat)
            self._gamepads.close()
            if self._audio:
                self._audio.close()
            self.close()

    def _beat(self, _: float) -> None:
        """Make one frame, and schedule the next at the display's refresh rate."""
        if not self._running:
            return
        make_current(self)
        started, cpu_before = perf_counter(), process_time()
        seconds, self._last_beat = started - self._last_beat, started
        if output := self.cabinet.frame(seconds, self._cost):
            self._present(output)
            self._cost = process_time() - cpu_before
        elif not self.cabinet.screens:
            self.on_close()
        self._due = max(self._due + self._interval, perf_counter())
        # pyglet counts the delay from when it called this.
        pyglet.clock.schedule_once(self._beat, self._due - started)

    def _present(self, output: Output) -> None:
        if output.fullscreen != self.fullscreen:
            self.set_fullscreen(output.fullscreen)
            # On X11 that makes a new window, which gets no release for a key held in the old one.
            self._forget_keys()
            self._show_icon()
            self._measure()
        if output.drawing:
            self._shown = output
            self.on_expose()
        if not (self._audio or self._mute):
            # The decoders are slow to import, and the first picture need not wait for them.
            from arcadekit.platforms.desktop.audio import Audio

            self._audio = Audio(self._storage.tell)
            self._last_beat = perf_counter()
        if output.preload:
            self._preload(output.preload)
        if self._audio:
            self._audio.play(output.sounds, output.music, output.voices)

    def _preload(self, paths: list[Path]) -> None:
        if self._audio:
            self._audio.forget_changed()
        for path in paths:
            # A bad file is reported if the game ever uses it.
            with suppress(UserError):
                if path.suffix.lower() in IMAGE_TYPES:
                    read_image(path)
                elif self._audio:
                    self._audio.load(path)
        self._last_beat = perf_counter()

    def _show_icon(self) -> None:
        icon = read_image(COMMON.image_path("icon"))
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))

    def _measure(self) -> None:
        """The cabinet works in real pixels, so that its letters are even on a dense screen."""
        width, height = self.get_framebuffer_size()
        self.cabinet.size = (max(1, width), max(1, height))

    def _point(self, action: str, x: float, y: float) -> None:
        self.cabinet.input.point(action, x * self.scale, y * self.scale)

    def _forget_keys(self) -> None:
        # X11 would take a held key's next press for a repeat, and swallow it.
        getattr(self, "pressed_keys", set()).clear()
        self.cabinet.input.release_all()

    def _screenshot(self) -> None:
        path = self._storage.folder / "screenshots" / fresh_name("arcadekit", ".png")

        def save(image: Image) -> None:
            png = BytesIO()
            image.save(png, "PNG")
            try:
                write_whole(path, png.getvalue())
                self._storage.tell(Text("Screenshot saved as {path}", path=path))
            except OSError as error:
                self._storage.tell_of_failed_write(path.parent, error)

        if drawing := self._shown and self._shown.drawing:
            make_current(self)
            Thread(target=save, args=(self._stage.picture(drawing),)).start()

    # What pyglet and Arcade call

    def get_pixel_ratio(self) -> float:
        """Always 1: we work in real pixels, and Arcade sometimes applies this ratio twice."""
        return 1.0

    def draw(self, dt: float) -> None:
        """Do nothing. Windows calls this during a drag, and the default shows an empty buffer."""

    def dispatch_event(self, *event: Any) -> None:
        # Ignore the events that arrive while the window is opening or closing.
        if self._running:
            super().dispatch_event(*event)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        # macOS has no symbol for a key such as §.
        self._last_key = "" if symbol is None else key_name(symbol)
        if self._last_key == "f12":
            self._screenshot()
        elif self._last_key:
            self.cabinet.input.press(KEYBOARD, self._last_key)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol is not None:
            self.cabinet.input.release(KEYBOARD, key_name(symbol))

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """X11 only. pyglet's symbol changes with layout and Shift; a key's place does not."""
        text, symbol = super()._event_text_symbol(event)
        return text, symbol_by_place(event.xkey.keycode, symbol)

    def on_text(self, text: str) -> None:
        self._layout.learn(self._last_key, text)
        self._last_key = ""
        self.cabinet.input.type(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._point("move", x, y)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._point("move", x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._point("down" if button == arcade.MOUSE_BUTTON_LEFT else "other down", x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._point("up" if button == arcade.MOUSE_BUTTON_LEFT else "other up", x, y)

    def on_activate(self) -> None:
        self._layout.read(self)

    def on_deactivate(self) -> None:
        self._forget_keys()
        self.cabinet.input.interrupt()

    def on_hide(self) -> None:
        self.cabinet.visible = False
        self.cabinet.input.interrupt()

    def on_show(self) -> None:
        self.cabinet.visible = True

    def on_expose(self) -> None:
        if self._shown and (drawing := self._shown.drawing):
            make_current(self)
            if self._shown.crt:
                self._crt = self._crt or Crt(self.ctx)
                self._crt.draw(self._stage, drawing)
            else:
                self._stage.draw(drawing)
            self.flip()

    def on_resize(self, width: int, height: int) -> None:
        self._measure()

    def on_scale(self, scale: float, dpi: int) -> None:
        self._measure()

    def on_close(self) -> None:
        self._running = False
        pyglet.app.exit()


def _refresh_rate(screen: Any) -> float:
    with suppress(Exception):
        if 30 <= (rate := screen.get_mode().rate) <= 500:
            return float(rate)
    return 60
