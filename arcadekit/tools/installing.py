"""Install commands that work for the Python that is running."""

import sys
from importlib.util import find_spec

from arcadekit.core.errors import shell_line


def pip_install(*args: str) -> str:
    # uv makes environments with no pip in them.
    if find_spec("pip"):
        return shell_line([sys.executable, "-m", "pip", "install", *args])
    return shell_line(["uv", "pip", "install", "--python", sys.executable, *args])
