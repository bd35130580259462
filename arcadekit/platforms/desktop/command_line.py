"""The command line's options, as `launch` should see them."""

import sys
from pathlib import Path

_NOTEBOOKS_AND_TEST_RUNNERS = {
    "colab_kernel_launcher", "ipykernel_launcher", "ipython", "ipython3", "marimo",
    "py.test", "pytest", "unittest",
}  # fmt: skip


def game_options() -> list[str]:
    """There are none if the program is a notebook or a test runner, whose options are its own."""
    program = Path(sys.argv[0] if sys.argv else "")
    # `python -m pytest` runs pytest/__main__.py, and unittest calls itself "python -m unittest".
    name = program.parent.name if program.name == "__main__.py" else program.name
    name = name.rpartition(" -m ")[2].removesuffix(".py").removesuffix(".exe")
    return [] if name in _NOTEBOOKS_AND_TEST_RUNNERS else sys.argv[1:]
