"""Hit tests over the last move, which all actors made at the same time.

Times run from 0, as the move began, to 1, as it ended.
"""

from math import inf, sqrt
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar

from arcadekit.core.actors import Actor, rounding
from arcadekit.core.kernel.plain.culling import Found, overlapping, overlapping_pairs
from arcadekit.core.kernel.plain.outlines import (
    UPRIGHT,
    Outline,
    box_outline,
    crossing,
    dot,
    outline_of,
)
from arcadekit.core.kernel.plain.touching import touches
from arcadekit.core.kernel.solids import Point
from arcadekit.core.turned_box import TurnedBox, culling_size

A = TypeVar("A", bound=Actor)
B = TypeVar("B", bound=Actor)

MARGIN = 2**-10
"""Added to a sweep's box, so that rounding cannot cull a pair that touched."""
NEVER = inf


class Leg(NamedTuple):
    """A straight part of a move. From `begins` to `ends`, the centre is at x + vx * time."""

    x: float
    y: float
    vx: float
    vy: float
    begins: float = 0.0
    ends: float = 1.0


class Sweep(Generic[A]):
    """An actor's last move, and a box round both that and where the actor is now."""

    __slots__ = ("_arrival", "actor", "h", "legs", "w", "x", "y")

    def __init__(self, actor: A) -> None:
        self.actor, self._arrival = actor, actor._arrival
        left = right = actor.x * 1.0
        bottom = top = actor.y * 1.0
        self.legs = _legs(actor)
        for x, y, vx, vy, begins, ends in self.legs:
            xs, ys = (x + vx * begins, x + vx * ends), (y + vy * begins, y + vy * ends)
            left, right = min(left, *xs), max(right, *xs)
            bottom, top = min(bottom, *ys), max(top, *ys)
        w, h = culling_size(actor)
        self.x, self.w = (left + right) * 0.5, right - left + w + MARGIN
        self.y, self.h = (bottom + top) * 0.5, top - bottom + h + MARGIN


def swept_hits(actors: dict[int, A], probe: Actor) -> tuple[list[A], int]:
    """The other actors that touch `probe`, or did during the last move, in the order they met."""
    path = Sweep(probe)
    near, tests = overlapping([Sweep(a) for a in actors.values()], path)
    timed = [(_time_met(a, path), a.actor) for a in near if a.actor is not probe]
    return _in_time_order(timed), tests


def swept_pairs(mine: dict[int, A], theirs: dict[int, B]) -> Found[A, B]:
    """The pairs that touch, or did during the last move, in the order they met."""
    paths: list[Sweep[Any]] = [Sweep(a) for a in mine.values()]
    others = paths if mine is theirs else [Sweep(b) for b in theirs.values()]
    near, tests = overlapping_pairs(paths, others)
    if mine is theirs:
        near = [(a, b) for a, b in near if a._arrival < b._arrival]
    return _in_time_order([(_time_met(a, b), (a.actor, b.actor)) for a, b in near]), tests


def in_order_met(near: list[Any], probe: Actor | None) -> list[Any]:
    """Finishes a compiled swept test in which a turned box came near something.

    `near` has the actors that came near `probe` or, with no probe, the pairs that came near.
    """
    if probe is None:
        return _in_time_order([(_time_met(Sweep(a), Sweep(b)), (a, b)) for a, b in near])
    path = Sweep(probe)
    return _in_time_order([(_time_met(Sweep(a), path), a) for a in near])


def _in_time_order(timed: list[tuple[float, Any]]) -> list[Any]:
    return [found for time, found in sorted(timed, key=itemgetter(0)) if time != NEVER]


def _legs(actor: Actor) -> list[Leg]:
    if actor._was_x is None:
        # An actor that was added after the move had no part in it. Any other stood still.
        return [] if actor._was_late else [Leg(actor.x * 1.0, actor.y * 1.0, 0.0, 0.0)]
    vx, vy = actor._was_vx * 1.0, actor._was_vy * 1.0
    starts = [(actor._was_x * 1.0, actor._was_y * 1.0)]
    if actor._was_wrapped_to is not None:
        # It went out at one edge, and also came in at the other.
        x, y = actor._was_wrapped_to
        starts.append((x - vx, y - vy))
    if actor._was_set_back is None:
        return [Leg(x, y, vx, vy) for x, y in starts]

    # It went straight until `collide` stopped it, and then straight to where `collide` left it.
    back_x, back_y = actor._was_set_back
    stopped = min(_time_stopped(vx, back_x), _time_stopped(vy, back_y))
    extra_x, extra_y = back_x / (1.0 - stopped), back_y / (1.0 - stopped)
    legs = []
    for x, y in starts:
        legs.append(Leg(x, y, vx, vy, ends=stopped))
        x, y = x - extra_x * stopped, y - extra_y * stopped
        legs.append(Leg(x, y, vx + extra_x, vy + extra_y, begins=stopped))
    return legs


def _time_stopped(speed: float, set_back: float) -> float:
    """When the actor stopped on one axis: 1 if it did not, and 0 if it was carried or pushed."""
    if set_back == 0.0:
        return 1.0
    time = 1.0 + set_back / speed if speed != 0.0 else 0.0
    return time if 0.0 < time < 1.0 else 0.0


