"""Flappy's effects and music."""

from arcadekit.tools.sound.synth import (
    BASS,
    BELL,
    BLIP,
    HOLLOW,
    LEAD,
    PLUCK,
    Voice,
    after,
    burst,
    echo,
    mix,
    run,
    thump,
)
from assets.toolkit import wavs
from assets.toolkit.tracker import Section, song

WING = Voice("noise", attack=0.02, decay=0.05, release=0.04, cutoff=1800)
WHISTLE = Voice("triangle", attack=0.02, release=0.2, vibrato=0.6)

# A sunny polka in G major that hops, then soars.
HOP = Section(
    chords="G C G D G C D G",
    melody="""
        d5 g5 r b5 a5 g5 d5:4       | e5 g5 r c6 b5 a5 g5:4
        d5 g5 r b5 d6:4 b5 g5       | a5:3 g5:1 f#5 e5 d5:4 r:4
        d5 g5 r b5 a5 g5 d5:4       | e5 g5 r c6 e6:4 d6 c6
        b5 a5 f#5 d5 e5 f#5 a5:4    | g5:4 d5 b4 g4:4 r:4
    """,
    lead=Voice(decay=0.12, sustain=0.35, release=0.05, vibrato=0.15, cutoff=3200),
    bass="1 r 5 r 1 r 5 8",
    backing="r x r x r x r x",
    drums="k.h.s.h.k.h.s.hh",
    fill="k.h.s.h.k...s.ss",
)
SOAR = Section(
    chords="Em Bm C G Am Em A7 D7",
    melody="""
        b4:4 e5:4 g5:6 e5       | f#5:6 d5 b4:8
        c5:4 e5:4 a5:6 g5       | g5:6 d5 b4:8
        c5 e5 a5:4 b5 c6:6      | b5:4 g5:4 e5:8
        c#5 e5 g5 a5:6 g5 e5    | f#5:4 a5:4 c6 a5 f#5 r
    """,
    lead=HOLLOW,
    bass="1:6 1 5:4 8:4",
    backing="1:1 3:1 5:1 8:1 5 3 " * 2,
    drums="k.h.h.k.s.h.h.o.",
    fill="k.h.s.h.s.s.ssss",
)


def build() -> None:
    wavs.save_effects(
        "flappy",
        flap=(0.32, mix(WING("c7", 0.1, slide=14), BLIP("g4", 0.08, 0.45, slide=9))),
        score=(0.45, run(BELL, "g5 d6", 0.06, 0.2)),
        coin=(0.45, echo(run(BELL, "d6 g6 b6", 0.035, 0.14), 0.06)),
        hit=(
            0.65,
            mix(burst("e8", 0.1, slide=-20), thump("d4", 0.11), PLUCK("b5", 0.09, 0.4, slide=-8)),
        ),
        fall=(0.45, WHISTLE("d6", 0.6, slide=-20)),
        thud=(
            0.85,
            mix(
                thump("e3", 0.2),
                burst("c6", 0.14, 0.6, slide=-12),
                after(0.17, thump("c3", 0.1, 0.35)),
            ),
        ),
        medal=(
            0.7,
            echo(
                mix(
                    run(LEAD, "d5 g5 b5 d6 b5 d6 g6", 0.075, 0.4),
                    run(BASS, "g2 d3 g3", 0.225, 0.4, 1.4),
                )
            ),
        ),
    )
    wavs.save(song(HOP, SOAR, tempo=132), "flappy", "music", wavs.MUSIC_PEAK)
