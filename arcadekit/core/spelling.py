"""Catches slips in a subclass that would otherwise fail far away, or just do nothing."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import CodeType

from arcadekit.core.errors import UserError, closest

SIMILAR = 0.75
# What other frameworks call these hooks.
_HABITS = {
    "play": ("update", "on_update"),
    "update": ("draw", "on_draw", "on_update"),
}


@lru_cache(maxsize=32)
def check_spelling(subclass: type, base: type, names: tuple[str, ...]) -> None:
    """Refuse a member that nothing uses and that resembles one of `names` left undefined."""
    own = {
        name: member
        for cls in subclass.__mro__
        if cls not in base.__mro__
        for name, member in vars(cls).items()
    }
    used = {
        name for member in own.values() for name in _names_in(getattr(member, "__code__", None))
    }
    missing = [name for name in names if name not in own]
    if "start_lives" in missing and isinstance(own.get("lives"), int):
        raise UserError(
            f"{subclass.__name__}.lives is reset by each run. Did you mean 'start_lives'?"
        )
    for name, member in own.items():
        if name in used or name.startswith("_") or name.isupper() or hasattr(base, name):
            continue
        alike = [hook for hook in missing if callable(getattr(base, hook)) == callable(member)]
        meant = closest(name, alike, SIMILAR)
        if not meant or abs(len(meant) - len(name)) > 2:
            meant = next((hook for hook in alike if name in _HABITS.get(hook, ())), None)
        if meant:
            raise UserError(f"{subclass.__name__}.{name} is never used. Did you mean {meant!r}?")


def check_untouched(instance: object, base: type, kept: Mapping[str, object]) -> None:
    """Refuse a `setup` that took for itself a name that the framework goes on using."""
    for name, value in kept.items():
        if getattr(instance, name) != value:
            raise UserError(
                f"{type(instance).__name__}.setup sets self.{name}, which belongs to "
                f"{base.__name__}. Choose another name."
            )


def _names_in(code: object) -> Iterator[str]:
    if isinstance(code, CodeType):
        yield from code.co_names
        for constant in code.co_consts:
            yield from _names_in(constant)
