"""Draws a race's live standings, where they hide the least of the game."""

from collections.abc import Sequence
from math import ceil

from arcadekit.cabinet.screens import headlines
from arcadekit.cabinet.screens.online.racers import Runner, standings
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.text import Text
from arcadekit.render.drawing import Rect

ROW_HEIGHT, NAME_WIDTH, MARGIN = 11, 30, 3
AWAY = Text("away")


def draw_standings(
    canvas: Canvas, runners: Sequence[Runner], own: Runner | None, game: Rect
) -> None:
    rows = [(each, AWAY if each.is_away else each.figure) for _, each in standings(runners)]
    # It keeps one width from the start, or it would jump about as the figures grow.
    width = NAME_WIDTH + max(canvas.font.text_width(text) for text in [AWAY, *dict(rows).values()])
    left, top, columns = _place(canvas, game, len(rows), width)
    with canvas.outlined():
        for index, (runner, figure) in enumerate(rows):
            row, column = divmod(index, columns)
            x, y = left + column * width, top + row * ROW_HEIGHT
            canvas.box(x, y, width - 1, ROW_HEIGHT - 1, "slate" if runner is own else "night", 0.7)
            canvas.text(runner.name, x + MARGIN, y + 5, runner.color, "left")
            color = "white" if runner.is_racing else "gray"
            canvas.text(figure, x + width - MARGIN, y + 5, color, "right")


def _place(canvas: Canvas, game: Rect, count: int, width: int) -> tuple[int, int, int]:
    """The board's left and top, and its number of columns."""
    left, top, right, bottom = canvas.from_window(game)
    if left >= width * 2 // 3:
        return max(0, left - width - MARGIN), top + MARGIN, 1
    # The menu button has the top right corner, and a wide game has its headlines above it.
    columns = max(1, int(canvas.width - canvas.finger) // width)
    height = ceil(count / columns) * ROW_HEIGHT
    room = top - (headlines.HEIGHT if game.width > game.height else 0)
    if room >= height:
        return MARGIN, room - height, columns
    # With no room outside the game, it goes just under the game's scoreboard.
    return right - width - MARGIN, top + (bottom - top) // 10 + MARGIN, 1
