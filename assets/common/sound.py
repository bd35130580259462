"""The effects that any game can use, and the picker's music."""

from arcadekit.tools.sound.synth import (
    BASS,
    BELL,
    BLIP,
    HOLLOW,
    LEAD,
    PLUCK,
    SQUARE,
    after,
    blast,
    burst,
    echo,
    mix,
    run,
    thump,
)
from assets.toolkit import wavs
from assets.toolkit.tracker import Section, song

# An easy evening stroll in C major.
VERSE = Section(
    chords="Fmaj7 G Em7 Am7 Fmaj7 G C C7",
    melody="""
        a4:3 c5:3 e5:4 c5 e5 g5 | g5:3 d5:3 b4:6 r d5
        g4:3 b4:3 d5:4 b4 d5 e5 | e5:3 c5:3 a4:6 r:4
        a4:3 c5:3 e5:4 c5 e5 a5 | b5:3 a5:3 g5:4 d5 e5 f5
        e5:3 d5:3 c5:10         | r:4 c5 d5 e5 g5 bb5:4
    """,
    lead=HOLLOW,
    bass="1:3 1:1 r 5 r 1 8 5",
    backing="r x:3 r:1 x:4 r x r",
    drums="k.h.s.hk..k.s.h.",
    fill="k.h.s.hk..k.s.ss",
)
BRIDGE = Section(
    chords="Dm7 G Em7 A7 Dm7 Fm C C7",
    melody="""
        a5:6 f5 d5:4 e5 f5 | g5:6 d5 b4:8
        g5:6 e5 b4:4 d5 e5 | g5:4 e5:4 c#5:8
        d5 e5 f5 a5:6 c6:4 | c6:4 ab5:4 g5:4 f5:4
        e5:6 g5 c5:8       | r:4 e5 d5 c5 bb4 g4:4
    """,
    lead=LEAD,
    bass="1:6 5 8:4 5 3",
    backing="1 5 7 5 3 5 8 5",
    drums="k.h.s.h.k.h.s.o.",
    fill="k.h.s.h.k.s.t.t.",
)


def build() -> None:
    wavs.save_effects(
        "common",
        menu_move=(0.35, PLUCK("a5", 0.045)),
        menu_select=(0.55, echo(run(PLUCK, "e5 a5 e6", 0.045, 0.12), 0.07)),
        menu_back=(0.45, run(PLUCK, "e5 a4", 0.055, 0.11)),
        pause=(0.45, echo(run(BELL, "g5 d5 g4", 0.07, 0.18))),
        ready=(0.5, mix(run(BELL, "g4 g4 d5", 0.14, 0.3), run(BASS, "g3 g3 g3", 0.14, 0.3))),
        start=(0.65, echo(mix(run(LEAD, "c5 e5 g5 c6", 0.07, 0.3), run(BASS, "g2 c3", 0.21, 0.3)))),
        explosion=(0.95, blast(0.65)),
        explosion_small=(0.55, mix(burst("g8", 0.2, slide=-30), thump("g3", 0.1, 0.6))),
        lose_life=(
            0.75,
            mix(
                run(LEAD, "b5 f5 a5 eb5 f5 b4", 0.07) + LEAD("a4", 0.35, slide=-14),
                burst("c8", 0.3, slide=-24),
            ),
        ),
        game_over=(
            0.7,
            echo(
                mix(
                    run(LEAD, "g5 eb5 c5 f5 d5 b4 c5", 0.2, 0.7),
                    run(BASS, "ab2 g2 c2", 0.6, 0.7, 1.4),
                ),
                0.15,
                0.2,
            ),
        ),
        win=(
            0.8,
            echo(
                mix(
                    run(LEAD, "g4 c5 e5 ab4 c5 eb5 bb4 d5 f5 bb5 c6", 0.12, 0.8),
                    after(1.2, BELL("c5", 0.8, arpeggio=(0, 4, 7))),
                    run(BASS, "c3 ab2 bb2", 0.36, 0.48, 1.4) + BASS("c3", 0.8, 1.4),
                ),
                0.12,
                0.2,
            ),
        ),
        record=(
            0.7,
            echo(
                mix(
                    run(BELL, "c5 e5 g5 c6 d5 f#5 a5 d6 e5 g#5 b5 e6", 0.06)
                    + BELL("e6", 0.45, arpeggio=(0, 4, 7)),
                    run(BASS, "c3 d3 e3", 0.24, 0.6),
                )
            ),
        ),
        shoot=(0.3, PLUCK("e6", 0.08, slide=-19)),
        hit=(0.4, mix(burst("c8", 0.06, slide=-12), thump("c4", 0.07))),
        bounce=(0.5, mix(BLIP("a4", 0.08, slide=3), PLUCK("a5", 0.03, 0.25))),
        coin=(0.45, run(BELL, "c6 e6 a6", 0.04, 0.22)),
        jump=(0.35, SQUARE("d4", 0.14, slide=16)),
        powerup=(0.55, echo(SQUARE("c4", 0.42, slide=19, arpeggio=(0, 7, 12)))),
    )
    wavs.save(song(VERSE, BRIDGE, tempo=112), "common", "menu_music", wavs.MUSIC_PEAK)
