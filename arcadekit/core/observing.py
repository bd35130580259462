"""Lets a tool see each hit test and move. It swaps the methods, so it costs nothing when off."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from arcadekit.core import kernel
from arcadekit.core.actors import Actor
from arcadekit.core.groups import Group
from arcadekit.core.kernel.plain.sweeping import jumped_over


class HitTest(NamedTuple):
    """A call that is about to test each of `mine` against each of `theirs`."""

    method: str
    """One of touches, hits and pairs."""
    mine: Sequence[Actor]
    theirs: Sequence[Actor]
    swept: bool

    def missed(self) -> list[tuple[Actor, Actor]]:
        """The pairs that jumped right over each other in the last move, which it will not find.

        A slow actor that only clips a corner is not among them.
        """
        if self.swept:
            return []
        mine, theirs = ({a._arrival: a for a in side} for side in (self.mine, self.theirs))
        met, _ = kernel.swept_pairs(mine, mine if self.mine is self.theirs else theirs)
        return [pair for pair in met if jumped_over(*pair)]


@contextmanager
def observing(
    on_test: Callable[[HitTest], object], on_move: Callable[[Sequence[Group[Any]]], object]
) -> Iterator[None]:
    """Call `on_test` before every hit test, and `on_move` with a scene's groups after its move.

    It sees the whole process: rules, views and bots.
    """
    originals = Actor.touches, Group.hits, Group.pairs, kernel.move
    real_touches, real_hits, real_pairs, real_move = originals

    def touches(self: Actor, other: Actor) -> bool:
        if isinstance(other, Actor):
            on_test(HitTest("touches", [self], [other], False))
        return real_touches(self, other)

    def hits(self: Group[Any], actor: Actor, swept: bool = False) -> list[Any]:
        if isinstance(actor, Actor):
            on_test(HitTest("hits", list(self._actors.values()), [actor], swept))
        return real_hits(self, actor, swept)

    def pairs(self: Group[Any], other: Group[Any], swept: bool = False) -> Iterator[Any]:
        if isinstance(other, Group):
            mine = list(self._actors.values())
            theirs = mine if other is self else list(other._actors.values())
            on_test(HitTest("pairs", mine, theirs, swept))
        return real_pairs(self, other, swept)

    def move(groups: Sequence[Group[Any]], width: float, height: float) -> None:
        real_move(groups, width, height)
        on_move(groups)

    _install(touches, hits, pairs, move)
    try:
        yield
    finally:
        _install(*originals)


def _install(*functions: Any) -> None:
    Actor.touches, Group.hits, Group.pairs, kernel.move = functions  # type: ignore[method-assign]
