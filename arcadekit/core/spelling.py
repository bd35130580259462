"""Points out names in a maker's class that are probably slips."""

import sys
import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import CodeType

from arcadekit.core.errors import UserError, closest

_LEAST_SIMILARITY = 0.75
# For some of our hooks, what other frameworks call the same thing.
_NAMES_ELSEWHERE = {
    "play": ("update", "on_update"),
    "update": ("draw", "on_draw", "on_update"),
    "start_lives": ("lives",),
}


class SpellingWarning(UserWarning):
    """A name resembles one of the framework's. That may be chance, so the game still runs."""


@lru_cache(maxsize=32)
def check_spelling(subclass: type, base: type, hooks: tuple[str, ...]) -> None:
    """Warn of each member that resembles one of the `hooks` that `subclass` does not define."""
    members = {
        name: member
        for cls in subclass.__mro__
        if cls not in base.__mro__
        for name, member in vars(cls).items()
    }
    codes = [getattr(member, "__code__", None) for member in members.values()]
    used = {name for code in codes for name in _names_in(code)}
    # Rules use self.lives all the time, but each run overwrites a `lives` in the class.
    used.discard("lives")
    undefined = [hook for hook in hooks if hook not in members]
    for name, member in members.items():
        if name in used or name.startswith("_") or name.isupper() or hasattr(base, name):
            continue
        same_kind = [h for h in undefined if callable(getattr(base, h)) == callable(member)]
        if meant := _hook_resembling(name, same_kind):
            message = f"arcadekit does not use {subclass.__name__}.{name}. Did you mean {meant!r}?"
            warnings.warn_explicit(message, SpellingWarning, *_place_of(member, subclass))


def check_untouched(instance: object, base: type, kept: Mapping[str, object]) -> None:
    """Refuse a `setup` that overwrote an attribute which the framework goes on using."""
    for name, value in kept.items():
        if getattr(instance, name) != value:
            raise UserError(
                f"{type(instance).__name__}.setup sets self.{name}, which belongs to "
                f"{base.__name__}. Choose another name."
            )


def _hook_resembling(name: str, hooks: list[str]) -> str | None:
    for hook in hooks:
        if name in _NAMES_ELSEWHERE.get(hook, ()):
            return hook
    # A typing slip seldom changes the first letter: `catch` and `match` are words of their own.
    alike = [hook for hook in hooks if hook[0] == name[0].lower()]
    alike = [hook for hook in alike if abs(len(hook) - len(name)) <= 2]
    return closest(name, alike, _LEAST_SIMILARITY)


def _names_in(code: object) -> Iterator[str]:
    if isinstance(code, CodeType):
        yield from code.co_names
        for constant in code.co_consts:
            yield from _names_in(constant)


def _place_of(member: object, subclass: type) -> tuple[str, int]:
    """A method's file and line. Python does not record the line of any other member."""
    if code := getattr(member, "__code__", None):
        return code.co_filename, code.co_firstlineno
    return getattr(sys.modules.get(subclass.__module__), "__file__", None) or "the game", 0
