"""Colours by name or number."""

from functools import lru_cache

from PIL import ImageColor

from arcadekit.core.actors import Color
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.render.palette import PALETTE

FLASH = "flash"
"""Not a tint: draws the image as a white silhouette."""


@lru_cache(maxsize=1024)
def rgba(color: Color | None) -> tuple[int, int, int, int]:
    """A palette name, a CSS name, "#rrggbb" or a tuple, as four bytes. None is white."""
    if color is None or color == FLASH:
        return (255, 255, 255, 255)
    if isinstance(color, str):
        try:
            channels = ImageColor.getrgb(PALETTE.get(color.lower(), color))
        except ValueError:
            hint = did_you_mean(color, [*PALETTE, *ImageColor.colormap])
            raise UserError(f"There is no colour {color!r}.{hint}") from None
    elif max(color) <= 1 and any(0 < value < 1 for value in color):
        raise UserError(f"The colour {color} would be black: its numbers run from 0 to 255.")
    else:
        channels = color
    red, green, blue, alpha = (max(0, min(255, int(value))) for value in (*channels, 255)[:4])
    return (red, green, blue, alpha)
