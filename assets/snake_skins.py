"""The two snakes. Every piece is one function of the way along the spine and across it."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL.Image import Image

from arcadekit import Frame
from assets.pixels import Canvas, mirror, outline, paint, sprite
from games.snake.atlas import PHASES, SKINS, TILE, TONGUE

HALF_WIDTH = 7.5
TAPER = 1.5 * TILE


class Hide(NamedTuple):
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


DIAMOND = Hide("forest", "green", "lime", "yellow", diamonds)
BANDED = Hide("crimson", "rust", "orange", "gold", bands)


def scales(hide: Hide, from_tip: float, out: float) -> str | None:
    """The colour at so many pixels from the tail's tip and out from the spine."""
    if from_tip < 0:
        return None
    share = min(from_tip / TAPER, 1)
    half = 1 + (HALF_WIDTH - 1) * share * (2 - share)
    if out >= half:
        return None
    if out >= half - 1.05 or from_tip < 1:
        return "ink"
    out *= HALF_WIDTH / half
    plain = hide.back if out < 4 else hide.flank
    return hide.marking(from_tip % TILE, out) or plain


def piece(hide: Hide, bent: bool, from_tip: float, filled: float = TILE) -> Image:
    """A tile whose left edge lies `from_tip` along the snake, cut off after `filled` pixels."""

    def colour(x: int, y: int) -> str | None:
        along, across = x + 0.5, y + 0.5
        if bent:
            along, across = (
                math.atan2(along, across) / math.pi * 2 * TILE,
                math.hypot(along, across),
            )
        return scales(hide, from_tip + along, abs(across - TILE / 2)) if along < filled else None

    return paint(TILE, TILE, colour)


def slither(width: int) -> Image:
    """A wavy body for the logo."""

    def colour(x: int, y: int) -> str | None:
        spine = 11 + 3 * math.sin((width - x) / 8.5)
        return scales(BANDED, x + 0.5, abs(y + 0.5 - spine))

    return paint(width, 22, colour)


# The upper half of a head that faces right.
SKULL = """
    ....................
    .....ffffff.........
    ...fffbbbbbfff......
    ..ffbbbbbbbbbfff....
    .dfbbbbbbbbbbbbfff..
    .dfbbbbbbbbbbbbbbff.
    .dfbbbbbbbbbbbbbbbf.
    .dfbbbbbbbbbbbbbdbf.
    .dffbbbbbbbllllbbbf.
    .ddffbbblllllllllbf.
"""
JAWS = """
    ....................
    .....ffffff.........
    ...fffbbbbbffffff...
    ..ffbbbbbbbbbbbbbff.
    .dfbbbbbbbbbbbbbkkk.
    .dfbbbbbbbbbbbkkvww.
    .dfbbbbbbbbbbkvvvw..
    .dfbbbbbbbbbkvvvv...
    .dffbbbbbbbbkvrrv...
    .ddffbbblllbkrrrr...
"""
EYE_WHITE = ".kkkkk. kwwwwwk kwwwwwk kwwwwwk kwwwwwk kmwwwmk .kkkkk."
PUPILS = {"ahead": (3, 2), "gape": (3, 2), "glance_left": (2, 1), "glance_right": (2, 3)}
OTHER_EYES = {
    "blink": ".kkkkk. kbbbkfk kbbbkfk kbbbkfk kbbbkfk kbbbkfk .kkkkk.",
    "dazed": ".kkkkk. kkwwwkk kwkwkwk kwwkwwk kwkwkwk kkwwwkk .kkkkk.",
    "happy": "....... ..kkk.. ...kkk. ....kk. ...kkk. ..kkk.. .......",
}


def head(hide: Hide, mood: str) -> Image:
    legend = {"d": hide.dark, "f": hide.flank, "b": hide.back, "l": hide.light}
    legend |= {"k": "ink", "w": "white", "m": "mist", "v": "wine", "r": "red"}
    half = sprite(JAWS if mood == "gape" else SKULL, legend)
    skull = Canvas(TILE, TILE).paste(half).paste(mirror(half, vertical=True), 0, TILE // 2)
    canvas = Canvas(TILE, TILE).paste(outline(skull.image, grow=False))
    # With no outline at the back, the head runs into the neck.
    canvas.rect(0, 4, 1, 12, None)
    eye = Canvas(7, 7).paste(sprite(OTHER_EYES.get(mood, EYE_WHITE), legend))
    if mood in PUPILS:
        x, y = PUPILS[mood]
        eye.rect(x, y, 3, 3, "ink").pixel(x, y, "slate")
    left = 4 if mood == "gape" else 6
    return canvas.paste(eye.image, left, 1).paste(eye.image, left, 12).image


def tiles() -> Iterator[tuple[Frame, Image]]:
    for skin, hide in zip(SKINS, (DIAMOND, BANDED), strict=True):
        for bent, pieces in ((False, skin.straight), (True, skin.bend)):
            for phase, slid in enumerate(range(1, PHASES + 1)):
                for cells, frames in enumerate(pieces.lengths):
                    yield frames[phase], piece(hide, bent, cells * TILE - slid)
                # The head's middle is half a cell ahead of where its step began.
                filled = (slid + TILE // 2) % TILE + 1
                yield pieces.neck[phase], piece(hide, bent, 3 * TILE - slid, filled)
                yield pieces.growing_neck[phase], piece(hide, bent, 3 * TILE, filled)
        for mood, frame in skin.face._asdict().items():
            yield frame, head(hide, mood)
    yield TONGUE, outline(sprite("......rr rrrrrr.. cccccc.. ......cc", {"r": "coral", "c": "red"}))
