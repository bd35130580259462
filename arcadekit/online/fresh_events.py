"""Keeps an event from being shown twice when a rollback plays its tick again."""

from collections import Counter, defaultdict

from arcadekit.core.events import Sound

SLACK_TICKS = 12
"""With the true pads, the same thing may happen this much earlier or later than was guessed."""
_Kind = tuple[type, str]
"""An event's class and, for a sound, its name."""


class FreshEvents:
    def __init__(self) -> None:
        self._shown: list[tuple[int, _Kind]] = []
        """Each event that has been shown, by the tick that it has in the run as it is now."""
        self._undone: defaultdict[_Kind, Counter[int]] = defaultdict(Counter)
        """By kind and tick, how many shown events a rollback has taken back."""

    def rolled_back(self, tick: int) -> None:
        while self._shown and self._shown[-1][0] > tick:
            when, kind = self._shown.pop()
            self._undone[kind][when] += 1

    def among(self, events: list[object], tick: int) -> list[object]:
        """Those of a tick's events that have not been shown before."""
        fresh = []
        for event in events:
            kind = type(event), event.name if isinstance(event, Sound) else ""
            if not self._was_shown(kind, tick):
                fresh.append(event)
            self._shown.append((tick, kind))
        return fresh

    def withdraw(self, kind: type, tick: int) -> bool:
        """Forget those of this class that were taken back and have not come again by this tick.

        True if there were any.
        """
        counts = self._undone[kind, ""]
        overdue = [when for when in counts if when < tick - SLACK_TICKS]
        for when in overdue:
            del counts[when]
        return bool(overdue)

    def forget_before(self, tick: int) -> None:
        """No rollback will go back further than this tick."""
        self._shown = [each for each in self._shown if each[0] > tick]
        for counts in self._undone.values():
            for when in [when for when in counts if when < tick - 2 * SLACK_TICKS]:
                del counts[when]

    def _was_shown(self, kind: _Kind, tick: int) -> bool:
        """Each event that was taken back accounts for one that comes again."""
        counts = self._undone[kind]
        nearest = min(counts, key=lambda when: abs(when - tick), default=None)
        if nearest is None or abs(nearest - tick) > SLACK_TICKS:
            return False
        counts[nearest] -= 1
        if not counts[nearest]:
            del counts[nearest]
        return True
