import wave
from array import array
from io import BytesIO
from itertools import pairwise
from statistics import fmean

import pytest

from arcadekit.core.errors import UserError
from arcadekit.tools.sound import KINDS, make_sound

FULL_SCALE = 32768


def samples(kind, seed):
    with wave.open(BytesIO(make_sound(kind, seed))) as file:
        assert file.getparams()[:3] == (1, 2, 22050)
        return array("h", file.readframes(file.getnframes()))


def crossings(sound):
    """A measure of pitch."""
    return sum(a < 0 <= b for a, b in pairwise(sound)) / len(sound)


@pytest.mark.parametrize("kind", KINDS)
def test_seeds_differ_in_length_and_pitch_and_none_clips_or_clicks(kind):
    sounds = [samples(kind, seed) for seed in range(8)]
    for sound in sounds:
        assert 0.15 < max(map(abs, sound)) / FULL_SCALE <= 0.5
        assert sound[0] == sound[-1] == 0
        assert max(map(abs, sound[:4] + sound[-4:])) / FULL_SCALE < 0.03
        assert abs(fmean(sound)) / FULL_SCALE < 0.001
    for measure in (len, crossings):
        assert max(map(measure, sounds)) > 1.25 * min(map(measure, sounds))


@pytest.mark.parametrize(("kind", "rises"), [("jump", True), ("coin", True), ("laser", False)])
def test_the_pitch_goes_the_way_that_the_kind_suggests(kind, rises):
    for seed in range(8):
        sound = samples(kind, seed)
        assert (crossings(sound[:700]) < crossings(sound[-1400:-700])) is rises


def test_an_engine_is_as_loud_across_its_join_as_anywhere():
    for seed in range(8):
        sound = samples("engine", seed)
        assert max(sound[-600:] + sound[:600]) > 0.6 * max(sound)


def test_a_seed_gives_the_same_sound_every_time_and_its_negative_another():
    assert make_sound("hit", 3) == make_sound("HIT", 3) != make_sound("hit", -3)


def test_an_unknown_kind_gets_a_suggestion():
    with pytest.raises(UserError, match=r"'lazer'. Did you mean 'laser'\? The kinds: coin, "):
        make_sound("lazer")
