"""The data folder, and reading and writing whole files."""

import os
import re
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from platformdirs import user_data_path

from arcadekit.core.errors import UserError

MAX_TEXT_BYTES = 4 * 2**20


def data_folder() -> Path:
    home = os.environ.get("ARCADEKIT_HOME")
    return Path(home).absolute() if home else user_data_path("arcadekit", appauthor=False)


def fresh_name(game_id: str, suffix: str) -> str:
    """A file name that sorts by time and that no other copy of the program will pick."""
    safe_id = re.sub(r"[^\w-]", "_", game_id)[:60]
    return f"{safe_id}-{datetime.now():%Y%m%d-%H%M%S}-{uuid4().hex[:6]}{suffix}"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = b"" if path.stat().st_size > limit else file.read(limit + 1)
            if len(data) > limit or path.stat().st_size > limit:
                raise UserError(f"{path}: it is larger than the limit of {limit >> 20} MB")
    except OSError as error:
        raise UserError(f"{path}: cannot read it ({error.strerror})") from None
    return data


def read_text(path: Path) -> str:
    """A file that somebody typed."""
    data = read_bytes(path, MAX_TEXT_BYTES)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}, line {line}: not UTF-8 text. Save the file as UTF-8.") from None


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that it is either all there or not there at all. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_for_user(path: Path, data: bytes) -> None:
    """Write a file that the user asked for by name."""
    try:
        write_whole(path, data)
    except OSError as error:
        raise UserError(f"{path}: cannot write it ({error.strerror})") from None
