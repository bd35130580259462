"""WAV, Ogg Vorbis, MP3 and FLAC files as 16-bit samples. This needs no pyglet."""

from collections.abc import Iterator
from contextlib import contextmanager
from inspect import getgeneratorlocals
from pathlib import Path
from typing import Any, NamedTuple

from arcadekit.core.errors import UserError

MOST_KEPT_BYTES = 2**19
_CHUNK_FRAMES = 4096


class Clip(NamedTuple):
    path: Path
    rate: int
    whole: bytes | None
    """The samples of a short file. A long one is read as it plays."""
    channels: int

    @property
    def frame_bytes(self) -> int:
        return 2 * self.channels

    def chunks(self) -> Iterator[bytes]:
        """Raises UserError if a long file turns out to be damaged."""
        if self.whole is None:
            with _named(self.path):
                yield from map(bytes, _open(self.path, self.channels))
        elif self.whole:
            yield self.whole


def decode(path: Path, channels: int = 2) -> Clip:
    """Reads a few seconds at most, however long the file. Raises UserError."""
    with _named(path):
        chunks, samples = _open(path, channels), bytearray()
        # The stream has no other way to tell its rate.
        rate = getgeneratorlocals(chunks)["decoder"].outputSampleRate
        for chunk in chunks:
            samples += chunk
            if len(samples) > MOST_KEPT_BYTES:
                return Clip(path, rate, None, channels)
    return Clip(path, rate, bytes(samples), channels)


def _open(path: Path, channels: int) -> Any:
    # Imported late, because it loads urllib, ssl and NumPy, which would delay the first frame.
    import miniaudio  # type: ignore[import-untyped]

    # Keep the file's sample rate. A resampler fades in, so a loop would click at each repeat.
    return miniaudio.stream_file(
        str(path), nchannels=channels, sample_rate=0, frames_to_read=_CHUNK_FRAMES
    )


@contextmanager
def _named(path: Path) -> Iterator[None]:
    import miniaudio

    try:
        yield
    except FileNotFoundError:
        raise UserError(f"{path} cannot be played: there is no such file.") from None
    except UnicodeError:
        raise UserError(f"{path} cannot be played: rename it, in UTF-8.") from None
    except miniaudio.MiniaudioError:
        raise UserError(
            f"{path} cannot be played: it is damaged, or is not WAV, Ogg Vorbis, MP3 or FLAC."
        ) from None
