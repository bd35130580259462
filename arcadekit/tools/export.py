"""`arcadekit replay --export`: a replay as a GIF."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from rich.console import Console
from rich.progress import track

from arcadekit.cabinet.session import Session
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError, printable
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.files import write_for_user
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.platforms.desktop import media
from arcadekit.replay.replay import Replay
from arcadekit.tools.pictures import check_picture_output, encode_picture

# GIF counts in hundredths of a second, and three ticks are exactly five.
TICKS_PER_FRAME = 3
MAX_SECONDS = 120
LONGEST_SIDE = 960
# The view starts before the GIF does, so that the first frame shows effects already under way.
_RUN_UP_TICKS = 2 * TICKS_PER_SECOND


def export_gif(entry: Entry, replay: Replay, path: Path, start: float, seconds: float) -> None:
    length = replay.tape.ticks
    if not 0 <= start * TICKS_PER_SECOND < length:
        raise UserError(
            f"--start {start:g} is outside the replay's {length / TICKS_PER_SECOND:.1f} seconds."
        )
    if not 0 < seconds <= MAX_SECONDS:
        raise UserError(f"--seconds must be above 0 and at most {MAX_SECONDS}.")
    first = int(start * TICKS_PER_SECOND)
    last = min(length, first + max(1, round(seconds * TICKS_PER_SECOND)))
    ticks = range(first, last, TICKS_PER_FRAME)
    check_picture_output(path, "GIF", entry)
    with crashes(entry, replay):
        frames = _frames(entry, replay, ticks)
        duration = 1000 * TICKS_PER_FRAME // TICKS_PER_SECOND
        gif = encode_picture(
            "GIF", next(frames), save_all=True, append_images=frames, duration=duration, loop=0
        )
    write_for_user(path, gif)
    shown = (f"{tick / TICKS_PER_SECOND:.1f}" for tick in (first, last, length))
    print(printable("Wrote seconds {} to {} of {} to {}".format(*shown, path)))


def _frames(entry: Entry, replay: Replay, ticks: range) -> Iterator[Image.Image]:
    playback = Match(entry, replay)
    playback.seek(ticks.start - _RUN_UP_TICKS)
    session = Session(playback, media=media)
    for tick in track(ticks, "Exporting", console=Console(stderr=True)):
        while playback.run.tick < tick:
            session.tick()
        frame = session.view.picture()
        frame.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.NEAREST)
        yield frame.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
