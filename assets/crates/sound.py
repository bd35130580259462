"""The effects and the music of the crates example."""

from arcadekit.tools.sound.synth import (
    BELL,
    BLIP,
    HOLLOW,
    PLUCK,
    burst,
    echo,
    mix,
    run,
    thump,
)
from assets.crates.art import FOLDER
from assets.toolkit import wavs
from assets.toolkit.tracker import Section, song

# An unhurried tune in F, with few drums, since the player is thinking.
STROLL = Section(
    chords="F Dm Bb C F Am Bb C7",
    melody="""
        a4:3 c5:3 f5 r:4 e5 f5   | d5:6 a4 r:8
        bb4:3 d5:3 f5 r:4 g5 f5  | e5:6 c5 r:8
        a4:3 c5:3 f5 r:4 g5 a5   | e5:6 c5 a4:4 r:4
        d5:3 f5:3 d5 bb4:4 d5:4  | c5:6 g4 bb4:4 r:4
    """,
    lead=HOLLOW,
    bass="1:3 r:3 5 r:4 8 5",
    backing="r 3 r 5 r 8 r 5",
    drums="k.....h.....h...",
    fill="k.....h.k...t.t.",
)


def build() -> None:
    effects = {
        "step": (0.16, mix(BLIP("a5", 0.02), burst("c8", 0.02, 0.5))),
        "bump": (0.3, thump("e3", 0.07)),
        "push": (0.4, mix(thump("a2", 0.1), burst("c6", 0.12, 0.5, slide=-8))),
        "stow": (0.45, echo(run(BELL, "c5 f5 a5", 0.04, 0.15))),
        "undo": (0.25, BLIP("f5", 0.07, slide=-7)),
        "splash": (0.3, mix(burst("g7", 0.16, slide=-14), BLIP("c5", 0.06, slide=12))),
        "cheer": (0.6, echo(run(PLUCK, "f4 a4 c5 f5 c5 f5 a5 c6", 0.07, 0.3))),
    }
    wavs.save_effects(FOLDER, **effects)
    wavs.save(song(STROLL, tempo=96, swing=0.3), FOLDER, "shanty", 0.7 * wavs.MUSIC_PEAK)
