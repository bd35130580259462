"""WAV, Ogg Vorbis, MP3 and FLAC files as 16-bit stereo samples. This needs no pyglet."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import miniaudio  # type: ignore[import-untyped]

from arcadekit.core.errors import UserError

RATE = 44_100
BYTES_PER_SECOND = RATE * 2 * 2
HEAD_SECONDS = 2
_CHUNKS_PER_SECOND = 10


def decode(path: Path) -> bytes:
    """The file's first HEAD_SECONDS, which is all of most effects. Raises UserError."""
    return b"".join(islice(stream(path), HEAD_SECONDS * _CHUNKS_PER_SECOND))


def stream(path: Path) -> Iterator[bytes]:
    """The whole file, a little at a time, so that its length costs no time or memory."""
    try:
        chunks = miniaudio.stream_file(
            str(path), sample_rate=RATE, frames_to_read=RATE // _CHUNKS_PER_SECOND
        )
        yield from map(bytes, chunks)
    except FileNotFoundError:
        raise UserError(f"{path} cannot be played: there is no such file.") from None
    except UnicodeError:
        raise UserError(f"{path} cannot be played: rename it, in UTF-8.") from None
    except miniaudio.MiniaudioError:
        raise UserError(
            f"{path} cannot be played: it is damaged, or is not WAV, Ogg Vorbis, MP3 or FLAC."
        ) from None
