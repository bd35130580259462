"""Short notices at the top of the window."""

from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.render import font


class Toasts(dict[str, float]):
    """Each text, with the seconds that it has left."""

    def show(self, text: str, seconds: float = 3) -> None:
        self.pop(text, None)
        self[text] = seconds

    def pass_time(self, seconds: float) -> None:
        for text in list(self):
            self[text] -= seconds
            if self[text] <= 0:
                del self[text]

    def draw(self, canvas: Canvas) -> None:
        y = 6
        for text in list(self)[-3:]:
            lines = canvas.font.wrap(text, min(canvas.width - 24, 400))[:8]
            width, height = (
                max(map(canvas.font.text_width, lines)) + 14,
                len(lines) * font.LINE_HEIGHT + 8,
            )
            canvas.panel(canvas.centre - width // 2, y, width, height)
            canvas.paragraph(lines, canvas.centre, y + 10, canvas.colors.accent)
            y += height + 5
