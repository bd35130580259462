"""A game's progress as JSON values, and back."""

from collections.abc import Mapping
from copy import deepcopy
from functools import lru_cache
from math import copysign, inf
from sys import float_info
from typing import Any, get_type_hints

import msgspec

from arcadekit.core.errors import InputError, UserError, did_you_mean
from arcadekit.core.game import Game
from arcadekit.core.progress import Progress, fields_of, progress_of

LARGEST = float_info.max
"""It stands for infinity, which JSON lacks, and which is where a lowest time starts."""


def field_types(progress: Progress) -> dict[str, Any]:
    return _field_types(type(progress))  # type: ignore[arg-type]


@lru_cache(maxsize=32)
def _field_types(kind: type[Progress]) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in fields_of(kind)}


def encode_value(value: Any) -> Any:
    if isinstance(value, dict):
        value = {key: encode_value(part) for key, part in value.items()}
    # Sorted, so that a set prints the same in every process.
    plain = sorted(value, key=repr) if isinstance(value, set | frozenset) else value
    return msgspec.json.decode(msgspec.json.encode(_swapped(plain, inf, LARGEST)))


def _swapped(value: Any, old: float, new: float) -> Any:
    if isinstance(value, list | tuple):
        return [_swapped(part, old, new) for part in value]
    if isinstance(value, dict):
        return {key: _swapped(part, old, new) for key, part in value.items()}
    return copysign(new, value) if isinstance(value, float) and abs(value) == old else value


def decode_value(stored: Any, kind: Any) -> Any:
    """Raises msgspec.ValidationError."""
    value = msgspec.convert(_swapped(stored, LARGEST, inf), kind, str_keys=True)
    # 0 in a float field stays 0, so that a run prints and divides as it did before it was stored.
    return stored if isinstance(stored, int) and stored == value else value


def encode_progress(progress: Progress) -> dict[str, Any]:
    """Raises UserError for a value that would not come back as it is."""
    values = {}
    for name, kind in field_types(progress).items():
        value = getattr(progress, name)
        try:
            values[name] = encode_value(value)
            fits = decode_value(values[name], kind) == value
        except (TypeError, msgspec.ValidationError):
            fits = False
        if not fits:
            raise UserError(
                f"{type(progress).__name__}.{name} is {value!r:.60}, which cannot be stored as "
                f"{kind.__name__ if isinstance(kind, type) else kind}. Make its annotation fit."
            )
    return values


def decode_progress(
    game: type[Game], stored: Mapping[str, Any] | None, strict: bool = False
) -> Progress | None:
    """A field that has since been added, removed or retyped takes nothing else with it.

    With `strict`, for a file that somebody typed, such a field raises InputError instead.
    """
    if (progress := deepcopy(progress_of(game))) is None:
        if strict:
            raise InputError(f"{game.title} keeps no progress")
        return None
    kinds = field_types(progress)
    for name, value in (stored or {}).items():
        try:
            setattr(progress, name, decode_value(value, kinds[name]))
        except (KeyError, msgspec.ValidationError) as error:
            if strict and name not in kinds:
                hint = did_you_mean(name, kinds) or f" It has: {', '.join(kinds)}."
                raise InputError(f"the progress has no field {name!r}.{hint}") from None
            if strict:
                raise InputError(f"{name} does not fit ({error})") from None
    return progress
