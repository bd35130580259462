"""The effects, the looping voices and the music of the rally example."""

import math
import struct
import wave
from dataclasses import replace
from random import Random

from arcadekit.tools.sound.synth import (
    BELL,
    BLIP,
    LEAD,
    RATE,
    REED,
    SQUARE,
    Sound,
    burst,
    echo,
    mix,
    run,
    thump,
)
from assets.rally.art import FOLDER
from assets.toolkit import wavs
from assets.toolkit.tracker import Section, song

FLAT_OUT = Section(
    chords="E D A E C D B B7",
    melody="""
        e5:3 g#5:3 b5 r b5 a5 g#5    | f#5:3 a5:3 d5:6 r:4
        c#5:3 e5:3 a5 r a5 g#5 f#5   | g#5:6 e5 b4:4 r:4
        e5:3 g5:3 c6 r c6 b5 g5      | f#5:3 a5:3 d6:6 c6 a5
        b5:6 f#5 d#5:4 f#5:4         | a5:3 f#5:3 d#5 b4:4 r:4
    """,
    lead=LEAD,
    bass="1 1 8 1 1 8 5 8",
    backing="r x r x r x r x",
    drums="k.h.s.h.k.k.s.h.",
    fill="k.h.s.h.k.s.ssss",
)
LAST_LAP = replace(FLAT_OUT, lead=REED, backing="x x x x x x x x", drums="khhhshhhkhkhshho")


def drone(strengths: dict[int, float]) -> Sound:
    """Half a second of these frequencies. Each is even, so that whole waves fill the loop."""
    random = Random(1)
    waves = [
        (math.tau * hertz / RATE, s, math.tau * random.random()) for hertz, s in strengths.items()
    ]
    return [
        math.fsum(strength * math.sin(step * index + phase) for step, strength, phase in waves)
        for index in range(RATE // 2)
    ]


def hiss(middle: int, width: int) -> dict[int, float]:
    """A band of noise."""
    band = range(middle - 2 * width, middle + 2 * width, 2 * (width // 100))
    return {hertz: math.exp(-(((hertz - middle) / width) ** 2)) for hertz in band}


def save_loop(name: str, sound: Sound, peak: float) -> None:
    """`wav` would fade both ends, which in a loop is heard as a tick."""
    gain = 32767 * peak / max(map(abs, sound))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(struct.pack(f"<{len(sound)}h", *(round(s * gain) for s in sound)))


def build() -> None:
    # The firing note and its overtones, with weaker notes between them for a rough edge.
    engine = {48 * n: (0.35 if n % 2 else 1) / n**0.8 for n in range(1, 40)}
    save_loop("engine", drone(engine), 0.2)
    save_loop("skid", drone(hiss(1100, 400)), 0.12)
    save_loop("turbo", drone(hiss(2600, 1100) | {1800: 3}), 0.13)

    effects = {
        "beep": (0.45, SQUARE("a4", 0.25)),
        "bump": (0.6, mix(thump("d3", 0.14), burst("c7", 0.09, 0.7, slide=-14))),
        "jump": (0.45, BLIP("c4", 0.2, slide=19)),
        "lap": (0.5, echo(run(BELL, "e5 g#5 b5 e6", 0.05, 0.2))),
    }
    wavs.save_effects(FOLDER, **effects)
    wavs.save(song(FLAT_OUT, tempo=148), FOLDER, "race", wavs.MUSIC_PEAK)
    wavs.save(song(LAST_LAP, tempo=176), FOLDER, "last_lap", wavs.MUSIC_PEAK)
