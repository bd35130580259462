"""A small chiptune synthesiser: voices, drums, mixing and WAV output.

A sound is a list of samples. A pitch is a MIDI number or a note name such as `c#5` or `bb3`.
"""

import math
import struct
import wave
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from random import Random
from typing import Literal

RATE = 22050
# Several effects play over the music at once, so each leaves headroom.
EFFECT_PEAK = 0.5

Sound = list[float]


def midi(pitch: str | float) -> float:
    if not isinstance(pitch, str):
        return pitch
    accidental = {"": 0, "#": 1, "b": -1}[pitch[1:-1]]
    return "c.d.ef.g.a.b".index(pitch[0]) + accidental + 12 * (int(pitch[-1]) + 1)


def _edge(phase: float, step: float) -> float:
    """PolyBLEP: rounds off a pulse's jump, which would otherwise alias out of tune."""
    if phase < step:
        return -((1 - phase / step) ** 2)
    if phase > 1 - step:
        return (1 - (1 - phase) / step) ** 2
    return 0


@dataclass(frozen=True)
class Voice:
    """An instrument. Call it to play one note."""

    shape: Literal["pulse", "triangle", "noise"] = "pulse"
    duty: float = 0.5
    attack: float = 0.003
    decay: float = math.inf
    """Seconds in which the level falls 63% of the way to `sustain`."""
    sustain: float = 0
    release: float = 0.015
    vibrato: float = 0
    """Depth in semitones. It swells in, so short notes stay steady."""
    cutoff: float = 6000

    def __call__(
        self,
        pitch: str | float,
        seconds: float,
        volume: float = 1,
        *,
        slide: float = 0,
        arpeggio: tuple[int, ...] = (0,),
        arpeggio_step: float = 0.035,
    ) -> Sound:
        """`slide` is in semitones over the note; `arpeggio` lists offsets to cycle through."""
        start = midi(pitch)
        random = Random(1)
        smoothing = 1 - math.exp(-math.tau * self.cutoff / RATE)
        phase, level, held = 0.0, 0.0, 0.5
        sound = []
        for index in range(round(seconds * RATE)):
            t = index / RATE
            note = start + slide * t / seconds + arpeggio[int(t / arpeggio_step) % len(arpeggio)]
            note += self.vibrato * min(1, t / 0.3) ** 2 * math.sin(math.tau * 6 * t)
            step = 440 * 2 ** ((note - 69) / 12) / RATE
            if self.shape == "pulse":
                value = (1 if phase < self.duty else -1) - (2 * self.duty - 1)
                value += _edge(phase, step) - _edge((phase - self.duty) % 1, step)
            elif self.shape == "triangle":
                # Sixteen levels, as on 8-bit consoles: their buzz is audible on small speakers.
                value = round(abs((phase + 0.75) % 1 - 0.5) * 30) / 7.5 - 1
            else:
                if phase + step >= 1:
                    held = random.uniform(-1, 1)
                value = held
            phase = (phase + step) % 1
            level += smoothing * (value - level)
            envelope = self.sustain + (1 - self.sustain) * math.exp(-t / self.decay)
            gate = min(1, t / self.attack, (seconds - t) / self.release)
            sound.append(level * envelope * gate * volume)
        return sound


SQUARE = Voice(decay=0.15, sustain=0.4)
LEAD = Voice(duty=0.25, decay=0.2, sustain=0.55, release=0.04, vibrato=0.22, cutoff=4000)
REED = Voice(duty=0.125, decay=0.15, sustain=0.5, release=0.03, vibrato=0.3, cutoff=3500)
HOLLOW = Voice(attack=0.012, decay=0.3, sustain=0.55, release=0.05, vibrato=0.2, cutoff=2200)
PLUCK = Voice(duty=0.25, decay=0.07, cutoff=3000)
BELL = Voice(decay=0.11, release=0.04, cutoff=5000)
BASS = Voice("triangle", decay=0.25, sustain=0.6, release=0.025, cutoff=2500)
BLIP = Voice("triangle", decay=0.05)


def mix(*layers: Sound) -> Sound:
    total = [0.0] * max(map(len, layers))
    for layer in layers:
        total[: len(layer)] = [a + b for a, b in zip(total, layer, strict=False)]
    return total


def after(seconds: float, sound: Sound, volume: float = 1) -> Sound:
    return [0.0] * round(seconds * RATE) + [sample * volume for sample in sound]


def echo(sound: Sound, seconds: float = 0.09, volume: float = 0.3) -> Sound:
    return mix(sound, after(seconds, sound, volume), after(2 * seconds, sound, volume**2))


def run(voice: Voice, notes: str, step: float, last: float = 0, volume: float = 1) -> Sound:
    """Notes `step` seconds apart, the final one held for `last` if that is longer."""
    *head, tail = notes.split()
    sound = [sample for note in head for sample in voice(note, step, volume)]
    return sound + voice(tail, max(step, last), volume)


def burst(pitch: str | float, seconds: float, volume: float = 1, *, slide: float = 0) -> Sound:
    """Noise that dies away."""
    voice = Voice("noise", attack=0.001, decay=seconds / 3, release=seconds / 3)
    return voice(pitch, seconds, volume, slide=slide)


def thump(pitch: str | float, seconds: float, volume: float = 1) -> Sound:
    """A falling triangle: a kick drum, and the weight behind an impact."""
    voice = Voice("triangle", attack=0.001, decay=seconds / 2, release=seconds / 3, cutoff=1500)
    return voice(pitch, seconds, volume, slide=-22)


def blast(seconds: float) -> Sound:
    """An explosion: crack, rumble and thump."""
    rumble = burst("c7", seconds, slide=-36)
    return mix(burst("c9", seconds / 4, 0.6, slide=-18), rumble, thump("c3", seconds / 2, 0.8))


@cache
def drum(key: str) -> Sound:
    """`k` kick, `s` snare, `t` tom, `h` closed hat, `o` open hat or `c` crash."""
    if key == "k":
        return mix(thump("e3", 0.12, 1.3), burst("c8", 0.012, 0.3))
    if key == "s":
        return mix(burst("a8", 0.14, 0.9), thump("b3", 0.07, 0.6))
    if key == "t":
        return thump("c4", 0.16)
    hiss = burst("d#9", {"h": 0.04, "o": 0.16, "c": 0.7}[key], 0.7)
    # Subtracting each sample from the next keeps only the treble.
    return [b - a for a, b in zip([0.0, *hiss], hiss, strict=False)]


def master(sound: Sound, peak: float) -> Sound:
    """Take out DC and subsonics, fade both ends and scale to `peak`."""
    drift = 0.0
    clean = []
    for sample in sound:
        drift += (sample - drift) * math.tau * 25 / RATE
        clean.append(sample - drift)
    fade = 0.002 * RATE
    window = [min(1, i / fade, (len(clean) - 1 - i) / fade) for i in range(len(clean))]
    offset = math.fsum(s * w for s, w in zip(clean, window, strict=True)) / math.fsum(window)
    clean = [(s - offset) * w for s, w in zip(clean, window, strict=True)]
    gain = peak / max(map(abs, clean))
    return [sample * gain for sample in clean]


def wav(sound: Sound, peak: float) -> bytes:
    """A sound, mastered, as a WAV file."""
    samples = [int(sample * 32767) for sample in master(sound, peak)]
    data = BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    return data.getvalue()
