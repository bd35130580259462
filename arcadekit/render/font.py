"""Measures and wraps text, in the pixel font or in a game's own font.

Each letter is drawn as a sprite of its own, so changing a text uploads no texture.
"""

import json
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple
from unicodedata import category, east_asian_width, normalize

from arcadekit.render.assets import SHIPPED
from arcadekit.render.colors import rgba
from arcadekit.render.custom_fonts import ink_of
from arcadekit.render.language import ENGLISH, Language
from arcadekit.render.media import FINE, Bitmap, Face, Ink, Media

LINE_HEIGHT = 12
GLYPH_HEIGHT = 14
CAPITAL_CENTRE = 6.5
"""How far the middle of a capital lies below the top of a glyph's image."""

_SPACES_IN_A_TAB = 4
_ZERO_WIDTH_SPACE = "\u200b"
# Chinese and Japanese typesetting never starts a line with the first set, or ends one with the
# second.
_NEVER_FIRST = frozenset(
    "、。，．：；！？）］｝」』】〉》〕”’…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)]}%"
)
_NEVER_LAST = frozenset("（［｛「『【〈《〔“‘([{")


class Glyph(NamedTuple):
    """The image of one letter of the pixel font."""

    character: str
    is_outlined: bool = True


class Lettering(NamedTuple):
    """All that is needed to measure text and lay it out. Widths are in pixels at scale 1."""

    face: Face | None = None
    """A game's own font, or None for the pixel font."""
    zoom: float = 1
    """How many pixels of the window one pixel of the layout covers."""
    media: Media | None = None
    """Draws the letters that the pixel font lacks. Without it, each counts as wide as an "n"."""
    is_outlined: bool = True
    language: Language = ENGLISH
    """A Text is measured, cut and wrapped as it reads in this language."""

    def line_height(self) -> int:
        """Any font fits in LINE_HEIGHT, but a large one is easier to read with more room."""
        return max(LINE_HEIGHT, self.face.size + 2) if self.face else LINE_HEIGHT

    def text_width(self, text: str) -> int:
        """The width of the longest line."""
        return _text_width(self.language.render(text), self)

    def shorten(self, text: str, width: float) -> str:
        """One line, cut to fit, with an ellipsis where it was cut."""
        return _shorten(self.language.render(text), width, self)

    def wrap(self, text: str, width: float) -> tuple[str, ...]:
        """Lines that fit, broken at spaces or between Chinese and Japanese characters."""
        return _wrap(self.language.render(text), width, self)

    def advance(self, character: str) -> float:
        """How far the pen moves for this character."""
        return _advance(character, self)

    def own_ink(self, character: str) -> Ink | None:
        """The letter in the game's own font. None means that the pixel font stands in."""
        if self.face and self.media and not _takes_no_room(character):
            return ink_of(self.face, character, self.media)
        return None


def is_blank(character: str) -> bool:
    """Whether nothing is drawn for this character, though it may take room."""
    return character.isspace() or _takes_no_room(character)


def _takes_no_room(character: str) -> bool:
    """Control and format characters, such as a carriage return or a soft hyphen."""
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return is_variation_selector or category(character) in ("Cc", "Cf")


@lru_cache(maxsize=2048)
def glyph_bitmap(glyph: Glyph, media: Media) -> Bitmap:
    """A white letter with a margin of one pixel all round, which its dark outline fills."""
    width, ink = _pixel_ink(glyph.character, media)
    rows = [0, 0, *(row << 1 for row in ink), 0, 0]
    outline, white = bytes(rgba("ink")), bytes(rgba("white"))
    clear = bytes(4)
    if not glyph.is_outlined:
        # Clear pixels are white too, or smooth scaling would give the letter a dark fringe.
        outline = clear = bytes((255, 255, 255, 0))
    pixels = []
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        near = above | row | below
        near |= near << 1 | near >> 1
        for x in range(width + 2):
            pixels.append(white if row >> x & 1 else outline if near >> x & 1 else clear)
    return Bitmap(width + 2, len(ink) + 2, b"".join(pixels))


@cache
def _pixel_font() -> dict[str, list[int]]:
    """For each letter, its width followed by its rows."""
    return dict(json.loads((SHIPPED / "common" / "font.json").read_bytes()))


@lru_cache(maxsize=2048)
def _pixel_ink(character: str, media: Media | None) -> Ink:
    if known := _pixel_font().get(character):
        return Ink(known[0], tuple(known[1:]))
    return media.letter(character) if media else _pixel_ink("n", None)


@lru_cache(maxsize=4096)
def _advance(character: str, lettering: Lettering) -> float:
    if character == "\t":
        return _SPACES_IN_A_TAB * _advance(" ", lettering)
    if _takes_no_room(character):
        return 0
    if ink := lettering.own_ink(character):
        return ink.width / FINE
    if character.isspace() and character != " ":
        return _advance(" ", lettering)
    return _pixel_ink(character, lettering.media).width + 1


def _length(line: str, lettering: Lettering) -> float:
    return sum([_advance(character, lettering) for character in line])


@lru_cache(maxsize=1024)
def _text_width(text: str, lettering: Lettering) -> int:
    lines = normalize("NFC", text).split("\n")
    # The last letter's advance includes a gap of one pixel, which is not part of the text.
    return max(max(ceil(_length(line, lettering)) - 1, 0) for line in lines)


@lru_cache(maxsize=256)
def _shorten(text: str, width: float, lettering: Lettering) -> str:
    if _text_width(text, lettering) <= width:
        return text
    used = _advance("…", lettering)
    for length, character in enumerate(text):
        used += _advance(character, lettering)
        if used > width:
            return text[:length].rstrip() + "…"
    return text


@lru_cache(maxsize=256)
def _wrap(text: str, width: float, lettering: Lettering) -> tuple[str, ...]:
    lines = []
    for paragraph in normalize("NFC", text).split("\n"):
        line, used = "", 0.0
        for character in paragraph:
            step = _advance(character, lettering)
            while ceil(used + step) > width + 1 and line and not is_blank(character):
                at = _last_break(line + character)
                lines.append(line[:at].rstrip(" \t"))
                line = line[at:]
                used = _length(line, lettering)
            line += character
            used += step
        lines.append(line)
    return tuple(lines)


def _last_break(line: str) -> int:
    """Where the next line starts. A word that is too long is broken before its last letter."""
    indent = len(line) - len(line.lstrip(" \t"))
    for at in range(len(line) - 1, indent, -1):
        before, after = line[at - 1], line[at]
        if before in (" ", "\t", _ZERO_WIDTH_SPACE):
            return at
        is_wide = east_asian_width(before) in "WF" or east_asian_width(after) in "WF"
        if is_wide and after not in _NEVER_FIRST and before not in _NEVER_LAST:
            return at
    return len(line) - 1
