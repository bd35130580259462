"""Fades one piece of music out as the next comes in."""

from math import sqrt
from pathlib import Path

from arcadekit.render.media import Cue


class MusicFader:
    """It belongs to the cabinet, so a fade goes on smoothly when a run gets a new view."""

    def __init__(self) -> None:
        self._shares: dict[Path, float] = {}
        """Each piece that is heard, and how far it has come in, from 0 to 1."""
        self._paused: Path | None = None

    def advance(self, wanted: Path | None, fade_seconds: float, seconds: float) -> None:
        """Let `seconds` pass. With no fade, the wanted piece cuts in, and None is a pause."""
        if not fade_seconds and wanted is None:
            self._paused = next(reversed(self._shares), self._paused)
            self._shares = {}
            return
        is_resumed = wanted is not None and wanted == self._paused
        step = seconds / fade_seconds if fade_seconds and not is_resumed else 1
        self._paused = None
        before = self._shares
        self._shares = {
            path: share - step for path, share in before.items() if path != wanted and share > step
        }
        if wanted:
            self._shares[wanted] = min(before.get(wanted, 0) + step, 1)

    def cues(self, volume: float) -> list[Cue]:
        # Two pieces add up by their power, so square roots keep the loudness even during a fade.
        cues = [Cue(path, volume * sqrt(share)) for path, share in self._shares.items()]
        return cues if volume else []
