"""Real relays and players with no window, each a process on this machine's loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "arcadekit"]


@contextmanager
def running(*args, **env):
    """`arcadekit ARGS`, which is stopped at the end of the block if it has not ended by then."""
    pipe, command = subprocess.PIPE, [*COMMAND, *map(str, args)]
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, env=os.environ | env) as it:
        try:
            yield it
        finally:
            it.terminate()


@contextmanager
def relay():
    """Gives its address."""
    with running("relay", "--port", 0) as process:
        yield process.stdout.readline().split()[-1]


def outcome(process):
    printed, errors = process.communicate(timeout=120)
    assert process.returncode == 0, errors
    return json.loads(printed)
