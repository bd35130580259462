"""The small buttons that lie over a game: the pause button, and the pad that a mouse can click."""

from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.pictures import Frame

MENU = "menu"
_ARROWS = {"UP": ("▲", 0), "RIGHT": ("▶", 90), "DOWN": ("▼", 180), "LEFT": ("◀", 270)}
"""Each arrow's sign, and the angle of its image."""
_MENU_SIDE, _ARROW_SIDE, _ROUND_SIDE = 16, 24, 30


def draw_pad_icon(
    canvas: Canvas, name: str, x: int, y: int, alpha: float, is_down: bool = False
) -> None:
    """`name` is MENU, or the name of a direction, A or B."""
    if canvas.colors.is_themed:
        with canvas.faded(alpha):
            _draw_in_theme(canvas, name, x, y, is_down)
    elif name in _ARROWS:
        canvas.image(Frame("pad_arrow", is_down, 2), x, y, alpha=alpha, angle=_ARROWS[name][1])
    else:
        canvas.image(Frame(f"pad_{name.lower()}", is_down, 2), x, y, alpha=alpha)


def _draw_in_theme(canvas: Canvas, name: str, x: int, y: int, is_down: bool) -> None:
    colors = canvas.colors
    face = colors.selection if is_down else colors.raised
    if name == MENU:
        side = _MENU_SIDE
        canvas.key(x - side // 2, y - side // 2, side, side, face, colors.border)
        for left in (x - 3, x + 1):
            canvas.box(left, y - 4, 2, 8, colors.text)
    elif name in _ARROWS:
        side = _ARROW_SIDE
        canvas.key(x - side // 2, y - side // 2, side, side, face, colors.border)
        canvas.text(_ARROWS[name][0], x, y)
    else:
        canvas.disc(x, y, _ROUND_SIDE, colors.selection_rim)
        canvas.disc(x, y, _ROUND_SIDE - 4, face)
        canvas.text(name, x, y)
