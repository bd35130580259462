"""From starting Python to the first frame on the screen, against a bare Arcade window."""

from collections.abc import Sequence
from statistics import median
from time import monotonic
from typing import NamedTuple

from benchmarks.desktop import desktop, python
from benchmarks.measure import ROUNDS, ms, table

# Ends the program as its first frame is shown, and imports nothing that it would not.
STOP_AT_FIRST_FRAME = """
import os, sys, time

# Only the benchmarks need NumPy, but miniaudio imports it wherever it is installed.
sys.modules["numpy"] = None

def flip_and_stop(window):
    super(sys.modules["arcade"].Window, window).flip()
    window.ctx.finish()
    print(time.monotonic(), flush=True)
    os._exit(0)

def watch_imports(event, args):
    if event == "import" and args[0] == "arcade.screenshot":
        sys.modules["arcade.application"].Window.flip = flip_and_stop

sys.addaudithook(watch_imports)
"""
BARE = """
import arcade
window = arcade.Window(480, 640, antialiasing=False)
window.clear()
window.flip()
"""
OURS = """
sys.argv = {}
from arcadekit.cli import main
main()
"""


class Program(NamedTuple):
    code: str
    import_path: str = ""
    """Where it looks for arcadekit first."""


def race(programs: Sequence[Program]) -> list[float]:
    """The median seconds to each one's first frame."""
    times: list[list[float]] = [[] for _ in programs]
    with desktop() as env:
        # An installed package has its bytecode. The first round makes that, and is not counted.
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        env["PYTHONPYCACHEPREFIX"] = f"{env['ARCADEKIT_HOME']}/bytecode"
        for _ in range(1 + ROUNDS):
            for number, (code, import_path) in enumerate(programs):
                home = f"{env['ARCADEKIT_HOME']}/{number}"
                own = {"PYTHONPATH": import_path, "ARCADEKIT_HOME": home}
                started = monotonic()
                shown = python(env | own, "-P", "-c", STOP_AT_FIRST_FRAME + code)
                times[number].append(shown - started)
    return [median(seconds[1:]) for seconds in times]


def main() -> None:
    programs = {"A bare Arcade window": Program(BARE)}
    for command in ("play snake", "play flappy", "play homewars", ""):
        words = ["arcadekit", *command.split()]
        programs[f"`{' '.join(words)}`"] = Program(OURS.format(words))
    bare, *_ = medians = race(list(programs.values()))
    rows = zip(programs, medians, strict=True)
    table(
        ["Program", "First frame", "Against bare"],
        ([name, ms(seconds), f"{seconds / bare:.2f}x"] for name, seconds in rows),
    )
