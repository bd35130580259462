"""Starting Arcade, with a plain message for each way that can fail."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from io import StringIO
from typing import Any

from arcadekit.core.errors import UserError

_NO_OPENGL = (
    "arcadekit needs OpenGL 3.3, and this computer does not offer it. Update the graphics "
    "driver, or on Debian: sudo apt-get install libgl1 libegl1 libgl1-mesa-dri"
)
_NO_DISPLAY = (
    "There is no display to open a window on. Run this from a desktop or under xvfb-run, "
    "or play with no window: arcadekit sim GAME"
)


@contextmanager
def graphics_errors() -> Iterator[None]:
    """Wrap the import of Arcade and the opening of a window in this."""
    try:
        yield
    except Exception as error:
        # By name, because the modules that define these may be the ones that failed to import.
        kind = type(error).__name__
        if kind == "NoSuchDisplayException":
            raise UserError(_NO_DISPLAY) from None
        if kind in ("ContextException", "NoOpenGLException", "NoSuchConfigException") or (
            isinstance(error, ImportError) and "Library" in str(error)
        ):
            raise UserError(f"{_NO_OPENGL} ({error})") from None
        raise


def import_arcade(mute: bool, headless: bool = False) -> None:
    """Import Arcade, and hide the errors that ALSA prints if there is no sound device.

    Only the first import settles whether there is sound and a display.
    """
    added = headless and "ARCADE_HEADLESS" not in os.environ
    if added:
        os.environ["ARCADE_HEADLESS"] = "1"
    try:
        with _stderr_hidden():
            import pyglet

            if mute:
                pyglet.options.audio = ("silent",)
            if "PYGLET_DEBUG_GL" not in os.environ:
                # Asking for errors after every OpenGL call doubles what a call costs.
                pyglet.options.debug_gl = False
            import arcade  # noqa: F401
    finally:
        if added:
            del os.environ["ARCADE_HEADLESS"]


def need_display() -> None:
    """Refuse to go on if Arcade was imported headless, since its window would be invisible."""
    if sys.modules["arcade"].headless:
        raise UserError(_NO_DISPLAY)


def has_display() -> bool:
    if sys.platform != "linux":
        return True
    if os.environ.get("DISPLAY"):
        with suppress(ImportError):
            from pyglet.libs.x11 import xlib

            xlib.XInitThreads()
            if display := xlib.XOpenDisplay(None):
                xlib.XCloseDisplay(display)
                return True
    return False


def make_current(window: Any) -> None:
    """Have Arcade draw with this window's context. Offscreen pictures use another context."""
    import arcade
    from pyglet import gl

    if gl.current_context is not window.context:
        window.switch_to()
    arcade.set_window(window)
    arcade.ArcadeContext.activate(window.ctx)


@contextmanager
def _stderr_hidden() -> Iterator[None]:
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    stderr, nowhere, said = os.dup(2), os.open(os.devnull, os.O_WRONLY), StringIO()
    try:
        os.dup2(nowhere, 2)
        with redirect_stderr(said):
            yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(nowhere)
        if isinstance(sys.exception(), SystemExit):
            print(said.getvalue(), end="", file=sys.stderr)
