"""Draws a run's open question with the parts that menus are drawn with.

`ask` is a panel in the middle, with its title over a row for each option. `say` is a box at the
bottom, whose text types itself out. Nothing is ever cut: what does not fit scrolls.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.cabinet.ui.panels import ROW
from arcadekit.cabinet.ui.rows import LABEL_MARGINS, Row, draw_row, label_inset
from arcadekit.cabinet.ui.scroller import Scroller
from arcadekit.core.pad import Button
from arcadekit.core.questions import Question
from arcadekit.render.images import Images

LETTERS_A_TICK = 1.2
WIDEST, NARROWEST = 320, 150
PADDING = 9
"""Between the panel's sides and its title."""
MARGIN = 6
"""Between the panel and the edge of the window."""
PICTURE_SIDE = 16
PORTRAIT_SIDE, SMALL_PORTRAIT_SIDE = 48, 32
NARROWEST_FOR_PORTRAIT = 220
"""A box that is narrower than this gets the small portrait."""
NAME_HEIGHT = 15

OnOption = Callable[[int], object]


def _ignore(index: int) -> None:
    """Someone who watches a replay cannot answer its questions."""


class _Column(NamedTuple):
    """The title and the options from top to bottom, as they wrap in one window."""

    width: int
    title: Sequence[str]
    options: Sequence[Sequence[str]]
    tops: Sequence[int]
    """Where each option begins, and then where the last one ends."""
    room: int
    """How much of its height is in sight at a time."""
    line_height: int

    @property
    def height(self) -> int:
        return self.tops[-1]


