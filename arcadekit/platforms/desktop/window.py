"""The real window: feeds a Cabinet time and input, and shows and plays what it makes."""

import sys
from contextlib import suppress
from io import BytesIO
from math import floor
from threading import Thread
from time import perf_counter, process_time
from typing import Any

import arcade
import pyglet
from PIL.Image import Image

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop.audio import Audio
from arcadekit.platforms.desktop.crt import Crt
from arcadekit.platforms.desktop.files import fresh_name, write_whole
from arcadekit.platforms.desktop.gamepads import Gamepads
from arcadekit.platforms.desktop.keyboard import key_name, printed_labels, symbol_by_place
from arcadekit.platforms.desktop.stage import Stage
from arcadekit.render.assets import COMMON, IMAGE_TYPES, SOUND_TYPES

SCREEN_SHARE = 0.86
"""Leaves room for a title bar and a task bar."""
IDLE_AFTER_SECONDS = 3
IDLE_CPU_SHARE = 0.25
STILL_POLL_SECONDS = 0.05
LONGEST_REST_SECONDS = 0.15
MOST_FILES_PRELOADED = 200


def window_size(wanted: tuple[int, int], screen: tuple[float, float]) -> tuple[int, int]:
    """The largest whole multiple of `wanted` that fits the screen, or a fraction if none does."""
    room = min(screen[0] / wanted[0], screen[1] / wanted[1]) * SCREEN_SHARE
    scale = floor(room) if room >= 1 else room
    return max(1, round(wanted[0] * scale)), max(1, round(wanted[1] * scale))


