"""How two changes to one field of the progress combine. Its type decides. All values are JSON."""

from collections import Counter
from collections.abc import Callable
from math import inf
from typing import Any

from msgspec.json import encode

from arcadekit.core.progress import latest
from arcadekit.replay.progress_types import FieldType

Add = Callable[[float, float, float], float]
"""Combines an amount's `total` with a change from `before` to `after`."""


def plain_sum(total: float, before: float, after: float) -> float:
    return total + after - before


def sum_without_debt(total: float, before: float, after: float) -> float:
    """If two windows spend the same coins, the player ends with none and owes nothing."""
    result = plain_sum(total, before, after)
    return result if min(total, before, after) < 0 else max(result, 0)


def the_larger(total: float, before: float, after: float) -> float:
    return max(total, after)


def merged(
    total: Any, before: Any, after: Any, kind: FieldType, add: Add = sum_without_debt
) -> Any:
    """`total`, with what somebody did in going from `before` to `after`."""
    if total == before:
        return after
    if before == after:
        return total
    if kind.pick is latest:
        return after
    if _are_numbers(total, after):
        if kind.pick:
            return kind.pick(total, after)
        return _sum(total, before, after, add) if kind.is_amount else after
    if type(total) is not type(after):
        return after
    if type(before) is not type(after):
        before = type(after)() if isinstance(after, dict | list) else None
    if isinstance(after, dict):
        return _merged_keys(total, before, after, kind, add)
    if kind.pick and (kind.is_tuple or isinstance(after, str | bool)):
        return _picked(total, after, kind)
    if not isinstance(after, list):
        return after
    if _keep_their_places(total, before, after, kind):
        places = enumerate(zip(total, before, after, strict=False))
        row = [merged(*versions, kind.part(index), add) for index, versions in places]
        return row + total[len(row) :]
    return after if kind.length else _merged_items(total, before, after, kind.is_set)


def _sum(total: float, before: Any, after: float, add: Add) -> float:
    """`after`, if the sum is too large for a float."""
    try:
        result = add(total, before if _are_numbers(before) else 0, after)
    except OverflowError:
        return after
    return after if abs(result) == inf else result


def _keep_their_places(
    total: list[Any], before: list[Any], after: list[Any], kind: FieldType
) -> bool:
    """A list of texts does, too, unless the two have put different things in one place."""
    if kind.is_set or not len(total) >= len(before) == len(after):
        return False
    if not kind.is_bag:
        return True
    places = zip(total, before, after, strict=False)
    agree = all(one == other or old in (one, other) for one, old, other in places)
    return agree and len(total) == len(before)


def _picked(total: Any, after: Any, kind: FieldType) -> Any:
    assert kind.pick is not None
    try:
        return kind.pick(total, after)
    except TypeError:
        # An update has changed what the tuple holds, so the two cannot be compared.
        return after


def _merged_keys(total: Any, before: Any, after: Any, kind: FieldType, add: Add) -> Any:
    result = dict(total)
    for key, value in after.items():
        if key not in before or value != before[key]:
            result[key] = merged(total.get(key), before.get(key), value, kind.part(key), add)
    for key in (before.keys() & total.keys()) - after.keys():
        # Using up the last of one's own leaves those that the other has earned meanwhile.
        is_a_count = _are_numbers(total[key], before[key]) and not kind.part(key).pick
        result[key] = _sum(total[key], before[key], 0, add) if is_a_count else 0
        if not result[key]:
            del result[key]
    return result


def _merged_items(total: list[Any], before: list[Any], after: list[Any], is_set: bool) -> list[Any]:
    """What either added, less what either removed, in the order of `after`."""
    others_added = _without(total, before)
    if is_set:
        others_added = _without(others_added, after)
    result = _without(after, _without(_without(before, total), _without(before, after)))
    # The other's items came first, so they go ahead of those that were appended here.
    old = set(map(encode, before))
    end = max((index + 1 for index, item in enumerate(result) if encode(item) in old), default=0)
    return result[:end] + others_added + result[end:]


def _without(items: list[Any], taken: list[Any]) -> list[Any]:
    """Each of `taken` removes one equal item."""
    counts, result = Counter(map(encode, taken)), []
    for item in items:
        counts[key := encode(item)] -= 1
        if counts[key] < 0:
            result.append(item)
    return result


def _are_numbers(*values: Any) -> bool:
    return all(type(value) in (int, float) for value in values)
