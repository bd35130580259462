"""A list of choices in a panel, worked by keys, gamepad or pointer alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.pad import Button
from arcadekit.render import font

T = TypeVar("T")
ROW = 15


@dataclass
class Item:
    label: str
    action: Callable[[], object] | None = None
    value: str = ""
    change: Callable[[int], object] | None = None
    """Called with -1 or 1 to step the value."""
    hint: str = ""
    warning: bool = False


def step_through(options: Sequence[T], current: T, step: int) -> T:
    index = options.index(current) if current in options else 0
    return options[(index + step) % len(options)]


class Menu(Screen):
    """Subclasses give `items()`, and may put a body between the heading and the items."""

    heading = ""
    width = 150
    hint_lines = 0
    opacity = 1.0

    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self.index = 0

    def items(self) -> list[Item]:
        return [Item("Back", self.back)]

    def back(self) -> None:
        self.cabinet.back()

    def status(self) -> str:
        item = (items := self.items())[min(self.index, len(items) - 1)]
        return f"{self.heading or type(self).__name__}: {item.label} {item.value}".strip()

    def body_height(self) -> int:
        return 0

    def draw_body(self, canvas: Canvas, left: int, top: int) -> None:
        pass

    def top(self, canvas: Canvas, height: int) -> int:
        return int(canvas.height - height) // 2

    def press(self, button: Button) -> None:
        items = self.items()
        item = items[min(self.index, len(items) - 1)]
        if button in Button.UP | Button.DOWN:
            self.select((self.index + (1 if button is Button.DOWN else -1)) % len(items))
        elif button in Button.LEFT | Button.RIGHT:
            self._change(item, 1 if button is Button.RIGHT else -1)
        elif button is Button.A:
            self._choose(item)
        else:
            self.back()

    def select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self.cabinet.speaker.play("menu_move")

    def draw(self, canvas: Canvas) -> None:
        items = self.items()
        self.index = min(self.index, len(items) - 1)
        head = 30 if self.heading else 6
        foot = self.hint_lines * font.LINE_HEIGHT + 8 if self.hint_lines else 0
        height = head + self.body_height() + ROW * len(items) + foot + 6
        left, top = canvas.centre - self.width // 2, self.top(canvas, height)
        canvas.panel(left, top, self.width, height, self.opacity)
        if self.cabinet.screens.top is not self:
            # Words would stick out, cut in half, from behind the menu on top.
            return
        if self.heading:
            room = self.width - 12
            scale = 2 if font.text_width(self.heading) * 2 <= room else 1
            canvas.box(left + 1, top + 1, self.width - 2, 24, "dusk")
            canvas.text(self.heading, canvas.centre, top + 13, "gold", scale=scale, width=room)
        self.draw_body(canvas, left, top + head)
        y = top + head + self.body_height()
        for index, item in enumerate(items):
            self.draw_item(canvas, item, index, left, y + ROW * index)
        if self.hint_lines:
            y += ROW * len(items) + 3
            item = items[self.index]
            lines = font.wrap(item.hint, self.width - 14)[: self.hint_lines]
            y_text = y + 9 + (self.hint_lines - len(lines)) * font.LINE_HEIGHT // 2
            canvas.box(left + 6, y, self.width - 12, 1, "dusk")
            canvas.paragraph(lines, canvas.centre, y_text, "coral" if item.warning else "sky")

    def draw_item(self, canvas: Canvas, item: Item, index: int, left: int, top: int) -> None:
        chosen, right, y = index == self.index, left + self.width, top + 7
        color = "coral" if item.warning else "white" if chosen else "silver"
        select = partial(self.select, index)
        canvas.spot((left, top, self.width, ROW), partial(self._choose, item), select)
        if chosen:
            canvas.box(left + 4, top, self.width - 8, ROW - 1, "navy")
            canvas.frame(left + 3, top, self.width - 6, ROW - 1, "blue")
            canvas.text("▶", left + 8, y, "yellow", "left")
        canvas.text(item.label, left + 18, y, color, "left", width=self.width - 26)
        room = self.width - 44 - font.text_width(item.label)
        if item.change:
            span = min(room, max(self.width // 2 - 22, font.text_width(item.value) + 16))
            arrows = "yellow" if chosen else "slate"
            canvas.text("◀", right - 12 - span, y, arrows, "left")
            canvas.text("▶", right - 9, y, arrows, "right")
            tint = "yellow" if chosen else "mist"
            canvas.text(item.value, right - 10 - span // 2, y, tint, width=span - 12)
            canvas.spot((right - 20 - span, top, 26, ROW), partial(self._change, item, -1), select)
        elif item.value:
            tint = "coral" if item.warning else "yellow" if chosen else "mist"
            canvas.text(item.value, right - 10, y, tint, "right", width=room + 10)

    def _choose(self, item: Item) -> None:
        if item.action:
            if item.action not in (self.back, self.cabinet.back):
                self.cabinet.speaker.play("menu_select")
            item.action()
        else:
            self._change(item, 1)

    def _change(self, item: Item, step: int) -> None:
        if item.change:
            item.change(step)
            self.cabinet.speaker.play("menu_move")


class Message(Menu):
    """Something to read, with choices below it."""

    width = 220
    MOST_LINES = 16

    def __init__(self, cabinet: Cabinet, heading: str, text: str, *choices: Item) -> None:
        super().__init__(cabinet)
        self.heading = heading
        self._lines = font.wrap(text[:2000], self.width - 20)[: self.MOST_LINES]
        self._choices = list(choices)

    def items(self) -> list[Item]:
        return self._choices or [Item("OK", self.back)]

    def body_height(self) -> int:
        return len(self._lines) * font.LINE_HEIGHT + 8

    def draw_body(self, canvas: Canvas, left: int, top: int) -> None:
        canvas.paragraph(self._lines, canvas.centre, top + 7, "mist")


def confirm(
    cabinet: Cabinet, heading: str, text: str, yes: str, then: Callable[[], object]
) -> None:
    """Ask first. The safe answer is the one selected."""

    def agree() -> None:
        cabinet.screens.leave(question)
        then()

    question = Message(cabinet, heading, text, Item("Cancel", cabinet.back), Item(yes, agree))
    cabinet.screens.push(question)
