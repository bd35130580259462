"""The sounds of the examples. Most are what `arcadekit sound KIND FILE --seed N` writes."""

from arcadekit.tools.sound import make_sound
from arcadekit.tools.sound.synth import BELL, BLIP, burst, echo, mix, run, thump
from assets.examples import dungeon_sounds, merge
from assets.examples.saving import FOLDER
from assets.toolkit import wavs

ROLLED = {
    "blocks/rows4": ("win", 2),
    "maze/chilli": ("powerup", 3),
    "maze/bite": ("coin", 5),
    "horde/level": ("powerup", 1),
    "tanks/fire": ("hit", 4),
}


def build() -> None:
    for name, (kind, seed) in ROLLED.items():
        (FOLDER / f"{name}.wav").write_bytes(make_sound(kind, seed))
    # What plays many times a second is short and soft, and the rows' chimes climb one chord.
    composed = {
        "blocks/turn": (0.25, BLIP("a5", 0.04, slide=3)),
        "blocks/rows0": (0.5, mix(thump("e3", 0.1), burst("c7", 0.03, 0.4, slide=-12))),
        "blocks/rows1": (0.5, echo(run(BELL, "c5 g5", 0.05, 0.15))),
        "blocks/rows2": (0.55, echo(run(BELL, "c5 e5 g5 c6", 0.05, 0.15))),
        "blocks/rows3": (0.6, echo(run(BELL, "c5 e5 g5 c6 e6 g6", 0.05, 0.2))),
        "maze/nibble": (0.3, mix(BLIP("e5", 0.05, slide=5), burst("g7", 0.02, 0.3))),
        "horde/hit": (0.22, mix(burst("d7", 0.05, slide=-20), thump("a3", 0.06))),
        "horde/gem": (0.22, run(BELL, "e6 b6", 0.03, 0.05)),
        "tanks/ricochet": (0.2, BELL("a6", 0.08, slide=-9)),
    }
    wavs.save_effects(FOLDER, **composed, **merge.sounds())
    dungeon_sounds.build()
