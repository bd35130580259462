"""A virtual screen and a sound device for the parts that open windows."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).parents[1]
SCREEN = "1920x1080x24"


@contextmanager
def desktop() -> Iterator[dict[str, str]]:
    """The environment for a program with a screen and an empty data folder of its own."""
    if not which("Xvfb"):
        sys.exit("This part needs Xvfb. On Debian: sudo apt-get install xvfb")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", SCREEN]
    with (
        TemporaryDirectory() as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
    ):
        try:
            assert server.stdout
            env = {name: value for name, value in os.environ.items() if name != "ARCADE_HEADLESS"}
            # OpenAL's null driver mixes as a real one does, and throws the result away.
            yield env | {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "ARCADEKIT_HOME": home,
                "PYGLET_AUDIO": "openal",
                "ALSOFT_DRIVERS": "null",
            }
        finally:
            server.terminate()


def python(env: dict[str, str], *args: str) -> Any:
    """Run Python in that environment, and return the JSON that it prints."""
    command = [sys.executable, *args]
    return json.loads(subprocess.check_output(command, env=env, cwd=ROOT))


def visit(name: str, *args: str) -> Any:
    """Play one of the scripts in visits.py in a real window, and return what it measured."""
    with desktop() as env:
        return python(env, "-m", "benchmarks.visits", name, *args)
