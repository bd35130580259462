"""Sounds that loop for as long as a view goes on asking for them."""

from math import isfinite
from pathlib import Path
from typing import NamedTuple

from arcadekit.core.maths import clamp

MOST_VOICES = 8
# Windows' sound driver plays nothing faster than twice its speed.
LOWEST_PITCH, HIGHEST_PITCH = 0.25, 2.0


class Voice(NamedTuple):
    path: Path
    number: int
    """Tells it from the other voices of the same sound. A platform knows it by these two."""
    volume: float
    pitch: float
    pan: float


def next_voice(earlier: list[Voice], path: Path, volume: float, pitch: float, pan: float) -> Voice:
    """A voice to follow those that were asked for earlier in the tick."""
    if not (isfinite(volume) and isfinite(pitch) and isfinite(pan)):
        raise ValueError(f"voice() takes finite numbers, not {volume=}, {pitch=}, {pan=}")
    number = sum(voice.path == path for voice in earlier)
    pitch = clamp(pitch, LOWEST_PITCH, HIGHEST_PITCH)
    return Voice(path, number, clamp(volume, 0, 1), pitch, clamp(pan, -1, 1))


def audible(voices: list[Voice], volume: float) -> list[Voice]:
    """The loudest few, at the player's volume."""
    scaled = [voice._replace(volume=voice.volume * volume) for voice in voices]
    scaled.sort(key=lambda voice: -voice.volume)
    return [voice for voice in scaled[:MOST_VOICES] if voice.volume > 0]
