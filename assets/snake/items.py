"""Snake's food, portals and marks."""

import math
from collections.abc import Iterator

from PIL.Image import Image

from arcadekit import Frame
from assets.toolkit.pixels import (
    GOLD,
    RED,
    Canvas,
    Ramp,
    ball,
    bevel,
    colour_at,
    outline,
    paint,
    shade,
    sprite,
)
from games.snake import atlas
from games.snake.atlas import TILE

PORTAL_RAMPS = (
    ("night", "navy", "teal", "cyan", "white"),
    ("night", "purple", "magenta", "pink", "white"),
    ("night", "rust", "orange", "gold", "white"),
    ("night", "forest", "green", "lime", "white"),
)


def apple() -> Image:
    canvas = Canvas(12, 15).paste(ball((12, 11), RED), 0, 4)
    leaf = sprite(
        "..lll b.lgg blg.. b.... v....", {"l": "lime", "g": "green", "b": "tan", "v": "wine"}
    )
    return outline(canvas.paste(leaf, 5, 0).image)


def melon() -> Image:
    """A slice as wide as the tile, so that it is told from the apple by shape."""
    seeds = {(5, 3), (5, 4), (12, 3), (12, 4), (8, 5), (8, 6), (9, 2)}

    def colour(x: int, y: int) -> str | None:
        out = math.hypot(x - 8.5, (y - 0.5) * 0.78)
        if out > 6.6:
            return "cream" if out < 7.3 else "lime" if out < 8.2 else "green" if out < 9.1 else None
        return "ink" if (x, y) in seeds else "pink" if y == 0 else "coral" if y == 1 else "red"

    return outline(paint(18, 13, colour))


def star() -> Image:
    art = """
        .......##....... .......##....... ......####...... ......####...... .....######.....
        ################ ################ .##############. ..############.. ...##########...
        ...##########... ...##########... ..############.. ..#####..#####.. ..###......###..
        ..#..........#..
    """
    canvas = Canvas(16, 16).paste(bevel(sprite(art, {"#": "gold"}), GOLD[1:4]))
    canvas.rect(7, 3, 1, 3, "yellow").rect(3, 6, 4, 1, "white")
    return outline(canvas.rect(6, 7, 1, 3, "bark").rect(9, 7, 1, 3, "bark").image)


def gem() -> Image:
    art = """
        ....wwwwcccc.... ...wcwwcccctc... ..wccwccccctcc.. .wccwccccccctcc. wwwwwwwwccccccct
        cccctccccccbtttb .ccctccccccbttb. ..ccctccccbttb.. ...cctccccbtb... ....cctccbtb....
        .....ctccbb..... ......ctbb...... .......cb.......
    """
    return outline(sprite(art, {"w": "white", "c": "cyan", "t": "teal", "b": "navy"}))


def glint(image: Image, frame: int) -> Image:
    """A streak of light that crosses the image in three frames, after one without."""

    def colour(x: int, y: int) -> str | None:
        under = colour_at(image, x, y)
        lit = frame > 0 and 0 <= x + y - (frame * 6 + 3) < 3
        return "white" if lit and under not in (None, "ink") else under

    return paint(*image.size, colour)


def portal(ramp: Ramp, frame: int) -> Image:
    """A whirl in a frame that fills the cell, so that a snake's body ends against it."""

    def colour(x: int, y: int) -> str | None:
        u, v = x - 9.5, y - 9.5
        rim = (u**4 + v**4) ** 0.25
        if rim > 8:
            lit = ramp[4] if u + v < -9 else ramp[3] if u + v < 6 else ramp[2]
            return None if rim > 10.2 else "ink" if rim > 9.3 else lit
        out = math.hypot(u, v)
        arm = math.sin(3 * math.atan2(v, u) + out * 0.9 + frame * math.pi / 2)
        return "ink" if rim > 7.2 else shade(ramp, out / 8 * (0.6 + 0.35 * arm))

    return paint(TILE, TILE, colour)


def crash_mark() -> Image:
    cross = Canvas(14, 14).line(1, 1, 12, 12, "red", 4).line(1, 12, 12, 1, "red", 4).image
    return outline(outline(bevel(cross, RED[1:4]), "white"))


def clock() -> Image:
    face = Canvas(10, 10).ellipse(0, 0, 10, 10, "gold").ellipse(1, 1, 8, 8, "white")
    return outline(face.rect(4, 2, 1, 4, "ink").rect(4, 5, 3, 1, "ink").image)


def tiles() -> Iterator[tuple[Frame, Image]]:
    for kind, image in {"small": apple(), "large": melon(), "star": star(), "bonus": gem()}.items():
        for index, frame in enumerate(atlas.FOODS[kind]):
            yield frame, glint(image, index)
    for frames, ramp in zip(atlas.PORTALS, PORTAL_RAMPS, strict=True):
        for index, frame in enumerate(frames):
            yield frame, portal(ramp, index)
    yield atlas.CRASH_MARK, crash_mark()
    sparkle = "...y... ...y... ..ywy.. yywwwyy ..ywy.. ...y... ...y..."
    yield atlas.SPARKLE, outline(sprite(sparkle, {"y": "yellow", "w": "white"}))
    arrow = Canvas(7, 11).polygon([(0, 0), (5, 5), (0, 10)], "white").image
    yield atlas.POINTER, outline(arrow)
    socket = Canvas(8, 8).ellipse(0, 0, 8, 8, "slate").ellipse(1, 1, 6, 6, "ink")
    yield atlas.EMPTY_PIP, socket.image
    yield atlas.CLOCK, clock()
    berry = (
        Canvas(8, 10).paste(ball(8, RED), 0, 2).rect(4, 0, 3, 1, "lime").rect(3, 1, 2, 1, "green")
    )
    yield atlas.BERRY, outline(berry.image)
