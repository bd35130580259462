"""The four snakes. Every piece is one function of the way along the spine and across it."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL.Image import Image

from arcadekit import Frame
from assets.toolkit.pixels import Canvas, ball, mirror, outline, paint, sprite
from games.snake.atlas import PHASES, SKINS, TILE, TONGUE

HALF_WIDTH = 7.5
TAPER = 1.5 * TILE


class Coloring(NamedTuple):
    dark: str
    flank: str
    back: str
    light: str
    marking: Callable[[float, float], str | None]
    """The colour at so many pixels along a segment and out from the spine, if it is marked."""


def diamonds(along: float, out: float) -> str | None:
    reach = abs(along - TILE / 2) * 0.7 + out
    if reach < 4.7:
        return "yellow" if reach < 2.4 else "forest" if reach > 3.3 else "green"
    return "yellow" if reach > 6.6 and out < 1 else None


def bands(along: float, out: float) -> str | None:
    reach = abs(along - TILE / 2 + out * out / 18)
    return "cream" if reach < 1.2 else "wine" if reach < 4 else None


def stripe(along: float, out: float) -> str | None:
    return "white" if out < 1 else "navy" if out < 2.2 else None


def spots(along: float, out: float) -> str | None:
    reach = math.hypot(along - TILE / 2, out)
    return "white" if reach < 2.2 else "purple" if reach < 4.2 else None


DIAMOND = Coloring("forest", "green", "lime", "yellow", diamonds)
BANDED = Coloring("crimson", "rust", "orange", "gold", bands)
STRIPED = Coloring("navy", "blue", "sky", "mist", stripe)
SPOTTED = Coloring("purple", "magenta", "pink", "cream", spots)


def scales(coloring: Coloring, from_tip: float, out: float, swell: float = 0) -> str | None:
    """The colour at so many pixels from the tail's tip and out from the spine."""
    if from_tip < 0:
        return None
    share = min(from_tip / TAPER, 1)
    half = 1 + (HALF_WIDTH - 1) * share * (2 - share) + swell
    if out >= half:
        return None
    if out >= half - 1.05 or from_tip < 1:
        return "ink"
    out *= HALF_WIDTH / half
    # The flanks darken in a zigzag, like overlapping scales.
    edge = out + (0.6 if from_tip % 4 < 2 else -0.4)
    plain = coloring.back if edge < 3.9 else coloring.flank if edge < 5.9 else coloring.dark
    return coloring.marking(from_tip % TILE, out) or plain


def piece(
    coloring: Coloring, bent: bool, from_tip: float, filled: float = TILE, swell: float = 0
) -> Image:
    """A tile whose left edge lies `from_tip` along the snake, cut off after `filled` pixels."""

    def colour(x: int, y: int) -> str | None:
        along, across = x + 0.5, y + 0.5
        if bent:
            along, across = (
                math.atan2(along, across) / math.pi * 2 * TILE,
                math.hypot(along, across),
            )
        bulge = swell * math.sin(along / TILE * math.pi) ** 1.5
        out = abs(across - TILE / 2)
        return scales(coloring, from_tip + along, out, bulge) if along < filled else None

    return paint(TILE, TILE, colour)


def slither(width: int) -> Image:
    """A wavy body for the logo."""

    def colour(x: int, y: int) -> str | None:
        spine = 11 + 3 * math.sin((width - x) / 8.5)
        return scales(DIAMOND, x + 0.5, abs(y + 0.5 - spine))

    return paint(width, 22, colour)


