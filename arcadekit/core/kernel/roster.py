"""The part of a group that the kernels read."""

from typing import Any, Generic, Literal, TypeAlias, TypeVar

from arcadekit.core.actors import Actor

A = TypeVar("A", bound=Actor)
Edges: TypeAlias = Literal["remove", "wrap"] | None


class Roster(Generic[A]):
    """It has slots so that the compiled kernel can read it as quickly as it does an actor."""

    __slots__ = ("_actors", "_has_turned_boxes", "_wants_after_move", "box_tests", "edges")

    def __init__(self, edges: Edges) -> None:
        self.edges = edges
        self.box_tests = 0
        # By arrival. A dict keeps the order and still removes in constant time.
        self._actors: dict[int, A] = {}
        self._wants_after_move = True
        self._has_turned_boxes = False
        """Whether one has ever joined. The plain kernel has quicker loops for other groups."""

    def _after_move(self, outside: list[Any], width: float, height: float) -> None:
        """Apply `edges`. A move calls it if any actors are outside, or if `_wants_after_move`."""
        raise NotImplementedError


def check_group(other: object) -> None:
    if not isinstance(other, Roster):
        raise TypeError("pairs() takes a Group. For one actor, use hits().")
