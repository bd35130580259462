"""A Drawing as the one buffer that script/stage.js reads: a list of doubles, then the quads."""

from array import array
from typing import get_args

from arcadekit.core.errors import UserError
from arcadekit.render.drawing import PLACE, Drawing, Mixing, Rgba

_BLENDS = get_args(Mixing)


def pack(drawing: Drawing) -> bytes:
    numbers: list[float] = [0, *drawing.size, len(drawing.clips)]
    quads: list[bytes] = []
    for place, area, background, batches in drawing.clips:
        numbers += place
        numbers += area
        numbers += _fill(background)
        numbers.append(len(batches))
        for content, sight, blend, ambient in batches:
            if callable(content):
                raise UserError("A page cannot show View.paint, which draws with Arcade.")
            numbers += sight
            numbers += _fill(ambient)
            numbers.append(_BLENDS.index(blend))
            numbers.append(len(content.places) // PLACE.size)
            quads += content
    numbers[0] = len(numbers)
    return b"".join([array("d", numbers).tobytes(), *quads])


def _fill(color: Rgba | None) -> tuple[int, ...]:
    """Red, green, blue, and whether there is a colour at all."""
    return (*color[:3], 1) if color else (0, 0, 0, 0)
