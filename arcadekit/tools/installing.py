"""Install commands that work for the Python that is running."""

import shlex
import sys
from importlib.util import find_spec


def pip_install(*args: str) -> str:
    # uv makes environments with no pip in them.
    if find_spec("pip"):
        return shlex.join([sys.executable, "-m", "pip", "install", *args])
    return shlex.join(["uv", "pip", "install", "--python", sys.executable, *args])
