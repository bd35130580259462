"""Built-in images that stretch to an actor's box, so that a game with no art looks finished."""

from functools import cache, lru_cache
from math import ceil, floor, sqrt

from arcadekit.core.pictures import GLOW
from arcadekit.render.media import Bitmap

BLOCK, BALL, FLAT = "block", "ball", "flat"
SHAPES = (BLOCK, BALL, FLAT, GLOW)
GLOW_SIDE = 128

# Greys, which the actor's colour multiplies.
_RIM, _SHADE, _FACE, _LIGHT = (bytes((grey, grey, grey, 255)) for grey in (70, 160, 225, 255))


def shape_size(shape: str, w: float, h: float) -> tuple[int, int]:
    """The size of the image for a box: half the box's size, rounded so that few are cached."""
    if shape == GLOW:
        return (GLOW_SIDE, GLOW_SIDE)
    if shape == FLAT or min(w, h) < 6:
        return (1, 1)

    def side(length: float) -> int:
        pixels = round(min(length, 512) / 2)
        return pixels if pixels <= 24 else round(pixels / 8) * 8

    return (side(w), side(h))


def ring_size(diameter: float, thickness: float) -> tuple[int, int]:
    """The side of a ring's image and its thickness there, rounded so that few are cached."""
    side = 1 << ceil(min(max(2 * diameter, 32), 1024) - 1).bit_length()
    pixels = ceil(min(thickness / max(diameter, 1), 0.5) * side - 0.25)
    step = 1 << max(pixels.bit_length() - 4, 0)
    return side, max(pixels // step * step, 1) if thickness > 0 else 0


@lru_cache(maxsize=16)
def ring_bitmap(side: int, thickness: int) -> Bitmap:
    clear, white, radius, rows = b"\xff\xff\xff\0", b"\xff" * 4, side // 2, []
    for y in range(radius):
        outer, inner = (
            round(sqrt(max(reach**2 - (y + 0.5) ** 2, 0))) for reach in (radius, radius - thickness)
        )
        outside, band = clear * (radius - outer), white * (outer - inner)
        rows.append(outside + band + clear * (2 * inner) + band + outside)
    return Bitmap(side, side, b"".join(rows[::-1] + rows))


def _glow_bitmap(side: int) -> Bitmap:
    """A white disc that is solid at its centre and fades smoothly to nothing at its rim."""
    radius = side // 2
    squares = [((step + 0.5) / radius) ** 2 for step in range(radius)]
    rows = []
    for down in squares:
        strengths = (1 - across - down for across in squares)
        half = bytes([round(255 * each * each) if each > 0 else 0 for each in strengths])
        rows.append(half[::-1] + half)
    pixels = bytearray(b"\xff" * (4 * side * side))
    pixels[3::4] = b"".join(rows[::-1] + rows)
    return Bitmap(side, side, bytes(pixels))


@cache
def shape_bitmap(shape: str, width: int, height: int) -> Bitmap:
    if shape == GLOW:
        return _glow_bitmap(width)
    if width == 1:
        return Bitmap(1, 1, _LIGHT)
    pixels = bytearray(4 * width * height)

    def fill(left: int, top: int, right: int, bottom: int, grey: bytes) -> None:
        """The box from one corner pixel to the other, or the ellipse in it."""
        middle, half_w, half_h = (left + right) / 2, (right - left) / 2, (bottom - top) / 2
        for y in range(top, bottom + 1):
            rise = (y - top - half_h) / (half_h + 0.45)
            reach = (half_w + 0.45) * sqrt(1 - rise * rise) if shape == BALL else half_w
            first, last = ceil(middle - reach), floor(middle + reach) + 1
            pixels[4 * (y * width + first) : 4 * (y * width + last)] = grey * (last - first)

    right, bottom = width - 1, height - 1
    rim = 1 if min(width, height) >= 6 else 0
    if shape == BALL:
        lit = 1 + min(width, height) // 12
        fill(0, 0, right, bottom, _RIM)
        fill(rim, rim, right - rim, bottom - rim, _SHADE)
        fill(rim, rim, right - rim - lit, bottom - rim - lit, _FACE)
        fill(int(width * 0.25), int(height * 0.2), int(width * 0.42), int(height * 0.38), _LIGHT)
    else:
        fill(rim, 0, right - rim, bottom, _RIM)
        fill(0, rim, right, bottom - rim, _RIM)
        fill(rim, rim, right - rim, bottom - rim, _SHADE)
        fill(rim, rim, right - rim - 1, bottom - rim - 1, _LIGHT)
        fill(rim + 1, rim + 1, right - rim - 1, bottom - rim - 1, _FACE)
    return Bitmap(width, height, bytes(pixels))
