"""Colours by name or number."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

from arcadekit.core.actors import Color
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.render.drawing import Rgba
from arcadekit.render.palette import PALETTE

FLASH = "flash"
"""Not a tint: draws the image as a white silhouette."""


@lru_cache(maxsize=1024)
def rgba(color: Color | None) -> Rgba:
    """A palette name, a CSS name, "#rrggbb" or a tuple, as four bytes. None is white."""
    if color is None or color == FLASH:
        return (255, 255, 255, 255)
    channels = _parse(color) if isinstance(color, str) else color
    if max(channels) <= 1 and any(0 < value < 1 for value in channels):
        raise UserError(f"The colour {color} would be black: its numbers run from 0 to 255.")
    red, green, blue, alpha = (max(0, min(255, int(value))) for value in (*channels, 255)[:4])
    return (red, green, blue, alpha)


def _parse(color: str) -> bytes:
    name = color.lower()
    code = PALETTE.get(name) or (name if name.startswith("#") else _css().get(name, ""))
    if not re.fullmatch(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", code):
        hint = did_you_mean(color, [*PALETTE, *_css()])
        raise UserError(f"There is no colour {color!r}.{hint}")
    return bytes.fromhex(code[1:] if len(code) > 5 else "".join(2 * digit for digit in code[1:]))


@cache
def _css() -> dict[str, str]:
    return dict(json.loads(Path(__file__).with_name("css_colors.json").read_bytes()))
