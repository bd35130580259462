"""Generates sound effects. Each kind has a recipe, whose pitch, tone and length vary by seed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import cos, sin, tau
from random import Random

from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.tools.sound.synth import (
    EFFECT_PEAK,
    RATE,
    Sound,
    Voice,
    burst,
    echo,
    mix,
    thump,
    wav,
)

MAJOR, FIFTHS, PENTATONIC = (0, 4, 7), (0, 7), (0, 2, 4, 7, 9)


def _voice(random: Random, decay: float, sustain: float = 0) -> Voice:
    return Voice(
        "triangle" if random.random() < 0.25 else "pulse",
        duty=random.choice((0.125, 0.25, 0.35, 0.5)),
        decay=decay,
        sustain=sustain,
        release=0.03,
        cutoff=random.uniform(2500, 6000),
    )


def _tune(voice: Voice, pitches: Sequence[float], step: float, last: float) -> Sound:
    brisk = replace(voice, release=0.008)
    head = [sample for pitch in pitches[:-1] for sample in brisk(pitch, step)]
    return head + voice(pitches[-1], last)


def _climb(root: float, scale: Sequence[int], notes: int) -> list[float]:
    return [root + scale[note % len(scale)] + 12 * (note // len(scale)) for note in range(notes)]


def _perhaps_echo(random: Random, sound: Sound) -> Sound:
    return echo(sound, random.uniform(0.06, 0.12), 0.25) if random.random() < 0.4 else sound


def coin(random: Random) -> Sound:
    root, ring = random.randint(76, 88), random.uniform(0.16, 0.36)
    steps = random.choice(((0, 5), (0, 7), (0, 12), (0, 4, 7), (0, 5, 9), (0, 7, 12)))
    voice = _voice(random, ring / 2.5)
    return _tune(voice, [root + step for step in steps], random.uniform(0.035, 0.08), ring)


def laser(random: Random) -> Sound:
    pitch, seconds = random.uniform(82, 102), random.uniform(0.1, 0.3)
    slide, voice = -random.uniform(16, 42), _voice(random, seconds * random.uniform(0.4, 0.9))
    warble = random.choice(((0,), (0,), (0, -5), (0, -12)))
    beam = voice(pitch, seconds, slide=slide, arpeggio=warble, arpeggio_step=0.014)
    under = voice(pitch - random.choice((0.3, 5, 12)), seconds, random.uniform(0, 0.6), slide=slide)
    return mix(beam, under)


def jump(random: Random) -> Sound:
    seconds = random.uniform(0.12, 0.3)
    voice, pitch = _voice(random, seconds * 0.7, 0.2), random.uniform(52, 70)
    crouch = voice(pitch + 3, 0.04, slide=-3) if random.random() < 0.35 else []
    return crouch + voice(pitch, seconds, slide=random.uniform(9, 26))


def hit(random: Random) -> Sound:
    seconds = random.uniform(0.07, 0.2)
    crack = burst(random.uniform(92, 120), seconds, slide=-random.uniform(6, 30))
    knock = _voice(random, seconds / 3)(
        random.uniform(50, 72), seconds, random.uniform(0.2, 0.9), slide=-random.uniform(10, 26)
    )
    return mix(crack, knock, thump(random.uniform(52, 64), seconds, 0.7))


def explosion(random: Random) -> Sound:
    seconds = random.uniform(0.4, 1.2)
    crack = burst(random.uniform(108, 124), seconds / 4, random.uniform(0.3, 0.8), slide=-18)
    rumble = burst(random.uniform(86, 110), seconds, slide=-random.uniform(18, 42))
    weight = thump(random.uniform(43, 56), seconds / 2, random.uniform(0.5, 1))
    return _perhaps_echo(random, mix(crack, rumble, weight))


def powerup(random: Random) -> Sound:
    root, scale = random.randint(55, 69), random.choice((MAJOR, FIFTHS, PENTATONIC))
    voice, step = _voice(random, 0.2, 0.3), random.uniform(0.03, 0.06)
    if random.random() < 0.5:
        notes = random.randint(len(scale) + 2, 2 * len(scale) + 1)
        sound = _tune(voice, _climb(root, scale, notes), step, 0.16)
    else:
        seconds, slide = random.uniform(0.3, 0.6), random.uniform(10, 24)
        sound = voice(root, seconds, slide=slide, arpeggio=(*scale[:3], 12), arpeggio_step=step)
    return _perhaps_echo(random, sound)


def blip(random: Random) -> Sound:
    seconds = random.uniform(0.05, 0.11)
    slide = random.choice((0, 0, 2, 5, -3))
    return _voice(random, seconds)(random.uniform(69, 91), seconds, slide=slide)


def bounce(random: Random) -> Sound:
    pitch, seconds = random.uniform(50, 72), random.uniform(0.08, 0.22)
    body = Voice("triangle", decay=seconds / 2)(pitch, seconds, slide=random.uniform(2, 12))
    return mix(body, _voice(random, 0.02)(pitch + 12, 0.04, random.uniform(0.1, 0.5)))


def whoosh(random: Random) -> Sound:
    seconds = random.uniform(0.18, 0.5)
    swell = seconds * random.uniform(0.25, 0.6)
    air = Voice("noise", attack=swell, release=seconds - swell, cutoff=random.uniform(700, 3500))
    slide = random.choice((-1, 1)) * random.uniform(8, 20)
    return air(random.uniform(106, 112) - slide / 2, seconds, slide=slide)


def alarm(random: Random) -> Sound:
    voice, pitch = _voice(random, 1, 0.7), random.uniform(66, 82)
    seconds, rise = random.uniform(0.11, 0.22), random.choice((3, 5, 6, 7))
    if random.random() < 0.5:
        return (voice(pitch + rise, seconds) + voice(pitch, seconds)) * random.randint(2, 3)
    return voice(pitch, 1.5 * seconds, slide=rise) * random.randint(2, 4)


def win(random: Random) -> Sound:
    root, step = random.randint(58, 70), random.uniform(0.07, 0.13)
    run_up = _climb(root, random.choice((MAJOR, PENTATONIC)), random.randint(3, 5))
    turn = random.choice(((12,), (12, 7, 12), (11, 12), (12, 12, 16), (14, 16, 19)))
    pitches = run_up + [root + offset for offset in turn]
    melody = _tune(_voice(random, 0.25, 0.2), pitches, step, random.uniform(0.35, 0.6))
    bass = Voice("triangle", decay=0.4, release=0.1)(root - 12, step * len(pitches) + 0.2, 0.7)
    return _perhaps_echo(random, mix(melody, bass))


def lose(random: Random) -> Sound:
    root, step = random.randint(52, 66), random.uniform(0.09, 0.2)
    fall = random.choice(((3, 2, 1), (12, 7, 3), (7, 6, 5, 3), (12, 6), (10, 7, 5, 3, 2)))
    voice = _voice(random, 0.3, 0.2)
    steps = _tune(voice, [root + offset for offset in fall], step, step)
    return steps + voice(root, random.uniform(0.3, 0.6), slide=-random.uniform(1, 14))


def engine(random: Random) -> Sound:
    """A loop. Each beat rises from silence and returns to it, so the join is like any other."""
    length, waves = random.randint(RATE // 45, RATE // 20), random.randint(3, 8)
    rasp = random.uniform(0.1, 0.6)
    beat = []
    for index in range(length):
        turn = tau * index / length
        tone = sin(waves * turn) + rasp * sin(2 * waves * turn) + rasp / 2 * sin(5 * waves * turn)
        beat.append(tone * (1 - cos(turn)))
    strengths = [random.uniform(0.75, 1) for _ in range(16)]
    return [sample * strength for strength in strengths for sample in beat]


# Each recipe with its loudness, from 0 to 1. Sounds that play often are quieter.
_RECIPES: dict[str, tuple[Callable[[Random], Sound], float]] = {
    "coin": (coin, 0.5),
    "laser": (laser, 0.4),
    "jump": (jump, 0.45),
    "hit": (hit, 0.6),
    "explosion": (explosion, 0.95),
    "powerup": (powerup, 0.55),
    "blip": (blip, 0.4),
    "bounce": (bounce, 0.55),
    "whoosh": (whoosh, 0.6),
    "alarm": (alarm, 0.5),
    "win": (win, 0.75),
    "lose": (lose, 0.65),
    "engine": (engine, 0.4),
}
KINDS = tuple(_RECIPES)


def make_sound(kind: str, seed: int = 0) -> bytes:
    """A WAV file of this kind, the same for the same seed."""
    name = kind.lower()
    if name not in _RECIPES:
        raise UserError(
            f"There is no kind of sound {kind!r}.{did_you_mean(kind, KINDS)} "
            f"The kinds: {', '.join(KINDS)}."
        )
    recipe, loudness = _RECIPES[name]
    return wav(recipe(Random(f"{name} {seed}")), loudness * EFFECT_PEAK)
