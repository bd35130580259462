"""pyglet's event loop, made to end in the same way on every system."""

import sys
from collections.abc import Callable
from typing import Any

import pyglet


def run_loop(stop: Callable[[], None], save: Callable[[], None]) -> None:
    """Run until `stop` has ended the loop, and raise what any handler raised.

    `save` is called if the system is about to end the process from inside the loop.
    """
    errors: list[BaseException] = []

    def on_unraisable(report: Any) -> None:
        # On Windows and macOS the system calls the handlers, through ctypes, which cannot raise.
        if "ctypes callback" in (report.err_msg or ""):
            errors.append(report.exc_value)
            stop()
        else:
            hook_before(report)

    hook_before, sys.unraisablehook = sys.unraisablehook, on_unraisable
    # On macOS, Cmd-Q, the Dock's Quit and logging out never return from the loop. All that
    # pyglet does about them is to set this attribute.
    system_loop: Any = type(pyglet.app.platform_event_loop)
    system_loop.has_exit = property(fset=lambda *_: save())
    try:
        pyglet.app.run(None)
    finally:
        del system_loop.has_exit
        sys.unraisablehook = hook_before
    if errors:
        raise errors[0]
