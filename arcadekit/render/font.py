"""Measures text, in the pixel font or a game's own. Each letter is a sprite, so changing a text
uploads no texture."""

import json
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width, normalize

from arcadekit.render.assets import SHIPPED
from arcadekit.render.colors import rgba
from arcadekit.render.custom_fonts import ink_of
from arcadekit.render.media import FINE, Bitmap, Face, Ink, media

LINE_HEIGHT = 12
GLYPH_HEIGHT = 14
CAPITAL_CENTRE = 6.5
"""How far the middle of a capital lies below the top of a glyph's image."""

_NEVER_FIRST = frozenset(
    "、。，．：；！？）］｝」』】〉》〕”’…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)]}%"
)
_NEVER_LAST = frozenset("（［｛「『【〈《〔“‘([{")


class Glyph(NamedTuple):
    character: str


class Lettering(NamedTuple):
    """In a `with` block, text is measured and laid out this way."""

    face: Face | None = None
    """A game's font. None is the pixel font."""
    zoom: float = 1
    """How many pixels of the window a pixel of the layout covers."""

    def __enter__(self) -> None:
        _in_use.append(self)

    def __exit__(self, *_: object) -> None:
        _in_use.pop()


_in_use = [Lettering()]


def in_use() -> Lettering:
    return _in_use[-1]


def line_height() -> int:
    """LINE_HEIGHT holds any font. Where there is room, a large one reads better with more."""
    face = in_use().face
    return max(LINE_HEIGHT, face.size + 2) if face else LINE_HEIGHT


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


def advance(character: str, face: Face | None) -> float:
    """What a game's font lacks comes from the pixel font."""
    if face and (ink := ink_of(face, character)):
        return ink.width / FINE
    return _ink(character).width + 1


def text_width(text: str) -> int:
    """The width of the longest line, at scale 1."""
    return _text_width(text, _in_use[-1].face)


def shorten(text: str, width: float) -> str:
    """One line cut to fit, with an ellipsis where it was cut."""
    return _shorten(text, width, _in_use[-1].face)


def wrap(text: str, width: float) -> tuple[str, ...]:
    """The text in lines that fit, broken at spaces or between Chinese and Japanese characters."""
    return _wrap(text, width, _in_use[-1].face)


@lru_cache(maxsize=1024)
def _text_width(text: str, face: Face | None) -> int:
    lines = normalize("NFC", text).split("\n")
    return max(max(ceil(_length(line, face)) - 1, 0) for line in lines)


def _length(line: str, face: Face | None) -> float:
    return sum([advance(character, face) for character in line])


@lru_cache(maxsize=256)
def _shorten(text: str, width: float, face: Face | None) -> str:
    if _text_width(text, face) <= width:
        return text
    used = advance("…", face)
    for length, character in enumerate(text):
        used += advance(character, face)
        if used > width:
            return text[:length].rstrip() + "…"
    return text


@lru_cache(maxsize=256)
def _wrap(text: str, width: float, face: Face | None) -> tuple[str, ...]:
    lines = []
    for paragraph in normalize("NFC", text).split("\n"):
        line, used = "", 0.0
        for character in paragraph:
            step = advance(character, face)
            while ceil(used + step) > width + 1 and line and character != " ":
                at = _last_break(line + character)
                lines.append(line[:at].rstrip(" "))
                line = line[at:]
                used = _length(line, face)
            line += character
            used += step
        lines.append(line)
    return tuple(lines)


def _last_break(line: str) -> int:
    """Where the next line starts. A word that is too long is broken before its last letter."""
    for at in range(len(line) - 1, len(line) - len(line.lstrip(" ")), -1):
        before, after = line[at - 1], line[at]
        is_wide = east_asian_width(before) in "WF" or east_asian_width(after) in "WF"
        if before == " " or (is_wide and after not in _NEVER_FIRST and before not in _NEVER_LAST):
            return at
    return len(line) - 1
