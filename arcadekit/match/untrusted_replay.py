"""Checks a stranger's replay a little at a time, so that it cannot hang whoever opens it."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from time import perf_counter
from types import FrameType
from typing import Any

import msgspec

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.modes import Limits
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.progress import progress_of
from arcadekit.match.tuning_check import check_offered
from arcadekit.replay.playback import Diverged, NotVerified, Playback
from arcadekit.replay.progress import encode_value, field_types
from arcadekit.replay.replay import Replay
from arcadekit.replay.tuning import numbers_in

USUAL_LIMITS = Limits(-10_000_000, 10_000_000)
"""For a number in the progress that has no Limits of its own."""
MOST_PROGRESS_BYTES = 2**16
PLAIN_NUMBER, PLAIN_BYTES = 100, 1000
"""With more progress than this, every line that the game runs is timed."""
PATIENCE_SECONDS = 2.0
"""For one tick, and for how far the check may fall behind the run's own time."""


class _Overdue(BaseException):
    """Not an Exception, which a game might catch."""


def check_progress(game: type[Game], stored: Mapping[str, Any] | None, name: str) -> bool:
    """Raise UserError if it is absurd. False if it is large enough to slow a game down."""
    if not stored or (progress := progress_of(game)) is None:
        return True
    try:
        size, kinds = len(msgspec.json.encode(stored)), field_types(progress)
        if size > MOST_PROGRESS_BYTES:
            raise UserError(f"{name} holds more than {MOST_PROGRESS_BYTES >> 10} KB of progress.")
        numbers = [
            (field, number, limits or USUAL_LIMITS)
            for field in stored.keys() & kinds.keys()
            if stored[field] != encode_value(getattr(progress, field))
            for _, number, limits in numbers_in(stored[field], kinds[field])
        ]
    except RecursionError:
        raise UserError(f"{name} holds progress that is damaged.") from None
    for field, number, limits in numbers:
        if not limits.low <= number <= limits.high:
            raise UserError(f"{name} has more {field} in its progress than a game allows.")
    return size <= PLAIN_BYTES and all(abs(number) <= PLAIN_NUMBER for _, number, _ in numbers)


class Vetting:
    """Gives a replay that lacks the digests of its seconds those too."""

    def __init__(self, entry: Entry, replay: Replay) -> None:
        self.entry, self.replay = entry, replay
        self.playback: Playback | None = None
        self._is_plain = check_progress(entry.game, replay.header.progress, replay.name)
        self._spent = 0.0

    def work(self, seconds: float) -> bool:
        """True once it has passed. Raises UserError."""
        name, title, started = self.replay.name, self.entry.game.title, perf_counter()
        try:
            with _deadline(None if self._is_plain else started + PATIENCE_SECONDS):
                passed = self._play(started + seconds)
            self._spent += perf_counter() - started
            played = self.playback.run.tick / TICKS_PER_SECOND if self.playback else 0
            if not passed and self._spent > played + 2 * PATIENCE_SECONDS:
                raise _Overdue
        except (_Overdue, MemoryError):
            raise UserError(f"{name} holds a run that is too heavy to play.") from None
        except Diverged:
            raise UserError(
                f"{name} does not play out as it says. It was edited, or was made with another "
                f"version of {title}."
            ) from None
        except UserError:
            raise
        # Made-up pads and progress may make the rules raise anything.
        except Exception:
            raise UserError(f"{name} holds a run that {title} cannot play.") from None
        return passed

    def _play(self, until: float) -> bool:
        replay = self.replay
        if self.playback is None:
            try:
                check_offered(self.entry, replay)
            except NotVerified:
                raise UserError(
                    f"{replay.name} was not played under the numbers that this version of "
                    f"{self.entry.game.title} offers."
                ) from None
            self.playback = Playback(replay, self.entry.game)
        playback, run = self.playback, self.playback.run
        while not playback.done:
            playback.replay_tick()
            seconds, rest = divmod(run.tick, TICKS_PER_SECOND)
            if not rest and len(replay.digests) < seconds * 8:
                replay.digests += bytes.fromhex(run.digest())
            if perf_counter() > until:
                return False
        playback.verify()
        return True


@contextmanager
def _deadline(moment: float | None) -> Iterator[None]:
    """A page has no threads or signals, so tracing is the one way to break into a loop."""

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if moment is not None and perf_counter() > moment:
            raise _Overdue
        return trace

    before = sys.gettrace()
    sys.settrace(before if moment is None else trace)
    try:
        yield
    finally:
        sys.settrace(before)
