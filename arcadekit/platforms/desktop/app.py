"""Opening the cabinet in a window, and closing it with everything saved."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from threading import current_thread, main_thread

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.platform import Platform
from arcadekit.cabinet.screen import Screen
from arcadekit.platforms.desktop import media
from arcadekit.platforms.desktop.atlas import ArcadeAtlas
from arcadekit.platforms.desktop.display import graphics_errors, import_arcade
from arcadekit.platforms.desktop.folder import report
from arcadekit.platforms.desktop.storage import FolderStorage

PICKER_SIZE = (960, 640)


def open_window(
    first: Callable[[Cabinet], Screen],
    title: str = "arcadekit",
    size: tuple[int, int] = PICKER_SIZE,
    *,
    fullscreen: bool = False,
    mute: bool = False,
    kind: type[Cabinet] = Cabinet,
) -> None:
    """Show the screen that `first` makes until the player quits."""
    if current_thread() is main_thread():
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    storage, atlas = FolderStorage(), ArcadeAtlas()
    cabinet = kind(Platform(storage, media, atlas, report=report), size)
    if fullscreen:
        cabinet.settings.change("fullscreen", True, remember=False)
    # Nearly all that starting up makes lives to the end, so collections now would only cost time.
    gc.disable()
    try:
        cabinet.screens.push(first(cabinet))
        # A game that cannot even start says so before a window opens.
        cabinet.update(0)
        with graphics_errors():
            import_arcade(mute)
            from arcadekit.platforms.desktop.window import Window

            window = Window(cabinet, storage, atlas, title, mute)
        # Scanning all that again would be most of each later collection's pause.
        gc.freeze()
        gc.enable()
        window.run_until_quit()
    finally:
        gc.enable()
        with closing(storage):
            cabinet.close()
