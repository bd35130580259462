"""Writes the synthesiser's sounds into a folder, or into one of `arcadekit_assets` by its name."""

from pathlib import Path

from arcadekit.tools.sound.synth import EFFECT_PEAK, Sound, wav
from assets.toolkit.pixels import ROOT

MUSIC_PEAK = 0.4


def save(sound: Sound, folder: str | Path, name: str, peak: float) -> None:
    (ROOT / folder).mkdir(exist_ok=True)
    (ROOT / folder / f"{name}.wav").write_bytes(wav(sound, peak))


def save_effects(folder: str | Path, **effects: tuple[float, Sound]) -> None:
    """Write effects given as `name=(loudness, sound)`, with loudness from 0 to 1."""
    for name, (loudness, sound) in effects.items():
        save(sound, folder, name, loudness * EFFECT_PEAK)
