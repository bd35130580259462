"""What lasts from run to run."""

import inspect
from copy import deepcopy
from dataclasses import fields, is_dataclass
from typing import Annotated, Any, TypeAlias, TypeVar

from arcadekit.core.errors import did_you_mean

T = TypeVar("T")
Highest: TypeAlias = Annotated[T, max]
"""With `level: Highest[int] = 1`, two runs that overlap give the higher value, not the sum."""
Lowest: TypeAlias = Annotated[T, min]


def latest(earlier: T, later: T) -> T:
    return later


Latest: TypeAlias = Annotated[T, latest]
"""`place: Latest[SavePoint]` is replaced whole: the parts of two runs' values are never mixed."""


class Progress:
    """Subclass it with annotated fields and their defaults, and give the game `progress = Yours()`.

    Each run plays on a copy of its own, `self.progress`. What real play changes in it is stored.
    """

    def __init__(self, **values: Any) -> None:
        kind = type(self)
        _check_declared(kind)
        for name in fields_of(kind):
            if name not in values and not hasattr(kind, name):
                raise TypeError(f"{kind.__name__}.{name} needs a default: {name}: int = 0")
            setattr(self, name, deepcopy(getattr(kind, name, None)))
        for name, value in values.items():
            setattr(self, name, value)

    def locked(self, mode: str, tuning: Any) -> str:
        """How to earn this mode with these choices, or "" if it can be played."""
        return ""

    def __setattr__(self, name: str, value: object) -> None:
        if name not in self.__dict__ and name not in (known := fields_of(type(self))):
            hint = did_you_mean(name, known) or f" Declare it in the class: {name}: int = 0"
            raise AttributeError(f"{type(self).__name__} has no field {name!r}.{hint}")
        object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({values})"


def fields_of(kind: type[Progress]) -> list[str]:
    return [name for name, hint in _annotations(kind).items() if "ClassVar" not in str(hint)]


def _annotations(kind: type[Progress]) -> dict[str, Any]:
    own = kind.__mro__[: kind.__mro__.index(Progress)]
    return {name: hint for each in reversed(own) for name, hint in each.__annotations__.items()}


def _check_declared(kind: type[Progress]) -> None:
    """A list with no annotation would be shared by every run, demos too, and never stored."""
    for name in set(dir(kind)) - _annotations(kind).keys():
        value = inspect.getattr_static(kind, name)
        is_code = callable(value) or hasattr(value, "__get__")
        if not (is_code or name.startswith("_") or name.isupper()):
            example = f"{name}: {type(value).__name__} = {value!r:.40}"
            raise TypeError(f"{kind.__name__}.{name} needs an annotation: {example}")


def overwrite(progress: Progress, other: Progress) -> None:
    """Give `progress` the values of `other`."""
    for name in fields_of(type(progress)):
        setattr(progress, name, _refilled(getattr(progress, name), getattr(other, name)))


def _refilled(old: Any, new: Any) -> Any:
    """`new`, in the objects of `old` where it can be. The rules may hold those by other names."""
    if old == new:
        return old
    if type(old) is not type(new):
        return new
    if isinstance(old, list):
        old[:] = [*map(_refilled, old, new)] if len(old) == len(new) else _reusing(old, new)
    elif isinstance(old, dict | set):
        if isinstance(old, dict):
            new = {key: _refilled(old.get(key), part) for key, part in new.items()}
        old.clear()
        old.update(new)
    elif is_dataclass(old) and not old.__dataclass_params__.frozen:  # type: ignore[union-attr]
        for field in fields(old):
            setattr(old, field.name, _refilled(getattr(old, field.name), getattr(new, field.name)))
    else:
        return new
    return old


def _reusing(old: list[Any], new: list[Any]) -> list[Any]:
    """In a list that has grown or shrunk, only an unchanged item is known to be the same one."""
    kept = [one if one == other else other for one, other in zip(old, new, strict=False)]
    return kept + new[len(kept) :]


def progress_of(game: object) -> Progress | None:
    """The progress of a game or its class. None if `progress` is missing or not a Progress."""
    declared = getattr(game if isinstance(game, type) else type(game), "progress", None)
    return getattr(game, "progress") if isinstance(declared, Progress) else None  # noqa: B009
