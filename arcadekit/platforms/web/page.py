"""Joins the cabinet to the page's script, which calls the methods of Page."""

import gc
import json
from collections.abc import Callable
from functools import wraps
from itertools import count
from time import perf_counter
from traceback import format_exception
from typing import Any, Concatenate, ParamSpec, TypeAlias

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.crash_text import crash_text
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.languages import Translations
from arcadekit.cabinet.platform import MOST_FILE_BYTES, Online, Output, Platform
from arcadekit.cabinet.storage import Record
from arcadekit.core.errors import UserError
from arcadekit.core.text import Text
from arcadekit.files import fresh_name
from arcadekit.match.crash import Crash
from arcadekit.match.setup import Setup
from arcadekit.platforms.web import media
from arcadekit.platforms.web.atlas import PageAtlas
from arcadekit.platforms.web.catalogues import PageCatalogues
from arcadekit.platforms.web.host import Host
from arcadekit.platforms.web.packing import pack
from arcadekit.platforms.web.plan import known_as, load_games, plan
from arcadekit.platforms.web.storage import PageStorage
from arcadekit.platforms.web.web_socket import PageSocket
from arcadekit.render.language import ENGLISH
from arcadekit.replay.replay import SUFFIX

LANGUAGE_WAIT_SECONDS = 5.0
"""How long the first frame may wait for its language. It is then drawn in English."""

P = ParamSpec("P")
_Method: TypeAlias = Callable[Concatenate["Page", P], None]


def _called_by_script(method: _Method[P]) -> _Method[P]:
    """An error ends the game with a message, and the calls that follow do nothing."""

    @wraps(method)
    def guarded(page: "Page", /, *args: P.args, **options: P.kwargs) -> None:
        if not page.stopped:
            try:
                method(page, *args, **options)
            except (Exception, SystemExit) as error:
                page.stop(error)

    return guarded


