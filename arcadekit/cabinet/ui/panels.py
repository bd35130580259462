"""Where the parts of a menu go, for a mouse or for fingers, upright or on its side."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.render import font

ROW = 15
WIDEST, WIDEST_DOUBLE, NARROWEST_DOUBLE = 260, 440, 250
ROOMIEST = 1.4
"""On a tall screen, rows grow to this many fingers."""


class Wants(NamedTuple):
    width: int
    head: int
    body_height: Callable[[int], int]
    wide_body: bool
    rows: int
    hint_lines: int
    roomy: bool


class Panel(NamedTuple):
    whole: Area
    body: Area
    rows: Area
    row: int
    columns: int
    hint_lines: int


def lay_out(canvas: Canvas, wants: Wants, ceiling: int, top_for: Callable[[int], int]) -> Panel:
    """What does not fit gets a second column if the screen is wide, and else scrolls."""
    finger, margin = canvas.finger, 4 if canvas.finger else 0
    most = int(canvas.height) - ceiling - 2 * margin
    across = int(canvas.width - 8) // 2 * 2
    width, row = (min(across, WIDEST), finger) if finger else (wants.width, ROW)

    def frame(width: int) -> tuple[int, int]:
        """The lines of the hint, and the height that is left for the body and the rows."""
        lines = ceil(wants.hint_lines * wants.width / width)
        return lines, most - wants.head - 6 - (lines and lines * font.LINE_HEIGHT + 8)

    body, columns, beside = wants.body_height(width), 1, False
    is_tight = body + wants.rows * row > frame(width)[1]
    if finger and is_tight and across >= NARROWEST_DOUBLE and canvas.width > canvas.height:
        width = min(across, WIDEST_DOUBLE)
        beside = bool(body) and not wants.wide_body
        columns = 1 if beside else min(2, wants.rows)
        body = wants.body_height(width // 2 if beside else width)
    (lines, room), down = frame(width), ceil(wants.rows / columns)
    spare = room if beside else room - body
    if finger and wants.roomy:
        row = max(row, min(int(finger * ROOMIEST), spare // down))
    # A long body leaves the rows half of the room.
    rows = max(row, min(down * row, max(spare, room // 2)))
    body = max(0, min(body, room if beside else room - rows))
    inner = max(body, rows) if beside else body + rows
    height = most - room + inner
    left, top = canvas.centre - width // 2, max(ceiling + margin, top_for(height))
    whole, y = (left, top, width, height), top + wants.head
    if beside:
        half = width // 2
        body_area = (left, y + (inner - body) // 2, half, body)
        return Panel(
            whole, body_area, (left + half, y + (inner - rows) // 2, half, rows), row, 1, lines
        )
    return Panel(whole, (left, y, width, body), (left, y + body, width, rows), row, columns, lines)
