"""Makes a value that another version of the game stored fit this version. All values are JSON."""

from typing import Any, Final

from msgspec import ValidationError

from arcadekit.replay.progress_types import FieldType

UNFIT: Final = object()


def with_new_places(value: Any, old_default: Any, default: Any, kind: FieldType) -> Any:
    """Add the keys and places that the default has gained since it was `old_default`.

    What the old default had too is never added, because the player has used it up.
    """
    if not type(value) is type(old_default) is type(default) or old_default == default:
        return value
    if isinstance(value, dict):
        result = dict(value)
        for key, part in default.items():
            if key in value:
                result[key] = with_new_places(
                    value[key], old_default.get(key), part, kind.part(key)
                )
            elif key not in old_default:
                result[key] = part
        return result
    if isinstance(value, list) and not kind.is_set and len(value) >= len(old_default):
        gained = default[len(value) :]
        if kind.is_bag and not _are_empty_places(gained, value, old_default):
            return value
        places = enumerate(zip(value, old_default, default, strict=False))
        start = [with_new_places(*versions, kind.part(index)) for index, versions in places]
        return start + value[len(start) :] + gained
    return value


def _are_empty_places(gained: list[Any], value: list[Any], old_default: list[Any]) -> bool:
    """Whether a list of texts has gained places, as `["locked"] * 4` does at `* 6`."""
    is_a_row = len(value) == len(old_default) > 1
    return all(not text or (is_a_row and text == old_default[-1]) for text in gained)


def fitted(value: Any, default: Any, kind: FieldType) -> Any:
    """As much of the value as its type allows today, or UNFIT."""
    if _fits(value, kind):
        return value
    if isinstance(value, dict):
        value = _fitted_keys(value, default if isinstance(default, dict) else {}, kind)
    elif isinstance(value, list):
        value = _fitted_items(value, default if isinstance(default, list) else [], kind)
    elif isinstance(value, float) and kind.is_whole_number:
        value = round(value)
    return value if _fits(value, kind) else UNFIT


def _fitted_keys(value: dict[str, Any], default: dict[str, Any], kind: FieldType) -> Any:
    result = {}
    for key, part in value.items():
        part = fitted(part, default.get(key), kind.part(key))
        if part is not UNFIT and (not kind.is_mapping or _fits({key: part}, kind)):
            result[key] = part
        elif key in default:
            result[key] = default[key]
    return result if kind.is_mapping else default | result


def _fitted_items(value: list[Any], default: list[Any], kind: FieldType) -> list[Any]:
    result = []
    for index, item in enumerate(value[: kind.length]):
        has_default = index < len(default) and not kind.is_bag
        item = fitted(item, default[index] if has_default else None, kind.part(index))
        if item is not UNFIT:
            result.append(item)
        elif has_default:
            result.append(default[index])
    return result + default[len(result) :] if kind.length else result


def _fits(value: Any, kind: FieldType) -> bool:
    try:
        kind.decode(value)
    except ValidationError:
        return False
    return True
