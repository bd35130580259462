"""Opening the cabinet in a window, and closing it with everything saved."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from threading import current_thread, main_thread

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.platform import Online, Platform
from arcadekit.cabinet.screen import Screen
from arcadekit.catalog import Entry
from arcadekit.catalog.addresses import Addresses
from arcadekit.platforms.desktop import media
from arcadekit.platforms.desktop.atlas import ArcadeAtlas
from arcadekit.platforms.desktop.display import graphics_errors, import_arcade, need_display
from arcadekit.platforms.desktop.folder import report
from arcadekit.platforms.desktop.languages import translations
from arcadekit.platforms.desktop.storage import FolderStorage
from arcadekit.platforms.desktop.web_socket import ThreadedSocket

PICKER_SIZE = (960, 640)


def open_window(
    first: Callable[[Cabinet], Screen],
    title: str = "arcadekit",
    size: tuple[int, int] = PICKER_SIZE,
    *,
    fullscreen: bool = False,
    mute: bool = False,
    kind: type[Cabinet] = Cabinet,
    addresses: Mapping[Entry, Addresses] | None = None,
    link: str = "",
    language: str | None = None,
) -> None:
    """Show the screen that `first` makes, and open the `link` over it, until the player quits."""
    storage, atlas = FolderStorage(), ArcadeAtlas()
    with _signals_raising() as take_signals, ExitStack() as saving:
        saving.callback(storage.close)
        platform = Platform(storage, media, atlas, report=report, save_file=storage.hand_over)
        platform.translations = translations()
        if addresses:
            platform.online = Online(
                ThreadedSocket,
                relay_of=lambda entry: addresses.get(entry, Addresses()).relay,
                page_of=lambda entry: addresses.get(entry, Addresses()).url,
            )
        cabinet = kind(platform, size)
        saving.callback(cabinet.close)
        if fullscreen:
            cabinet.settings.change("fullscreen", True, remember=False)
        if language:
            cabinet.settings.change("language", language, remember=False)
        # Start-up makes almost no garbage, so collecting during it would only cost time.
        gc.disable()
        saving.callback(gc.enable)
        cabinet.screens.push(first(cabinet))
        if link:
            from arcadekit.cabinet.screens.open_file import open_link

            open_link(cabinet, link)
        # A game that cannot even start says so before a window opens.
        cabinet.update(0)
        with graphics_errors():
            import_arcade(mute)
            need_display()
            from arcadekit.platforms.desktop.window import Window

            window = Window(cabinet, storage, atlas, title, mute)
        if platform.online:
            platform.online.copy_text = window.set_clipboard_text
        # On macOS, opening the window replaced our signal handlers.
        take_signals()
        # Leave start-up's objects out of later collections, which keeps their pauses short.
        gc.freeze()
        saving.callback(gc.unfreeze)
        gc.enable()
        window.run_until_quit(saving.close)


@contextmanager
def _signals_raising() -> Iterator[Callable[[], None]]:
    """In this block SIGINT and SIGTERM raise exceptions, so that everything is saved on exit."""
    numbers = (signal.SIGINT, signal.SIGTERM) if current_thread() is main_thread() else ()
    before = {number: signal.getsignal(number) or signal.SIG_DFL for number in numbers}

    def take() -> None:
        for number, handler in before.items():
            signal.signal(number, _exit if number == signal.SIGTERM else handler)

    take()
    try:
        yield take
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _exit(number: int, frame: object) -> None:
    sys.exit(128 + number)
