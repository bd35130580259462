"""How an open question looks: a menu in the middle, or a box of typed-out text at the bottom."""

from arcadekit.core.actors import Actor, Color, Sight
from arcadekit.core.questions import Question
from arcadekit.render import font
from arcadekit.render.drawing import Rect
from arcadekit.render.shapes import FLAT
from arcadekit.render.shots import Pass, Shot
from arcadekit.view.label import Align, Label

LETTERS_A_TICK = 1.2
WIDEST, NARROWEST, PAD, ROW = 320, 150, 9, 17


def is_typed_out(question: Question, ticks: int) -> bool:
    return bool(question.options) or ticks * LETTERS_A_TICK >= len(question.title)


class QuestionBox:
    """Laid out over `place` of the window, at `zoom` window pixels to one of the font's."""

    def __init__(
        self,
        question: Question,
        ticks: int,
        place: Rect,
        zoom: float,
        finger: int = 0,
        scrolled: float | None = None,
    ) -> None:
        """With `finger`, no row is lower than that. With no `scrolled`, the list follows the
        selection."""
        self._finger, self._scrolled = finger, scrolled
        self.hidden = 0
        """The height of the options that are out of sight."""
        self._place, self._zoom = place, zoom
        self._width, self._height = place.width / zoom, place.height / zoom
        self._actors: list[Actor] = []
        self.texts: list[str] = []
        self.options: dict[int, Rect] = {}
        """Where in the window each option that is in sight lies."""
        room = min(WIDEST, int(self._width) - 12) // 2 * 2
        if question.options:
            self._ask(question, ticks, room)
        else:
            self._say(question, ticks, room)

    def shot(self) -> Shot:
        return Shot((self._width, self._height), self._place, [Pass(self._actors)])

    def _ask(self, question: Question, ticks: int, room: int) -> None:
        widest = max(map(font.text_width, (question.title, *question.options)))
        width = min(room, max(NARROWEST, 8 * self._finger, widest + 2 * PAD + 22)) // 2 * 2
        title = font.wrap(question.title, width - 2 * PAD)[:6]
        options = [font.wrap(option, width - 2 * PAD - 20)[:3] for option in question.options]
        row = max(ROW, self._finger, max(map(len, options)) * font.line_height() + 5)
        head = len(title) * font.line_height() + 11
        count = max(1, min(len(options), int(self._height - head - 22) // row))
        first = question.selected - count // 2
        if self._scrolled is not None:
            first = round(self._scrolled / row)
        first = max(0, min(first, len(options) - count))
        self.hidden = (len(options) - count) * row
        height = head + count * row + 10
        left = int(self._width - width) // 2
        top = int(self._height + height) // 2 + max(0, 6 - ticks) ** 2 // 2
        self._box(0, self._height, self._width, self._height, "ink", min(ticks + 2, 8) / 18)
        self._panel(left, top, width, height)
        self._box(left + 1, top - 1, width - 2, head - 1, "dusk")
        self._lines(title, left + width // 2, top - 12, "gold", "center")
        for index in range(first, first + count):
            y, is_selected = top - head - 5 - (index - first) * row, index == question.selected
            if self._finger:
                self._box(left + 4, y, width - 8, row - 1, "dusk")
            if is_selected:
                self._box(left + 4, y, width - 8, row - 1, "blue")
                self._box(left + 5, y - 1, width - 10, row - 3, "navy")
                self._lines(("▶",), left + PAD + ticks // 20 % 2, y - row // 2, "yellow")
            middle = y - row // 2 + (len(options[index]) - 1) * font.line_height() // 2
            self._lines(
                options[index], left + PAD + 12, middle, "white" if is_selected else "silver"
            )
            x, bottom, zoom = self._place.left, self._place.bottom, self._zoom
            self.options[index] = Rect(
                x + left * zoom, bottom + (y - row) * zoom, width * zoom, row * zoom
            )
        for more, arrow, y in (
            (first, "▲", top - head - 2),
            (len(options) - first - count, "▼", top - height + 3),
        ):
            if more:
                self._lines((arrow,), left + width - PAD - 6, y, "yellow")

    def _say(self, question: Question, ticks: int, width: int) -> None:
        lines = font.wrap(question.title, width - 2 * PAD - 8)
        letters, typed = int(ticks * LETTERS_A_TICK), []
        for line in lines:
            if letters >= 0:
                typed.append(line[:letters])
            letters -= len(line)
        count = max(2, min(len(lines), int(self._height - 40) // font.line_height()))
        height, left = count * font.line_height() + 14, int(self._width - width) // 2
        self._panel(left, height + 8, width, height)
        self._lines(tuple(typed[-count:]), left + PAD, height - 5, "white")
        if is_typed_out(question, ticks):
            self._lines(("▼",), left + width - PAD - 5, 17 - ticks // 20 % 2, "yellow")

    def _panel(self, left: int, top: int, width: int, height: int) -> None:
        self._box(left - 1, top + 1, width + 2, height + 3, "ink")
        self._box(left + 1, top, width - 2, height, "silver")
        self._box(left, top - 1, width, height - 2, "silver")
        self._box(left + 1, top - 1, width - 2, height - 2, "night")

    def _box(
        self, left: float, top: float, w: float, h: float, color: Color, alpha: float = 1
    ) -> None:
        self._actors.append(
            Actor(left + w / 2, top - h / 2, w, h, image=FLAT, color=color, alpha=alpha)
        )

    def _lines(
        self, lines: tuple[str, ...], x: int, y: int, color: Color, align: Align = "left"
    ) -> None:
        self.texts += lines
        label = Label("\n".join(lines), x, y, scale=1, color=color, align=align)
        self._actors += label.parts(Sight(0, 0, self._width, self._height))
