"""Takes a snapshot by visiting every object that a run can reach, and restores one."""

from collections.abc import Callable
from types import GeneratorType
from typing import Any

from arcadekit.core.actors import Actor
from arcadekit.core.errors import SnapshotError
from arcadekit.core.snapshot import cpython
from arcadekit.core.snapshot.naming import path_to
from arcadekit.core.snapshot.savers import CannotSave, Saver, never_changes, saver_for

_DEEPEST_CONSTANT = 16
Record = tuple[Callable[[Any, Any], object], Any, Any]
"""A function that restores an object, the object, and its state."""


class Snapshot:
    """A run's state at one tick, for `run.restore`. It keeps that tick's objects alive."""

    __slots__ = ("_identities", "_objects", "_records", "_snapshotter", "tick")

    def __init__(self, snapshotter: "Snapshotter", tick: int) -> None:
        self.tick = tick
        self._snapshotter = snapshotter
        self._objects: list[Any] = []
        self._identities: set[int] = set()
        self._records: list[Record] = []

    def __len__(self) -> int:
        """How many objects it has saved, as a measure of its memory."""
        return len(self._objects)


class Snapshotter:
    """Takes and restores one run's snapshots, and remembers what it learns about the types."""

    def __init__(self, run: Any) -> None:
        self._run = run
        self._savers: dict[type, Saver] = {}
        self._unchanging: set[type] = {Snapshotter, Snapshot}
        self._frozen: set[type] = set()
        """Tuples and frozen dataclasses: they change only if something that they hold does."""
        self._constants: dict[int, object] = {}
        """The frozen objects of the last walk in which nothing at any depth can change."""

    def take(self) -> Snapshot:
        snapshot, failures = self._walk()
        if failures:
            culprit, what = failures[0]
            path = path_to(culprit, self._run, self._parts_of)
            raise SnapshotError(f"{path} is {what}, so this run cannot be snapshotted.")
        return snapshot

    def restore(self, snapshot: Snapshot) -> None:
        if not isinstance(snapshot, Snapshot) or snapshot._snapshotter is not self:
            raise ValueError("restore() takes what snapshot() of this same run returned")
        # This also keeps the present objects alive, so that no finalizer runs half way through.
        present, failures = self._walk()
        if any(isinstance(each, GeneratorType) and each.gi_running for each, _ in failures):
            raise SnapshotError("A run cannot be restored from inside one of its own scripts.")
        kept = snapshot._identities
        for each in [each for each in present._objects if id(each) not in kept]:
            _retire(each)
        for restore, holder, state in snapshot._records:
            restore(holder, state)

    def _walk(self) -> tuple[Snapshot, list[tuple[Any, str]]]:
        """Also returns each object that could not be saved, and what it is."""
        snapshot = Snapshot(self, self._run.tick)
        objects, seen, records = snapshot._objects, snapshot._identities, snapshot._records
        savers, unchanging, frozen = self._savers, self._unchanging, self._frozen
        earlier_constants, constants = self._constants, {}
        failures = []
        objects.append(self._run)
        seen.add(id(self._run))
        for holder in objects:
            kind = type(holder)
            try:
                save, restore = savers.get(kind) or self._learn(kind)
                if kind in frozen and (
                    id(holder) in earlier_constants or self._is_constant(holder)
                ):
                    constants[id(holder)] = holder
                    continue
                state, parts = save(holder)
            except CannotSave as what:
                failures.append((holder, str(what)))
                continue
            if restore:
                records.append((restore, holder, state))
            for part in parts:
                if type(part) not in unchanging and id(part) not in seen:
                    seen.add(id(part))
                    objects.append(part)
        self._constants = constants
        return snapshot, failures

    def _learn(self, kind: type) -> Saver:
        if never_changes(kind):
            self._unchanging.add(kind)
            saver = Saver(lambda _: (None, ()))
        else:
            saver = saver_for(kind)
            is_tuple = issubclass(kind, tuple | frozenset) and saver.restore is None
            options = vars(kind).get("__dataclass_params__")
            if is_tuple or (options and options.frozen):
                self._frozen.add(kind)
        self._savers[kind] = saver
        return saver

    def _parts_of(self, holder: object) -> list[Any]:
        try:
            saver = self._savers.get(type(holder)) or self._learn(type(holder))
            return [part for part in saver.save(holder)[1] if type(part) not in self._unchanging]
        except CannotSave:
            return []

    def _is_constant(self, holder: object, depth: int = 0) -> bool:
        for part in self._savers[type(holder)].save(holder)[1]:
            kind = type(part)
            if kind not in self._unchanging and not (
                kind in self._frozen
                and depth < _DEEPEST_CONSTANT
                and self._is_constant(part, depth + 1)
            ):
                return False
        return True


def _retire(leaving: object) -> None:
    """Make harmless an object that the restored run does not have, for whoever still holds it."""
    # An actor in no group may be a constant of the game's module, which must stay as it is.
    if isinstance(leaving, Actor) and leaving._home is not None:
        leaving.alive = False
        leaving._home = None
    elif isinstance(leaving, GeneratorType) and cpython.works():
        # Once it is dropped, its `finally` blocks would otherwise change the restored run.
        cpython.restore_generator(leaving, None)
