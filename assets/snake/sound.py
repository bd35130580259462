"""Snake's effects and music."""

from arcadekit.tools.sound.synth import (
    BASS,
    BELL,
    BLIP,
    HOLLOW,
    LEAD,
    PLUCK,
    REED,
    after,
    burst,
    echo,
    mix,
    run,
    thump,
)
from assets.toolkit import wavs
from assets.toolkit.tracker import Section, song

# A sly, swung snake charmer's tune in D minor.
CHARM = Section(
    chords="Dm Dm Gm A Dm Bb A Dm",
    melody="""
        d5 r:1 d5:1 f5 a5 g#5 a5:4 f5    | e5 f5 e5 c#5 d5:4 r:4
        g5 r:1 g5:1 bb5 d6 c#6 d6:4 bb5  | a5 bb5 a5 g5 e5:4 r:4
        d5 r:1 d5:1 f5 a5 g#5 a5:4 f5    | bb5:4 a5 f5 d5:4 f5:4
        e5 f5:1 e5:1 c#5 a4 bb4 c#5 e5:4 | d5:6 r a4 r d5 r
    """,
    lead=REED,
    bass="1 r 5 r 8 r 5 3",
    backing="r:4 x r:4 x r:4",
    drums="k..ht.h.k.k.t.h.",
    fill="k...t.h.k.t.t.s.",
)
GLIDE = Section(
    chords="Gm C F Bb Gm Dm E7 A7",
    melody="""
        bb4:6 d5 g5:6 f5            | e5:6 g5 c5:8
        a4:6 c5 f5:6 e5             | d5:6 f5 bb4:8
        g4 bb4 d5 g5 bb5:4 a5 g5    | a5:6 f5 d5:8
        e5 g#5 b5 g#5 e5 d5 b4:4    | a4 c#5 e5 g5 a5:4 r:4
    """,
    lead=HOLLOW,
    bass="1:4 3:4 5:4 8 5",
    backing="r 5 8 5 r 3 5 8",
    drums="k.h.s.h.k.k.s.o.",
    fill="k.h.s.h.s.t.t.t.",
)


def build() -> None:
    chomp = burst("g7", 0.04, 0.7, slide=-12)
    wavs.save_effects(
        "snake",
        turn=(0.2, BLIP("d5", 0.03, slide=2)),
        eat=(0.55, mix(chomp, run(PLUCK, "a4 d5 a5", 0.03, 0.07))),
        eat_large=(0.65, mix(chomp, after(0.08, chomp), run(PLUCK, "d4 a4 d5 a5 d6", 0.04, 0.12))),
        bonus=(0.6, echo(run(BELL, "d5 f5 a5 d6 a5 d6 f6 a6", 0.04, 0.2))),
        bonus_appear=(0.4, echo(run(BLIP, "a5 e6 a6", 0.06, 0.12), 0.12, 0.4)),
        portal=(
            0.45,
            echo(
                HOLLOW("d6", 0.1, slide=-22) + HOLLOW("d4", 0.18, slide=19, arpeggio=(0, 7)), 0.06
            ),
        ),
        crash=(
            0.9,
            mix(
                burst("c8", 0.35, slide=-30),
                thump("f3", 0.22),
                after(0.1, REED("a4", 0.45, 0.35, slide=-17)),
            ),
        ),
        clear=(
            0.75,
            echo(
                mix(
                    run(LEAD, "d5 f5 a5 e5 g5 c6 a5 c#6 d6", 0.09, 0.55),
                    run(BASS, "d3 c3", 0.27) + run(BASS, "a2 d3", 0.18, 0.55),
                )
            ),
        ),
    )
    wavs.save(song(CHARM, GLIDE, tempo=122, swing=0.5), "snake", "music", wavs.MUSIC_PEAK)
