"""Hit tests over the last move, in which all actors went in straight lines at the same time."""

from typing import Any, Generic, TypeVar

from arcadekit.core.actors import Actor, rounding
from arcadekit.core.kernel.plain.culling import Found, overlapping, overlapping_pairs

A = TypeVar("A", bound=Actor)
B = TypeVar("B", bound=Actor)

MARGIN = 2**-10
"""Added to a sweep's box, so that rounding cannot cull a pair that touched."""
_touches = Actor.touches


class Sweep(Generic[A]):
    """An actor's last move, and a box round both that and where the actor is now."""

    __slots__ = ("_arrival", "actor", "h", "starts", "vx", "vy", "w", "x", "y")

    def __init__(self, actor: A) -> None:
        self.actor, self._arrival = actor, actor._arrival
        left = right = actor.x * 1.0
        bottom = top = actor.y * 1.0
        if actor._was_x is None:
            # One that came after the move had no part in it. Any other stood still.
            self.starts = [] if actor._was_late else [(left, bottom)]
            self.vx = self.vy = vx = vy = 0.0
        else:
            self.starts = [(actor._was_x * 1.0, actor._was_y * 1.0)]
            self.vx, self.vy = vx, vy = actor._was_vx * 1.0, actor._was_vy * 1.0
            if actor._was_wrapped_to is not None:
                # It went out at one edge, and also came in at the other.
                x, y = actor._was_wrapped_to
                self.starts.append((x - vx, y - vy))
        for x, y in self.starts:
            left, right = min(left, x, x + vx), max(right, x, x + vx)
            bottom, top = min(bottom, y, y + vy), max(top, y, y + vy)
        self.x, self.w = (left + right) * 0.5, right - left + actor.w + MARGIN
        self.y, self.h = (bottom + top) * 0.5, top - bottom + actor.h + MARGIN


def swept_hits(actors: dict[int, A], probe: Actor) -> tuple[list[A], int]:
    """The other actors that touch `probe`, or did during the last move."""
    path = Sweep(probe)
    near, tests = overlapping([Sweep(a) for a in actors.values()], path)
    return [a.actor for a in near if a.actor is not probe and _met(a, path)], tests


def swept_pairs(mine: dict[int, A], theirs: dict[int, B]) -> Found[A, B]:
    """The pairs that touch, or did during the last move."""
    paths: list[Sweep[Any]] = [Sweep(a) for a in mine.values()]
    others = paths if mine is theirs else [Sweep(b) for b in theirs.values()]
    near, tests = overlapping_pairs(paths, others)
    if mine is theirs:
        near = [(a, b) for a, b in near if a._arrival < b._arrival]
    return [(a.actor, b.actor) for a, b in near if _met(a, b)], tests


def jumped_over(a: Actor, b: Actor) -> bool:
    """Whether they met only in mid-move, on a step long enough to clear each other altogether."""
    first, second = Sweep(a), Sweep(b)
    vx, vy = first.vx - second.vx, first.vy - second.vy
    return (
        (abs(vx) >= a.w + b.w or abs(vy) >= a.h + b.h)
        and _crossed(first, second, vx, vy)
        and not _crossed(first, second, 0.0, 0.0)
        and not _touches(a, b)
    )


def _met(first: Sweep[A], second: Sweep[B]) -> bool:
    return _touches(first.actor, second.actor) or _crossed(
        first, second, first.vx - second.vx, first.vy - second.vy
    )


def _crossed(first: Sweep[A], second: Sweep[B], vx: float, vy: float) -> bool:
    """As the second sees it, the first's centre crosses one shape as large as both together."""
    a, b = first.actor, second.actor
    right, up, radius = (a.w + b.w) * 0.5, (a.h + b.h) * 0.5, (rounding(a) + rounding(b)) * 0.5
    return any(
        _crosses_shape(ax - bx, ay - by, vx, vy, right, up, radius)
        for ax, ay in first.starts
        for bx, by in second.starts
    )


def _crosses_shape(
    x: float, y: float, vx: float, vy: float, right: float, up: float, radius: float
) -> bool:
    """Whether the step from (x, y) enters a rounded box at the origin: a cross and four discs."""
    if not _crosses_box(x, y, vx, vy, right, up):
        return False
    if not radius > 0.0:
        return True
    core_x, core_y = right - radius, up - radius
    return (
        _crosses_box(x, y, vx, vy, right, core_y)
        or _crosses_box(x, y, vx, vy, core_x, up)
        or _crosses_disc(x - core_x, y - core_y, vx, vy, radius)
        or _crosses_disc(x - core_x, y + core_y, vx, vy, radius)
        or _crosses_disc(x + core_x, y - core_y, vx, vy, radius)
        or _crosses_disc(x + core_x, y + core_y, vx, vy, radius)
    )


def _crosses_box(x: float, y: float, vx: float, vy: float, right: float, up: float) -> bool:
    """They are apart only if one of three axes parts them: y, x, or that across the step."""
    return (
        right > 0.0
        and up > 0.0
        and (y < up or y + vy < up)
        and (y > -up or y + vy > -up)
        and (x < right or x + vx < right)
        and (x > -right or x + vx > -right)
        and (vx == 0.0 or vy == 0.0 or abs(x * vy - y * vx) < right * abs(vy) + up * abs(vx))
    )


def _crosses_disc(x: float, y: float, vx: float, vy: float, radius: float) -> bool:
    toward, length_squared = -(x * vx + y * vy), vx * vx + vy * vy
    if toward >= length_squared:
        x, y = x + vx, y + vy
    elif toward > 0.0:
        aside = x * vy - y * vx
        return aside * aside < radius * radius * length_squared
    return x * x + y * y < radius * radius
