"""Snapshots along a run, from which any tick is a short replay away."""

from typing import TYPE_CHECKING, Any

from arcadekit.core.errors import SnapshotError
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run

if TYPE_CHECKING:
    from arcadekit.core.snapshot.walk import Snapshot

MOST_SNAPSHOTS = 120
MOST_OBJECTS = 100_000
"""Over all the snapshots. With MOST_SNAPSHOTS, it bounds their memory."""
_OBJECTS_PER_TICK = 20
"""A large world is saved less often than once a second, so that it leaves time for playing."""
_NEARBY_TICKS = 30 * TICKS_PER_SECOND


class Checkpoints:
    """For a run that cannot be snapshotted, it has none."""

    def __init__(self, run: Run[Any]) -> None:
        self._run = run
        self._snapshots: list[Snapshot] = []
        """In order of their ticks."""
        self._due_after = TICKS_PER_SECOND
        self._has_given_up = False

    @property
    def is_due(self) -> bool:
        latest = self.latest(self._run.tick)
        is_far = latest is None or self._run.tick - latest.tick >= self._due_after
        return is_far and not self._has_given_up

    def latest(self, tick: int) -> "Snapshot | None":
        """The last one at or before this tick."""
        return next((each for each in reversed(self._snapshots) if each.tick <= tick), None)

    def take_if_due(self) -> None:
        if not self.is_due:
            return
        try:
            snapshot = self._run.snapshot()
        except SnapshotError:
            self.give_up()
            return
        self._due_after = max(TICKS_PER_SECOND, len(snapshot) // _OBJECTS_PER_TICK)
        snapshots = self._snapshots
        snapshots.append(snapshot)
        snapshots.sort(key=lambda each: each.tick)
        while len(snapshots) > 3 and self._is_full():
            del snapshots[min(range(1, len(snapshots) - 1), key=self._worth)]

    def forget_after(self, tick: int) -> None:
        self._snapshots = [each for each in self._snapshots if each.tick <= tick]

    def give_up(self) -> None:
        """For a run whose restores cannot be trusted."""
        self._snapshots, self._has_given_up = [], True

    def _is_full(self) -> bool:
        snapshots = self._snapshots
        return len(snapshots) > MOST_SNAPSHOTS or sum(map(len, snapshots)) > MOST_OBJECTS

    def _worth(self, index: int) -> float:
        """The gap that dropping one would leave. A gap counts for more near the present."""
        before, snapshot, after = self._snapshots[index - 1 : index + 2]
        return (after.tick - before.tick) / (abs(snapshot.tick - self._run.tick) + _NEARBY_TICKS)
