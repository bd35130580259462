"""Writes to objects and dicts that can be undone, and then made again."""

from collections.abc import Callable
from functools import partial
from typing import Any

MISSING: Any = object()
"""Stands for an attribute or key that is not there. Writing it deletes."""


class UndoLog:
    def __init__(self) -> None:
        self._writes: list[tuple[Callable[[Any], object], Any, Any]] = []

    def set(self, holder: Any, name: str, new: Any) -> None:
        """Set an attribute, even on a frozen dataclass or an enum."""
        self._write(partial(_set, holder, name), own_attribute(holder, name), new)

    def set_item(self, holder: dict[Any, Any], key: Any, new: Any) -> None:
        self._write(partial(_set_item, holder, key), holder.get(key, MISSING), new)

    def undo(self) -> None:
        for write, old, _ in reversed(self._writes):
            write(old)

    def redo(self) -> None:
        for write, _, new in self._writes:
            write(new)

    def _write(self, write: Callable[[Any], object], old: Any, new: Any) -> None:
        if old is not new:
            write(new)
            self._writes.append((write, old, new))


def own_attribute(holder: object, name: str) -> Any:
    """The attribute, or MISSING. This skips `__getattr__`, and what a class only inherits."""
    if isinstance(holder, type):
        return vars(holder).get(name, MISSING)
    try:
        return object.__getattribute__(holder, name)
    except AttributeError:
        return MISSING


def _set(holder: Any, name: str, value: Any) -> None:
    base: Any = type if isinstance(holder, type) else object
    if value is not MISSING:
        base.__setattr__(holder, name, value)
    elif own_attribute(holder, name) is not MISSING:
        base.__delattr__(holder, name)


def _set_item(holder: dict[Any, Any], key: Any, value: Any) -> None:
    if value is MISSING:
        holder.pop(key, None)
    else:
        holder[key] = value
