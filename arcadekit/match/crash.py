"""When a game's own code raises."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from arcadekit.catalog import Entry
from arcadekit.core.bots import Bot
from arcadekit.core.errors import UserError
from arcadekit.replay.replay import Replay


class Crash(Exception):
    """A game's error, with the replay that leads to it."""

    def __init__(self, error: Exception, entry: Entry, replay: Replay) -> None:
        plain = isinstance(error, UserError)
        super().__init__(str(error) if plain else f"{type(error).__name__}: {error}")
        self.error, self.entry, self.replay = error, entry, replay

    @property
    def is_reproducible(self) -> bool:
        """A replay holds what a bot pressed, and so cannot make the bot fail again."""
        frames = traceback.walk_tb(self.error.__traceback__)
        return not any(isinstance(frame.f_locals.get("self"), Bot) for frame, _ in frames)


@contextmanager
def crashes(entry: Entry, replay: Replay) -> Iterator[None]:
    """Wrap every call into a game's code in this."""
    try:
        yield
    except (Crash, BrokenPipeError):
        raise
    except Exception as error:
        replay.raised = True
        raise Crash(error, entry, replay) from error
