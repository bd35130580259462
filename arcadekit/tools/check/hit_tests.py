"""Watches the rules' hit tests for those that cannot find what the maker means them to."""

from collections.abc import Callable, Iterable
from functools import wraps
from types import FrameType
from typing import Any

from arcadekit.core import kernel
from arcadekit.core.actors import Actor, Composite
from arcadekit.core.groups import Group
from arcadekit.core.kernel.plain.sweeping import Sweep
from arcadekit.core.scene import members_of
from arcadekit.tools.check.births import Births
from arcadekit.tools.check.desk import Desk, place_of

_NO_BOX = (
    "An image does not size the box, so it is 0x0 and hits next to nothing. "
    "Give it one: ak.Actor(x, y, w, h, image=...). F3 shows the boxes."
)
_ADVICE = {
    "hits": "Write hits(actor, swept=True)",
    "pairs": "Write pairs(other, swept=True)",
    "touches": "Write group.hits(actor, swept=True) in place of touches",
}
CROWD = 400
"""A test of this many actors is looked at every other time, of twice as many every third..."""


class HitTests:
    """Wraps `hits`, `pairs` and `touches` for the whole process."""

    def __init__(self, desk: Desk, births: Births) -> None:
        self._desk, self._births = desk, births
        self._swept: set[Group[Any]] = set()
        self._calls: dict[tuple[object, int], int] = {}
        self._is_watching = False
        self._hits, self._pairs = Group.hits, Group.pairs
        self._wrap(Group, "hits", self._on_hits)
        self._wrap(Group, "pairs", self._on_pairs)
        self._wrap(Actor, "touches", self._on_touches)

    def begin(self, is_new: bool) -> None:
        """A run that is played again has nothing more to show."""
        self._is_watching = is_new
        self._swept.clear()

    def _wrap(self, kind: type, name: str, look: Callable[..., None]) -> None:
        real, desk = getattr(kind, name), self._desk

        @wraps(real)
        def spy(*args: Any, **options: Any) -> Any:
            result = real(*args, **options)
            if self._is_watching and desk.in_rules and (frame := desk.caller()):
                look(frame, *args, **options)
            return result

        setattr(kind, name, spy)

    def _on_hits(self, at: FrameType, group: Group[Any], actor: Actor, swept: bool = False) -> None:
        if swept:
            self._swept.add(group)
        if group and self._is_due(at, len(group)):
            self._look_for_no_box(at, [actor], members_of(group).values())
            if group not in self._swept:
                met = self._hits(group, actor, True)
                self._look_for_misses(at, "hits", ((actor, each) for each in met))

    def _on_pairs(
        self, at: FrameType, group: Group[Any], other: Group[Any], swept: bool = False
    ) -> None:
        if swept:
            self._swept.add(group)
        if (
            group
            and isinstance(other, Group)
            and other
            and self._is_due(at, len(group) + len(other))
        ):
            self._look_for_no_box(at, members_of(group).values(), members_of(other).values())
            if self._swept.isdisjoint((group, other)):
                self._look_for_misses(at, "pairs", self._pairs(group, other, True))

    def _on_touches(self, at: FrameType, actor: Actor, other: Actor) -> None:
        if isinstance(other, Actor):
            self._look_for_no_box(at, [actor, other])
            if not self._swept and kernel.swept_hits({0: other}, actor)[0]:
                self._look_for_misses(at, "touches", [(actor, other)])

    def _is_due(self, at: FrameType, actors: int) -> bool:
        key = at.f_code, at.f_lasti
        self._calls[key] = calls = self._calls.get(key, 0) + 1
        return calls % (1 + actors // CROWD) == 0

    def _look_for_no_box(self, at: FrameType, *lots: Iterable[Actor]) -> None:
        """One that was made with a box and has put it away means to."""
        boxless = self._births.boxless
        for actor in (actor for lot in lots for actor in lot) if boxless else ():
            if id(actor) not in boxless:
                continue
            if actor.w or actor.h or isinstance(actor, Composite):
                boxless.discard(id(actor))
            elif actor.image is not None:
                what = "an actor with an image and no box is hit-tested"
                tested = f"It is made there, and tested at {place_of(at)}."
                self._desk.report("Mistake", what, self._births.place(actor), tested, _NO_BOX)

    def _look_for_misses(
        self, at: FrameType, test: str, met: Iterable[tuple[Actor, Actor]]
    ) -> None:
        for a, b in met:
            if step := _step_through(a, b):
                seen = f"{a!r} and {b!r} crossed in one move, of {step:.3g} pixels."
                advice = f"{_ADVICE[test]}, which tests the whole move."
                what = "a pair passed through each other unnoticed"
                self._desk.report("Mistake", what, place_of(at), seen, advice)
                return


def _step_through(a: Actor, b: Actor) -> float:
    """For two that met in the last move: its length if it led from one side clean to the other.

    Clipping a corner does not count.
    """
    one, other = Sweep(a), Sweep(b)
    if len(one.starts) != 1 or len(other.starts) != 1:
        return 0
    (ax, ay), (bx, by) = one.starts[0], other.starts[0]
    for was, step, now, reach in (
        (ax - bx, one.vx - other.vx, a.x - b.x, (a.w + b.w) / 2),
        (ay - by, one.vy - other.vy, a.y - b.y, (a.h + b.h) / 2),
    ):
        ends = (was + step, now)
        if all(was * end < 0 and min(abs(was), abs(end)) >= reach for end in ends):
            return abs(step)
    return 0
