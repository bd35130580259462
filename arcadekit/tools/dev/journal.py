"""Writes to objects and namespaces that can be taken back, and made again."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

MISSING: Any = object()
"""As a value, it stands for no such attribute or key."""


class Journal:
    def __init__(self) -> None:
        self._writes: list[tuple[Callable[[Any], object], Any, Any]] = []

    def write(self, put: Callable[[Any], object], old: Any, new: Any) -> None:
        if old is not new:
            put(new)
            self._writes.append((put, old, new))

    def set(self, holder: Any, name: str, new: Any) -> None:
        """Frozen dataclasses and enums are no obstacle."""
        old = vars(holder).get(name, MISSING) if isinstance(holder, type) else _get(holder, name)
        self.write(partial(_set, holder, name), old, new)

    def set_item(self, holder: Any, key: Any, new: Any) -> None:
        old = holder.get(key, MISSING) if isinstance(holder, dict) else holder[key]
        self.write(partial(_set_item, holder, key), old, new)

    def undo(self) -> None:
        for put, old, _ in reversed(self._writes):
            # A run's own list may have shrunk since. That run is being left anyway.
            with suppress(LookupError, AttributeError):
                put(old)

    def redo(self) -> None:
        for put, _, new in self._writes:
            put(new)


def _get(holder: object, name: str) -> Any:
    try:
        return object.__getattribute__(holder, name)
    except (AttributeError, ValueError):
        return MISSING


def _set(holder: Any, name: str, value: Any) -> None:
    base: Any = type if isinstance(holder, type) else object
    if value is MISSING:
        base.__delattr__(holder, name)
    else:
        base.__setattr__(holder, name, value)


def _set_item(holder: Any, key: Any, value: Any) -> None:
    if value is MISSING:
        del holder[key]
    else:
        holder[key] = value
