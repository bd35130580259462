"""What a progress field's annotation says about storing it."""

from collections.abc import Callable, Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cached_property, lru_cache
from math import copysign, inf
from sys import float_info
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import msgspec

from arcadekit.core.progress import Progress, fields_of, latest
from arcadekit.replay.plain_strings import english_of

LARGEST = float_info.max
"""Stored in place of infinity, which JSON lacks, and which is where a lowest time starts."""
Pick = Callable[[Any, Any], Any]


class FieldType:
    """The type of a field, or of a part of one."""

    def __init__(self, annotation: Any = Any, pick: Pick | None = None) -> None:
        self.annotation = annotation
        self.pick = pick
        """`max`, `min` or `latest`, if it is Highest, Lowest or Latest, or is a part of one."""
        self._bare = self._unwrapped(annotation)
        self._class = get_origin(self._bare) or self._bare

    @property
    def is_amount(self) -> bool:
        """False for a Literal or an Enum, whose numbers are names and cannot be added."""
        return not (self._class is Literal or self._is(Enum))

    @property
    def is_whole_number(self) -> bool:
        return self._class is int

    @property
    def is_set(self) -> bool:
        return self._is(Set)

    @property
    def is_mapping(self) -> bool:
        """A dict whose keys come and go, as those of a dataclass or a TypedDict do not."""
        return self._is(Mapping) and not self._named_parts

    @property
    def is_text(self) -> bool:
        is_choice = self._class is Literal and all(type(v) is str for v in get_args(self._bare))
        return is_choice or self._is(str)

    @property
    def is_tuple(self) -> bool:
        return self._is(tuple)

    @property
    def is_bag(self) -> bool:
        """A set, or a list of texts. Any other list is a row, in which each place has a meaning."""
        return self.is_set or (not self.is_tuple and self.part(0).is_text)

    @property
    def length(self) -> int | None:
        """How many places a tuple has, if its annotation says."""
        return len(self._named_parts) if self.is_tuple and self._named_parts else None

    def part(self, key: Any) -> "FieldType":
        """The type under a dict's key, a dataclass's field or a list's index."""
        return self._named_parts.get(key) or self._any_part

    def decode(self, stored: Any) -> Any:
        """Raises msgspec.ValidationError."""
        value = msgspec.convert(_with_infinities(stored), self.annotation, str_keys=True)
        # 0 in a float field stays 0, so that a run prints it as it did before it was stored.
        return stored if type(stored) is int and type(value) is float else value

    @cached_property
    def _named_parts(self) -> dict[Any, "FieldType"]:
        arguments = get_args(self._bare)
        hints: dict[Any, Any] = {}
        if self._class is tuple and Ellipsis not in arguments:
            hints = dict(enumerate(arguments))
        elif isinstance(self._class, type):
            hints = get_type_hints(self._class, include_extras=True)
            if self.is_tuple:
                hints = dict(enumerate(hints.values()))
        return {key: FieldType(hint, self.pick) for key, hint in hints.items()}

    @cached_property
    def _any_part(self) -> "FieldType":
        arguments = get_args(self._bare) if self.is_amount else ()
        hint = arguments[-1 if self._is(Mapping) else 0] if arguments else Any
        return FieldType(hint, self.pick)

    def _is(self, base: type) -> bool:
        return isinstance(self._class, type) and issubclass(self._class, base)

    def _unwrapped(self, hint: Any) -> Any:
        """The type without `Annotated` and `| None`."""
        if get_origin(hint) is Annotated:
            hint, *notes = get_args(hint)
            self.pick = next((note for note in notes if note in (max, min, latest)), self.pick)
            return self._unwrapped(hint)
        if get_origin(hint) in (Union, UnionType):
            return self._unwrapped(next(each for each in get_args(hint) if each is not NoneType))
        return hint


@lru_cache(maxsize=32)
def _field_types(kind: type[Progress]) -> dict[str, FieldType]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: FieldType(hints[name]) for name in fields_of(kind)}


def field_types(progress: Progress) -> dict[str, FieldType]:
    return _field_types(type(progress))  # type: ignore[arg-type]


def encode_value(value: Any) -> Any:
    """A field's value as JSON values."""
    return msgspec.json.decode(msgspec.json.encode(_plain(value), enc_hook=english_of))


def _plain(value: Any) -> Any:
    """With lists and dicts in place of all that holds other values."""
    if isinstance(value, set | frozenset):
        # Sorted, so that a set prints the same in every process.
        value = sorted(value, key=repr)
    elif is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(part) for part in value]
    return copysign(LARGEST, value) if isinstance(value, float) and abs(value) == inf else value


def _with_infinities(stored: Any) -> Any:
    if isinstance(stored, list):
        return [_with_infinities(part) for part in stored]
    if isinstance(stored, dict):
        return {key: _with_infinities(part) for key, part in stored.items()}
    return copysign(inf, stored) if isinstance(stored, float) and abs(stored) == LARGEST else stored
