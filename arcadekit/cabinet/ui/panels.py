"""Where the parts of a menu go, for a mouse or for fingers, upright or on its side."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.render import font

ROW = 15
"""The height of a row that is a line of text."""
WIDEST = 260
WIDEST_DOUBLE, NARROWEST_DOUBLE = 440, 250
"""The limits of a panel that has two columns."""
HINT_MARGINS, MOST_HINT_LINES = 14, 3
TALLEST_ROW = 1.4
"""On a tall screen, rows grow to this many fingers."""


class Wants(NamedTuple):
    """What a menu asks for. From the top, it has a heading, a body, rows and a hint."""

    width: int
    head: int
    """The height of the heading."""
    body_height: Callable[[int], int]
    """Gives the body's height at a width."""
    wide_body: bool
    """Whether the body must stay above the rows, and not go beside them."""
    rows: int
    hint_lines: int
    roomy: bool
    """Whether the rows may grow, if there is room."""
    hints: Sequence[str] = ()
    """A menu that has `hint_lines` gets more of them if one of these needs it."""


class Panel(NamedTuple):
    """Where a menu's parts go."""

    whole: Area
    body: Area
    rows: Area
    row: int
    """The height of one row."""
    columns: int
    hint_lines: int


def lay_out(canvas: Canvas, wants: Wants, ceiling: int, top_for: Callable[[int], int]) -> Panel:
    """A menu that is too tall gets a second column if the screen is wide. Otherwise it scrolls.

    The panel stays below `ceiling`. `top_for` says where a panel of some height should start.
    """
    fills_screen = canvas.style.panels_fill_screen
    margin = 4 if fills_screen else 0
    most_height = int(canvas.height) - ceiling - 2 * margin
    most_width = int(canvas.width - 8) // 2 * 2
    width = min(most_width, WIDEST) if fills_screen else wants.width
    row = canvas.finger if canvas.style.rows_are_buttons else ROW

    def hint_lines_at(width: int) -> int:
        if not wants.hint_lines:
            return 0
        needed = [len(canvas.font.wrap(hint, width - HINT_MARGINS)) for hint in wants.hints]
        usual = ceil(wants.hint_lines * wants.width / width)
        return max(usual, min(max(needed, default=0), MOST_HINT_LINES))

    def room_at(width: int) -> int:
        """The height that is left for the body and the rows."""
        hint = hint_lines_at(width) * font.LINE_HEIGHT + 8 if wants.hint_lines else 0
        return most_height - wants.head - 6 - hint

    body = wants.body_height(width)
    columns, is_side_by_side = 1, False
    is_too_tall = body + wants.rows * row > room_at(width)
    can_widen = fills_screen and most_width >= NARROWEST_DOUBLE and not canvas.is_upright
    if is_too_tall and can_widen:
        width = min(most_width, WIDEST_DOUBLE)
        is_side_by_side = body > 0 and not wants.wide_body
        columns = 1 if is_side_by_side else min(2, wants.rows)
        body = wants.body_height(width // 2 if is_side_by_side else width)

    room = room_at(width)
    room_for_rows = room if is_side_by_side else room - body
    rows_down = ceil(wants.rows / columns)
    if canvas.style.rows_are_buttons and wants.roomy:
        row = max(row, min(int(canvas.finger * TALLEST_ROW), room_for_rows // rows_down))
    # However long the body is, the rows get up to half of the room.
    rows = max(row, min(rows_down * row, max(room_for_rows, room // 2)))
    body = max(0, min(body, room if is_side_by_side else room - rows))
    inner = max(body, rows) if is_side_by_side else body + rows

    height = most_height - room + inner
    left = canvas.centre - width // 2
    top = max(ceiling + margin, top_for(height))
    y = top + wants.head
    if is_side_by_side:
        half = width // 2
        body_area = (left, y + (inner - body) // 2, half, body)
        rows_area = (left + half, y + (inner - rows) // 2, half, rows)
    else:
        body_area = (left, y, width, body)
        rows_area = (left, y + body, width, rows)
    whole = (left, top, width, height)
    return Panel(whole, body_area, rows_area, row, columns, hint_lines_at(width))
