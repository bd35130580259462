import os
import wave

import pytest

from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop.offscreen import offscreen_stage


@pytest.fixture
def audio():
    # pyglet takes its options as it is imported, and the stage's tests need it to be headless.
    offscreen_stage()
    from arcadekit.platforms.desktop.audio import Audio

    return Audio()


def save_silence(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(2 * 8000 * seconds))
    os.utime(path, (seconds, seconds))


def test_a_sound_that_was_saved_again_is_read_again(audio, tmp_path):
    path = tmp_path / "zap.wav"
    save_silence(path, 1)
    assert audio.load(path).duration == 1
    save_silence(path, 2)
    audio.forget_changed()
    assert audio.load(path).duration == 2


def test_a_file_that_is_no_wav_is_named(audio, tmp_path):
    (path := tmp_path / "zap.wav").write_text("OggS")
    with pytest.raises(UserError, match=r"zap\.wav is not a PCM WAV file"):
        audio.load(path)
