"""Draws packed quads into a small picture, with no graphics library. Agents learn from these."""

from collections.abc import Sequence
from math import ceil, floor, isfinite, pi
from struct import iter_unpack

from arcadekit.core.kernel.plain.trigonometry import cosine, sine

Texture = tuple[int, int, bytes]
"""A width, a height, and RGBA rows from the top down."""
MIX, ADD, MULTIPLY, SCREEN = range(4)


def paint_quads(
    pixels: bytearray,
    area: tuple[int, int, int, int, int],
    view: tuple[float, float, float, float],
    places: bytes,
    styles: bytes,
    textures: Sequence[Texture],
    blend: int,
) -> None:
    """`pixels` holds RGB rows from the top down.

    `area` is the length of a row, and then the left, top, right and bottom that may be painted.
    `view` is the world's x and y at the picture's top left corner, and a pixel's width and height.
    """
    row_length, left, top, right, bottom = area
    origin_x, origin_y, pixel_w, pixel_h = view
    quads = zip(iter_unpack("4f", places), iter_unpack("2f4Bf", styles), strict=True)
    for (x, y, _, angle), (w, h, *tint, slot) in quads:
        if not (w and h and isfinite(x + y + angle + w + h)):
            continue
        # Nothing is drawn thinner than a pixel, or a small shot would come and go.
        w = w if abs(w) >= pixel_w else pixel_w if w > 0 else -pixel_w
        h = h if abs(h) >= pixel_h else pixel_h if h > 0 else -pixel_h
        sin, cos = (sine(angle * (pi / 180)), cosine(angle * (pi / 180))) if angle else (0.0, 1.0)
        reach_x, reach_y = (abs(w * cos) + abs(h * sin)) / 2, (abs(w * sin) + abs(h * cos)) / 2
        columns = _span((x - origin_x) / pixel_w, reach_x / pixel_w, left, right)
        rows = _span((origin_y - y) / pixel_h, reach_y / pixel_h, top, bottom)
        width, height, texels = textures[int(slot)]
        per_x, per_y = width / w, height / h
        for row in rows:
            dy = origin_y - (row + 0.5) * pixel_h - y
            for column in columns:
                dx = origin_x + (column + 0.5) * pixel_w - x
                u = width / 2 + (dx * cos - dy * sin) * per_x
                v = height / 2 - (dx * sin + dy * cos) * per_y
                if 0 <= u < width and 0 <= v < height:
                    at = 4 * (int(v) * width + int(u))
                    _blend(
                        pixels, 3 * (row * row_length + column), texels[at : at + 4], tint, blend
                    )


def _span(middle: float, reach: float, low: int, high: int) -> range:
    first, end = (
        floor(max(min(middle - reach, high), low)),
        ceil(min(max(middle + reach, low), high)),
    )
    return range(first, end)


def _blend(pixels: bytearray, at: int, texel: bytes, tint: list[int], blend: int) -> None:
    if alpha := texel[3] * tint[3] // 255:
        for channel in range(3):
            below, color = pixels[at + channel], texel[channel] * tint[channel] // 255
            if blend == ADD:
                color = min(below + color * alpha // 255, 255)
            elif blend == SCREEN:
                color = below + color * alpha // 255 * (255 - below) // 255
            else:
                color = color * below // 255 if blend == MULTIPLY else color
                color = (color * alpha + below * (255 - alpha)) // 255
            pixels[at + channel] = color