class Page:
    def __init__(self, host: Host) -> None:
        self.stopped = False
        self._host = host
        self._storage, self._atlas = PageStorage(host), PageAtlas(host)
        self._catalogues = PageCatalogues(host)
        self._language = ENGLISH
        self._patience = LANGUAGE_WAIT_SECONDS
        self._labels: dict[str, str] = {}
        self._shown: dict[str, tuple[Any, ...]] = {}
        self._sockets: dict[int, PageSocket] = {}
        self._socket_numbers = count()
        self._cost = 0.0
        self._start()

    @_called_by_script
    def _start(self) -> None:
        self._entries = load_games()
        host = self._host
        platform = Platform(
            self._storage,
            media,
            self._atlas,
            self._label,
            can_quit=False,
            can_go_fullscreen=host.can_go_fullscreen,
            share_link=host.share_link if host.can_share_links else None,
            save_file=host.save_file,
            pick_file=host.pick_file,
        )
        catalogues = self._catalogues
        platform.translations = Translations(
            host.languages.split(","), catalogues.read, catalogues.name_of
        )
        if any(relays := plan()["relays"]):
            platform.online = Online(
                self._open_socket,
                relay_of=dict(zip(self._entries, relays, strict=True)).get,
                page_of=lambda entry: host.address or None,
                show_in_address=host.show_in_address,
                update=host.update,
            )
        self.cabinet = Cabinet(platform)
        # The settings have just been asked for, and this is answered after them.
        self._storage.read("settings/language", lambda _: catalogues.allow_downloads())
        self.cabinet.input.by_touch = host.by_touch
        self._open_first_screen()
        host.accept_links_and_files(MOST_FILE_BYTES + 1)
        # What exists now lasts for the whole visit. Freezing it keeps each later collection short.
        gc.freeze()
        gc.enable()

    def _open_first_screen(self) -> None:
        cabinet = self.cabinet
        if plan()["picker"]:
            from arcadekit.cabinet.screens.picker import Picker

            cabinet.screens.push(Picker(cabinet, [*self._entries]))
        else:
            from arcadekit.cabinet.screens.title import Title

            cabinet.screens.push(Title(cabinet, Setup.of(self._entries[0])))

    @_called_by_script
    def frame(self, seconds: float) -> None:
        cabinet, started = self.cabinet, perf_counter()
        # A page cannot close itself, so its first screen is opened again if it is ever left.
        if not cabinet.screens:
            self._open_first_screen()
        if self._is_waiting_for_language(seconds):
            return
        if output := cabinet.frame(seconds, self._cost):
            self._show(output)
            self._cost = perf_counter() - started

    def _is_waiting_for_language(self, seconds: float) -> bool:
        """The loading screen stays up meanwhile, so that the menus do not open in English."""
        if self._patience <= 0:
            return False
        self.cabinet.update(0)
        is_waiting = self.cabinet.language is ENGLISH and self._catalogues.is_expecting
        self._patience = self._patience - seconds if is_waiting else 0
        return is_waiting

    def _show(self, output: Output) -> None:
        host = self._host
        if output.drawing:
            host.draw(pack(output.drawing), output.crt)
            self._atlas.collect()
        for path in map(known_as, output.preload):
            if path in plan()["sounds"]:
                host.preload(path)
        # One sound twice in a frame would only be louder.
        for cue in {cue.path: cue for cue in output.sounds if cue.volume > 0}.values():
            host.play(known_as(cue.path), cue.volume, cue.pitch)
        music = [(known_as(cue.path), cue.volume) for cue in output.music]
        voices = [(known_as(path), *settings) for path, *settings in output.voices]
        self._update("music", json.dumps(music))
        self._update("voices", json.dumps(voices))
        self._language = self.cabinet.language
        self._update("use_language", self._language.code)
        self._update("announce", output.status)
        self._update("fullscreen", output.fullscreen)
        self._update("can_go_back", self.cabinet.can_go_back)

    def _update(self, method: str, *state: Any) -> None:
        """Call a method of the host if its arguments have changed. Calls out of Python are slow."""
        if self._shown.get(method) != state:
            self._shown[method] = state
            getattr(self._host, method)(*state)

    def stop(self, error: BaseException) -> None:
        self.stopped = True
        cause = error.error if isinstance(error, Crash) else error
        if isinstance(cause, UserError):
            self._host.stop(crash_text(error) if isinstance(error, Crash) else str(cause), "")
            return
        details = "".join(format_exception(cause))
        print(details)
        stopped = self._language.render(Text("The game has stopped."))
        self._host.stop(f"{stopped}\n{type(cause).__name__}: {cause}", details)
        if isinstance(error, Crash) and error.is_reproducible:
            name = fresh_name(f"{error.entry.game.id}-crash", SUFFIX)
            self._host.offer_evidence(name, error.replay.seal(None).to_bytes())

    def _label(self, name: str) -> str:
        return self._labels.get(name) or name.replace("_", " ").capitalize()

    def _open_socket(self, address: str) -> PageSocket:
        number = next(self._socket_numbers)
        self._sockets[number] = PageSocket(self._host, number, address)
        return self._sockets[number]

    # The script's events

    @_called_by_script
    def resize(
        self, width: int, height: int, ratio: float, left: int, bottom: int, right: int, top: int
    ) -> None:
        self.cabinet.size, self.cabinet.ratio = (width, height), ratio
        self.cabinet.insets = (left, bottom, right, top)

    @_called_by_script
    def key(self, name: str, down: bool) -> None:
        (self.cabinet.input.press if down else self.cabinet.input.release)(KEYBOARD, name)

    @_called_by_script
    def typed(self, text: str) -> None:
        self.cabinet.input.type(text)

    def label(self, name: str, printed: str) -> None:
        self._labels[name] = printed if printed == "ß" else printed.upper()

    @_called_by_script
    def point(self, action: str, x: float, y: float, pointer: int, finger: bool) -> None:
        self.cabinet.input.point(action, x, y, pointer, finger)

    @_called_by_script
    def plug(self, pad: int, present: bool, identity: str) -> None:
        if present:
            self.cabinet.input.plug(pad, identity)
        else:
            self.cabinet.input.unplug(pad)

    @_called_by_script
    def button(self, pad: int, name: str, down: bool) -> None:
        (self.cabinet.input.press if down else self.cabinet.input.release)(pad, name)

    @_called_by_script
    def lean(self, pad: int, right: bool, x: float, y: float) -> None:
        (self.cabinet.input.aim if right else self.cabinet.input.lean)(pad, x, y)

    @_called_by_script
    def interrupt(self) -> None:
        self.cabinet.input.interrupt()

    @_called_by_script
    def back(self) -> None:
        self.cabinet.input.back()

    @_called_by_script
    def open_link(self, fragment: str) -> None:
        from arcadekit.cabinet.screens.open_file import open_link

        open_link(self.cabinet, fragment)

    @_called_by_script
    def open_file(self, name: str, data: Any) -> None:
        from arcadekit.cabinet.screens.open_file import open_file

        open_file(self.cabinet, name, data.to_bytes())

    @_called_by_script
    def left_fullscreen(self) -> None:
        self.cabinet.settings.change("fullscreen", False)

    def answer(self, read: int, records: Any) -> None:
        found = [Record(key, bytes(value), rank) for key, value, rank in records.to_py()]
        self._storage.answer(read, found)

    def socket_message(self, number: int, data: Any) -> None:
        self._sockets[number].arrived.append(data.to_bytes())

    def socket_closed(self, number: int) -> None:
        self._sockets.pop(number).is_closed = True

    def language_arrived(self, language: str, files: Any) -> None:
        self._catalogues.take(language, files.to_py())

    def tell(self, notice: str, name: str | None = None) -> None:
        self._storage.notices.append(Text(notice, name=name))
