"""A game's main figures in large letters, above a wide game on an upright screen."""

from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.render.drawing import Rect

HEIGHT = 34
MOST = 4
ICON_REACH = 10
"""From the centre of the pause button's icon to its edge."""


def draw_headlines(
    canvas: Canvas, session: Session, game: Rect, pause_icon: tuple[int, int]
) -> None:
    """Such a game is drawn so small that its own scoreboard is hard to read."""
    left, bottom, right, _ = canvas.from_window(game)
    top = bottom - HEIGHT
    if game.width <= game.height or top < 0:
        return
    icon_x, icon_y = pause_icon
    if top - ICON_REACH < icon_y < bottom:
        if icon_x > canvas.centre:
            right = min(right, icon_x - ICON_REACH)
        else:
            left = max(left, icon_x + ICON_REACH)
    translate = canvas.font.language.translate
    with session.guard():
        readings = [(line, line.read()) for line in session.presenter.headlines]
        shown = [(line, translate(str(value))) for line, value in readings if value is not None]
        del shown[MOST:]
    if not shown:
        return
    width = (right - left) // len(shown)
    is_roomy = all(2 * canvas.font.text_width(text) <= width - 4 for _, text in shown)
    for index, (line, text) in enumerate(shown):
        x = left + index * width + width // 2
        canvas.text(
            translate(line.caption), x, top + 6, canvas.colors.readable(line.color), width=width - 2
        )
        canvas.text(text, x, top + 22, scale=2 if is_roomy else 1, width=width - 2)
