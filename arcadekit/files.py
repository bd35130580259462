"""Reading and writing whole files."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from arcadekit.core.errors import UserError

MAX_TEXT_BYTES = 4 * 2**20


def fresh_name(game_id: str, suffix: str) -> str:
    """A file name that sorts by time and that no other copy of the program will pick."""
    safe_id = re.sub(r"[^\w-]", "_", game_id)[:60]
    return f"{safe_id}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(3).hex()}{suffix}"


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
    """Read a small UTF-8 file, such as a level. Raises UserError with the place of any fault."""
    data = read_bytes(path, MAX_TEXT_BYTES)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}, line {line}: not UTF-8 text. Save the file as UTF-8.") from None


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that it is either all there or not there at all. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(16).hex()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_output(path: Path, kind: str, opening: bytes) -> None:
    """Refuse to overwrite a file unless it starts with the pattern `opening`, as a `kind` does."""
    with suppress(OSError):
        if path.exists() and not path.is_file():
            raise UserError(f"{path}: it is not an ordinary file. Name another.")
        with path.open("rb") as file:
            if (start := file.read(16)) and not re.match(opening, start, re.DOTALL):
                raise UserError(f"{path}: it is not {kind}, so it is left as it is. Name another.")


def write_for_user(path: Path, data: bytes) -> None:
    """Write a file that the user asked for by name, once `check_output` has passed it."""
    try:
        write_whole(path.resolve(), data)
    except OSError as error:
        raise UserError(f"{path}: cannot write it ({error.strerror})") from None
