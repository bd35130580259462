"""How one run's change to a field of the progress adds to other runs'. Its type decides."""

from collections.abc import Callable
from copy import copy
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

_Keep = Callable[[Any, Any], Any] | None


def merged(total: Any, before: Any, after: Any, kind: Any, keep: _Keep = None) -> Any:
    """`total`, with what one run did in going from `before` to `after`."""
    if total == before:
        return after
    if before == after:
        return total
    kind, keep = _unwrapped(kind, keep)
    if _are_numbers(total, after):
        return keep(total, after) if keep else total + after - (before or 0)
    if type(total) is not type(after):
        return after
    if keep and isinstance(after, str | bool | tuple):
        return keep(total, after)
    if isinstance(after, set | frozenset):
        before = before or set()
        return total - (before - after) | (after - before)
    if isinstance(after, dict):
        return _merged_keys(total, before or {}, after, kind, keep)
    if is_dataclass(after):
        result = copy(total)
        for name, part in get_type_hints(type(after), include_extras=True).items():
            so_far, old, new = (getattr(each, name, None) for each in (total, before, after))
            object.__setattr__(result, name, merged(so_far, old, new, part, keep))
        return result
    if isinstance(after, list | tuple):
        items = _merged_items(list(total), list(before or ()), after, kind, keep)
        return getattr(after, "_make", type(after))(items)
    return after


def _unwrapped(kind: Any, keep: _Keep) -> tuple[Any, _Keep]:
    """The type without `| None` and annotations, and `max` or `min` if it is Highest or Lowest."""
    if get_origin(kind) is Annotated:
        kind, *notes = get_args(kind)
        return _unwrapped(kind, next((note for note in notes if note in (max, min)), keep))
    if get_origin(kind) in (Union, UnionType):
        return _unwrapped(next(each for each in get_args(kind) if each is not NoneType), keep)
    return kind, keep


def _part(kind: Any, key: Any) -> Any:
    """The type of what a dict holds under a key, or a list or tuple at an index."""
    if parts := [part for part in get_args(kind) if part is not Ellipsis]:
        return parts[min(key, len(parts) - 1)] if get_origin(kind) is tuple else parts[-1]
    hints = get_type_hints(kind, include_extras=True) if isinstance(kind, type) else {}
    return (hints | dict(enumerate(hints.values()))).get(key)


def _merged_keys(total: Any, before: Any, after: Any, kind: Any, keep: _Keep) -> Any:
    kept = dict(total)
    for key in before | after:
        part, had = _part(kind, key), before.get(key)
        if key in after:
            if key not in before or after[key] != had:
                kept[key] = merged(total.get(key), had, after[key], part, keep)
        elif key in kept:
            # Using up the last of one's own leaves those that another run has earned.
            is_a_count = _are_numbers(total[key], had) and not _unwrapped(part, keep)[1]
            kept[key] = total[key] - had if is_a_count else 0
            if not kept[key]:
                del kept[key]
    return kept


def _merged_items(total: list[Any], before: list[Any], after: Any, kind: Any, keep: _Keep) -> Any:
    """A row of places keeps its length. Any other list holds things that come and go."""
    is_a_row = isinstance(after, tuple) or not any(isinstance(item, str) for item in after)
    if is_a_row and len(total) == len(before) == len(after):
        places = enumerate(zip(total, before, after, strict=True))
        return [merged(*values, _part(kind, at), keep) for at, values in places]
    added = list(after)
    for item in before:
        if item in added:
            added.remove(item)
        elif item in total:
            total.remove(item)
    return total + added


def _are_numbers(*values: Any) -> bool:
    return all(type(value) in (int, float) for value in values)
