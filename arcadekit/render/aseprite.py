"""The JSON that Aseprite exports with a sprite sheet, as a hash or as an array."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any

from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.core.pictures import Cel, Cutout
from arcadekit.render.animation import MILLISECOND, Animation
from arcadekit.render.media import media

_MOST_SHOWN = 100_000
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")


def is_export(file: Path) -> bool:
    """False for a game's own data that has the name of one of its images."""
    text = file.read_bytes().replace(b"\0", b"")
    return all(word in text for word in (b'"frames"', b'"spriteSourceSize"', b'"duration"'))


def read_animation(file: Path, tag: str | None, namesake: Path | None) -> Animation:
    """The tag's frames, or all of them. `namesake` is the image that is named as the JSON is."""
    with _reading(file):
        export = json.loads(file.read_bytes())
        listed, meta = export["frames"], export["meta"]
        frames = list(listed.values()) if isinstance(listed, dict) else listed
        sheet = _sheet(file, meta, namesake)
        order, loops = list(range(len(frames))), True
        if tag is not None:
            order, loops = _order(file, _tag(file, meta, tag), len(frames))
        cels = {index: _cel(file, sheet, index, frames[index]) for index in set(order)}
        times = [max(int(frames[index]["duration"]), 1) * MILLISECOND for index in order]
        size = _size(frames[order[0]]["sourceSize"])
        return Animation.timed([cels[index] for index in order], times, size, loops)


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


def _sheet(file: Path, meta: Any, namesake: Path | None) -> Path:
    # Older versions write the whole path that the image had on the artist's computer.
    named = file.parent / PureWindowsPath(meta.get("image", f"{file.stem}.png")).name
    found = [path for path in (namesake, named) if path and path.is_file()]
    if not found:
        raise UserError(f"{file} needs its image, {named.name}, beside it.")
    width, height = _size(meta["size"])
    for path in found:
        if media().image_size(path) == (width, height):
            return path
    raise UserError(
        "{} is {}x{}, but {} is for a sheet of {}x{}. Export both again.".format(
            found[0], *media().image_size(found[0]), file.name, width, height
        )
    )


def _tag(file: Path, meta: Any, name: str) -> Any:
    tags = {tag["name"]: tag for tag in reversed(meta.get("frameTags", ()))}
    if name in tags:
        return tags[name]
    known = f" It has {', '.join(map(repr, reversed(tags)))}."
    advice = (did_you_mean(name, tags) or known) if tags else " Tick Tags as you export it."
    raise UserError(f"{file} has no tag {name!r}.{advice}")


def _order(file: Path, tag: Any, count: int) -> tuple[list[int], bool]:
    """The frames as the tag plays them, and whether it then starts again."""
    first, last, direction = int(tag["from"]), int(tag["to"]), tag.get("direction", "forward")
    repeat, place = int(tag.get("repeat", 0)), f"{file}: the tag {tag['name']!r}"
    if not 0 <= first <= last < count:
        raise UserError(
            f"{place} runs from frame {first} to {last}, but there are {count} frames. "
            "Export it without Ignore Empty."
        )
    if direction not in _DIRECTIONS:
        raise UserError(f"{place} has the unknown direction {direction!r}.")
    if not 0 <= repeat * (last - first + 1) <= _MOST_SHOWN:
        raise UserError(f"{place} repeats {repeat} times. Untick Repeat to have it loop.")
    there = list(range(first, last + 1))[:: -1 if direction.endswith("reverse") else 1]
    if not direction.startswith("pingpong"):
        return there * (repeat or 1), not repeat
    if not repeat:
        return there + there[-2:0:-1], True
    # Each way counts as one repeat, and the frame at a turn is shown once.
    ways = (there[::-1] if turn % 2 else there for turn in range(repeat))
    return there[:1] + [index for way in ways for index in way[1:]], False


def _cel(file: Path, sheet: Path, index: int, frame: Any) -> Cel:
    box, kept = frame["frame"], frame["spriteSourceSize"]
    left, top, (width, height) = int(box["x"]), int(box["y"]), _size(box)
    sheet_width, sheet_height = media().image_size(sheet)
    if frame.get("rotated"):
        raise UserError(f"{file}: frame {index} is rotated. Export it without rotation.")
    if not (0 <= left < left + width <= sheet_width and 0 <= top < top + height <= sheet_height):
        raise UserError(f"{file}: frame {index} is not inside {sheet.name}. Export both again.")
    # Inner padding makes the box larger than what was kept, by the same on every side.
    whole_width, whole_height = _size(frame["sourceSize"])
    dx = kept["x"] + (kept["w"] - whole_width) / 2
    dy = (whole_height - kept["h"]) / 2 - kept["y"]
    return Cel(Cutout(sheet, (left, top, left + width, top + height)), dx, dy)
