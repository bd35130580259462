"""Image files as RGBA frames, looking as they do in an image viewer."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageOps, ImageSequence, UnidentifiedImageError

from arcadekit.core.errors import UserError

MOST_PIXELS = 8192 * 8192
"""In a file, counting all its frames."""
MOST_FRAMES = 2000
# Pillow goes by a file's content. Some of its other decoders run programs, such as Ghostscript.
_FORMATS = ("PNG", "GIF", "JPEG", "BMP", "WEBP")
_KEPT_PIXELS = 32_000_000
_GREY_STEPS = {"1": 255, "L;2": 85, "L;4": 17}
_Saved = tuple[Path, int, int]

_kept: dict[_Saved, tuple[list[Image.Image], tuple[int, ...], int]] = {}


def measured(path: Path) -> tuple[tuple[int, int], tuple[int, ...]]:
    """The size, and each frame's milliseconds if it is animated."""
    with _reading(path):
        return _measured(_saved(path))


def is_animated(path: Path) -> bool:
    """Decodes no pixels, so it is cheap to ask of every image that a game has."""
    with _reading(path):
        return _is_animated(_saved(path))


def decoded(path: Path) -> list[Image.Image]:
    with _reading(path):
        return _decoded(_saved(path))[0]


def _saved(path: Path) -> _Saved:
    stat = path.stat()
    return path, stat.st_mtime_ns, stat.st_size


@lru_cache(maxsize=4096)
def _is_animated(saved: _Saved) -> bool:
    with warnings.catch_warnings(action="ignore"), Image.open(saved[0], formats=_FORMATS) as image:
        return _count_frames(image) > 1


@lru_cache(maxsize=4096)
def _measured(saved: _Saved) -> tuple[tuple[int, int], tuple[int, ...]]:
    # Decode the whole file, so that damage is reported at its first use.
    frames, times = _decoded(saved)
    return frames[0].size, times


def _decoded(saved: _Saved) -> tuple[list[Image.Image], tuple[int, ...]]:
    # Last in the dict is most recently used.
    if not (found := _kept.pop(saved, None)):
        found = _decode(saved[0])
        while _kept and found[2] + sum(each[2] for each in _kept.values()) > _KEPT_PIXELS:
            del _kept[next(iter(_kept))]
    _kept[saved] = found
    return found[:2]


def _decode(path: Path) -> tuple[list[Image.Image], tuple[int, ...], int]:
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
        count = _count_frames(image)
        pixels = count * image.width * image.height
        if pixels > MOST_PIXELS or count > MOST_FRAMES:
            what = f"{image.width}x{image.height}" + f" in {count} frames" * (count > 1)
            raise _too_large(path, what)
        if count == 1:
            return [_still(image)], (), pixels
        has_poster = image.info.get("default_image", False)
        frames, times = [], []
        for frame in ImageSequence.Iterator(image):
            frames.append(frame.convert("RGBA"))
            # As in browsers, a frame of 10 ms or less lasts 100 ms.
            time = round(frame.info.get("duration", 0))
            times.append(time if time > 10 else 100)
        # An animated PNG may begin with a still image for viewers that cannot animate.
        first = 1 if has_poster else 0
        return frames[first:], tuple(times[first:]), pixels


def _count_frames(image: Any) -> int:
    # A photo may hold a second JPEG, such as a preview, which is no animation.
    return getattr(image, "n_frames", 1) if image.format in ("PNG", "GIF", "WEBP") else 1


def _still(image: Any) -> Image.Image:
    """Convert to RGBA. Pillow alone gets 16-bit grey and some transparent colours wrong."""
    depth = image.tile[0][3] if image.format == "PNG" and image.tile else None
    clear = image.info.get("transparency")
    if clear is not None and depth == "RGB;16B":
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)
    elif clear is not None and depth in _GREY_STEPS and clear < 16:
        image.info["transparency"] = clear * _GREY_STEPS[depth]
    ImageOps.exif_transpose(image, in_place=True)
    if depth != "I;16B":
        whole: Image.Image = image.convert("RGBA")
        return whole
    low, high = Image.frombytes("LA", image.size, image.tobytes("raw", "I;16")).split()
    grey = high.convert("RGBA")
    if clear is not None:
        halves = ((low, clear & 255), (high, clear >> 8))
        differ = (half.point([255 * (n != byte) for n in range(256)]) for half, byte in halves)
        grey.putalpha(ImageChops.lighter(*differ))
    return grey


def _too_large(path: Path, what: str) -> UserError:
    return UserError(
        f"{path} is {what}. An image file may have {MOST_FRAMES} frames, and as many pixels in "
        "all as 8192x8192. Make it smaller, or cut it up."
    )


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except UnidentifiedImageError:
        raise UserError(
            f"{path} cannot be read as an image: whatever its name, it is not a PNG, GIF, JPEG, "
            "BMP or WebP file. Export it as a PNG."
        ) from None
    except Image.DecompressionBombError:
        raise _too_large(path, "too large") from None
    except UserError:
        raise
    # A damaged file makes Pillow raise OSError, SyntaxError, ValueError, EOFError and more.
    except Exception as error:
        raise UserError(f"{path} cannot be read as an image: {error}") from None
