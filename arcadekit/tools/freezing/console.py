"""An executable that has no console shows its errors in a window and a log."""

import ctypes
import io
import os
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from arcadekit.platforms.desktop.folder import data_folder

_SHOWN_LINES, _SHOWN_LETTERS = 16, 1500
_LOG_BYTES = 2**20
_ALERT = ("on run words", "display alert (item 1 of words) message (item 2 of words)", "end run")
_ERROR_ON_TOP = 0x10 | 0x10000


@contextmanager
def errors_shown(program: str, title: str) -> Iterator[None]:
    """Turns any failure into an exit status, so that PyInstaller shows no window of its own."""
    log = _open_log(program) if _has_no_console() else None
    if log:
        sys.stdout = sys.stderr = log
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows has a small encoding, and any other letter would raise an error.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    start = log.tell() if log else 0
    try:
        yield
        return
    except SystemExit as outcome:
        status = outcome.code
        if status in (None, 0, 130, 143):
            raise
        if not isinstance(status, int):
            print(status, file=sys.stderr)
            status = 1
    except Exception:
        traceback.print_exc()
        status = 1
    if log:
        log.flush()
        said = Path(log.name).read_bytes()[start:].decode(errors="replace").strip()
        ending = "\n".join(said.splitlines()[-_SHOWN_LINES:])[-_SHOWN_LETTERS:]
        _show(f"{title} has stopped", f"{ending}\n\nThe whole message is in {log.name}")
    sys.exit(status)


def _has_no_console() -> bool:
    if sys.stderr is None:
        return True
    # An app that the Finder starts has its error stream connected to /dev/null.
    return sys.platform == "darwin" and os.path.samestat(os.fstat(2), Path(os.devnull).stat())


def _open_log(program: str) -> io.TextIOWrapper | None:
    """Open the log in the data folder, or in the temporary folder if that fails."""
    for folder in (data_folder() / "logs", Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            file = folder / f"{program}.log"
            if file.is_file() and file.stat().st_size > _LOG_BYTES:
                file.replace(file.with_suffix(".old.log"))
            return file.open("a", buffering=1, encoding="utf-8")
    return None


def _show(title: str, text: str) -> None:
    """Use the system's own dialog if it has one, since the error may be that OpenGL is missing."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, title, _ERROR_ON_TOP)
    elif sys.platform == "darwin":
        script = [word for line in _ALERT for word in ("-e", line)]
        subprocess.run(["/usr/bin/osascript", *script, "--", title, text], check=False)
    else:
        # If no window can open, the error is still in the log.
        with suppress(Exception):
            _show_with_pyglet(title, text)


def _show_with_pyglet(title: str, text: str) -> None:
    import pyglet

    for other in list(pyglet.app.windows):
        other.close()
    window = pyglet.window.Window(760, 480, title)
    label = pyglet.text.Label(text, 16, 464, width=728, anchor_y="top", multiline=True)

    def on_draw() -> None:
        window.clear()
        label.draw()

    window.push_handlers(on_draw)
    pyglet.app.run(1 / 10)
