"""Catches a misspelt hook, which would otherwise just never be called."""

from collections.abc import Iterator
from functools import lru_cache
from types import CodeType

from arcadekit.core.errors import UserError, closest

SIMILAR = 0.75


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
    for name, member in own.items():
        if name in used or name.startswith("_") or name.isupper() or hasattr(base, name):
            continue
        alike = [hook for hook in missing if callable(getattr(base, hook)) == callable(member)]
        meant = closest(name, alike, SIMILAR)
        if meant and abs(len(meant) - len(name)) <= 2:
            raise UserError(f"{subclass.__name__}.{name} is never used. Did you mean {meant!r}?")


def _names_in(code: object) -> Iterator[str]:
    if isinstance(code, CodeType):
        yield from code.co_names
        for constant in code.co_consts:
            yield from _names_in(constant)
