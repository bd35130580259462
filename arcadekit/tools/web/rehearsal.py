"""Runs the browser's Python under Node, to compile for it and to see that games play alike."""

import json
import math
import random
import shutil
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from types import FrameType
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.platforms.web.plan import GAME
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from arcadekit.tools import unportable
from arcadekit.tools.rehearsal import playing
from arcadekit.tools.rehearsal.runs import Rehearsal
from arcadekit.tools.web import runtime
from arcadekit.tools.web.bytecode_cache import reusing_bytecode

_SUSPECTS: dict[object, str] = {
    getattr(math, name): f"math.{name} rounds differently there. {advice}"
    for name, advice in unportable.MATH.items()
    if hasattr(math, name)
}
_SUSPECTS |= {
    sum: f"sum() of floats differs between versions of Python. {unportable.FLOAT_SUM}",
    hash: "hash() differs there.",
    id: "id() differs in every run.",
    random.random: "the global `random` differs in every run. Use self.random.",
    time.time: "the clock differs in every run.",
}
_UNSEEN = (
    "Look for a loop over a set, for ** with a fraction, for the global `random` and for the "
    "clock. `arcadekit check` finds most of these."
)


def standard_library(wanted: set[str], pyodide: Path, work: Path) -> bytes:
    """A zip of the bytecode of these modules, and of all that they import."""
    names = json.dumps(sorted(wanted))

    def trim() -> bytes:
        (work / "wanted.json").write_text(names, encoding="utf-8")
        runtime.run_node("python.mjs", pyodide, work, "trim.py")
        return (work / "stdlib.zip").read_bytes()

    scripts = (runtime.INSIDE / "trim.py", runtime.INSIDE / "python.mjs")
    key = runtime.fingerprint(names, runtime.PYODIDE.sha256, *map(Path.read_bytes, scripts))
    return runtime.remembered(f"{key}.zip", trim)


def rehearse(
    rehearsals: Sequence[Rehearsal], pyodide: Path, work: Path, physics: bool
) -> list[str]:
    """Compile what is in work/root, play each game's runs there, and return any warnings.

    A page with `physics` is only played: pymunk rounds differently there, so it is not compared
    with the desktop.
    """
    shutil.copy(playing.__file__, work / "playing.py")
    job = {"game": GAME, "runs": [each.folder.relative_to(work).as_posix() for each in rehearsals]}
    (work / "job.json").write_text(json.dumps(job), encoding="utf-8")
    with reusing_bytecode(work / "root"):
        runtime.run_node("python.mjs", pyodide, work, "rehearse.py", work / "stdlib.zip")
    warnings = []
    for each in rehearsals:
        if differing := each.judge(compare=not physics):
            mode, tick = next(iter(differing.items()))
            own_files = {str(file) for file in each.manifest.code.values()}
            warnings.append(_explain(each.entry, each.replays[mode], tick, own_files))
    return warnings


def _explain(entry: Entry, replay: Replay, tick: int, own_files: set[str]) -> str:
    """Name the game's calls, up to this tick, that are known to differ."""
    calls: dict[str, None] = {}

    def note(frame: FrameType, event: str, function: Any) -> None:
        file = frame.f_code.co_filename
        if event == "c_call" and file in own_files and (cause := _SUSPECTS.get(function)):
            calls[f"  {file}, line {frame.f_lineno}: {cause}"] = None

    replay.digests.clear()
    replay.header.digest = None
    sys.setprofile(note)
    try:
        Playback(replay, entry.game).seek(tick)
    finally:
        sys.setprofile(None)
    return "\n".join(
        [
            f"{entry.game.title} plays differently under the browser's Python, by tick {tick} of "
            f"the mode {replay.header.mode!r}. The page works, but replays will not move between "
            "it and the desktop.",
            *(calls or [f"  {_UNSEEN}"]),
        ]
    )
