"""Plays sounds, voices and music through pyglet, whose silent driver stands in for no device."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from math import inf, sqrt
from pathlib import Path
from time import monotonic
from typing import Any

from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat

from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop.sound_files import Clip, decode
from arcadekit.render.media import Cue
from arcadekit.render.voices import Voice

SOUNDS = 16
COPIES_OF_A_SOUND = 3
MONO, STEREO = 1, 2
MAX_CLIPS = 256
RETRY_SECONDS = 1.0
# Clips are decoded as stereo, which plays louder than mono. This evens that out.
_GAIN = 0.7
_LATENCY_SECONDS = 0.5
_FADE_SECONDS = 0.1
_FADE_IN_SECONDS = 0.005


class _Samples(media.Source):
    """A clip as pyglet's own thread reads it. A loop is one endless sound, and so has no gap."""

    def __init__(self, clip: Clip, repeats: bool) -> None:
        self.audio_format = AudioFormat(clip.channels, 16, clip.rate)  # type: ignore[assignment]
        self.problem: UserError | None = None
        self._clip, self._repeats = clip, repeats
        self._chunks, self._ready = clip.chunks(), bytearray()
        # A loop may begin at the top of a wave, which would click.
        self._needs_fade_in = repeats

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
        data = bytes(self._ready[: num_bytes - num_bytes % self._clip.frame_bytes])
        del self._ready[: len(data)]
        if self._needs_fade_in:
            data, self._needs_fade_in = _faded_in(data, self._clip), False
        return AudioData(data, len(data)) if data else None

    def _next_chunk(self) -> bytes:
        if not (chunk := next(self._chunks, b"")) and self._repeats:
            self._chunks = self._clip.chunks()
            chunk = next(self._chunks, b"")
        return chunk


def _faded_in(data: bytes, clip: Clip) -> bytes:
    samples = array("h", data)
    count = min(len(samples), int(_FADE_IN_SECONDS * clip.rate) * clip.channels)
    for index in range(count):
        samples[index] = samples[index] * index // count
    return samples.tobytes()


class _Player(media.Player):
    def __init__(self, clip: Clip, repeats: bool = False) -> None:
        super().__init__()
        self.path, self.samples = clip.path, _Samples(clip, repeats)
        self.ends_at = inf
        self._rate = clip.rate
        self._sung: Voice | None = None
        self.queue(self.samples)

    def _create_audio_player(self) -> None:
        super()._create_audio_player()
        # Stop pyglet from dropping and adding samples to follow its clock, as it does for video.
        driven: Any = self._audio_player
        driven.get_audio_time_diff = lambda _: (0, False)

    def sing(self, voice: Voice) -> None:
        """Play as this voice, or go on playing with its new settings."""
        if voice == self._sung:
            return
        # On a half circle in front of the listener, so that it stays equally loud.
        self.position = (voice.pan, 0, -sqrt(1 - voice.pan**2))
        self.pitch = voice.pitch / self._pitch_kept_by_driver()
        self.volume = voice.volume
        self._sung = voice
        if not self.playing:
            self.play()

    def _pitch_kept_by_driver(self) -> float:
        """pyglet's PulseAudio driver multiplies each new pitch by the one before."""
        stream = getattr(self._audio_player, "stream", None)
        return stream.get_sample_spec().rate / self._rate if stream else 1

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


_LOST: list[_Player] = []
"""Players that were playing when the device was unplugged. XAudio2 uses them if it returns."""


