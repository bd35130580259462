"""Encodes screenshots and GIFs, and refuses to write one over a game's own images."""

from io import BytesIO
from pathlib import Path
from typing import Any

from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.files import check_output
from arcadekit.render.assets import assets_of

_OPENINGS = {"PNG": b"\x89PNG", "GIF": b"GIF8"}
_MARK = "A picture of a run in arcadekit"


def check_picture_output(path: Path, kind: str, entry: Entry) -> None:
    check_output(path, f"a {kind} picture", _OPENINGS[kind])
    art = assets_of(entry.game).paths(beside_too=True)
    is_art = path.exists() and any(file.exists() and path.samefile(file) for file in art)
    if is_art and _MARK.encode() not in path.read_bytes():
        raise UserError(f"{path}: it is among the game's images, so it is left as it is.")


def encode_picture(kind: str, image: Image, **options: Any) -> bytes:
    data, note = BytesIO(), PngInfo()
    note.add_text("Comment", _MARK)
    image.save(data, kind, pnginfo=note, comment=_MARK, **options)
    return data.getvalue()
