"""A game's progress as JSON values, and back."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import msgspec

from arcadekit.core.errors import InputError, UserError, did_you_mean
from arcadekit.core.game import Game
from arcadekit.core.progress import Progress, progress_of
from arcadekit.replay.progress_types import encode_value, field_types
from arcadekit.replay.progress_updating import UNFIT, fitted, with_new_places


def encode_progress(progress: Progress) -> dict[str, Any]:
    """Raises UserError for a value that would not come back as it is."""
    values = {}
    for name, kind in field_types(progress).items():
        value = getattr(progress, name)
        try:
            values[name] = encode_value(value)
            fits = kind.decode(values[name]) == value
        except (TypeError, msgspec.ValidationError):
            fits = False
        if not fits:
            hint = kind.annotation
            raise UserError(
                f"{type(progress).__name__}.{name} is {value!r:.60}, which cannot be stored as "
                f"{hint.__name__ if isinstance(hint, type) else hint}. Make its annotation fit."
            )
    return values


def decode_progress(
    game: type[Game],
    stored: Mapping[str, Any] | None,
    old_defaults: Mapping[str, Any] | None = None,
) -> Progress | None:
    """Stored values, as today's version of the game takes them. What no longer fits is left out."""
    if (progress := deepcopy(progress_of(game))) is None:
        return None
    stored, old_defaults = stored or {}, old_defaults or {}
    for name, kind in field_types(progress).items():
        if name in stored:
            default = encode_value(getattr(progress, name))
            value = with_new_places(stored[name], old_defaults.get(name), default, kind)
            if (value := fitted(value, default, kind)) is not UNFIT:
                setattr(progress, name, kind.decode(value))
    return progress


def parse_progress(game: type[Game], typed: Mapping[str, Any]) -> Progress:
    """Values that somebody typed. Raises InputError for any that does not fit."""
    if (progress := deepcopy(progress_of(game))) is None:
        raise InputError(f"{game.title} keeps no progress")
    kinds = field_types(progress)
    for name, value in typed.items():
        if name not in kinds:
            hint = did_you_mean(name, kinds) or f" It has: {', '.join(kinds)}."
            raise InputError(f"the progress has no field {name!r}.{hint}")
        try:
            setattr(progress, name, kinds[name].decode(value))
        except msgspec.ValidationError as error:
            raise InputError(f"{name} does not fit ({error})") from None
    return progress
