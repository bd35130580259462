"""Breaks into a game that is stuck in a loop, so that the window can say where."""

import ctypes
import sys
from functools import cache
from pathlib import Path
from threading import Event, Thread, get_ident
from time import process_time
from traceback import walk_stack
from types import FrameType

from arcadekit.tools.source import FRAMEWORK, Source

PATIENCE_CPU_SECONDS = 4.0


class EndlessLoop(Exception):
    def __str__(self) -> str:
        return "The game seems to be stuck in an endless loop, and was stopped here."


class Watchdog:
    """Raises EndlessLoop in the thread that made it, when one call into the game lasts too long."""

    def __init__(self, source: Source) -> None:
        self._watched = get_ident()
        self._is_game = cache(lambda file: source.owns(Path(file)))
        self._is_framework = cache(lambda file: Path(file).resolve().is_relative_to(FRAMEWORK))
        self._stop = Event()
        Thread(target=self._watch, daemon=True).start()

    def close(self) -> None:
        self._stop.set()

    def _watch(self) -> None:
        last, since = None, 0.0
        while not self._stop.wait(PATIENCE_CPU_SECONDS / 8):
            call = self._call_into_game()
            if call is None or call is not last:
                last, since = call, process_time()
            elif process_time() - since > PATIENCE_CPU_SECONDS:
                last = None
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(self._watched), ctypes.py_object(EndlessLoop)
                )

    def _call_into_game(self) -> FrameType | None:
        """The outermost of the game's frames that the framework called."""
        in_framework = False
        for frame, _ in reversed(list(walk_stack(sys._current_frames()[self._watched]))):
            file = frame.f_code.co_filename
            if in_framework and self._is_game(file):
                return frame
            in_framework |= self._is_framework(file)
        return None