# The upper half of a head that faces right.
SKULL = """
    ....................
    .....ffffff.........
    ...fffbbbbbfff......
    ..ffbbbbbbbbbfff....
    .dfbbbbbbbbbbbbfff..
    .dfbbbbbbbbbbbbbbff.
    .ffbbbbbbbbbbbbbbbf.
    .fbbbbbbbbbbbbbbdbf.
    .bbbbbbbbbbbbbbbbbf.
    .bbbbbbbbbbbblllbbf.
"""
JAWS = """
    ....................
    .....ffffff.........
    ...fffbbbbbfffff....
    ..ffbbbbbbbbbbbfff..
    .dfbbbbbbbbbbbbkkkf.
    .dfbbbbbbbbbbbkwwvf.
    .ffbbbbbbbbbbkvwvvf.
    .fbbbbbbbbbbbkvvvvf.
    .bbbbbbbbbbbbkvvccf.
    .bbbbbbbbbbbbkvccrf.
"""
EYE_WHITE = "..kkkk.. .kwwwwk. kwwwwwwk kwwwwwwk kwwwwwwk kmwwwwwk .kmmwwk. ..kkkk.."
PUPILS = {"ahead": (3, 2), "gape": (3, 2), "glance_left": (3, 1), "glance_right": (3, 3)}
OTHER_EYES = {
    "blink": "..kkkk.. .kbbbkk. kbbbbfkk kbbbbfkk kbbbbfkk kbbbbfkk .kbbbkk. ..kkkk..",
    "dazed": "..kkkk.. .kwwwwk. kwkwwkwk kwwkkwwk kwwkkwwk kwkwwkwk .kwwwwk. ..kkkk..",
    "happy": "........ ...kkk.. ..kkk... ..kk.... ..kk.... ..kkk... ...kkk.. ........",
}
BADGE = """
    .www..www. wwwwbbwwww wwkwbbwkww wwkwbbwkww fwwbbbbwwf fbbbbbbbbf .fbdbbdbf. ..ffffff..
"""


def inks(coloring: Coloring) -> dict[str, str]:
    own = {"d": coloring.dark, "f": coloring.flank, "b": coloring.back, "l": coloring.light}
    return own | {"k": "ink", "w": "white", "m": "mist", "v": "wine", "c": "red", "r": "coral"}


def head(coloring: Coloring, mood: str) -> Image:
    legend = inks(coloring)
    half = sprite(JAWS if mood == "gape" else SKULL, legend)
    skull = Canvas(TILE, TILE).paste(half).paste(mirror(half, vertical=True), 0, TILE // 2)
    canvas = Canvas(TILE, TILE).paste(outline(skull.image, grow=False))
    # With no outline at the back, the head runs into the neck.
    canvas.rect(0, 4, 1, 12, None)
    eye = Canvas(8, 8).paste(sprite(OTHER_EYES.get(mood, EYE_WHITE), legend))
    if mood in PUPILS:
        eye.paste(sprite(".kk skk kkk .kk", {"k": "ink", "s": "slate"}), *PUPILS[mood])
    left = 4 if mood == "gape" else 6
    return canvas.paste(eye.image, left, 1).paste(eye.image, left, 11).image


def tiles() -> Iterator[tuple[Frame, Image]]:
    for skin, coloring in zip(SKINS, (DIAMOND, BANDED, STRIPED, SPOTTED), strict=True):
        for bent, pieces in ((False, skin.straight), (True, skin.bend)):
            for phase, slid in enumerate(range(1, PHASES + 1)):
                for cells, frames in enumerate(pieces.lengths):
                    yield frames[phase], piece(coloring, bent, cells * TILE - slid)
                yield pieces.lump[phase], piece(coloring, bent, 3 * TILE - slid, swell=2.8)
                # The head's middle is half a cell ahead of where its step began.
                filled = (slid + TILE // 2) % TILE + 1
                yield pieces.neck[phase], piece(coloring, bent, 3 * TILE - slid, filled)
                yield pieces.growing_neck[phase], piece(coloring, bent, 3 * TILE, filled)
        for mood, frame in skin.face._asdict().items():
            yield frame, head(coloring, mood)
        yield skin.badge, outline(sprite(BADGE, inks(coloring)))
        yield skin.pip, ball(8, (coloring.flank, coloring.back, coloring.light, "white"))
    yield TONGUE, outline(sprite("......rr rrrrrr.. cccccc.. ......cc", {"r": "coral", "c": "red"}))
