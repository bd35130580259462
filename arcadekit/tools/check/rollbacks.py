"""Rolls a run back at random, as online play does, and names what a restore does not undo."""

from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from itertools import islice
from random import Random
from types import ModuleType
from typing import Any

from arcadekit.core.bots import Monkey
from arcadekit.core.errors import SnapshotError
from arcadekit.core.run import Run
from arcadekit.core.snapshot.walk import Snapshot
from arcadekit.tools.check.findings import Finding
from arcadekit.tools.check.probe_context import ProbeContext
from arcadekit.tools.state_dump import ABSENT, StateDump, differences, dump_state, dump_values

_LONGEST_DETOUR = 8
_USUAL_GAP = 40
_OBJECTS_PER_TICK = 4
"""A large world is rolled back less often, so that it leaves time for playing."""
_MAKE_IT_AN_ATTRIBUTE = "Keep it in an attribute of the game, which setup() sets."
ESCAPES = "Look for a global, class attribute, default argument or cache that the rules change."


class Rollbacks:
    """Make it as the run begins, call `visit` before each tick, and `finish` after the last."""

    def __init__(self, run: Run[Any], modules: Iterable[ModuleType], context: ProbeContext) -> None:
        self._run, self._modules, self._context = run, list(modules), context
        self._chance = Random(run.seed)
        self._monkeys = [Monkey(run, seat) for seat in range(run.seats)]
        self._start = self._snapshot()
        self._globals = self._dump_globals()
        self._due: float = self._chance.randrange(_USUAL_GAP)

    def visit(self) -> None:
        """Now and then, play on with wrong pads and come back."""
        run = self._run
        if run.tick < self._due:
            return
        snapshot = self._snapshot()
        if snapshot is None:
            self._due = float("inf")
            return
        before = dump_state(run)
        # Online, an error in a tick with wrongly guessed pads is undone along with the tick.
        with suppress(Exception):
            for _ in range(self._chance.randint(1, _LONGEST_DETOUR)):
                run.step(*[monkey.pad() for monkey in self._monkeys])
        run.restore(snapshot)
        for name, was, now in islice(differences(before, dump_state(run)), 1):
            headline = f"{name} does not come back in a rollback"
            details = [f"It was {was}, and is {now} after the restore.", ESCAPES]
            self._context.note(Finding("Breaks online", headline, details, key="attribute"))
        gap = max(_USUAL_GAP, len(snapshot) // _OBJECTS_PER_TICK)
        self._due = run.tick + self._chance.randint(1, 2 * gap)

    def finish(self) -> None:
        """Go back to the start. Any variable that is then still changed escapes a restore."""
        if self._start is None:
            return
        self._run.restore(self._start)
        for name, was, now in differences(self._globals, self._dump_globals()):
            # A dict that only gains keys is a cache. If it changes the run, that is found too.
            if not (was is ABSENT and name.endswith("]")):
                headline = f"the rules change {name}, which a rollback does not undo"
                details = [f"It was {was} after setup(), and is {now}.", _MAKE_IT_AN_ATTRIBUTE]
                self._context.note(Finding("Breaks online", headline, details, key="global"))
                return

    def _snapshot(self) -> Snapshot | None:
        try:
            return self._run.snapshot()
        except SnapshotError as error:
            effect = "Seeking will replay from the start."
            if self._run.seats > 1:
                effect += " Online, it gets lockstep, in which each press waits for the network."
            self._context.note(Finding("Hint", str(error), [effect], key="snapshot"))
            return None

    def _dump_globals(self) -> StateDump:
        """The variables of the game's modules, and of the classes that those define."""
        values: dict[str, object] = {}
        for module in self._modules:
            for name, value in _variables(module):
                if not isinstance(value, type):
                    is_taken = name in values
                    values[f"{module.__name__}.{name}" if is_taken else name] = value
                elif value.__module__ == module.__name__ and not issubclass(value, Enum):
                    values |= {f"{name}.{part}": each for part, each in _variables(value)}
        return dump_values(values, self._run.game)


def _variables(holder: object) -> list[tuple[str, object]]:
    return [
        (name, value)
        for name, value in vars(holder).items()
        if not name.startswith("__") and not isinstance(value, ModuleType)
    ]
