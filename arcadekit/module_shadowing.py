"""Explains a crash when one of the maker's files, such as random.py, hides a module of that name.

Importing this is enough: the advice is printed as Python exits, after the traceback. It imports
only modules that Python has already loaded, since any other could be the hidden one.
"""

# ruff: noqa: PTH100, PTH113, PTH118, PTH120
import atexit
import os
import sys

_LIBRARIES = (
    "PIL", "arcade", "attr", "cffi", "click", "miniaudio", "msgspec", "platformdirs", "pyglet",
    "pymunk", "pytiled_parser", "typer", "typing_extensions",
)  # fmt: skip


def _advise_after_a_crash() -> None:
    # Python sets last_value when it prints an uncaught error.
    if not hasattr(sys, "last_value") or sys.stderr is None:
        return
    for folder in _folders_before_the_standard_library():
        for name in sorted({*sys.stdlib_module_names, *_LIBRARIES}):
            if os.path.isfile(file := os.path.join(folder, f"{name}.py")):
                print(
                    f"{file!r} hides the module {name!r}, which may have caused this error. "
                    f"Rename it, for example to my_{name}.py.",
                    file=sys.stderr,
                )


def _folders_before_the_standard_library() -> list[str]:
    """The script's folder, a game's project folder and any on PYTHONPATH."""
    folders = [os.path.abspath(folder) for folder in sys.path]
    standard_library = os.path.dirname(getattr(os, "__file__", ""))
    count = folders.index(standard_library) if standard_library in folders else 0
    return list(dict.fromkeys(folders[:count]))


atexit.register(_advise_after_a_crash)
