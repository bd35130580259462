"""Plays sounds and music through pyglet. With no sound device, its silent driver takes them."""

from collections.abc import Iterable
from pathlib import Path
from time import monotonic

from pyglet import media
from pyglet.media.codecs.wave import WaveSource

from arcadekit.core.errors import UserError
from arcadekit.render.media import Cue

VOICES = 16
VOICES_PER_SOUND = 3
MAX_SOURCES = 256


class Audio:
    def __init__(self) -> None:
        self._sources: dict[Path, media.StaticSource] = {}
        self._saved_at: dict[Path, int | None] = {}
        self._voices: list[tuple[Path, float, media.Player]] = []
        self._music: tuple[Path, media.Player] | None = None

    def load(self, path: Path) -> media.StaticSource:
        if path not in self._sources:
            if len(self._sources) >= MAX_SOURCES:
                self._forget(next(iter(self._sources)))
            self._saved_at[path] = _saved_at(path)
            try:
                self._sources[path] = media.StaticSource(WaveSource(str(path)))  # type: ignore[no-untyped-call]
            except Exception as error:
                raise UserError(f"{path} is not a PCM WAV file ({error}).") from None
        return self._sources[path]

    def forget_changed(self) -> None:
        """Drop each sound whose file has been saved since it was read."""
        for path in [path for path in self._sources if _saved_at(path) != self._saved_at[path]]:
            self._forget(path)
            if self._music and self._music[0] == path:
                self._end_music()

    def play(self, sounds: Iterable[Cue]) -> None:
        """Start these sounds. Past the voice limit new ones are dropped."""
        now = monotonic()
        for voice in [voice for voice in self._voices if voice[1] < now]:
            self._voices.remove(voice)
            _release(voice[2])
        for path, volume, pitch in sounds:
            same = sum(voice[0] == path for voice in self._voices)
            if len(self._voices) < VOICES and same < VOICES_PER_SOUND:
                source, player = self.load(path), media.Player()
                player.volume, player.pitch = volume, pitch
                player.queue(source)
                player.play()
                self._voices.append(
                    (path, now + (source.duration or 0) / player.pitch + 0.1, player)
                )

    def loop(self, music: Cue | None) -> None:
        """Keep this loop playing. None pauses it, so that it can go on from the same place."""
        path, volume, _ = music or (None, 0, 1)
        if path and (self._music is None or self._music[0] != path):
            source = self.load(path)
            self._end_music()
            player = media.Player()
            player.loop = True
            player.queue(source)
            self._music = (path, player)
        if self._music:
            player, wanted = self._music[1], bool(path)
            if wanted and player.volume != volume:
                player.volume = volume
            if wanted != player.playing:
                (player.play if wanted else player.pause)()

    def close(self) -> None:
        self._end_music()
        while self._voices:
            _release(self._voices.pop()[2])

    def _end_music(self) -> None:
        if self._music:
            _release(self._music[1])
            self._music = None

    def _forget(self, path: Path) -> None:
        del self._sources[path], self._saved_at[path]


def _release(player: media.Player) -> None:
    """pyglet loses the OpenAL buffers of a player that is deleted without being rewound."""
    player.pause()
    player.seek(0)
    player.delete()


def _saved_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
