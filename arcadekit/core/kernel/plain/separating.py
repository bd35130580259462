"""Pushing overlapping actors apart."""

from math import sqrt
from typing import TypeVar

from arcadekit.core.actors import SINCE_LAST_MOVE, Actor, rounding
from arcadekit.core.kernel.plain.outlines import way_out
from arcadekit.core.kernel.plain.touching import near_pairs, touches, touching_pairs
from arcadekit.core.turned_box import TurnedBox

A = TypeVar("A", bound=Actor)

HAIR = 2**-32
"""Added to each push, so that rounding does not leave the pair touching."""
WAYS = ((1.0, 0.0), (0.0, 1.0), (-0.8, 0.6), (-0.6, -0.8), (0.8, 0.6), (0.6, -0.8), (-1.0, 0.0))
"""Directions in which to part actors on the same spot. One direction would make a line of them."""


def separate(actors: dict[int, A]) -> int:
    """Part each pair in turn, from where earlier pushes left it. Returns the box tests made."""
    if not any(issubclass(kind, TurnedBox) for kind in {*map(type, actors.values())}):
        found, tests = touching_pairs(actors, actors)
        _part_upright(found)
        return tests
    near, tests = near_pairs(actors, actors)
    _part_upright([pair for pair in near if not _is_turned(*pair) and touches(*pair)])
    part_turned([pair for pair in near if _is_turned(*pair)])
    return tests


def part_turned(near: list[tuple[A, A]]) -> None:
    """Part the pairs that include a turned box. They come after all the others."""
    for a, b in near:
        if overlap := way_out(a, b):
            depth, (across, up) = overlap
            x, y = across * (depth * 0.5 + HAIR), up * (depth * 0.5 + HAIR)
            _push(a, b, x, y)
            _record_push(a, -x, -y)
            _record_push(b, x, y)


def _is_turned(a: Actor, b: Actor) -> bool:
    return isinstance(a, TurnedBox) or isinstance(b, TurnedBox)


def _part_upright(found: list[tuple[A, A]]) -> None:
    places = {id(a): (a, a.x, a.y) for pair in found for a in pair}
    heaped = 0
    for a, b in found:
        if a.x == b.x and a.y == b.y:
            x, y = WAYS[heaped % len(WAYS)]
            heaped += 1
            _push(a, b, x * (a.w + b.w) * 0.125, y * (a.h + b.h) * 0.125)
    for a, b in found:
        _part(a, b)
    for a, x, y in places.values():
        if a.x != x or a.y != y:
            _record_push(a, a.x - x, a.y - y)


def _record_push(actor: Actor, x: float, y: float) -> None:
    """Keep the sum of the pushes for `collide`, which checks that they crossed no wall."""
    if actor._was_pushed is None:
        actor._was_pushed, actor._push_x, actor._push_y = SINCE_LAST_MOVE, x, y
    else:
        actor._push_x += x
        actor._push_y += y


def _part(a: Actor, b: Actor) -> None:
    """Push two actors the shortest way out of each other. Lengths here are doubled."""
    dx, dy = b.x - a.x, b.y - a.y
    apart_x, apart_y, w, h = abs(dx) * 2.0, abs(dy) * 2.0, a.w + b.w, a.h + b.h
    if not (apart_y < h and apart_x < w):
        return
    across = rounding(a) + rounding(b)
    gap_x, gap_y = apart_x - (w - across), apart_y - (h - across)
    gap = sqrt(gap_x * gap_x + gap_y * gap_y)
    if gap_x > 0.0 and gap_y > 0.0 and gap > 0.0:
        if not gap < across:
            return
        share = ((across - gap) * 0.25 + HAIR) / gap
        x, y = gap_x * share, gap_y * share
    elif w - apart_x <= h - apart_y:
        x, y = (w - apart_x) * 0.25 + HAIR, 0.0
    else:
        x, y = 0.0, (h - apart_y) * 0.25 + HAIR
    _push(a, b, -x if dx < 0 else x, -y if dy < 0 else y)


def _push(a: Actor, b: Actor, x: float, y: float) -> None:
    a.x -= x
    a.y -= y
    b.x += x
    b.y += y
