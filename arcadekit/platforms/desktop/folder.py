"""The data folder, and the reports of crashes that go into it."""

import os
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from arcadekit.core.errors import UserError, printable, shell_line
from arcadekit.files import fresh_name, write_whole
from arcadekit.match.crash import Crash
from arcadekit.replay.replay import SUFFIX


def data_folder() -> Path:
    home = os.environ.get("ARCADEKIT_HOME")
    return Path(home).absolute() if home else user_data_path("arcadekit", appauthor=False)


def report(crash: Crash) -> None:
    """Print a UserError's message. For any other error, print the traceback and save a replay."""
    if isinstance(crash.error, UserError):
        print(printable(str(crash)), file=sys.stderr)
        return
    print(printable("".join(traceback.format_exception(crash.error))), end="", file=sys.stderr)
    entry, replay = crash.entry, crash.replay.seal(None).to_bytes()
    if crash.is_reproducible and (path := keep_as_evidence(f"{entry.game.id}-crash", replay)):
        game = ["--game", str(entry.path)] if entry.path else []
        command = shell_line(["arcadekit", "replay", str(path), *game])
        print(printable(f"\nThis replay reproduces the crash:\n  {command}"), file=sys.stderr)


def keep_as_evidence(name: str, replay: bytes) -> Path | None:
    """Write a replay to the replays folder, or to the temporary one if that cannot be written."""
    file = fresh_name(name, SUFFIX)
    for folder in (data_folder() / "replays", Path(tempfile.gettempdir())):
        with suppress(OSError):
            write_whole(folder / file, replay)
            return folder / file
    return None
