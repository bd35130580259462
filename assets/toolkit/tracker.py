"""A text notation for music loops, played by `arcadekit.tools.sound.synth`.

A bar has 16 steps, and bars are separated by `|` or a new line. A note lasts 2 steps unless
`:STEPS` follows it, and `r` is a rest:

    e5:3 g5:3 a5 r:4 c6:4 | bb5:16

An accompaniment is one bar, repeated over each chord. There `1 3 5 7 8` are the notes of the
chord, and `x` is the whole chord as a fast arpeggio. Drums take one character a step: a key of
`synth.drum`, or `.` for none.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from arcadekit.tools.sound import synth
from arcadekit.tools.sound.synth import RATE, Sound, Voice

STEPS = 16
CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6),
}


@dataclass(frozen=True)
class Section:
    """Some bars of a song, one chord to a bar."""

    chords: str
    melody: str
    lead: Voice
    bass: str
    backing: str
    drums: str
    fill: str
    """The drums of the last bar."""


def notes(bar: str) -> Iterator[tuple[int, str, int]]:
    """The first step, name and length of each note in a bar."""
    step = 0
    for token in bar.split():
        name, _, suffix = token.partition(":")
        length = int(suffix or 2)
        if name != "r":
            yield step, name, length
        step += length
    if step != STEPS:
        raise ValueError(f"{step} steps instead of {STEPS} in {bar.strip()!r}")


def chord(name: str, lowest: str) -> tuple[float, tuple[int, ...]]:
    """A chord's root, in the octave from `lowest` up, and its intervals."""
    split = 2 if name[1:2] in ("#", "b") else 1
    floor = synth.midi(lowest)
    root = floor + (synth.midi(name[:split].lower() + "4") - floor) % 12
    return root, CHORDS[name[split:]]


@cache
def _tone(voice: Voice, pitch: float, seconds: float, arpeggio: tuple[int, ...] = (0,)) -> Sound:
    return voice(pitch, seconds, arpeggio=arpeggio)


class _Loop:
    def __init__(self, bars: int, tempo: float, swing: float) -> None:
        self.step = 15 / tempo
        self.swing = swing
        self.samples = [0.0] * round(bars * STEPS * self.step * RATE)

    def time(self, step: int) -> float:
        return (step + self.swing * (0, 0.5, 1, 0.5)[step % 4]) * self.step

    def span(self, step: int, length: int) -> float:
        return round(self.time(step + length) - self.time(step), 4)

    def add(self, step: int, sound: Sound, volume: float) -> None:
        # What rings past the end comes in at the start, so that the loop has no seam.
        size = len(self.samples)
        for index, sample in enumerate(sound, round(self.time(step) * RATE)):
            self.samples[index % size] += sample * volume

    def melody(self, start: int, bar: str, voice: Voice) -> None:
        for step, name, length in notes(bar):
            sound = _tone(voice, synth.midi(name), self.span(step, length))
            self.add(start + step, sound, 0.3)
            self.add(start + step + 3, sound, 0.06)

    def accompany(
        self, start: int, bar: str, name: str, voice: Voice, lowest: str, volume: float
    ) -> None:
        root, intervals = chord(name, lowest)
        degrees = dict(zip("1357", (*intervals, 12), strict=False)) | {"8": 12}
        for step, degree, length in notes(bar):
            offsets = intervals if degree == "x" else (degrees[degree],)
            self.add(start + step, _tone(voice, root, self.span(step, length), offsets), volume)

    def drums(self, start: int, bar: str) -> None:
        if len(bar) != STEPS:
            raise ValueError(f"{len(bar)} steps instead of {STEPS} in {bar!r}")
        for step, key in enumerate(bar):
            if key != ".":
                self.add(start + step, synth.drum(key), 0.2 if key in "ho" else 0.42)


def song(*sections: Section, tempo: float, swing: float = 0) -> Sound:
    """Play the sections in turn as a loop. `swing` delays off-beat eighths by that many steps."""
    loop = _Loop(sum(len(section.chords.split()) for section in sections), tempo, swing)
    backing = Voice(duty=0.25, decay=0.14, sustain=0.2, cutoff=2500)
    start = 0
    for section in sections:
        chords = section.chords.split()
        bars = re.split(r"[|\n]", section.melody.strip())
        loop.add(start, synth.drum("c"), 0.16)
        for number, (name, bar) in enumerate(zip(chords, bars, strict=True), 1):
            loop.melody(start, bar, section.lead)
            loop.accompany(start, section.bass, name, synth.BASS, "d2", 0.5)
            loop.accompany(start, section.backing, name, backing, "g3", 0.15)
            loop.drums(start, section.fill if number == len(chords) else section.drums)
            start += STEPS
    # Round off the few peaks where all voices meet, so that they do not set the level.
    return [math.tanh(sample * 0.7) for sample in loop.samples]
