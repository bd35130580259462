"""A Drawing as the one buffer that script/stage.js reads: a list of doubles, then the quads."""

from array import array

from arcadekit.core.errors import UserError
from arcadekit.render.drawing import PLACE, Drawing

_NO_FILL = (0, 0, 0, 0)


def pack(drawing: Drawing) -> bytes:
    numbers: list[float] = [0, *drawing.size, len(drawing.clips)]
    quads: list[bytes] = []
    for place, area, background, batches in drawing.clips:
        numbers += place
        numbers += area
        numbers += (*background[:3], 1) if background else _NO_FILL
        numbers.append(len(batches))
        for content, sight in batches:
            if callable(content):
                raise UserError("A page cannot show View.paint, which draws with Arcade.")
            numbers += sight
            numbers.append(len(content.places) // PLACE.size)
            quads += content
    numbers[0] = len(numbers)
    return b"".join([array("d", numbers).tobytes(), *quads])
