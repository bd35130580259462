"""The effects and the music of the dungeon example."""

from arcadekit.tools.sound.synth import (
    BELL,
    BLIP,
    HOLLOW,
    PLUCK,
    REED,
    SQUARE,
    after,
    burst,
    echo,
    mix,
    run,
    thump,
)
from assets.examples.dungeon import FOLDER
from assets.toolkit import wavs
from assets.toolkit.tracker import Section, song

# A slow tune in D minor, with long rests, as of drips in an empty hall.
HALLS = Section(
    chords="Dm Dm Bb A Dm Gm Bb A7",
    melody="""
        d5:4 a4:4 f5:6 e5       | d5:6 r:10
        d5:4 bb4:4 f5:6 g5      | e5:6 c#5 a4:4 r:4
        d5:4 f5:4 a5:6 g5       | bb5:6 a5 g5:4 d5:4
        f5:6 e5 d5:4 bb4:4      | c#5:8 r:8
    """,
    lead=HOLLOW,
    bass="1:6 r:6 5:4",
    backing="1 5 8 5 r 3 r 5",
    drums="k...........h...",
    fill="k.......t...t...",
)
QUEEN = Section(
    chords="Dm Eb Dm A Dm Eb Gm A7",
    melody="""
        d5 d5 a5:3 g#5:1 a5 f5 d5:4    | eb5 eb5 bb5:3 a5:1 bb5 g5 eb5:4
        d5 f5 a5 d6 c#6 a5 f5 d5       | e5:3 f5:1 e5 c#5 a4:8
        d6:3 a5:3 f5 d6:3 a5:3 f5      | eb6:3 bb5:3 g5 eb6:3 bb5:3 g5
        g5 bb5 d6 bb5 g5 d5 g5 bb5     | a5:4 g5:4 e5:4 c#5:4
    """,
    lead=REED,
    bass="1 1 8 1 1 8 1 5",
    backing="x:3 x:3 x r x:3 x:3",
    drums="k.h.s.hkk.h.s.h.",
    fill="k.h.s.hks.s.tttt",
)


def build() -> None:
    effects = {
        "tick": (0.2, BLIP("d5", 0.04)),
        "swing": (0.3, burst("g7", 0.11, slide=-14)),
        "hit": (0.5, mix(thump("a3", 0.08), burst("d7", 0.06, 0.7, slide=-16))),
        "vanish": (0.5, mix(thump("d3", 0.12), after(0.03, run(PLUCK, "a5 f5 d5 a4", 0.03), 0.6))),
        "ouch": (0.65, mix(SQUARE("d4", 0.2, slide=-14), thump("a2", 0.15))),
        "parry": (0.35, echo(BELL("a6", 0.06))),
        "bolt": (0.3, REED("a5", 0.18, slide=-12)),
        "smash": (0.45, mix(burst("c7", 0.18, slide=-8), thump("e3", 0.08))),
        "bars": (0.6, echo(mix(thump("d2", 0.22), burst("a5", 0.12, 0.6)))),
        "kindle": (0.4, mix(burst("d6", 0.22, 0.6, slide=12), run(BLIP, "d5 a5", 0.06, 0.12))),
        "solved": (0.5, echo(run(BELL, "d5 e5 f5 a5 d6", 0.07, 0.3))),
        "treasure": (0.55, echo(run(PLUCK, "d5 f#5 a5 d6 a5 d6 f#6", 0.07, 0.3))),
        "heal": (0.4, echo(run(BLIP, "f5 a5 c6 f6", 0.05, 0.12))),
        "shrine": (0.45, echo(run(HOLLOW, "d5 a5 e6", 0.12, 0.45), 0.16)),
        "dazzle": (0.55, echo(run(BELL, "d7 a6 f6 d6 a5 f5 d5", 0.04, 0.2))),
        # It loops, so it is four whole beats.
        "wings": (0.16, mix(burst("d5", 0.12, slide=-6), after(0.33, [0.0])) * 4),
        "gust": (0.6, mix(burst("a6", 0.7, slide=-24), thump("d2", 0.3))),
    }
    wavs.save_effects(FOLDER, **effects)
    wavs.save(song(HALLS, tempo=88), FOLDER, "halls", 0.7 * wavs.MUSIC_PEAK)
    wavs.save(song(QUEEN, tempo=150), FOLDER, "queen", 0.85 * wavs.MUSIC_PEAK)
