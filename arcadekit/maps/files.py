"""Reads a map's files as text."""

from pathlib import Path
from zlib import crc32

from arcadekit.core.errors import UserError

MAX_BYTES = 16_000_000
loaded: dict[Path, int] = {}
"""A checksum of each file as it was read, by which old scores notice that a map has changed."""


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            cause = "it is not a file" if path.exists() else "there is no such file"
            raise UserError(f"{path}: {cause}.")
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: a map's file has at most {MAX_BYTES // 1_000_000} MB.")
        text = path.read_text(encoding="utf-8-sig")
        loaded[path.resolve()] = crc32(text.encode())
        return text
    except UnicodeDecodeError:
        raise UserError(f"{path}: it is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}.") from None
