"""Moving actors by their velocities."""

from collections.abc import Sequence
from typing import Any, TypeVar

from arcadekit.core.actors import BEFORE_LAST_MOVE, SINCE_LAST_MOVE, Actor
from arcadekit.core.kernel.roster import Edges, Roster

A = TypeVar("A", bound=Actor)


def move(groups: Sequence[Roster[Any]], width: float, height: float) -> None:
    """Move each group's actors, and let the group deal with those that crossed its edges."""
    # Python compares a float with a float far faster than with an int.
    width, height = float(width), float(height)
    for group in groups:
        actors = group._actors
        outside = advance(list(actors.values()), group.edges, width, height) if actors else []
        if outside or group._wants_after_move:
            group._after_move(outside, width, height)


def advance(actors: list[A], edges: Edges, width: float, height: float) -> list[A]:
    """Move the actors, and record each move. Returns those that `edges` must wrap or remove."""
    outside = []
    for a in actors:
        a._was_x = x = a.x
        a._was_y = y = a.y
        a._was_vx = vx = a.vx
        a._was_vy = vy = a.vy
        a._was_wrapped_to = a._was_set_back = None
        if a._was_pushed is not None:
            a._was_pushed = BEFORE_LAST_MOVE if a._was_pushed is SINCE_LAST_MOVE else None
        a.x = x = x + vx
        a.y = y = y + vy
        if edges is None or (x > 0.0 and x < width and y > 0.0 and y < height):
            continue
        if edges == "wrap":
            if x < 0.0 or x >= width or y < 0.0 or y >= height:
                outside.append(a)
        elif (
            (vx < 0 and x + a.w / 2 <= 0)
            or (vx > 0 and x - a.w / 2 >= width)
            or (vy < 0 and y + a.h / 2 <= 0)
            or (vy > 0 and y - a.h / 2 >= height)
        ):
            outside.append(a)
    return outside
