"""The player's settings."""

from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from time import time
from typing import Annotated, Any, get_type_hints

import msgspec
from msgspec import Meta

from arcadekit.cabinet.storage import Record, Storage

_FOLDER = "settings/"
Rebound = dict[str, dict[str, list[str]]]


class Settings:
    """The defaults hold until the storage answers."""

    effects_volume: Annotated[int, Meta(ge=0, le=10)] = 8
    music_volume: Annotated[int, Meta(ge=0, le=10)] = 5
    fullscreen: bool = False
    shake: bool = True
    flashes: bool = True
    crt: bool = False
    speed_percent: Annotated[int, Meta(ge=50, le=100)] = 100
    initials: Annotated[str, Meta(pattern="^[A-Z0-9 ]{3}$")] = "AAA"
    rebound: Rebound = {}
    """Only the bindings that differ from the defaults."""

    def __init__(self, storage: Storage) -> None:
        self.version = 0
        self._storage = storage
        self._changed: set[str] = set()
        self._edits: list[Callable[[Rebound], Rebound]] = []
        storage.read(_FOLDER, self._arrived)

    def change(self, name: str, value: Any, remember: bool = True) -> None:
        """Each is a record of its own, so that two copies do not undo each other's changes."""
        setattr(self, name, value)
        self._changed.add(name)
        self.version += 1
        if remember:
            self._storage.write([Record(_FOLDER + name, msgspec.json.encode(value), time())])

    def rebind(self, edit: Callable[[Rebound], Rebound]) -> None:
        """Edit the bindings here at once, and then those stored, which another copy may add to."""

        def store(records: list[Record]) -> None:
            stored: Rebound = {}
            with suppress(msgspec.DecodeError, IndexError):
                stored = msgspec.json.decode(records[0].value or b"", type=Rebound)
            if edits := self._edits:
                self._edits = []
                self.change("rebound", reduce(lambda old, each: each(old), edits, stored))

        self._edits.append(edit)
        self.change("rebound", edit(self.rebound), remember=False)
        self._storage.read(_FOLDER + "rebound", store)

    def _arrived(self, records: list[Record]) -> None:
        kinds = get_type_hints(type(self), include_extras=True)
        for key, value, _ in records:
            if (name := key.removeprefix(_FOLDER)) in kinds.keys() - self._changed:
                with suppress(msgspec.DecodeError):
                    setattr(self, name, msgspec.json.decode(value or b"", type=kinds[name]))
        self.version += 1
