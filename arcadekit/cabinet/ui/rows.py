"""Draws one row of a menu: as a line with a cursor, or as a button for a finger."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.core.actors import Color
from arcadekit.render.color_roles import Roles
from arcadekit.render.font import LINE_HEIGHT
from arcadekit.view.label import Align

LABEL_MARGINS = 28
"""A label fits if it is this much narrower than its row."""


class Row(NamedTuple):
    label: str
    value: str
    is_selected: bool
    is_warning: bool
    select: Callable[[], object]
    choose: Callable[[], object]
    step_back: Callable[[], object] | None
    """Given if the value has arrows. The right arrow is `choose`."""
    wrapped_label: Sequence[str] = ()
    """The label in lines, for a row that has grown to hold them. Otherwise a long label is cut."""
    indent: int = 0
    """The room before the label that is left free for a picture."""

    def label_color(self, colors: Roles) -> Color:
        if self.is_warning:
            return colors.warning
        return colors.text if self.is_selected else colors.muted

    def value_color(self, colors: Roles) -> Color:
        if self.is_warning:
            return colors.warning
        return colors.accent if self.is_selected else colors.prose


def draw_row(canvas: Canvas, row: Row, area: Area) -> None:
    if canvas.style.rows_are_buttons:
        _draw_button(canvas, row, area)
    else:
        _draw_line(canvas, row, area)


def label_inset(canvas: Canvas) -> int:
    """How far from the left of its row a label, or the picture before it, begins."""
    return 11 if canvas.style.rows_are_buttons else 18


def _draw_line(canvas: Canvas, row: Row, area: Area) -> None:
    left, top, width, height = area
    right, y = left + width, top + height // 2
    if row.is_selected:
        canvas.box(left + 4, top, width - 8, height - 1, canvas.colors.selection)
        canvas.frame(left + 3, top, width - 6, height - 1, canvas.colors.selection_rim)
        canvas.text("▶", left + 8, y, canvas.colors.accent, "left")
    _draw_label(
        canvas, row, left + label_inset(canvas) + row.indent, y, "left", width - 26 - row.indent
    )
    room = width - 44 - canvas.font.text_width(row.label)
    span = _draw_value(canvas, row, right, y, room, width, canvas.colors.border)
    canvas.spot(area, row.choose, row.select, row.label)
    if row.step_back:
        left_arrow = (right - 20 - span, top, 26, height)
        canvas.spot(left_arrow, row.step_back, row.select, f"{row.label} ◀")


def _draw_button(canvas: Canvas, row: Row, area: Area) -> None:
    left, top, width, height = area
    right, y = left + width - 2, top + height // 2
    face, rim = (
        (canvas.colors.selection, canvas.colors.selection_rim)
        if row.is_selected
        else (canvas.colors.raised, canvas.colors.raised)
    )
    canvas.key(left + 4, top + 1, width - 8, height - 2, face, rim)
    if row.value or row.indent:
        _draw_label(
            canvas, row, left + label_inset(canvas) + row.indent, y, "left", width - 26 - row.indent
        )
    else:
        _draw_label(canvas, row, left + width // 2, y, "center", width - 14)
    room = width - 29 - canvas.font.text_width(row.label)
    span = _draw_value(canvas, row, right, y, room, width, canvas.colors.faint)
    if not row.step_back:
        canvas.spot(area, row.choose, row.select, row.label)
        return
    # Each half of the value is an arrow, at least a finger wide.
    finger = canvas.finger
    middle = min(right - 10 - span // 2, left + width - finger)
    start = min(right - 20 - span, middle - finger)
    if start - left >= finger:
        canvas.spot((left, top, start - left, height), row.choose, row.select, row.label)
    else:
        start = left
    right_half = (middle, top, left + width - middle, height)
    canvas.spot(right_half, row.choose, row.select, f"{row.label} ▶")
    canvas.spot((start, top, middle - start, height), row.step_back, row.select, f"{row.label} ◀")


def _draw_label(canvas: Canvas, row: Row, x: int, y: int, align: Align, width: int) -> None:
    lines = [line.rstrip() for line in row.wrapped_label] or [row.label]
    line_height = canvas.font.line_height()
    y -= (len(lines) - 1) * line_height // 2
    for index, line in enumerate(lines):
        canvas.text(
            line,
            x,
            y + index * line_height,
            row.label_color(canvas.colors),
            align,
            width=width,
        )


def _draw_value(
    canvas: Canvas, row: Row, right: int, y: int, room: int, row_width: int, arrow_color: Color
) -> int:
    """Returns the distance between the value's arrows, or 0 if it has none."""
    if not row.step_back:
        _draw_value_words(canvas, row, right - 10, y, "right", room + 10)
        return 0
    span = min(room, max(row_width // 2 - 22, canvas.font.text_width(row.value) + 16))
    color = canvas.colors.accent if row.is_selected else arrow_color
    canvas.text("◀", right - 12 - span, y, color, "left")
    canvas.text("▶", right - 9, y, color, "right")
    _draw_value_words(canvas, row, right - 10 - span // 2, y, "center", span - 12)
    return span


def _draw_value_words(canvas: Canvas, row: Row, x: int, y: int, align: Align, width: int) -> None:
    """A button is high enough for a second line, if the value can be broken at a space."""
    lines = [canvas.font.language.render(row.value)]
    if canvas.style.rows_are_buttons and canvas.font.text_width(row.value) > width > 0:
        wrapped = canvas.font.wrap(row.value, width)
        if len(wrapped) == 2 and " ".join(wrapped) == lines[0]:
            lines = list(wrapped)
    y -= (len(lines) - 1) * LINE_HEIGHT // 2
    for index, line in enumerate(lines):
        color = row.value_color(canvas.colors)
        canvas.text(line, x, y + index * LINE_HEIGHT, color, align, width=width)
