"""The player's settings."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Any, get_type_hints

import msgspec
from msgspec import Meta

from arcadekit.cabinet.storage import Record, Storage, rank_above

FOLDER = "settings/"
_BINDING = "binding/"
"""A binding's name is this, its action, a slash and its scheme. A value of null is the default."""
Rebound = dict[str, dict[str, list[str]]]


class Settings:
    """The defaults hold until the storage answers.

    Each setting and each binding is a record of its own, so that two copies of the program, or an
    import, change only what they are about.
    """

    effects_volume: Annotated[int, Meta(ge=0, le=10)] = 8
    music_volume: Annotated[int, Meta(ge=0, le=10)] = 5
    muted: bool = False
    fullscreen: bool = False
    shake: bool = True
    flashes: bool = True
    crt: bool = False
    speed_percent: Annotated[int, Meta(ge=50, le=100)] = 100
    language: Annotated[str, Meta(max_length=20)] = ""
    """A code such as "pt_BR". With none, the cabinet follows the system or the browser."""
    initials: Annotated[str, Meta(pattern="^[A-Z0-9 ]{3}$")] = "AAA"

    def __init__(self, storage: Storage) -> None:
        self.version = 0
        self.rebound: Rebound = {}
        """By scheme and action, the bindings that differ from the defaults."""
        self._storage = storage
        self._kinds = get_type_hints(type(self), include_extras=True)
        self._ranks: dict[str, float] = {}
        self._not_stored: set[str] = set()
        storage.read(FOLDER, self.take)

    def change(self, name: str, value: Any, remember: bool = True) -> None:
        """Without `remember`, the change lasts until the program ends."""
        self._set(name, value)
        if not remember:
            self._not_stored.add(name)
            return
        rank = self._ranks[name] = rank_above(self._ranks.get(name, 0))
        self._storage.write([Record(FOLDER + name, msgspec.json.encode(value), rank)])

    def rebind(self, edit: Callable[[Rebound], Rebound]) -> None:
        old, new = _by_name(self.rebound), _by_name(edit(self.rebound))
        for name in old | new:
            if old.get(name) != new.get(name):
                self.change(name, new.get(name))

    def take(self, records: Iterable[Record]) -> list[Record]:
        """Follow the records that are valid and newer than what is known, and return those."""
        taken = []
        for record in _with_bindings_apart(records):
            name = record.key.removeprefix(FOLDER)
            kind = list[str] | None if name.startswith(_BINDING) else self._kinds.get(name)
            if kind is None or record.rank <= self._ranks.get(name, -1):
                continue
            with suppress(ValueError, msgspec.DecodeError):
                value = msgspec.json.decode(record.value or b"", type=kind)
                self._ranks[name] = record.rank
                taken.append(record)
                if name not in self._not_stored:
                    self._set(name, value)
        self.version += 1
        return taken

    def by_name(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._kinds} | _by_name(self.rebound)

    def _set(self, name: str, value: Any) -> None:
        self.version += 1
        if not name.startswith(_BINDING):
            setattr(self, name, value)
            return
        action, _, scheme = name.removeprefix(_BINDING).partition("/")
        actions = self.rebound.get(scheme, {}) | {action: value}
        actions = {action: keys for action, keys in actions.items() if keys is not None}
        # A new dict, by which Bindings notices the change.
        self.rebound = {
            name: each for name, each in (self.rebound | {scheme: actions}).items() if each
        }


def _by_name(rebound: Rebound) -> dict[str, list[str]]:
    return {
        f"{_BINDING}{action}/{scheme}": controls
        for scheme, actions in rebound.items()
        for action, controls in actions.items()
    }


def _with_bindings_apart(records: Iterable[Record]) -> Iterator[Record]:
    """Formats 1 and 2 keep all the bindings in one record."""
    for record in records:
        if record.key != f"{FOLDER}rebound":
            yield record
            continue
        with suppress(ValueError, msgspec.DecodeError):
            rebound = msgspec.json.decode(record.value or b"", type=Rebound)
            for name, controls in _by_name(rebound).items():
                yield Record(FOLDER + name, msgspec.json.encode(controls), record.rank)
