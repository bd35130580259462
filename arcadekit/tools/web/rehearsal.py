"""Runs the browser's Python under Node, to compile for it and to see that games play alike."""

import json
import math
import random
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import FrameType
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.bots import Monkey
from arcadekit.core.errors import UserError
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.platforms.web.plan import GAME
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from arcadekit.tools import unportable
from arcadekit.tools.web import runtime

SECONDS = 20
"""How much of each game is replayed. Its modes share it."""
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
    entries: Sequence[Entry], origins: Mapping[str, Path], pyodide: Path, work: Path, physics: bool
) -> list[str]:
    """Compile what is in work/root, replay each game there, and return any warnings.

    `origins` has the maker's file for each of the page's. A page with `physics` is only played:
    pymunk rounds differently there, so it is not compared with the desktop.
    """
    runs: dict[str, tuple[int, Replay]] = {}
    for game, entry in enumerate(entries):
        for mode in entry.game.modes:
            replay = _record(entry, mode, SECONDS * TICKS_PER_SECOND // len(entry.game.modes))
            runs[file := f"{len(runs)}.akreplay"] = (game, replay)
            (work / file).write_bytes(replay.to_bytes())
    replays = [(game, file) for file, (game, _) in runs.items()]
    job = {"game": GAME, "replays": replays, "compare": not physics}
    (work / "job.json").write_text(json.dumps(job), encoding="utf-8")
    runtime.run_node("python.mjs", pyodide, work, "rehearse.py", work / "stdlib.zip")
    outcome = json.loads((work / "outcome.json").read_bytes())
    if "error" in outcome:
        own = [f"{origins[file]}, line {n}: " for file, n in outcome["lines"] if file in origins]
        place = own[-1] if own else "{}, line {}: ".format(*outcome["lines"][-1])
        raise UserError(f"The game fails under the browser's Python.\n{place}{outcome['error']}")
    first = {}
    for file, tick in reversed(outcome["differing"].items()):
        first[runs[file][0]] = (runs[file][1], tick)
    own_files = {str(file) for file in origins.values()}
    return [_explain(entries[game], *first[game], own_files) for game in sorted(first)]


def _record(entry: Entry, mode: str, ticks: int) -> Replay:
    replay = Setup.of(entry, mode, 0).begin()
    with crashes(entry, replay):
        match = Match(entry, replay)
        match.seat(bot=entry.bot or Monkey)
        # A run's first seconds are its banner.
        while match.run.tick < ticks + entry.game.intro_ticks and not match.run.over:
            match.step()
        return replay.seal(match.run)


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
