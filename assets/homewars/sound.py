"""HomeWars' effects, and its level and boss music."""

from dataclasses import replace

from arcadekit.tools.sound.synth import (
    BASS,
    BELL,
    HOLLOW,
    LEAD,
    PLUCK,
    RATE,
    REED,
    SQUARE,
    Voice,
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

METAL = Voice(attack=0.001, decay=0.02)
SIREN = Voice(duty=0.35, attack=0.02, release=0.08, cutoff=2500)

# A heroic gallop in E minor.
CHARGE = Section(
    chords="Em Em C D Em Em C B",
    melody="""
        e5:3 b4:3 e5 f#5:3 g5:3 a5  | b5:6 a5 g5 f#5 e5:4
        g5:3 e5:3 c5 e5:3 g5:3 c6   | a5:6 g5 f#5:4 d5:4
        e5:3 b4:3 e5 f#5:3 g5:3 a5  | b5:6 d6 e6:4 d6 b5
        c6:3 b5:3 g5 e5:4 g5 a5     | b5:8 f#5:4 d#5:4
    """,
    lead=LEAD,
    bass="1 1:1 1:1 " * 3 + "8 5",
    backing="x:3 x:3 r x:3 x:3 r",
    drums="k.h.s.h.k.k.s.h.",
    fill="k.h.s.h.k.s.ssss",
)
CHARGE_AGAIN = replace(
    CHARGE,
    lead=REED,
    bass="1 8 " * 4,
    backing="1:1 5:1 8:1 5:1 " * 4,
    drums="k.hhs.hhk.khs.o.",
    fill="k.hhs.hhssttt.t.",
)
RALLY = Section(
    chords="C D G Em Am C B B7",
    melody="""
        e5:8 g5:4 c6:4                  | a5:12 f#5 a5
        b5:6 a5 g5:4 d5:4               | e5:12 r:4
        c5:4 e5:4 a5:6 b5               | c6:6 b5 g5:4 e5:4
        f#5:3 f#5:3 f#5 b5:3 b5:3 b5    | a5 f#5 d#5 b4 d#5 f#5 a5 b5
    """,
    lead=HOLLOW,
    bass="1:3 1:3 8 1:3 1:3 5",
    backing="1:1 3:1 5:1 8:1 " * 4,
    drums="k.o.s.o.k.o.s.o.",
    fill="s.s.s.s.ssssttts",
)

# The boss: C minor, soured by a flat second and a tritone.
STALK = Section(
    chords="Cm Db Cm Db",
    melody="""
        c4 c4 r c4 eb4 c4 f#4 g4    | db4 db4 r db4 f4 db4 g4 ab4
        c4 c4 r c4 eb4 c4 f#4 g4    | ab4 g4 f4 db4 f4 ab4 b4:4
    """,
    lead=REED,
    bass="1 1 r 1 1 1 8 1",
    backing="x:3 r:9 x:4",
    drums="k.k...k.t.k.t.t.",
    fill="k.k.s.k.s.s.ssss",
)
ATTACK = Section(
    chords="Cm Cm Db Cm Cm Cm Ab G",
    melody="""
        c5 c5 r g5:4 f#5 g5 eb5         | c5:3 eb5:3 f#5 g5:8
        db5 db5 r ab5:4 g5 ab5 f5       | g5:3 eb5:3 db5 c5:8
        c5 c5 r g5:4 f#5 g5 eb5         | c6:3 b5:3 g5 eb5:8
        ab5:3 eb5:3 c5 ab5:3 c6:3 ab5   | g5 ab5 g5 f5 d5 b4 g4:4
    """,
    lead=LEAD,
    bass="1:1 1:1 8 " * 4,
    backing="x x r x r x r x",
    drums="k.hks.h.k.hks.hs",
    fill="k.hks.h.ssttsstt",
)
DOOM = Section(
    chords="Fm Fm Cm Cm Db Ddim G G7",
    melody="""
        f5:12 g5 ab5            | c6:8 ab5:4 f5:4
        g5:12 f5 eb5            | c5:8 eb5:4 g5:4
        ab5:6 f5:6 db5:4        | ab5:6 f5:6 d5:4
        g5 g5 r b5 b5 r d6:4    | d6 b5 ab5 g5 f5 d5 b4 g4
    """,
    lead=replace(REED, vibrato=0.5),
    bass="1 1 8 1 1 8 5 3",
    backing="8:1 5:1 3:1 1:1 " * 4,
    drums="k.k.s.kkk.k.s.o.",
    fill="s.sss.sstttts.s.",
)


def build() -> None:
    whoop = SIREN("e4", 0.28, slide=7) + SIREN("b4", 0.17) + [0.0] * (RATE // 10)
    breakup = (
        after(0.19 * i, burst(pitch, 0.3, slide=-24))
        for i, pitch in enumerate(("c8", "g7", "e8", "a7", "g8"))
    )
    wavs.save_effects(
        "homewars",
        shoot=(0.22, PLUCK("b5", 0.06, slide=-15)),
        enemy_shoot=(0.2, HOLLOW("e5", 0.1, slide=-12, arpeggio=(0, 6), arpeggio_step=0.015)),
        hit=(0.35, mix(burst("e8", 0.05, slide=-14), thump("e4", 0.06, 0.8))),
        clink=(0.28, mix(METAL("e7", 0.07), METAL("bb6", 0.07, 0.7))),
        pickup=(0.55, echo(run(PLUCK, "e5 b5 g#5 e6 b6", 0.04, 0.12), 0.07)),
        extra_cpu=(0.65, echo(run(BELL, "b4 e5 g#5 b5 c#5 f#5 a#5 c#6 b5 d#6 f#6 b6", 0.05, 0.3))),
        shield=(0.5, echo(HOLLOW("e3", 0.4, slide=24, arpeggio=(0, 7, 12), arpeggio_step=0.02))),
        shield_break=(
            0.7,
            mix(
                burst("d9", 0.3, slide=-10),
                echo(run(METAL, "e7 bb6 c#7 g6 bb6 e6 bb5", 0.04)),
                thump("g3", 0.12),
            ),
        ),
        bomb=(
            1,
            mix(
                SQUARE("e6", 0.12, 0.3, slide=-36),
                after(0.06, blast(1.4)),
                after(0.3, blast(0.8), 0.5),
            ),
        ),
        chain=(0.42, run(PLUCK, "b5 e6 f#6 b6", 0.03, 0.09)),
        warning=(0.55, whoop * 3),
        boss_phase=(0.8, mix(blast(0.5), REED("c3", 0.7, 0.5, slide=12, arpeggio=(0, 6, 1, 7)))),
        boss_down=(
            1,
            mix(
                *breakup, REED("c6", 1, 0.25, slide=-36, arpeggio=(0, 6)), after(1, blast(1.5), 1.3)
            ),
        ),
        level_clear=(
            0.8,
            echo(
                mix(
                    run(LEAD, "e5 c5 e5 g5 f#5 d5 f#5 a5 g#5 b5 e6", 0.11, 0.75),
                    run(BASS, "c3 d3 e3", 0.44, 0.97, 1.4),
                    after(1.1, BELL("e5", 0.7, arpeggio=(0, 4, 7))),
                ),
                0.11,
                0.2,
            ),
        ),
        player_down=(
            0.95,
            mix(blast(0.8), LEAD("e5", 1, 0.3, slide=-34, arpeggio=(0, -5), arpeggio_step=0.06)),
        ),
    )
    wavs.save(song(CHARGE, CHARGE_AGAIN, RALLY, tempo=150), "homewars", "music", wavs.MUSIC_PEAK)
    wavs.save(song(STALK, ATTACK, DOOM, tempo=168), "homewars", "boss_music", wavs.MUSIC_PEAK)
