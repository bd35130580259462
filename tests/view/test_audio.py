import json
import math
import os
import struct
import tracemalloc
from array import array
from importlib.util import find_spec
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median

import pytest

from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop.offscreen import offscreen_stage
from arcadekit.platforms.desktop.sound_files import decode
from arcadekit.render.media import Cue

PCM, FLOAT, EXTENSIBLE = 1, 3, 0xFFFE


def wav(data, bits=16, channels=1, rate=8000, kind=PCM, length=None):
    frame = channels * bits // 8
    form = struct.pack("<HHIIHH", kind, channels, rate, rate * frame, frame, bits)
    if kind == EXTENSIBLE:
        form += struct.pack("<HHI", 22, bits, 2**channels - 1)
        form += bytes.fromhex("0100000000001000800000aa00389b71")
    length = length or len(data)
    head = b"WAVEfmt " + struct.pack("<I", len(form)) + form + b"data" + struct.pack("<I", length)
    return b"RIFF" + struct.pack("<I", len(head) + length) + head + data


def flac(level, frames=256, rate=8000):
    """One block of 16-bit mono at a constant level."""

    def crc(data, bits, polynomial):
        value = int.from_bytes(data) << bits
        while value >> bits:
            value ^= polynomial << (value.bit_length() - 1 - bits)
        return value.to_bytes(bits // 8)

    info = struct.pack(">HH6xQ16x", frames, frames, rate << 44 | 15 << 36 | frames)
    block = b"\xff\xf8\x70\x08\0" + struct.pack(">H", frames - 1)
    block += crc(block, 8, 0x107) + struct.pack(">Bh", 0, level)
    return b"fLaC\x80\0\0\x22" + info + block + crc(block, 16, 0x18005)


@pytest.mark.parametrize(
    ("content", "rate"),
    [
        (wav(b"\xa0" * 256, bits=8), 8000),
        (wav(b"\0\0\x20" * 256, bits=24, rate=96_000), 96_000),
        (wav(b"\0\0\0\x20" * 512, bits=32, channels=2, rate=12_345), 12_345),
        (wav(struct.pack("<f", 0.25) * 256, bits=32, kind=FLOAT), 8000),
        (wav(struct.pack("<d", 0.25) * 256, bits=64, kind=FLOAT), 8000),
        (wav(b"\0\0\x20" * 512, bits=24, channels=2, kind=EXTENSIBLE), 8000),
        (flac(8192), 8000),
    ],
    ids=["8", "24", "32", "float", "double", "extensible", "flac"],
)
def test_each_kind_of_file_gives_the_same_samples_whatever_its_name(tmp_path, content, rate):
    (path := tmp_path / "Звук.wav").write_bytes(content)
    clip = decode(path)
    assert (clip.rate, array("h", clip.whole).tolist()) == (rate, pytest.approx([8192] * 512, 0.01))


def test_the_centre_of_six_channels_is_heard_on_both_sides(tmp_path):
    frame = struct.pack("<6h", 0, 0, 8192, 0, 0, 0)
    (path := tmp_path / "a.wav").write_bytes(wav(frame * 9, channels=6, kind=EXTENSIBLE))
    samples = array("h", decode(path).whole)
    assert len(samples) == 18 and len(set(samples)) == 1 and samples[0] > 2000


@pytest.mark.parametrize("suffix", ["ogg", "mp3"])
@pytest.mark.linux
def test_compressed_files_are_read(suffix):
    path = min(Path(find_spec("arcade").origin).parent.glob(f"resources/assets/*/*.{suffix}"))
    chunks = decode(path).chunks()
    assert any(max(array("h", chunk)) > 1000 for chunk in chunks)


@pytest.fixture
def told():
    return []


@pytest.fixture
def audio(told):
    # pyglet takes its options as it is imported, and the stage's tests need it to be headless.
    offscreen_stage()
    from arcadekit.platforms.desktop.audio import Audio

    yield (audio := Audio(told.append))
    audio.close()


def test_an_hour_of_music_is_not_read_into_memory(audio, told, tmp_path):
    length = 3600 * 44_100 * 4
    (path := tmp_path / "long.wav").write_bytes(wav(b"", 16, 2, 44_100, length=length))
    os.truncate(path, length + 44)
    tracemalloc.start()
    audio.play([Cue(path, 1)], [Cue(path, 1)])
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 2**19 < most < 2**22 and not told


def test_a_sound_that_was_saved_again_is_read_again(audio, tmp_path):
    for length in (100, 200):
        (path := tmp_path / "zap.wav").write_bytes(wav(bytes(length)))
        os.utime(path, (length, length))
        audio.forget_changed()
        assert len(audio.load(path).whole) == 2 * length


@pytest.mark.parametrize("content", [b"", b"OggS", wav(b"")[:30]])
def test_a_file_that_is_no_sound_is_named(tmp_path, content):
    (path := tmp_path / "zap.wav").write_bytes(content)
    with pytest.raises(UserError, match=r"zap\.wav cannot be played: it is damaged"):
        decode(path)


@pytest.fixture
def driver(audio, monkeypatch):
    """The sound driver, which notes what it plays, and fails as XAudio2 does once it is `gone`."""
    from pyglet.media import get_audio_driver
    from pyglet.media.drivers.silent.adaptation import SilentAudioPlayer

    driver = get_audio_driver()
    monkeypatch.setattr(driver, "gone", False, raising=False)
    monkeypatch.setattr(driver, "played", [], raising=False)

    class Player(SilentAudioPlayer):
        def play(self):
            self.clear()
            driver.played.append(self.player.path.stem)

        def clear(self):
            if driver.gone:
                raise AttributeError("'NoneType' object has no attribute 'CreateSourceVoice'")

    monkeypatch.setattr(driver, "create_audio_player", lambda *args: Player(driver, *args))
    return driver


def test_a_bad_file_is_named_only_when_used_and_silences_nothing_else(
    audio, driver, told, tmp_path
):
    (bad := tmp_path / "bad.wav").write_text("no")
    (good := tmp_path / "good.wav").write_bytes(wav(bytes(100)))
    audio.load(bad)
    assert not told
    audio.play([Cue(bad, 1), Cue(good, 1)], [Cue(good, 1)])
    assert driver.played == ["good", "good"] and len(told) == 1 and "bad.wav" in told[0]


def test_sound_goes_with_its_device_and_comes_back_with_it(audio, driver, tmp_path, monkeypatch):
    monkeypatch.setattr("arcadekit.platforms.desktop.audio.RETRY_SECONDS", 0)
    (path := tmp_path / "tune.wav").write_bytes(wav(bytes(8000)))
    for driver.gone, played in ((False, 2), (True, 2), (True, 2), (False, 4)):
        audio.play([Cue(path, 1)], [Cue(path, 1)])
        assert len(driver.played) == played


PLAYS = """
import sys, time, pyglet
from pathlib import Path
pyglet.options.headless, pyglet.options.audio = True, ("openal",)
from arcadekit.platforms.desktop.audio import Audio, Cue
audio = Audio(print)
for step in sys.argv[2:]:
    audio.play([], [Cue(Path(sys.argv[1]), 1)] if float(step) > 0 else [])
    time.sleep(abs(float(step)))
audio.close()
"""


def recording_to(output):
    """The path of settings with which OpenAL writes what it plays to this file."""
    (config := output.with_name("alsoft.conf")).write_text(
        "[general]\ndrivers=wave\nsample-type=int16\nchannels=stereo\nfrequency=44100\n"
        f"dither=false\n[wave]\nfile={output}\n"
    )
    return str(config)


@pytest.fixture
def heard(python, tmp_path):
    """What OpenAL puts out. Each step is seconds of music or, if negative, of pause."""

    def heard(samples, rate, *steps):
        music, output = tmp_path / "in.wav", tmp_path / "out.wav"
        music.write_bytes(wav(array("h", samples).tobytes(), rate=rate))
        result = python("-c", PLAYS, music, *steps, ALSOFT_CONF=recording_to(output))
        assert (result.returncode, result.stdout) == (0, ""), result.stderr
        left = array("h", output.read_bytes()[68:])[::2]
        runs = (list(run) for audible, run in groupby(left, lambda s: s > 200) if audible)
        # OpenAL fades in and out.
        return [run[500:-500] for run in runs if len(run) > 1000]

    return heard


@pytest.mark.linux
@pytest.mark.parametrize(
    ("frames", "rate", "seconds"),
    [(2205, 22_050, 0.5), pytest.param(140_000, 192_000, 1.2, marks=pytest.mark.full)],
)
def test_music_repeats_with_no_gap_or_click(heard, frames, rate, seconds):
    (run,) = heard([10_000] * frames, rate, seconds)
    assert len(run) > 1.1 * 44_100 * frames / rate and max(run) - min(run) < 20


@pytest.mark.full
@pytest.mark.linux
def test_paused_music_goes_on_from_its_place(heard):
    rising = [1000 + frame // 8 for frame in range(240_000)]
    before, after = heard(rising, 8000, 0.8, -0.4, 0.3)
    assert before[-1] - before[0] > 200 and 0 <= after[0] - before[-1] < 50


SINGS = """
import json, sys, time, pyglet
from pathlib import Path
pyglet.options.headless, pyglet.options.audio = True, ("openal",)
from arcadekit.platforms.desktop.audio import Audio, Voice
audio = Audio(print)
for settings in json.loads(sys.argv[2]):
    for _ in range(15):
        audio.play([], [], [Voice(Path(sys.argv[1]), 0, *settings)] if settings else [])
        time.sleep(1 / 60)
audio.close()
"""


@pytest.mark.linux
def test_a_voice_bends_pans_and_stops_without_a_click(python, tmp_path):
    tone = [round(10_000 * math.cos(math.tau * frame / 100)) for frame in range(1000)]
    (path := tmp_path / "tone.wav").write_bytes(wav(array("h", tone).tobytes(), rate=22_050))
    steps = json.dumps([[1, 1, -1], [0.5, 2, 1], None])
    result = python("-c", SINGS, path, steps, ALSOFT_CONF=recording_to(tmp_path / "out.wav"))
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
    samples = array("h", (tmp_path / "out.wav").read_bytes()[68:])
    left, right = samples[::2], samples[1::2]
    for side, other, peak, frames_per_wave in (
        (left, right, 10_000, 200),
        (right, left, 5000, 100),
    ):
        tops = [
            at
            for at in range(1, len(side) - 1)
            if side[at - 1] < side[at] >= side[at + 1] and side[at] > 2 * abs(other[at]) + 1000
        ]
        assert median(side[at] for at in tops) == pytest.approx(peak, rel=0.1)
        assert median(b - a for a, b in pairwise(tops)) == frames_per_wave
        # The wave itself changes by up to 314 from one sample to the next.
        assert max(abs(b - a) for a, b in pairwise(side)) < 1000 and side[-1] == 0
