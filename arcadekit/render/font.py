"""The pixel font. Each letter is a sprite, so changing a text uploads no texture."""

import json
from functools import cache, lru_cache
from typing import NamedTuple

from arcadekit.render.assets import SHIPPED
from arcadekit.render.colors import rgba
from arcadekit.render.media import Bitmap, Ink, media

LINE_HEIGHT = 12
GLYPH_HEIGHT = 14
CAPITAL_CENTRE = 6.5
"""How far the middle of a capital lies below the top of a glyph's image."""


class Glyph(NamedTuple):
    character: str


@cache
def _letters() -> dict[str, list[int]]:
    """Each letter's width, and then its rows."""
    return dict(json.loads((SHIPPED / "common" / "font.json").read_bytes()))


@lru_cache(maxsize=2048)
def _ink(character: str) -> Ink:
    known = _letters().get(character)
    return Ink(known[0], tuple(known[1:])) if known else media().letter(character)


@lru_cache(maxsize=2048)
def glyph_bitmap(glyph: Glyph) -> Bitmap:
    """A white letter with a dark outline, one pixel larger all round."""
    width, ink = _ink(glyph.character)
    rows = [0, 0, *(row << 1 for row in ink), 0, 0]
    clear, outline, white = bytes(4), bytes(rgba("ink")), bytes(rgba("white"))
    pixels = []
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        near = above | row | below
        near |= near << 1 | near >> 1
        for x in range(width + 2):
            pixels.append(white if row >> x & 1 else outline if near >> x & 1 else clear)
    return Bitmap(width + 2, len(ink) + 2, b"".join(pixels))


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
