"""Plays sounds and music through pyglet. With no sound device, its silent driver takes them."""

from collections.abc import Callable, Iterable
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any

from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat

from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop.sound_files import FRAME_BYTES, Clip, decode
from arcadekit.render.media import Cue

VOICES = 16
VOICES_PER_SOUND = 3
MAX_CLIPS = 256
RETRY_SECONDS = 1.0
# Clips are decoded as stereo, which plays louder than mono. This evens that out.
_GAIN = 0.7
_LATENCY_SECONDS = 0.5


class _Samples(media.Source):
    """A clip as pyglet's own thread reads it. A loop is one endless sound, and so has no gap."""

    def __init__(self, clip: Clip, repeats: bool) -> None:
        self.audio_format = AudioFormat(2, 16, clip.rate)  # type: ignore[assignment]
        self.problem: UserError | None = None
        self._clip, self._repeats = clip, repeats
        self._chunks, self._ready = clip.chunks(), bytearray()

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """There is nothing to do: pyglet only seeks in a sound that has finished."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        try:
            while len(self._ready) < num_bytes and (chunk := self._next_chunk()):
                self._ready += chunk
        except UserError as error:
            # Raising would end pyglet's thread, and with it every sound.
            self.problem, self._repeats = error, False
        data = bytes(self._ready[: num_bytes - num_bytes % FRAME_BYTES])
        del self._ready[: len(data)]
        return AudioData(data, len(data)) if data else None

    def _next_chunk(self) -> bytes:
        if not (chunk := next(self._chunks, b"")) and self._repeats:
            self._chunks = self._clip.chunks()
            chunk = next(self._chunks, b"")
        return chunk


class _Voice(media.Player):
    def __init__(self, clip: Clip, repeats: bool = False) -> None:
        super().__init__()
        self.path, self.samples = clip.path, _Samples(clip, repeats)
        self.ends_at = inf
        self.queue(self.samples)

    def _create_audio_player(self) -> None:
        super()._create_audio_player()
        # Stop pyglet from dropping and adding samples to follow its clock, as it does for video.
        driven: Any = self._audio_player
        driven.get_audio_time_diff = lambda _: (0, False)

    def on_eos(self) -> None:
        self.ends_at = 0

    def release(self) -> None:
        try:
            self.pause()
            # pyglet leaks the OpenAL buffers of a player that is deleted without being rewound.
            self.seek(0)
            self.delete()
        except Exception:
            self._audio_player = None
            _LOST.append(self)


_LOST: list[_Voice] = []
"""Voices that were playing when the device was unplugged. XAudio2 uses them if it returns."""


class Audio:
    """Nothing here raises. `tell` gets a message for each file that is used and cannot be read."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._clips: dict[Path, tuple[int | None, Clip | UserError]] = {}
        self._voices: list[_Voice] = []
        self._music: _Voice | None = None
        self._retry_at = 0.0

    def load(self, path: Path) -> Clip | UserError:
        if path not in self._clips:
            if len(self._clips) >= MAX_CLIPS:
                del self._clips[next(iter(self._clips))]
            try:
                self._clips[path] = _saved_at(path), decode(path)
            except UserError as error:
                self._clips[path] = _saved_at(path), error
        return self._clips[path][1]

    def forget_changed(self) -> None:
        """Drop each sound whose file has been saved since it was read."""
        for path in [path for path, (at, _) in self._clips.items() if _saved_at(path) != at]:
            del self._clips[path]
            if self._music and self._music.path == path:
                self._end_music()

    def play(self, sounds: Iterable[Cue], music: Cue | None) -> None:
        """Start these sounds, and keep this loop playing. None pauses the music."""
        if monotonic() < self._retry_at:
            return
        try:
            self._start(sounds)
            self._loop(music)
        # Each driver fails in its own way when its device is unplugged. It may come back.
        except Exception:
            self.close()
            self._retry_at = monotonic() + RETRY_SECONDS

    def close(self) -> None:
        self._end_music()
        while self._voices:
            self._voices.pop().release()

    def _start(self, sounds: Iterable[Cue]) -> None:
        for voice in [voice for voice in self._voices if voice.ends_at < monotonic()]:
            self._voices.remove(voice)
            self._tell_problem(voice)
            voice.release()
        # Past the voice limit new sounds are dropped.
        for path, volume, pitch in sounds:
            same = sum(voice.path == path for voice in self._voices)
            if len(self._voices) < VOICES and same < VOICES_PER_SOUND and (clip := self._use(path)):
                self._voices.append(voice := _Voice(clip))
                voice.volume, voice.pitch = volume * _GAIN, pitch
                voice.play()
                if clip.whole:
                    seconds = len(clip.whole) / FRAME_BYTES / clip.rate / pitch
                    voice.ends_at = monotonic() + seconds + _LATENCY_SECONDS

    def _loop(self, music: Cue | None) -> None:
        if music and (self._music is None or self._music.path != music.path):
            self._end_music()
            if clip := self._use(music.path):
                self._music = _Voice(clip, repeats=True)
        if voice := self._music:
            self._tell_problem(voice)
            if music and voice.volume != music.volume * _GAIN:
                voice.volume = music.volume * _GAIN
            if bool(music) != voice.playing:
                (voice.play if music else voice.pause)()

    def _use(self, path: Path) -> Clip | None:
        if isinstance(clip := self.load(path), UserError):
            self._tell(str(clip))
            return None
        return None if clip.whole == b"" else clip

    def _tell_problem(self, voice: _Voice) -> None:
        if voice.samples.problem:
            self._tell(str(voice.samples.problem))

    def _end_music(self) -> None:
        if self._music:
            self._music.release()
            self._music = None


def _saved_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