class Window(arcade.Window):
    def __init__(self, cabinet: Cabinet, title: str, mute: bool) -> None:
        self.cabinet = cabinet
        self._on_show = True
        self._stale = True
        screen = pyglet.display.get_display().get_default_screen()
        # Windows are measured in points, and so are screens, but only on macOS.
        ratio = 1 if sys.platform == "darwin" else screen.get_scale()
        width, height = window_size(cabinet.size, (screen.width / ratio, screen.height / ratio))
        super().__init__(
            width, height, title, resizable=True, antialiasing=False, vsync=True,
            center_window=True, enable_polling=False,
        )  # fmt: skip
        # Arcade's own loop would run a stall as a burst of ticks.
        pyglet.clock.unschedule(self._dispatch_frame)
        self._show_icon()
        self._stage = Stage(self.ctx)
        self._crt: Crt | None = None
        self._audio = None if mute else Audio()
        self._gamepads = Gamepads(cabinet)
        self._interval = 1 / _refresh_rate(screen)
        self._last_frame = self._due = self._rest_until = perf_counter()
        labels = printed_labels(self._x_display) if hasattr(self, "_x_display") else {}
        cabinet.key_label = lambda name: labels.get(name) or name.replace("_", " ").capitalize()
        cabinet.size = self.get_size()

    def run_until_quit(self) -> None:
        pyglet.clock.schedule_once(self._beat, 0)
        try:
            pyglet.app.run(None)
        finally:
            pyglet.clock.unschedule(self._beat)
            if self._audio:
                self._audio.close()
            self.close()

    def _beat(self, _: float) -> None:
        """Comes at the display's rate. Any input ends a rest, so a press never waits for one."""
        started = perf_counter()
        if started >= self._rest_until or self.cabinet.idle_seconds == 0:
            self._frame()
        self._due = max(self._due + self._interval, perf_counter())
        # pyglet counts the delay from when it called this.
        pyglet.clock.schedule_once(self._beat, self._due - started)

    def _frame(self) -> None:
        cabinet = self.cabinet
        started, cpu_before = perf_counter(), process_time()
        seconds, self._last_frame = started - self._last_frame, started
        cabinet.update(seconds)
        if not cabinet.screens:
            pyglet.app.exit()
            return
        if cabinet.settings.fullscreen != self.fullscreen:
            self.set_fullscreen(cabinet.settings.fullscreen)
            # On X11 that makes a new window, which gets no release for a key held in the old one.
            self._forget_keys()
            self._show_icon()
        self._warm_up()
        moving = cabinet.moving
        if self._on_show and (moving or self._stale):
            with cabinet.guard():
                self._draw()
                cabinet.frame_seconds += (perf_counter() - started - cabinet.frame_seconds) * 0.1
                self.flip()
        self._stale = moving
        self._sound()

        rest = 0.0
        if not moving or not self._on_show:
            rest = STILL_POLL_SECONDS
        elif cabinet.idle_seconds > IDLE_AFTER_SECONDS and not cabinet.in_play:
            # A demo that nobody is touching gives way, which matters on a software renderer.
            rest = min(LONGEST_REST_SECONDS, (process_time() - cpu_before) / IDLE_CPU_SHARE)
        self._rest_until = started + rest

    def _draw(self) -> None:
        shots, size = self.cabinet.canvas().shots(), self.cabinet.size
        if self.cabinet.settings.crt:
            self._crt = self._crt or Crt(self.ctx)
            self._crt.draw(self._stage, shots, size, self.get_framebuffer_size())
        else:
            self._stage.draw(shots, size)

    def _sound(self) -> None:
        cabinet, settings = self.cabinet, self.cabinet.settings
        sounds, cabinet.sounds = cabinet.sounds, []
        with cabinet.guard():
            music = cabinet.music()
            try:
                if self._audio:
                    self._audio.play(sounds, settings.effects_volume / 10)
                    self._audio.loop(music, settings.music_volume / 10)
            except UserError as error:
                # One game's unreadable sound must not close the picker.
                if not cabinet.survives_crashes:
                    raise
                cabinet.tell(str(error))

    def _warm_up(self) -> None:
        """Read a game's files as it opens, so that none is read in the thick of play."""
        while self.cabinet.warm_up:
            assets = self.cabinet.warm_up.pop()
            if self._audio:
                self._audio.forget_changed()
            for path in assets.paths(IMAGE_TYPES + SOUND_TYPES)[:MOST_FILES_PRELOADED]:
                # A bad file is reported if the game ever uses it.
                with suppress(UserError):
                    if path.suffix.lower() in IMAGE_TYPES:
                        assets.image(path)
                    elif self._audio:
                        self._audio.load(path)
            self._last_frame = perf_counter()

    def _show_icon(self) -> None:
        icon = COMMON.image("icon")
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))

    def _forget_keys(self) -> None:
        # X11 would take a held key's next press for a repeat, and swallow it.
        getattr(self, "pressed_keys", set()).clear()
        self.cabinet.release_all()

    def _screenshot(self) -> None:
        cabinet = self.cabinet
        path = cabinet.saves.folder / "screenshots" / fresh_name("arcadekit", ".png")

        def save(image: Image) -> None:
            png = BytesIO()
            image.save(png, "PNG")
            try:
                write_whole(path, png.getvalue())
                cabinet.saves.notices.append(f"Screenshot saved as {path}")
            except OSError as error:
                cabinet.saves.notices.append(f"Cannot save to {path.parent}: {error.strerror}.")

        with cabinet.guard():
            zoom = self.get_framebuffer_size()[0] / cabinet.size[0]
            image = self._stage.picture(cabinet.canvas().shots(), cabinet.size, zoom)
            Thread(target=save, args=(image,)).start()

    # pyglet's events

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = key_name(symbol)
        if name == "f11":
            self.cabinet.change("fullscreen", not self.cabinet.settings.fullscreen)
        elif name == "f12":
            self._screenshot()
        else:
            self.cabinet.press(KEYBOARD, name)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.cabinet.release(KEYBOARD, key_name(symbol))

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """X11 only. pyglet's symbol changes with layout and Shift; a key's place does not."""
        text, symbol = super()._event_text_symbol(event)
        return text, symbol_by_place(event.xkey.keycode, symbol)

    def on_text(self, text: str) -> None:
        self.cabinet.type(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.cabinet.point("move", x, y)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.cabinet.point("move", x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.cabinet.point("down" if button == arcade.MOUSE_BUTTON_LEFT else "other down", x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.cabinet.point("up" if button == arcade.MOUSE_BUTTON_LEFT else "other up", x, y)

    def on_deactivate(self) -> None:
        self._forget_keys()
        self.cabinet.interrupt()

    def on_hide(self) -> None:
        self._on_show = False
        self.cabinet.interrupt()

    def on_show(self) -> None:
        self._on_show = self._stale = True

    def on_expose(self) -> None:
        self._stale = True

    def on_resize(self, width: int, height: int) -> None:
        self.cabinet.size = (max(1, width), max(1, height))
        self._stale = True

    def on_close(self) -> None:
        pyglet.app.exit()


def _refresh_rate(screen: Any) -> float:
    with suppress(Exception):
        if 30 <= (rate := screen.get_mode().rate) <= 500:
            return float(rate)
    return 60
