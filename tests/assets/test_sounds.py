import array
import wave
from itertools import pairwise

import pytest

from arcadekit.tools.sound import synth
from assets.toolkit import tracker
from assets.toolkit.pixels import ROOT

WAVS = sorted(f"{path.parent.name}/{path.stem}" for path in ROOT.glob("*/*.wav"))
LOOPS = [
    "common/menu_music",
    "snake/music",
    "flappy/music",
    "homewars/music",
    "homewars/boss_music",
]
RAPID = [
    "common/shoot",
    "common/hit",
    "snake/turn",
    "flappy/flap",
    "homewars/shoot",
    "homewars/enemy_shoot",
    "homewars/hit",
    "homewars/clink",
]
FULL_SCALE = 32768


def read(name):
    with wave.open(str(ROOT / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, 22050)
        return array.array("h", file.readframes(file.getnframes()))


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


@pytest.mark.parametrize("name", WAVS)
def test_sound_neither_clips_nor_clicks(name):
    samples = read(name)
    assert 0.05 < peak(samples) <= (0.4 if name in LOOPS else 0.5)
    assert abs(sum(samples)) / len(samples) / FULL_SCALE < 0.001
    assert samples[0] == samples[-1] == 0
    assert peak(samples[:4] + samples[-4:]) < 0.03


@pytest.mark.parametrize("name", LOOPS)
def test_music_is_long_enough_and_has_no_gap_at_the_seam(name):
    samples = read(name)
    assert 25 <= len(samples) / synth.RATE <= 45
    moment = synth.RATE // 20
    assert min(peak(samples[:moment]), peak(samples[-moment:])) > 0.02


@pytest.mark.parametrize("name", RAPID)
def test_rapid_effect_is_short_and_soft(name):
    samples = read(name)
    assert len(samples) / synth.RATE <= 0.12
    assert peak(samples) <= 0.2


@pytest.mark.parametrize("shape", ["pulse", "triangle"])
@pytest.mark.parametrize(("note", "hertz"), [("a4", 440), ("bb2", 116.5), ("c#6", 1108.7)])
def test_voice_is_in_tune(shape, note, hertz):
    sound = synth.Voice(shape)(note, 1)
    assert sum(a < 0 <= b for a, b in pairwise(sound)) == pytest.approx(hertz, abs=2)


def test_bar_is_read_as_steps():
    assert list(tracker.notes("c5:3 r e5:11")) == [(0, "c5", 3), (5, "e5", 11)]


def test_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="6 steps instead of 16"):
        list(tracker.notes("c5:4 e5"))
