"""Starting Arcade, with a plain message for each way that can fail."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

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


def import_arcade(mute: bool) -> None:
    """Import Arcade, which opens the sound device, without ALSA's page of text if there is none."""
    if mute:
        os.environ["PYGLET_AUDIO"] = "silent"
    with _stderr_hidden():
        import pyglet

        if "PYGLET_DEBUG_GL" not in os.environ:
            # Asking for errors after every OpenGL call doubles what a call costs.
            pyglet.options.debug_gl = False
        import arcade  # noqa: F401


@contextmanager
def _stderr_hidden() -> Iterator[None]:
    if sys.platform != "linux":
        yield
        return
    stderr, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(nowhere)
