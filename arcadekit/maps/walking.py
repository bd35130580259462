"""Walking from cell to cell, as in a maze chase."""

from collections.abc import Callable
from typing import TypeAlias

from arcadekit.core.actors import Actor
from arcadekit.core.kernel.plain.searching import Direction
from arcadekit.core.kernel.solids import Point
from arcadekit.maps.paths import Cells

Chooser: TypeAlias = Callable[[list[Direction]], Direction]
_NEAR = 1e-6


def walk(cells: Cells, actor: Actor, speed: float, turn: Point | Chooser) -> bool:
    """Move the actor along the lines between cells' centres, and say whether it moved."""
    state = vars(actor)
    heading: Direction = state.get("heading", (0, 0))
    if callable(turn):
        state["_turns"] = ()
    elif any(turn):
        state["_turns"] = _directions(turn)
    back = (-heading[0], -heading[1])
    if back in state.setdefault("_turns", ()):
        heading = back
        state["_turns"] = tuple(way for way in state["_turns"] if way != back)

    left = speed
    while left > _NEAR:
        cell = cells.at(actor.x, actor.y)
        if cell is None:
            raise ValueError(f"{actor!r} is outside the map, so it cannot walk it")
        (x, y), exits = cells.centre(cell), cells.exits(cell, wraps=True)
        past = (actor.x - x) * heading[0] + (actor.y - y) * heading[1]
        if abs(past) < _NEAR or (past > 0 and heading not in exits):
            actor.x, actor.y, past = x, y, 0.0
            if callable(turn):
                heading = _choose(list(exits), heading, turn)
            elif ways := [way for way in state["_turns"] if way in exits]:
                # A diagonal names two ways. If both are open, take the one that turns.
                heading = ways[-1] if ways[0] == heading else ways[0]
                state["_turns"] = ()
            if heading not in exits:
                break
        step = min(left, -past if past < 0 else cells.tile_size[heading[0] == 0] - past)
        actor.x, actor.y = x + heading[0] * (past + step), y + heading[1] * (past + step)
        left -= step
        if cells.at(actor.x, actor.y) is None:
            # For a number just under zero, one % gives the far edge, which is outside too.
            width, height = cells.size
            actor.place(actor.x % width % width, actor.y % height % height)
    state["heading"] = heading
    return left < speed


def _directions(turn: Point) -> tuple[Direction, ...]:
    """The way that a stick or pad points, or both ways of a diagonal, the stronger first."""
    x, y = turn
    across, upright = (1 if x > 0 else -1, 0), (0, 1 if y > 0 else -1)
    ways = (across, upright) if abs(x) >= abs(y) else (upright, across)
    return ways if 2 * min(abs(x), abs(y)) > max(abs(x), abs(y)) else ways[:1]


def _choose(ways: list[Direction], heading: Direction, choose: Chooser) -> Direction:
    ways = [way for way in ways if way != (-heading[0], -heading[1])] or ways
    return choose(ways) if len(ways) > 1 else ways[0] if ways else heading


def toward(cells: Cells, actor: Actor, goal: Point) -> Chooser:
    """Takes the shortest way to the goal. With no way there, it takes the straightest."""

    def choose(ways: list[Direction]) -> Direction:
        cell, end = cells.at(actor.x, actor.y), cells.at(*goal)
        assert cell is not None
        exits = cells.exits(cell, wraps=True)

        def remoteness(way: Direction) -> tuple[int, float]:
            other = exits[way]
            x, y = cells.centre(other)
            dx, dy = x - goal[0], y - goal[1]
            steps = None
            if end is not None and cells.is_open(end):
                steps = cells.distances(end, other, wraps=True)
            return -1 if steps is None else steps[other], dx * dx + dy * dy

        return min(ways, key=remoteness)

    return choose