class Audio:
    """Nothing here raises. `tell` gets a message for each file that is used and cannot be read."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._clips: dict[tuple[Path, int], tuple[int | None, Clip | UserError]] = {}
        self._sounds: list[_Player] = []
        self._music: dict[Path, _Player] = {}
        self._voices: dict[tuple[Path, int], _Player] = {}
        self._fading: list[_Player] = []
        self._retry_at = 0.0

    def load(self, path: Path, channels: int = STEREO) -> Clip | UserError:
        key = (path, channels)
        if key not in self._clips:
            if len(self._clips) >= MAX_CLIPS:
                del self._clips[next(iter(self._clips))]
            try:
                self._clips[key] = _saved_at(path), decode(path, channels)
            except UserError as error:
                self._clips[key] = _saved_at(path), error
        return self._clips[key][1]

    def forget_changed(self) -> None:
        """Drop each sound whose file has been saved since it was read."""
        for (path, channels), (saved_at, _) in list(self._clips.items()):
            if _saved_at(path) != saved_at:
                del self._clips[path, channels]
                if any(each.path == path for each in self._loops()):
                    self._release_loops()

    def play(
        self, sounds: Iterable[Cue], music: Sequence[Cue], voices: Sequence[Voice] = ()
    ) -> None:
        """Start these sounds, and keep this music and these voices playing, as `Output` says."""
        if monotonic() < self._retry_at:
            return
        try:
            self._release_ended(self._sounds)
            self._release_ended(self._fading)
            self._start(sounds)
            self._play_music(music)
            self._play_voices(voices)
        # Each driver fails in its own way when its device is unplugged. It may come back.
        except Exception:
            self.close()
            self._retry_at = monotonic() + RETRY_SECONDS

    def close(self) -> None:
        self._release_loops()
        for player in [*self._sounds, *self._fading]:
            player.release()
        self._sounds, self._fading = [], []

    def _start(self, sounds: Iterable[Cue]) -> None:
        # Past the limit new sounds are dropped.
        for path, volume, pitch in sounds:
            same = sum(player.path == path for player in self._sounds)
            if (
                len(self._sounds) < SOUNDS
                and same < COPIES_OF_A_SOUND
                and (clip := self._use(path))
            ):
                self._sounds.append(player := _Player(clip))
                player.volume, player.pitch = volume * _GAIN, pitch
                player.play()
                if clip.whole:
                    seconds = len(clip.whole) / clip.frame_bytes / clip.rate / pitch
                    player.ends_at = monotonic() + seconds + _LATENCY_SECONDS

    def _play_music(self, cues: Sequence[Cue]) -> None:
        wanted = {cue.path: cue.volume * _GAIN for cue in cues}
        # In a pause, the piece that was asked for last keeps its place.
        kept = wanted or list(self._music)[-1:]
        for path in [path for path in self._music if path not in kept]:
            self._fade_out(self._music.pop(path))
        for path, volume in wanted.items():
            player = self._music.pop(path, None) or self._new_loop(path, STEREO)
            if player:
                self._music[path] = player
                if player.volume != volume:
                    player.volume = volume
        for player in self._music.values():
            self._tell_problem(player)
            if bool(wanted) != player.playing:
                (player.play if wanted else player.pause)()

    def _play_voices(self, voices: Sequence[Voice]) -> None:
        wanted = {(voice.path, voice.number): voice for voice in voices}
        for key in self._voices.keys() - wanted.keys():
            self._fade_out(self._voices.pop(key))
        for key, voice in wanted.items():
            if player := self._voices.get(key) or self._new_loop(voice.path, _voice_channels()):
                self._voices[key] = player
                self._tell_problem(player)
                player.sing(voice)

    def _new_loop(self, path: Path, channels: int) -> _Player | None:
        clip = self._use(path, channels)
        return _Player(clip, repeats=True) if clip else None

    def _fade_out(self, player: _Player) -> None:
        """A driver smooths a change of volume, but a sudden stop would click."""
        self._fading.append(player)
        player.volume, player.ends_at = 0, monotonic() + _FADE_SECONDS

    def _release_ended(self, players: list[_Player]) -> None:
        for player in [player for player in players if player.ends_at < monotonic()]:
            players.remove(player)
            self._tell_problem(player)
            player.release()

    def _use(self, path: Path, channels: int = STEREO) -> Clip | None:
        if isinstance(clip := self.load(path, channels), UserError):
            self._tell(str(clip))
            return None
        return None if clip.whole == b"" else clip

    def _tell_problem(self, player: _Player) -> None:
        if player.samples.problem:
            self._tell(str(player.samples.problem))

    def _loops(self) -> list[_Player]:
        return [*self._music.values(), *self._voices.values()]

    def _release_loops(self) -> None:
        for player in self._loops():
            player.release()
        self._music, self._voices = {}, {}


def _voice_channels() -> int:
    """Drivers pan only a mono sound. But pyglet's XAudio2 keeps resetting a mono sound's pitch."""
    driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
    return STEREO if type(driver).__name__ == "XAudio2Driver" else MONO


def _saved_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
