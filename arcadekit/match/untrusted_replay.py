"""Checks a stranger's replay a little at a time, so that it cannot hang whoever opens it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from types import FrameType
from typing import Any

import msgspec

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.progress import progress_of
from arcadekit.core.text import Text, joined
from arcadekit.match.tuning_check import is_offered, under_todays_numbers
from arcadekit.replay.header import Header
from arcadekit.replay.physics_origin import physics_mismatch
from arcadekit.replay.playback import NotVerified, Playback
from arcadekit.replay.progress_types import encode_value, field_types
from arcadekit.replay.replay import Replay
from arcadekit.replay.tuning import numbers_in

MOST_PROGRESS_BYTES = 4 * 2**20
SMALL_NUMBER, SMALL_BYTES = 100, 1000
"""More progress than this could make a game loop for a long time, so its every line is timed."""
PATIENCE_SECONDS = 2.0
"""The limit for one tick. The whole check may fall twice this far behind the run's own time."""


class Overdue(BaseException):
    """Not an Exception, which a game might catch."""


def check_progress(game: type[Game], header: Header, name: str) -> None:
    """Raise UserError if the replay's progress is huge, or has a number outside its Limits."""
    if (progress := progress_of(game)) is None:
        return
    kinds, states = field_types(progress), _progress_in(header)
    try:
        if len(msgspec.json.encode(states)) > MOST_PROGRESS_BYTES:
            raise UserError(
                Text(
                    "{name} holds more than {n} MB of progress.",
                    name=name,
                    n=MOST_PROGRESS_BYTES >> 20,
                )
            )
        for field, value in (each for state in states for each in state.items()):
            if field not in kinds or value == encode_value(getattr(progress, field)):
                continue
            for _, number, limits in numbers_in(value, kinds[field].annotation):
                if limits and not limits.low <= number <= limits.high:
                    raise UserError(
                        Text(
                            "{name} has more {field} in its progress than a game allows.",
                            name=name,
                            field=field,
                        )
                    )
    except RecursionError:
        raise UserError(Text("{name} holds progress that is damaged.", name=name)) from None


class Vetting:
    """Plays a replay through, and passes it if its pads give the result that it claims.

    It may come from an earlier version of the game, so its digests are recorded anew.
    """

    def __init__(self, entry: Entry, replay: Replay) -> None:
        check_progress(entry.game, replay.header, replay.name)
        self.entry, self.replay = entry, replay
        self.playback: Playback | None = None
        self._is_risky = has_large_progress(replay.header)
        self._spent = 0.0

    def work(self, seconds: float) -> bool:
        """True once it has passed. Raises UserError."""
        name, title, started = self.replay.name, self.entry.game.title, perf_counter()
        try:
            with time_limit(self._is_risky):
                passed = self._play(started + seconds)
            self._spent += perf_counter() - started
            played = self.playback.run.tick / TICKS_PER_SECOND if self.playback else 0
            if not passed and self._spent > played + 2 * PATIENCE_SECONDS:
                raise Overdue
        except (Overdue, MemoryError):
            raise UserError(
                Text("{name} holds a run that is too heavy to play.", name=name)
            ) from None
        except NotVerified:
            if mismatch := physics_mismatch(self.replay.header, self.entry.game):
                raise UserError(
                    joined(" ", (Text("{name} ends differently here.", name=name), mismatch))
                ) from None
            raise UserError(
                Text(
                    "{name} is from another version of {game}, or has been changed. "
                    "Its run does not come out the same here.",
                    name=name,
                    game=title,
                )
            ) from None
        except UserError:
            raise
        # Made-up pads and progress may make the rules raise anything.
        except Exception:
            raise UserError(
                Text("{name} holds a run that {game} cannot play.", name=name, game=title)
            ) from None
        return passed

    def _play(self, until: float) -> bool:
        if self.playback is None:
            replay = under_todays_numbers(self.entry, self.replay)
            if not is_offered(self.entry, replay):
                raise UserError(
                    Text(
                        "{name} is from another version of {game}, or has been changed. "
                        "Its mode is not the same here.",
                        name=replay.name,
                        game=self.entry.game.title,
                    )
                )
            self.playback = Playback(replay, self.entry.game)
        while not self.playback.done:
            self.playback.replay_tick()
            if perf_counter() > until:
                return False
        self.playback.verify()
        return True


def has_large_progress(header: Header) -> bool:
    states = _progress_in(header)
    if len(msgspec.json.encode(states)) > SMALL_BYTES:
        return True
    return any(abs(number) > SMALL_NUMBER for _, number, _ in numbers_in(states, None))


@contextmanager
def time_limit(is_wanted: bool) -> Iterator[None]:
    """Raise Overdue in code that is still running after PATIENCE_SECONDS.

    A page has no threads or signals, so tracing is the one way to break into a loop.
    """
    deadline = perf_counter() + PATIENCE_SECONDS

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if perf_counter() > deadline:
            raise Overdue
        return trace

    before = sys.gettrace()
    sys.settrace(trace if is_wanted else before)
    try:
        yield
    finally:
        sys.settrace(before)


def _progress_in(header: Header) -> list[dict[str, Any]]:
    return [header.progress or {}, *header.progress_updates.values()]