def _time_met(first: Sweep[A], second: Sweep[B]) -> float:
    """As the second sees it, the first's centre enters one shape as large as both together."""
    a, b = first.actor, second.actor
    right, up, radius = (a.w + b.w) * 0.5, (a.h + b.h) * 0.5, (rounding(a) + rounding(b)) * 0.5
    is_turned = isinstance(a, TurnedBox) or isinstance(b, TurnedBox)
    met = 1.0 if touches(a, b) else NEVER
    for mine in first.legs:
        for theirs in second.legs:
            begins = max(mine.begins, theirs.begins)
            lasts = min(mine.ends, theirs.ends) - begins
            if lasts > 0.0:
                vx, vy = mine.vx - theirs.vx, mine.vy - theirs.vy
                x, y = mine.x - theirs.x + vx * begins, mine.y - theirs.y + vy * begins
                if is_turned:
                    share = _enters_turned(a, b, (x, y), (vx * lasts, vy * lasts))
                else:
                    share = _enters_shape(x, y, vx * lasts, vy * lasts, right, up, radius)
                met = min(met, begins + share * lasts)
    return met


def _enters_turned(a: Actor, b: Actor, start: Point, step: Point) -> float:
    """The share of a step at which `a` meets `b`, from a `start` that is measured from `b`."""
    if not isinstance(b, TurnedBox):
        return _enters_turned(b, a, (-start[0], -start[1]), (-step[0], -step[1]))
    mover = outline_of(a)._replace(x=start[0], y=start[1])
    box = outline_of(b)._replace(x=0.0, y=0.0)
    radius = mover.radius
    if not radius:
        return _enters_outline(mover, step, box)

    # A round shape is a box with a disc at each end. The discs are tested along b's own axes.
    w, h = (a.w - 2 * radius, a.h) if a.w > a.h else (a.w, a.h - 2 * radius)
    shares = [_enters_outline(box_outline(*start, w, h, UPRIGHT), step, box)]
    across, up = box.axes
    for end_x, end_y in (mover.corners[0], mover.corners[2]):
        end = (start[0] + end_x, start[1] + end_y)
        x, y, vx, vy = dot(end, across), dot(end, up), dot(step, across), dot(step, up)
        shares.append(_enters_shape(x, y, vx, vy, b.w / 2 + radius, b.h / 2 + radius, radius))
    return min(shares)


def _enters_outline(mover: Outline, step: Point, other: Outline) -> float:
    found = crossing(mover, step, other)
    return max(found.begins, 0.0) if found and found.begins < 1.0 and found.ends > 0.0 else NEVER


# Each of these takes a step from (x, y), and a shape that is centred on the origin. It gives the
# share of the step, from 0 to 1, at which the step is first inside the shape, or NEVER.


def _enters_shape(
    x: float, y: float, vx: float, vy: float, right: float, up: float, radius: float
) -> float:
    """A box with rounded corners is two crossed boxes and four discs."""
    share = _enters_box(x, y, vx, vy, right, up)
    if share == NEVER or not radius > 0.0:
        return share
    core_x, core_y = right - radius, up - radius
    return min(
        _enters_box(x, y, vx, vy, right, core_y),
        _enters_box(x, y, vx, vy, core_x, up),
        _enters_disc(x - core_x, y - core_y, vx, vy, radius),
        _enters_disc(x - core_x, y + core_y, vx, vy, radius),
        _enters_disc(x + core_x, y - core_y, vx, vy, radius),
        _enters_disc(x + core_x, y + core_y, vx, vy, radius),
    )


def _enters_box(x: float, y: float, vx: float, vy: float, right: float, up: float) -> float:
    # The step misses the box only if one of three axes parts them: y, x, or that across the step.
    if not (
        right > 0.0
        and up > 0.0
        and (y < up or y + vy < up)
        and (y > -up or y + vy > -up)
        and (x < right or x + vx < right)
        and (x > -right or x + vx > -right)
        and (vx == 0.0 or vy == 0.0 or abs(x * vy - y * vx) < right * abs(vy) + up * abs(vx))
    ):
        return NEVER
    across = (abs(x) - right) / abs(vx) if abs(x) > right else 0.0
    upright = (abs(y) - up) / abs(vy) if abs(y) > up else 0.0
    return min(1.0, max(across, upright))


def _enters_disc(x: float, y: float, vx: float, vy: float, radius: float) -> float:
    if x * x + y * y < radius * radius:
        return 0.0
    toward, length_squared = -(x * vx + y * vy), vx * vx + vy * vy
    if not (toward > 0.0 and length_squared > 0.0):
        return NEVER
    aside = x * vy - y * vx
    overlap = radius * radius * length_squared - aside * aside
    if toward >= length_squared:
        # The step ends before it is nearest to the centre, so it enters only if it ends inside.
        x, y = x + vx, y + vy
        enters = x * x + y * y < radius * radius
    else:
        enters = overlap > 0.0
    if not enters:
        return NEVER
    return min(1.0, max(0.0, (toward - sqrt(max(0.0, overlap))) / length_squared))
