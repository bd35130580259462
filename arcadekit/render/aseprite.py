"""Reads the JSON that Aseprite exports with a sprite sheet, in its hash or array form."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any

from arcadekit.core.errors import UserError
from arcadekit.core.pictures import Cel, Cutout
from arcadekit.render.animation import MILLISECOND, Animation
from arcadekit.render.aseprite_order import play_order
from arcadekit.render.media import Media


def is_export(file: Path) -> bool:
    """Whether a JSON file is Aseprite's, and not the game's own data under an image's name."""
    # Dropping the zero bytes lets this search UTF-16 as well as UTF-8.
    text = file.read_bytes().replace(b"\0", b"")
    return all(word in text for word in (b'"frames"', b'"spriteSourceSize"', b'"duration"'))


def read_animation(file: Path, tag: str | None, namesake: Path | None, media: Media) -> Animation:
    """The tag's frames, or all of them. `namesake` is the image with the same name as the JSON."""
    with _reading(file):
        export = json.loads(file.read_bytes())
        _refuse_other_tools(file, export)
        frames, meta = export["frames"], export["meta"]
        if isinstance(frames, dict):
            frames = [frame | {"filename": name} for name, frame in frames.items()]
        names = [frame.get("filename", "") for frame in frames]
        order, loops = play_order(file, names, meta.get("frameTags", ()), tag)
        sheet = _sheet(file, meta, namesake, media)
        cels = {index: _cel(file, sheet, index, frames[index], media) for index in set(order)}
        times = [max(int(frames[index]["duration"]), 1) * MILLISECOND for index in order]
        size = _size(frames[order[0]]["sourceSize"])
        return Animation.timed([cels[index] for index in order], times, size, loops)


def _refuse_other_tools(file: Path, export: Any) -> None:
    # Both TexturePacker and LDtk sign their files.
    app = str((export.get("meta") or export.get("__header__") or {}).get("app")).lower()
    if ("texturepacker" in app or "tex-packer" in app) and not is_export(file):
        raise UserError(
            f"{file} is a TexturePacker atlas, which cannot be used. Put the separate images in "
            "assets/, or cut a sheet of equal cells with ak.frames(), or export from Aseprite."
        )
    if "ldtk" in app:
        raise UserError(f"{file} is an LDtk file, which holds levels and not an animation.")


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        raise UserError(
            f"{file}, line {error.lineno}, column {error.colno}: {error.msg}. Export it again."
        ) from None
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise UserError(f"{file} is not as Aseprite exports it: {cause}.") from None


def _size(box: Any) -> tuple[int, int]:
    return int(box["w"]), int(box["h"])


def _sheet(file: Path, meta: Any, namesake: Path | None, media: Media) -> Path:
    # Older versions write the whole path that the image had on the artist's computer.
    named = file.parent / PureWindowsPath(meta.get("image", f"{file.stem}.png")).name
    found = [path for path in (namesake, named) if path and path.is_file()]
    if not found:
        raise UserError(f"{file} needs its image, {named.name}, beside it.")
    width, height = _size(meta["size"])
    for path in found:
        if media.image_size(path) == (width, height):
            return path
    raise UserError(
        "{} is {}x{}, but {} is for a sheet of {}x{}. Export both again.".format(
            found[0], *media.image_size(found[0]), file.name, width, height
        )
    )


def _cel(file: Path, sheet: Path, index: int, frame: Any, media: Media) -> Cel:
    box, kept = frame["frame"], frame["spriteSourceSize"]
    left, top, (width, height) = int(box["x"]), int(box["y"]), _size(box)
    sheet_width, sheet_height = media.image_size(sheet)
    if frame.get("rotated"):
        raise UserError(f"{file}: frame {index} is rotated. Export it without rotation.")
    if not (0 <= left < left + width <= sheet_width and 0 <= top < top + height <= sheet_height):
        raise UserError(f"{file}: frame {index} is not inside {sheet.name}. Export both again.")
    # A trimmed frame is moved to where it was in the whole sprite. This compares centres, so inner
    # padding, which is equal on every side, makes no difference.
    whole_width, whole_height = _size(frame["sourceSize"])
    dx = kept["x"] + (kept["w"] - whole_width) / 2
    dy = (whole_height - kept["h"]) / 2 - kept["y"]
    return Cel(Cutout(sheet, (left, top, left + width, top + height)), dx, dy)
