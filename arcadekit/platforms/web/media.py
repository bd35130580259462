"""The page's Media. The build has measured the images and drawn the letters beforehand."""

import json
from functools import cache
from pathlib import Path

from arcadekit.core.errors import UserError
from arcadekit.platforms.web.debris import Tumble
from arcadekit.platforms.web.plan import FONT_LETTERS, LETTERS, known_as, plan
from arcadekit.render.media import Face, Ink, Wreckage

MISSING = "\uffff"
"""The key of the shape that is shown for any letter that the build did not draw."""


def image_size(path: Path) -> tuple[int, int]:
    if size := plan()["images"].get(known_as(path)):
        return size[0], size[1]
    raise UserError(f"{path} cannot be read as an image, or was left out of the page.")


def durations(path: Path) -> tuple[int, ...]:
    """Each frame's milliseconds. In the plan they come after the width and height."""
    return tuple(plan()["images"].get(known_as(path), ())[2:])


def font_letter(face: Face, character: str) -> Ink | None:
    drawn = _font_letters()[f"{face.file.name} {face.size}"].get(character)
    return (
        Ink(drawn[0], tuple(int(row or "0", 16) for row in drawn[1].split(" "))) if drawn else None
    )


def letter(character: str) -> Ink:
    width, *rows = _letters().get(character) or _letters()[MISSING]
    return Ink(width, tuple(rows))


def wreckage() -> Wreckage:
    return Tumble()


@cache
def _font_letters() -> dict[str, dict[str, tuple[int, str]]]:
    return dict(json.loads(Path(FONT_LETTERS).read_bytes()))


@cache
def _letters() -> dict[str, list[int]]:
    return dict(json.loads(Path(LETTERS).read_bytes()))
