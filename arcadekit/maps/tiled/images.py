"""The size of an image, from the first bytes of its file."""

from pathlib import Path
from struct import error as ShortFile
from struct import unpack, unpack_from
from typing import BinaryIO

from arcadekit.core.errors import UserError

MAX_SIDE = 8192
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def image_size(path: Path, recorded: tuple[int, int]) -> tuple[int, int]:
    """The size in the image file. The size that Tiled stored is wrong once the image is edited.

    For a format other than PNG, GIF, BMP, JPEG and WebP, it is the stored size, `recorded`.
    """
    if not path.is_file():
        raise UserError(f"its image {path} is missing.")
    try:
        with path.open("rb") as file:
            width, height = _from_header(file) or recorded
    except (OSError, ShortFile):
        width = height = 0
    if min(width, height) < 1:
        raise UserError(f"its image {path} cannot be read. Save it as a PNG.")
    if max(width, height) > MAX_SIDE:
        raise UserError(f"its image {path} is over {MAX_SIDE} pixels on a side.")
    return width, height


def _from_header(file: BinaryIO) -> tuple[int, ...] | None:
    head = file.read(32)
    if head.startswith(b"\x89PNG"):
        return unpack_from(">II", head, 16)
    if head.startswith(b"GIF8"):
        return unpack_from("<HH", head, 6)
    if head.startswith(b"BM"):
        return tuple(map(abs, unpack_from("<HH" if head[14:15] == b"\x0c" else "<ii", head, 18)))
    if head[8:16] == b"WEBPVP8 ":
        return tuple(side & 0x3FFF for side in unpack_from("<HH", head, 26))
    if head[8:16] == b"WEBPVP8L":
        [bits] = unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if head[8:16] == b"WEBPVP8X":
        return tuple(int.from_bytes(head[at : at + 3], "little") + 1 for at in (24, 27))
    if head.startswith(b"\xff\xd8"):
        file.seek(2)
        while True:
            marker, length = unpack(">xBH", file.read(4))
            if marker in _JPEG_FRAMES:
                return unpack(">xHH", file.read(5))[::-1]
            file.seek(max(length, 2) - 2, 1)
    return None
