"""Draws a link as a QR code."""

from functools import lru_cache
from itertools import groupby

from arcadekit.cabinet.ui.canvas import Canvas

QUIET_ZONE = 4
"""A scanner needs this many light modules around the code."""
_LIGHT, _DARK = (255, 255, 255), (0, 0, 0)


def draw_qr_code(canvas: Canvas, link: str, left: int, top: int, room: int) -> None:
    """It is centred in a light square whose side is `room`."""
    modules, bars = _bars_of(link)
    # Each module gets a whole number of the window's pixels, so that they are all the same size.
    side = max(1, int(room * canvas.zoom / (modules + 2 * QUIET_ZONE))) / canvas.zoom
    margin = round((room - modules * side) / 2 * canvas.zoom) / canvas.zoom
    canvas.box(left, top, room, room, _LIGHT)
    for row, column, length in bars:
        x, y = left + margin + column * side, top + margin + row * side
        canvas.box(x, y, length * side, side, _DARK)


@lru_cache(maxsize=2)
def _bars_of(link: str) -> tuple[int, list[tuple[int, int, int]]]:
    """The modules across, and the row, first column and length of each run of dark ones."""
    # Only a page with a relay carries segno, and then only its encoder.
    from segno.encoder import encode

    matrix = encode(link.encode(), micro=False).matrix  # type: ignore[no-untyped-call]
    bars = []
    for row, modules in enumerate(matrix):
        column = 0
        for is_dark, run in groupby(modules):
            length = len(list(run))
            if is_dark:
                bars.append((row, column, length))
            column += length
    return len(matrix), bars
