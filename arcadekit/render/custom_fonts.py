"""A game's own font. The platform draws each letter once, large, and this scales it down."""

from functools import lru_cache
from typing import NamedTuple

from arcadekit.core.game import Game
from arcadekit.core.pictures import Font
from arcadekit.render.assets import assets_of
from arcadekit.render.colors import rgba
from arcadekit.render.media import FINE, FINE_MARGIN, FINE_ROWS, Bitmap, Face, Ink, Media

_OUTLINE = 3
"""The thickness of a letter's outline, in fine pixels."""


class FaceGlyph(NamedTuple):
    """The image of a letter or of its outline. They are apart so that no outline hides a letter."""

    face: Face
    character: str
    density: int
    """How many pixels of the image make one pixel of the font: 1, 2 or 4."""
    is_outline: bool


def face_of(view: type, game: type[Game], media: Media) -> Face | None:
    """The font that the view or the game sets. A `font` that is not an ak.Font is ignored."""
    for owner in (view, game):
        if isinstance(font := getattr(owner, "font", None), Font):
            path = assets_of(game).font_path(font.name)
            face = Face(path, int(font.size), path.stat().st_mtime_ns)
            # A file that is no font is refused now, and not in the middle of drawing a menu.
            ink_of(face, " ", media)
            return face
    return None


@lru_cache(maxsize=8192)
def ink_of(face: Face, character: str, media: Media) -> Ink | None:
    return media.font_letter(face, character)


def columns_of(ink: Ink) -> int:
    """The width of a letter's image, in the font's pixels."""
    return -(-(ink.width + 2 * FINE_MARGIN) // FINE)


@lru_cache(maxsize=2048)
def face_bitmap(glyph: FaceGlyph, media: Media) -> Bitmap:
    ink = ink_of(glyph.face, glyph.character, media)
    assert ink is not None
    rows, step = list(ink.rows), FINE // glyph.density
    for turn in range(_OUTLINE if glyph.is_outline else 0):
        rows = _grown(rows, corners=turn % 2 == 0)
    color = bytes(rgba("ink" if glyph.is_outline else "white"))[:3]
    # Thin strokes cover no pixel fully, so partly covered pixels are brightened.
    shades = [color + bytes([round(255 * (n / step**2) ** 0.7)]) for n in range(step**2 + 1)]
    width, mask = columns_of(ink) * glyph.density, (1 << step) - 1
    # The fine rows behind one row of pixels are joined in one integer, so that a single
    # bit_count() gives a pixel's coverage.
    stride = columns_of(ink) * FINE + 2 * FINE
    block = sum(mask << stride * line for line in range(step))
    pixels = []
    for top in range(0, FINE_ROWS, step):
        band = sum(row << stride * line for line, row in enumerate(rows[top : top + step]))
        pixels += [shades[(band >> x * step & block).bit_count()] for x in range(width)]
    return Bitmap(width, FINE_ROWS // step, b"".join(pixels))


def _grown(rows: list[int], corners: bool) -> list[int]:
    wide = [row | row << 1 | row >> 1 for row in rows]
    near = [0, *(wide if corners else rows), 0]
    return [row | near[index] | near[index + 2] for index, row in enumerate(wide)]
