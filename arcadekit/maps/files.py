"""Reads a map's files as text."""

from pathlib import Path

from arcadekit.core.errors import UserError

MAX_BYTES = 16_000_000


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            cause = "it is not a file" if path.exists() else "there is no such file"
            raise UserError(f"{path}: {cause}.")
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: a map's file has at most {MAX_BYTES // 1_000_000} MB.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path}: it is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}.") from None
