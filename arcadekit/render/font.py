"""The pixel font. Each letter is a sprite, so changing a text uploads no texture."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from arcadekit.core.actors import Frame
from arcadekit.render.assets import COMMON, SHIPPED
from arcadekit.render.colors import rgba

LINE_HEIGHT = 12
GLYPH_HEIGHT = 14
CAPITAL_CENTRE = 6.5
"""How far the middle of a capital lies below the top of a glyph's image."""
_SPACE, _COLUMNS, _BASELINE = 3, 16, 9


class Glyph(NamedTuple):
    character: str


@cache
def _characters() -> str:
    return (SHIPPED / "common" / "font.txt").read_text(encoding="utf-8").rstrip("\n")


@lru_cache(maxsize=2048)
def _ink(character: str) -> Image.Image:
    """The letter as a mask, as wide as it is."""
    index = _characters().find(character)
    if index >= 0:
        rows = COMMON.image("font").height // LINE_HEIGHT
        mask = COMMON.image(Frame("font", index, _COLUMNS, rows)).getchannel("A")
    else:
        mask = Image.new("L", (16, LINE_HEIGHT))
        draw = ImageDraw.Draw(mask)
        draw.fontmode = "1"
        draw.text((2, _BASELINE), character, 255, _wider_font(), "ls")
    left, _, right, _ = mask.getbbox() or (0, 0, _SPACE, 0)
    return mask.crop((left, 0, right, LINE_HEIGHT))


@cache
def _wider_font() -> ImageFont.FreeTypeFont:
    """Arcade's Liberation Sans, which adds Greek, Cyrillic and the rest of Latin."""
    spec = find_spec("arcade")
    assert spec is not None and spec.origin is not None
    fonts = Path(spec.origin).parent / "resources" / "system" / "fonts" / "ttf"
    return ImageFont.truetype(fonts / "Liberation" / "Liberation_Sans_Regular.ttf", 10)


def glyph_image(glyph: Glyph) -> Image.Image:
    """A white letter with a dark outline, one pixel larger all round."""
    ink = _ink(glyph.character)
    mask = Image.new("L", (ink.width + 2, GLYPH_HEIGHT))
    mask.paste(ink, (1, 1))
    image = Image.new("RGBA", mask.size)
    image.paste(rgba("ink"), mask=mask.filter(ImageFilter.MaxFilter(3)))
    image.paste(rgba("white"), mask=mask)
    return image


def advance(character: str) -> int:
    return _ink(character).width + 1


@lru_cache(maxsize=1024)
def text_width(text: str) -> int:
    """The width of the longest line, at scale 1."""
    return max(max(sum(map(advance, line)) - 1, 0) for line in text.split("\n"))


@lru_cache(maxsize=256)
def shorten(text: str, width: float) -> str:
    """One line cut to fit, with an ellipsis where it was cut."""
    if text_width(text) <= width:
        return text
    used = advance("…")
    for length, character in enumerate(text):
        used += advance(character)
        if used > width:
            return text[:length].rstrip() + "…"
    return text


@lru_cache(maxsize=256)
def wrap(text: str, width: float) -> tuple[str, ...]:
    """The text in lines that fit, broken at spaces where it has them."""
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0
        for character in paragraph:
            if used + advance(character) > width + 1 and line and character != " ":
                head, space, tail = line.rpartition(" ")
                lines.append(head if space and head.strip() else line)
                line = tail if space and head.strip() else ""
                used = sum(map(advance, line))
            line += character
            used += advance(character)
        lines.append(line)
    return tuple(lines)
