"""From starting Python to the first frame on the screen, against a bare Arcade window."""

from statistics import median
from time import monotonic

from benchmarks.desktop import desktop, python
from benchmarks.measure import ms, table

ROUNDS = 7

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


def main() -> None:
    programs = {"A bare Arcade window": BARE}
    for command in ("play snake", "play flappy", "play homewars", ""):
        words = ["arcadekit", *command.split()]
        programs[f"`{' '.join(words)}`"] = OURS.format(words)
    times: dict[str, list[float]] = {name: [] for name in programs}
    with desktop() as env:
        # An installed package has its bytecode. The first round makes that, and is not counted.
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        env["PYTHONPYCACHEPREFIX"] = f"{env['ARCADEKIT_HOME']}/bytecode"
        for _ in range(1 + ROUNDS):
            for name, program in programs.items():
                started = monotonic()
                times[name].append(python(env, "-c", STOP_AT_FIRST_FRAME + program) - started)
    bare, *_ = medians = [median(seconds[1:]) for seconds in times.values()]
    rows = zip(programs, medians, strict=True)
    table(
        ["Program", "First frame", "Against bare"],
        ([name, ms(seconds), f"{seconds / bare:.2f}x"] for name, seconds in rows),
    )
