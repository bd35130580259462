"""Images and letters by Pillow, and debris by pymunk. This module is the desktop's `Media`."""

from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from arcadekit.core.errors import UserError
from arcadekit.core.pictures import Cutout
from arcadekit.platforms.desktop.decoding import decoded, is_animated, measured
from arcadekit.render.font import LINE_HEIGHT
from arcadekit.render.media import (
    FINE,
    FINE_BASELINE,
    FINE_MARGIN,
    FINE_ROWS,
    Bitmap,
    Face,
    Ink,
    Wreckage,
)

_SPACE, _BASELINE = 3, 9
_WIDE_SPACES = "\xa0\u3000"
_IN_NO_FONT = "\uffff"
_REGULAR_WEIGHT = 400


def image_size(path: Path) -> tuple[int, int]:
    return measured(path)[0]


def durations(path: Path) -> tuple[int, ...]:
    return measured(path)[1] if is_animated(path) else ()


def letter(character: str) -> Ink:
    mask = Image.new("L", (16, LINE_HEIGHT))
    draw = ImageDraw.Draw(mask)
    draw.fontmode = "1"
    draw.text((2, _BASELINE), character, 255, _wider_font(), "ls")
    left, _, right, _ = mask.getbbox() or (0, 0, _SPACE, 0)
    return Ink(right - left, _rows(mask.crop((left, 0, left + 16, LINE_HEIGHT))))


def font_letter(face: Face, character: str) -> Ink | None:
    if not character.isprintable() and character not in _WIDE_SPACES:
        return None
    try:
        font, missing = _open_font(face)
        ink = _fine_ink(font, character)
    except OSError as error:
        raise UserError(f"{face.file} cannot be read as a TTF or OTF font: {error}.") from None
    return ink if ink != missing or character == " " else None


def wreckage() -> Wreckage:
    from arcadekit.platforms.desktop.debris import PymunkWreckage

    return PymunkWreckage()


def read_image(path: Path, page: int = 0) -> Image.Image:
    """As RGBA, and the right way up. A file is read again once it has been saved."""
    return decoded(path)[page]


def image_of(texture: Bitmap | Cutout) -> Image.Image:
    if isinstance(texture, Bitmap):
        return Image.frombytes("RGBA", texture[:2], texture.pixels)
    part: Image.Image = read_image(texture.sheet, texture.page).crop(texture.box)
    if texture.clear:
        part.putdata([(0,) * 4 if p[:3] == texture.clear else p for p in part.getdata()])  # type: ignore[attr-defined]
    return part


def _rows(mask: Image.Image) -> tuple[int, ...]:
    bits = mask.convert("1", dither=Image.Dither.NONE).tobytes("raw", "1;R")
    pitch = len(bits) // mask.height
    return tuple(
        int.from_bytes(bits[at : at + pitch], "little") for at in range(0, len(bits), pitch)
    )


def _fine_ink(font: ImageFont.FreeTypeFont, character: str) -> Ink:
    width = max(round(font.getlength(character)), 0)
    mask = Image.new("L", (width + 2 * FINE_MARGIN, FINE_ROWS))
    ImageDraw.Draw(mask).text((FINE_MARGIN, FINE_BASELINE), character, 255, font, "ls")
    return Ink(width, _rows(mask))


@lru_cache(maxsize=8)
def _open_font(face: Face) -> tuple[ImageFont.FreeTypeFont, Ink]:
    """The font, and what it draws for a letter that it lacks."""
    # Load a copy: FreeType locks a file on Windows, and crashes if it is overwritten.
    data, layout = BytesIO(face.file.read_bytes()), ImageFont.Layout.BASIC
    font = ImageFont.FreeTypeFont(data, face.size * FINE, layout_engine=layout)
    _choose_regular_weight(font)
    return font, _fine_ink(font, _IN_NO_FONT)


def _choose_regular_weight(font: ImageFont.FreeTypeFont) -> None:
    """A variable font opens at its default weight, which is often its thinnest."""
    try:
        axes: list[Any] = font.get_variation_axes()
    except OSError:
        return  # It is not a variable font.
    settings = []
    for axis in axes:
        is_weight = (axis["name"] or b"").lower() in (b"weight", b"wght")
        has_regular = is_weight and axis["minimum"] <= _REGULAR_WEIGHT <= axis["maximum"]
        settings.append(_REGULAR_WEIGHT if has_regular else axis["default"])
    font.set_variation_by_axes(settings)


@cache
def _wider_font() -> ImageFont.FreeTypeFont:
    """Arcade's Liberation Sans, which adds Greek, Cyrillic and the rest of Latin."""
    spec = find_spec("arcade")
    assert spec is not None and spec.origin is not None
    fonts = Path(spec.origin).parent / "resources" / "system" / "fonts" / "ttf"
    return ImageFont.truetype(fonts / "Liberation" / "Liberation_Sans_Regular.ttf", 10)