class QuestionPanel:
    """Scrolling is the reader's own affair. Only the selection and the answer are pads."""

    def __init__(self, question: Question, images: Images, has_reader: bool = False) -> None:
        """A long text waits for a reader to turn its pages. With none, it scrolls as it types."""
        self.question = question
        self._images = images
        self.scroller = Scroller()
        self.follows_selection = True
        """Whether a newly selected option is scrolled into sight."""
        self._has_reader = has_reader
        self._is_hurried = False
        self._last_selected = 0

    def draw(self, canvas: Canvas, select: OnOption = _ignore, choose: OnOption = _ignore) -> None:
        column = self._lay_out(canvas)
        if self.question.options:
            self._draw_options(canvas, column, select, choose)
        else:
            self._draw_text(canvas, column, partial(choose, 0))

    def read_on(self, canvas: Canvas, button: Button) -> bool:
        """Show more of the words, if this button leads to some. True if that uses the press up.

        So nobody answers, or moves past, what they have had no chance to read.
        """
        column, offset = self._lay_out(canvas), self.scroller.offset
        top, bottom = 0, column.height
        if self.question.options:
            selected = self.question.selected
            # Going up from the first option leads through the title.
            top = column.tops[selected] if selected else 0
            bottom = column.tops[selected + 1]
        elif button is Button.A and not self._is_page_typed(column):
            self._is_hurried = True
            return True
        if button is Button.UP and top < offset:
            self._scroll(column, max(top - offset, -_page(column)))
            return True
        if button is not Button.UP and bottom > offset + column.room:
            self._scroll(column, min(bottom - offset - column.room, _page(column)))
            return True
        return False

    def _lay_out(self, canvas: Canvas) -> _Column:
        measure = _measure_options if self.question.options else _measure_text
        column = measure(canvas, self.question)
        self.scroller.limit(column.height - column.room)
        selected = self.question.selected
        if selected != self._last_selected and self.follows_selection:
            top, bottom = column.tops[selected : selected + 2]
            self.scroller.reveal(top, min(bottom, top + column.room), column.room)
        self._last_selected = selected
        if not (self._has_reader or self.question.options):
            bottom = len(self._typed(column)) * column.line_height
            self.scroller.reveal(bottom, bottom, column.room)
        return column

    def _scroll(self, column: _Column, distance: float) -> None:
        top = self.scroller.offset + distance
        self.scroller.reveal(top, top + column.room, column.room)

    def _typed(self, column: _Column) -> Sequence[str]:
        """The lines of a text that have been typed out, of which the last may be only begun."""
        if self._is_hurried:
            return column.title
        letters = int(self.question.ticks * LETTERS_A_TICK)
        lines = []
        for line in column.title:
            if letters < 0:
                break
            lines.append(line[:letters])
            letters -= len(line)
        return lines

    def _is_page_typed(self, column: _Column) -> bool:
        count = int(self.scroller.offset + column.room) // column.line_height
        return tuple(self._typed(column)[:count]) == tuple(column.title[:count])

    def _draw_options(
        self, canvas: Canvas, column: _Column, select: OnOption, choose: OnOption
    ) -> None:
        width, room = column.width, column.room
        arrows = _row_height(canvas) if column.height > room else 0
        left = canvas.centre - width // 2
        top = int(canvas.height - room - arrows - 4) // 2
        canvas.cover(canvas.colors.shade, min(self.question.ticks + 2, 8) / 18)
        canvas.panel(left, top - 1, width, room + arrows + 5)
        with canvas.scrolled((left, top, width, room), column.height, self.scroller.offset) as at:
            canvas.band(left + 1, top, width - 2, column.tops[0] - 4)
            for line, y in _in_sight(column, column.title, 5, at):
                canvas.text(line, canvas.centre, top + y, canvas.colors.heading)
            for index, lines in enumerate(column.options):
                start, end = column.tops[index : index + 2]
                if end > at and start < at + room:
                    row = Row(
                        self.question.options[index],
                        value="",
                        is_selected=index == self.question.selected,
                        is_warning=False,
                        select=partial(select, index),
                        choose=partial(choose, index),
                        step_back=None,
                        wrapped_label=lines,
                        indent=_indent(self.question),
                    )
                    draw_row(canvas, row, (left, top + start, width, end - start))
                    self._draw_picture(canvas, index, left, top + (start + end) // 2)
        if arrows:
            self._draw_arrows(canvas, column, (left, top + room + 2, width, arrows))

    def _draw_picture(self, canvas: Canvas, index: int, row_left: int, y: int) -> None:
        pictures = self.question.pictures
        if index < len(pictures) and (picture := pictures[index]):
            x = row_left + label_inset(canvas) + PICTURE_SIDE // 2
            canvas.picture(self._images.cutout(picture), x, y, PICTURE_SIDE)

    def _draw_arrows(self, canvas: Canvas, column: _Column, area: Area) -> None:
        """They show that there is more, and are how a mouse gets to it."""
        left, top, width, height = area
        half, offset = width // 2, self.scroller.offset
        for arrow, x, distance, has_more in (
            ("▲", left, -_page(column), offset > 0),
            ("▼", left + half, _page(column), offset + column.room < column.height),
        ):
            canvas.key(
                x + 4, top + 1, half - 8, height - 2, canvas.colors.panel, canvas.colors.border
            )
            canvas.text(
                arrow,
                x + half // 2,
                top + height // 2,
                canvas.colors.accent if has_more else canvas.colors.border,
            )
            canvas.spot((x, top, half, height), partial(self._scroll, column, distance), name=arrow)

    def _draw_text(self, canvas: Canvas, column: _Column, go_on: Callable[[], object]) -> None:
        width, room = column.width, column.room
        left = canvas.centre - width // 2
        top = int(canvas.height) - room - 15
        canvas.panel(left, top - 7, width, room + 14)
        self._draw_speaker(canvas, left, top, width)
        words_left = left + PADDING + _portrait_room(self.question, width)
        with canvas.scrolled((left, top, width, room), column.height, self.scroller.offset) as at:
            for line, y in _in_sight(column, self._typed(column), 0, at):
                canvas.text(line, words_left, top + y, align="left")
        if self._is_page_typed(column):
            bob = self.question.ticks // 20 % 2
            canvas.text("▼", left + width - PADDING, top + room - 2 + bob, canvas.colors.accent)
        canvas.spot((0, 0, canvas.width, canvas.height), go_on, name="go on")

    def _draw_speaker(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        """The portrait is beside the words, and the name is on a tab over the box's edge."""
        colors, question = canvas.colors, self.question
        if question.portrait:
            side = _portrait_side(width)
            canvas.key(
                left + PADDING - 2, top - 1, side + 2, side + 2, colors.sunken, colors.border
            )
            x, y = left + PADDING - 1 + side // 2, top + side // 2
            canvas.picture(self._images.cutout(question.portrait), x, y, side)
        if speaker := canvas.font.language.translate(question.speaker):
            tab_width = min(canvas.font.text_width(speaker) + 12, width - 2 * PADDING)
            x, y = left + PADDING - 2, top - NAME_HEIGHT - 3
            canvas.key(x, y, tab_width, NAME_HEIGHT, colors.raised, colors.selection_rim)
            middle = y + NAME_HEIGHT // 2
            canvas.text(speaker, x + 6, middle, colors.heading, "left", width=tab_width - 12)


def _indent(question: Question) -> int:
    """The room that the options leave for their pictures."""
    return PICTURE_SIDE + 5 if question.pictures else 0


def _portrait_side(width: int) -> int:
    return PORTRAIT_SIDE if width >= NARROWEST_FOR_PORTRAIT else SMALL_PORTRAIT_SIDE


def _portrait_room(question: Question, width: int) -> int:
    return _portrait_side(width) + 6 if question.portrait else 0


def _measure_options(canvas: Canvas, question: Question) -> _Column:
    heading, *labels = map(canvas.font.language.translate, (question.title, *question.options))
    longest = max(map(canvas.font.text_width, (heading, *labels)))
    margins = LABEL_MARGINS + _indent(question)
    wanted = max(NARROWEST, 8 * canvas.finger, longest + margins + 12)
    width = min(_widest(canvas), wanted) // 2 * 2
    title = canvas.font.wrap(heading, width - 2 * PADDING)
    options = [canvas.font.wrap(option, width - margins) for option in labels]
    line, row = canvas.font.line_height(), _row_height(canvas)
    if question.pictures:
        row = max(row, PICTURE_SIDE + 5)
    heights = [max(row, len(lines) * line + 5) for lines in options]
    tops = list(accumulate(heights, initial=len(title) * line + 14))
    # A tall panel keeps clear of the pause button, which is in a top corner.
    margin = max(MARGIN, canvas.finger) if canvas.is_upright else MARGIN
    most = int(canvas.height) - 2 * margin - 4
    # A column that scrolls gives up one row to its arrows.
    room = tops[-1] if tops[-1] <= most else max(row, most - row)
    return _Column(width, title, options, tops, room, line)


def _measure_text(canvas: Canvas, question: Question) -> _Column:
    width, line = _widest(canvas), canvas.font.line_height()
    words = canvas.font.language.translate(question.title)
    lines = canvas.font.wrap(words, width - 2 * PADDING - 8 - _portrait_room(question, width))
    fewest = ceil(_portrait_side(width) / line) if question.portrait else 2
    most = int(canvas.height - 40 - NAME_HEIGHT * bool(question.speaker)) // line
    shown = max(fewest, min(len(lines), most))
    return _Column(width, lines, (), [len(lines) * line], shown * line, line)


def _widest(canvas: Canvas) -> int:
    return min(WIDEST, int(canvas.width) - 2 * MARGIN) // 2 * 2


def _row_height(canvas: Canvas) -> int:
    return max(ROW, canvas.finger)


def _page(column: _Column) -> int:
    """How far one press scrolls. One line stays in sight, so that readers keep their place."""
    return max(column.line_height, column.room - column.line_height)


def _in_sight(
    column: _Column, lines: Sequence[str], top: int, offset: int
) -> list[tuple[str, int]]:
    """The lines that are in sight, each with the y of its middle. The first begins at `top`."""
    height, room = column.line_height, column.room
    placed = ((line.rstrip(), top + index * height) for index, line in enumerate(lines))
    return [(line, y + height // 2) for line, y in placed if offset - height < y < offset + room]
