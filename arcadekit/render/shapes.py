"""Built-in images that stretch to an actor's box, so that a game with no art looks finished."""

from functools import cache

from PIL import Image, ImageDraw

BLOCK, BALL, FLAT = "block", "ball", "flat"
SHAPES = (BLOCK, BALL, FLAT)

# Greys, which the actor's colour multiplies.
_RIM, _SHADE, _FACE, _LIGHT = ((grey, grey, grey, 255) for grey in (70, 160, 225, 255))


def shape_size(shape: str, w: float, h: float) -> tuple[int, int]:
    """The size of the image for a box: two screen pixels to one, in few enough steps to cache."""
    if shape == FLAT or min(w, h) < 6:
        return (1, 1)

    def side(length: float) -> int:
        pixels = round(min(length, 512) / 2)
        return pixels if pixels <= 24 else round(pixels / 8) * 8

    return (side(w), side(h))


@cache
def shape_image(shape: str, width: int, height: int) -> Image.Image:
    if width == 1:
        return Image.new("RGBA", (1, 1), _LIGHT)
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    right, bottom = width - 1, height - 1
    rim = 1 if min(width, height) >= 6 else 0
    if shape == BALL:
        draw.ellipse((0, 0, right, bottom), _SHADE, _RIM if rim else None)
        lit = 1 + min(width, height) // 12
        draw.ellipse((rim, rim, right - rim - lit, bottom - rim - lit), _FACE)
        draw.ellipse((width * 0.25, height * 0.2, width * 0.42, height * 0.38), _LIGHT)
    else:
        draw.rounded_rectangle((0, 0, right, bottom), rim, _RIM)
        draw.rectangle((rim, rim, right - rim, bottom - rim), _SHADE)
        draw.rectangle((rim, rim, right - rim - 1, bottom - rim - 1), _LIGHT)
        draw.rectangle((rim + 1, rim + 1, right - rim - 1, bottom - rim - 1), _FACE)
    return image
