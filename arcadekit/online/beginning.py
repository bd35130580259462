"""Starts a run that another player has chosen."""

from collections.abc import Callable
from typing import TypeVar

from arcadekit.core.errors import UserError
from arcadekit.match.untrusted_replay import Overdue, has_large_progress, time_limit
from arcadekit.replay.replay import Replay

T = TypeVar("T")


def begun(replay: Replay, start: Callable[[Replay], T]) -> T:
    """The progress is the host's, and may have been made up to hang the game's `setup`."""
    try:
        with time_limit(has_large_progress(replay.header)):
            return start(replay)
    except (Overdue, MemoryError):
        raise UserError("The host's progress is too heavy to play.") from None
