"""Names an object by the way to it from the game, as in `Rocks.ships[2].log`."""

from collections import deque
from collections.abc import Callable, Iterator
from types import FunctionType, GeneratorType
from typing import Any

from arcadekit.core.groups import Group
from arcadekit.core.snapshot.attributes import slots_of


def path_to(target: object, run: Any, parts_of: Callable[[Any], list[Any]]) -> str:
    holders: dict[int, Any] = {id(run.game): None, id(run): None}
    found = [run.game, run]
    for holder in found:
        for part in parts_of(holder):
            if id(part) not in holders:
                holders[id(part)] = holder
                found.append(part)
    path = ""
    while (holder := holders.get(id(target))) is not None:
        if isinstance(holder, GeneratorType):
            # The way to a script, through the framework's timers, would mean nothing to a maker.
            name = next((name for name, part in _variables(holder) if part is target), "a loop")
            return f"{name}{path} in {holder.__qualname__}()"
        if isinstance(holder, FunctionType):
            names = zip(holder.__code__.co_freevars, holder.__closure__ or (), strict=True)
            name = next((name for name, cell in names if cell is target), "a default argument")
            return f"{name}{path} in {holder.__qualname__}()"
        if isinstance(holders[id(holder)], Group) and isinstance(holder, dict):
            # A group keeps its actors by numbers that only the framework knows.
            step = f"[{[id(actor) for actor in holder.values()].index(id(target))}]"
            holder = holders[id(holder)]
        else:
            step = next((step for step, part in _steps(holder) if part is target), "")
        path, target = step + path, holder
    return type(target).__name__ + path


def _variables(generator: "GeneratorType[Any, Any, Any]") -> Iterator[tuple[str, Any]]:
    if generator.gi_frame:
        variables = generator.gi_frame.f_locals.items()
        yield from ((name, value) for name, value in variables if name.isidentifier())


def _steps(holder: Any) -> Iterator[tuple[str, Any]]:
    """What to write after `holder` to reach each of its parts."""
    for name, part in getattr(holder, "__dict__", {}).items():
        yield f".{name}", part
    for slot in slots_of(type(holder)):
        yield f".{slot.__name__}", getattr(holder, slot.__name__, None)
    if isinstance(holder, dict):
        for key, part in holder.items():
            yield f"[{key!r:.30}]", part
    elif isinstance(holder, list | tuple | deque):
        for index, part in enumerate(holder):
            yield f"[{index}]", part
