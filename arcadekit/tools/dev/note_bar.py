"""The bar in which `dev` shows its notes and keys."""

from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.render import font


def draw_bar(canvas: Canvas, lines: list[tuple[str, str]]) -> None:
    """Each text with its colour, along the bottom."""
    room = canvas.width - 8
    lines = [(part, color) for text, color in lines for part in canvas.font.wrap(text, room)]
    top = int(canvas.height) - font.LINE_HEIGHT * len(lines) - 6
    canvas.box(0, top, canvas.width, canvas.height - top, "ink", 0.75)
    for index, (text, color) in enumerate(lines):
        y = top + 9 + index * font.LINE_HEIGHT
        canvas.text(text, canvas.centre, y, color, width=room)
