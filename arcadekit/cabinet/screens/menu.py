"""A list of choices in a panel, worked by keys, gamepad, mouse or finger alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from inspect import cleandoc
from math import ceil
from typing import TypeVar

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.crash_text import crash_text
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.cabinet.ui.layout import MENU_WIDTH
from arcadekit.cabinet.ui.panels import HINT_MARGINS, Panel, Wants, lay_out
from arcadekit.cabinet.ui.rows import LABEL_MARGINS, Row, draw_row
from arcadekit.cabinet.ui.scroller import Scroller
from arcadekit.core.pad import Button
from arcadekit.core.text import Text, as_text, joined
from arcadekit.match.crash import Crash
from arcadekit.render import font

T = TypeVar("T")
LONGEST_MESSAGE = 2000
"""In characters. A game's error, or a stranger's file, may give a text of any length."""
WIDEST_WITH_MOUSE = MENU_WIDTH - 8
ARROWS_ROOM = 32
"""What a value's arrows add to the width of a row."""
SCROLL_STEP = 4 * font.LINE_HEIGHT


@dataclass
class Item:
    label: str
    action: Callable[[], object] | None = None
    value: str = ""
    change: Callable[[int], object] | None = None
    """Called with -1 or 1 to step the value."""
    hint: str = ""
    warning: bool = False
    is_back: bool = False
    """Whether it is the menu's Back, which a touch screen shows as an arrow by the heading."""


def step_through(options: Sequence[T], current: T, step: int) -> T:
    index = options.index(current) if current in options else 0
    return options[(index + step) % len(options)]


