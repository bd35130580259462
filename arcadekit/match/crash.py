"""When a game's own code raises."""

import shlex
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from arcadekit.catalog import Entry
from arcadekit.core.bots import Bot
from arcadekit.core.errors import UserError, printable
from arcadekit.platforms.desktop.files import data_folder, fresh_name, write_whole
from arcadekit.replay.replay import SUFFIX, Replay


class Crash(Exception):
    """A game's error, with the replay that leads to it."""

    def __init__(self, error: Exception, entry: Entry, replay: Replay) -> None:
        plain = isinstance(error, UserError)
        super().__init__(str(error) if plain else f"{type(error).__name__}: {error}")
        self.error, self.entry, self.replay = error, entry, replay

    def report(self) -> None:
        """Print a plain mistake as it is, and a bug with its traceback and a saved replay."""
        if isinstance(self.error, UserError):
            print(printable(str(self)), file=sys.stderr)
            return
        traceback.print_exception(self.error)
        # A replay holds what a bot pressed, and so cannot make the bot fail again.
        frames = traceback.walk_tb(self.error.__traceback__)
        if any(isinstance(frame.f_locals.get("self"), Bot) for frame, _ in frames):
            return
        if path := keep_as_evidence(
            f"{self.entry.game.id}-crash", self.replay.seal(None).to_bytes()
        ):
            game = ["--game", str(self.entry.path)] if self.entry.path else []
            command = shlex.join(["arcadekit", "replay", str(path), *game])
            print(f"\nThis replay reproduces the crash:\n  {command}", file=sys.stderr)


def keep_as_evidence(name: str, replay: bytes) -> Path | None:
    """Write a replay to the replays folder, or to the temporary one if that cannot be written."""
    file = fresh_name(name, SUFFIX)
    for folder in (data_folder() / "replays", Path(tempfile.gettempdir())):
        with suppress(OSError):
            write_whole(folder / file, replay)
            return folder / file
    return None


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
