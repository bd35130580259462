"""A mode's tuning as JSON values, and back, refusing what no honest replay would hold."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import msgspec

from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.modes import Limits
from arcadekit.replay.plain_strings import english_of

# A number with no Limits may be this many times the largest in the game's own modes.
SLACK = 100


def encode_tuning(tuning: object) -> Any:
    try:
        return msgspec.json.decode(msgspec.json.encode(tuning, enc_hook=english_of))
    except TypeError as error:
        raise UserError(
            f"The mode {type(tuning).__name__} cannot go into a replay ({error}). "
            "Use numbers, strings, tuples and frozen dataclasses."
        ) from None


def decode_tuning(game_class: type[Game], mode: str, stored: Any) -> Any:
    """The tuning that was stored. Raises UserError if it does not fit the game."""
    own = game_class.modes[mode]
    if stored == encode_tuning(own):
        return own
    stored = _with_required_fields(stored, own)
    # Ranges come first, since a tuning's own checks may compute with its values.
    largest: dict[str, float] = {}
    for tuning in game_class.modes.values():
        for name, number, _ in numbers_in(encode_tuning(tuning), type(tuning)):
            largest[name] = max(largest.get(name, 10), abs(number))
    for name, number, limits in numbers_in(stored, type(own)):
        bound = SLACK * largest.get(name, 10)
        limits = limits or Limits(-bound, bound)
        if not limits.low <= number <= limits.high:
            raise UserError(
                f"its tuning has {name} = {number}, outside {limits.low:g} to {limits.high:g}"
            )
    try:
        tuning = _with_ints(msgspec.convert(stored, type(own)), stored)
    except (msgspec.ValidationError, UserError) as error:
        raise UserError(f"its tuning does not fit the mode {mode!r} ({error})") from None
    if not is_dataclass(own):
        return tuning
    # Where nothing differs the game's own value stays, which may be of a subclass.
    names = [field.name for field in fields(own) if field.init]
    changed = {n: getattr(tuning, n) for n in names if getattr(tuning, n) != getattr(own, n)}
    return replace(own, **changed)  # type: ignore[type-var]


def _with_required_fields(stored: Any, own: Any) -> Any:
    """A field that an update has added takes its default, or the mode's value if it has none."""
    if not (is_dataclass(own) and isinstance(stored, dict)):
        return stored
    values = encode_tuning(own)
    required = [f.name for f in fields(own) if f.default is f.default_factory is MISSING]
    return stored | {name: values[name] for name in required if name not in stored}


def _with_ints(value: Any, stored: Any) -> Any:
    """5 in a float field stays 5, since the rules may print it or use it as an index."""
    if is_dataclass(value) and isinstance(stored, dict):
        for name in stored.keys() & {field.name for field in fields(value)}:
            object.__setattr__(value, name, _with_ints(getattr(value, name), stored[name]))
    elif type(value) in (list, tuple) and isinstance(stored, list):
        return type(value)(map(_with_ints, value, stored))
    elif isinstance(value, dict) and isinstance(stored, dict):
        return {key: _with_ints(part, stored.get(str(key))) for key, part in value.items()}
    return stored if type(stored) is int and type(value) is float and stored == value else value


def numbers_in(
    value: Any, hint: Any, name: str = "value", limits: Limits | None = None
) -> Iterator[tuple[str, float, Limits | None]]:
    """Each number in a JSON value, with its field's name and the Limits that cover it."""
    if get_origin(hint) is Annotated:
        hint, *notes = get_args(hint)
        limits = next((note for note in notes if isinstance(note, Limits)), limits)
    parts = [part for part in get_args(hint) if part not in (..., type(None))]
    if type(None) in get_args(hint) and len(parts) == 1:
        yield from numbers_in(value, parts[0], name, limits)
    elif isinstance(value, Mapping):
        hints = get_type_hints(hint, include_extras=True) if is_dataclass(hint) else {}
        for key, item in value.items():
            yield from numbers_in(item, hints.get(key), key, limits)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from numbers_in(item, parts[index % len(parts)] if parts else None, name, limits)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield name, value, limits
