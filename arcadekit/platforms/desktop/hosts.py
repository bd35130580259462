"""Whose the command line is, when a game is launched from inside another program."""

import sys
from traceback import walk_stack

_HOSTS = ("IPython", "ipykernel", "marimo", "pytest", "_pytest", "unittest")


def own_arguments() -> list[str]:
    """The command line's options, or none if they were meant for a notebook or a test runner."""
    words = sys.argv[1:]
    for frame, _ in walk_stack(None):
        module = str(frame.f_globals.get("__name__"))
        if module == "__main__" and "__file__" in frame.f_globals:
            break
        if (host := module.partition(".")[0]) in _HOSTS:
            # A test may have set them for the game.
            untouched = sys.orig_argv[-len(words) :] == words or host.strip("_") in sys.argv[0]
            return [] if untouched else words
    return words
