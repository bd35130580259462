"""The commands for making games. Each imports its tool only when it runs."""

from collections.abc import Callable

FOR_MAKERS: tuple[Callable[..., None], ...] = ()