class Menu(Screen):
    """Subclasses give `items()`, and may put a body between the heading and the items."""

    heading = ""
    width = 150
    """The panel's width with a mouse. On a touch screen the panel takes the width that there is."""
    hint_lines = 0
    opacity = 1.0
    wide_body = False
    """Whether the body stays above the items on a screen that is on its side."""
    roomy = True
    """Whether its rows grow on a touch screen that has room."""
    scroller: Scroller

    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self.index = self._revealed = 0
        self.scroller = Scroller()

    def items(self) -> list[Item]:
        return [self.back_item()]

    def back_item(self, hint: str = "") -> Item:
        return Item(Text("Back"), self.back, hint=hint, is_back=True)

    def rows(self) -> list[Item]:
        """The items that are drawn as rows."""
        items = self.items()
        if self.cabinet.style.back_is_arrow and len(items) > 1:
            return [item for item in items if not item.is_back]
        return items

    def back(self) -> None:
        self.cabinet.back()

    def status(self) -> str:
        item = (items := self.rows())[min(self.index, len(items) - 1)]
        # The body is read out as the menu opens, and not again for each row.
        summary = self.summary() if self.index == 0 else ""
        words = (summary, item.label, item.value)
        return joined(": ", (self.spoken_heading(), joined(" ", words)))

    def spoken_heading(self) -> str:
        return self.heading or type(self).__name__

    def summary(self) -> str:
        """What the body shows, in sentences for a screen reader."""
        return ""

    def body_height(self, width: int) -> int:
        return 0

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        pass

    def ceiling(self, canvas: Canvas) -> int:
        """The highest that the panel's top may be, which leaves room for a logo."""
        return 0

    def top(self, canvas: Canvas, height: int) -> int:
        """Where a panel of this height begins."""
        return int(canvas.height - height) // 2

    def press(self, button: Button) -> None:
        items = self.rows()
        item = items[min(self.index, len(items) - 1)]
        step = 1 if button in Button.DOWN | Button.RIGHT else -1
        if button in Button.UP | Button.DOWN and len(items) == 1:
            # With no other row to go to, the keys scroll a long body.
            top = self.scroller.offset + step * SCROLL_STEP
            self.scroller.reveal(top, top, 0)
        elif button in Button.UP | Button.DOWN:
            self.select((self.index + step) % len(items))
        elif button in Button.LEFT | Button.RIGHT:
            self._change(item, step)
        elif button is Button.A:
            self._choose(item)
        else:
            self.back()

    def select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            if not self.cabinet.input.finger_in_use:
                self.cabinet.speaker.play("move")

    def draw(self, canvas: Canvas) -> None:
        items = self.rows()
        self.index = min(self.index, len(items) - 1)
        has_arrow = len(items) < len(self.items())
        head = max(30, (canvas.finger + 6) * has_arrow) if self.heading else 6
        wants = Wants(
            self._width_for(canvas, items),
            head,
            self.body_height,
            self.wide_body,
            len(items),
            self.hint_lines,
            self.roomy,
            [item.hint for item in items],
        )
        panel = lay_out(canvas, wants, self.ceiling(canvas), partial(self.top, canvas))
        is_covered = self.cabinet.screens.top is not self
        if not canvas.style.panels_fill_screen:
            canvas.panel(*panel.whole, self.opacity)
        elif not is_covered:
            canvas.panel(*panel.whole)
        if is_covered:
            # Words would stick out, cut in half, from behind the menu on top.
            return
        left, top, width, _ = panel.whole
        if self.heading:
            room = width - 12 - 2 * (canvas.finger - 6) * has_arrow
            scale = 2 if canvas.font.text_width(self.heading) * 2 <= room else 1
            y = top + head // 2 - 2
            canvas.band(left + 1, top + 1, width - 2, head - 6)
            canvas.text(
                self.heading, canvas.centre, y, canvas.colors.heading, scale=scale, width=room
            )
            if has_arrow:
                canvas.text("←", left + canvas.finger // 2 + 1, y, scale=2)
                canvas.spot((left, top, canvas.finger + 4, head - 4), self.back, name="Back")
        self._draw_panes(canvas, panel, items)
        if panel.hint_lines:
            y, item = (
                top + panel.whole[3] - panel.hint_lines * font.LINE_HEIGHT - 11,
                items[self.index],
            )
            lines = canvas.font.wrap(item.hint, width - HINT_MARGINS)
            if len(lines) > panel.hint_lines:
                canvas.cut_texts.append(item.hint)
                lines = lines[: panel.hint_lines]
            y_text = y + 9 + (panel.hint_lines - len(lines)) * font.LINE_HEIGHT // 2
            canvas.box(left + 6, y, width - 12, 1, canvas.colors.raised)
            canvas.paragraph(
                lines,
                canvas.centre,
                y_text,
                canvas.colors.warning if item.warning else canvas.colors.hint,
            )

    def _width_for(self, canvas: Canvas, items: list[Item]) -> int:
        """Its own width, or more where the words of a row or of the heading need it."""
        measure = canvas.font.text_width
        rows = [
            measure(item.label) + (measure(item.value) + ARROWS_ROOM if item.change else 0)
            for item in items
        ]
        needed = max(measure(self.heading), *rows) + LABEL_MARGINS
        return max(self.width, min(needed + needed % 2, WIDEST_WITH_MOUSE))

    def _draw_panes(self, canvas: Canvas, panel: Panel, items: list[Item]) -> None:
        (left, top, width, room), row, scroller = panel.rows, panel.row, self.scroller
        down, body = ceil(len(items) / panel.columns), self.body_height(panel.body[2])
        scroller.limit(max(down * row - room, body - panel.body[3]))
        is_touched = self.cabinet.input.finger_in_use
        if self._revealed != self.index and not is_touched and down * row > room:
            # Half of the next row shows too, which says that there is more and lets a mouse get it.
            at = self.index % down * row
            scroller.reveal(at - row // 2, at + row + row // 2, room)
        self._revealed = self.index
        with canvas.scrolled(panel.body, body, scroller.offset):
            self.draw_body(canvas, *panel.body[:3])
        with canvas.scrolled(panel.rows, down * row, scroller.offset) as offset:
            for index, item in enumerate(items):
                column, y = index // down, index % down * row
                if offset - row < y < offset + room:
                    each = width // panel.columns
                    self.draw_item(canvas, item, index, (left + column * each, top + y, each, row))

    def draw_item(self, canvas: Canvas, item: Item, index: int, area: Area) -> None:
        row = Row(
            item.label,
            item.value,
            is_selected=index == self.index,
            is_warning=item.warning,
            select=partial(self.select, index),
            choose=partial(self._choose, item),
            step_back=partial(self._change, item, -1) if item.change else None,
        )
        draw_row(canvas, row, area)

    def _choose(self, item: Item) -> None:
        if item.action:
            if item.action not in (self.back, self.cabinet.back):
                self.cabinet.speaker.play("select")
            item.action()
        else:
            self._change(item, 1)

    def _change(self, item: Item, step: int) -> None:
        if item.change:
            item.change(step)
            self.cabinet.speaker.play("move")


class Message(Menu):
    """Something to read, with choices below it."""

    width = 220

    def __init__(self, cabinet: Cabinet, heading: str, text: str, *choices: Item) -> None:
        super().__init__(cabinet)
        self.heading = heading
        self._text = text if len(text) <= LONGEST_MESSAGE else text[:LONGEST_MESSAGE]
        self._choices = list(choices)

    def items(self) -> list[Item]:
        return self._choices or [Item(Text("OK"), self.back)]

    def summary(self) -> str:
        return self._text

    def body_height(self, width: int) -> int:
        return len(self._lines(width)) * font.LINE_HEIGHT + 8

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        canvas.paragraph(self._lines(width), left + width // 2, top + 7, canvas.colors.prose)

    def _lines(self, width: int) -> tuple[str, ...]:
        return self.cabinet.font.wrap(self._text, width - 20)


class Reading(Message):
    """A text of the game's own, such as its credits. It is never cut short."""

    wide_body = True

    def __init__(self, cabinet: Cabinet, heading: str, text: str) -> None:
        super().__init__(cabinet, as_text(heading), "", Item(Text("Back"), self.back))
        self._text = text if isinstance(text, Text) else Text(cleandoc(text))


def crash_message(cabinet: Cabinet, crash: Crash) -> Message:
    text = Text("Something went wrong in the game. Its maker will want to know this:")
    return Message(
        cabinet,
        Text("{game} stopped", game=crash.entry.game.title),
        joined("\n\n", (text, crash_text(crash))),
    )


def confirm(
    cabinet: Cabinet, heading: str, text: str, yes: str, then: Callable[[], object]
) -> None:
    """Ask before calling `then`. Cancel is selected, so that a careless press does no harm."""

    def agree() -> None:
        cabinet.screens.leave(question)
        then()

    question = Message(cabinet, heading, text, Item(Text("Cancel"), cabinet.back), Item(yes, agree))
    cabinet.screens.push(question)
