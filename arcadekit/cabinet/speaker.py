"""Gathers a frame's sounds."""

from collections.abc import Callable, Iterable
from pathlib import Path

from arcadekit.cabinet.ui.look import Look
from arcadekit.render.assets import Assets
from arcadekit.render.media import Cue

MOST_FILES_PRELOADED = 200


class Speaker:
    def __init__(self, look: Callable[[], Look]) -> None:
        self._look = look
        self._cues: dict[Path, Cue] = {}
        self._wanted: list[Path] = []

    def play(self, occasion: str) -> None:
        """Play the theme's sound for "move", "select", "back", "pause" or "record"."""
        if path := self._look().sound(occasion):
            self.cue([Cue(path, 1)])

    def cue(self, cues: Iterable[Cue]) -> None:
        # One sound twice in a frame would only be louder.
        self._cues |= {cue.path: cue for cue in cues}

    def preload(self, assets: Assets) -> None:
        """Have a game's files read as it opens, so that reading one never stalls play."""
        self._wanted = assets.paths()[:MOST_FILES_PRELOADED]

    def take(self, volume: float) -> tuple[list[Cue], list[Path]]:
        """The sounds to play and the files to read, since the last call."""
        cues, wanted = self._cues.values(), self._wanted
        self._cues, self._wanted = {}, []
        audible = (cue for cue in cues if cue.volume * volume > 0)
        return [Cue(c.path, min(c.volume * volume, 1), max(c.pitch, 0.1)) for c in audible], wanted
