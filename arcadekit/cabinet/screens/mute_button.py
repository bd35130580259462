"""The loudspeaker that switches all sound off and on at one tap."""

from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.ui.canvas import Canvas

SIDE = 18
MARGIN = 3


def draw_mute_button(cabinet: Cabinet, canvas: Canvas, left: int = 0, top: int = 0) -> None:
    """Its target is `mute_button_side` across, from this corner."""
    settings, side = cabinet.settings, mute_button_side(canvas)
    x, y = left + MARGIN, top + MARGIN
    canvas.key(x, y, SIDE, SIDE, canvas.colors.panel, canvas.colors.border)
    # The cone, as columns that grow taller to the right.
    for column, height in enumerate((4, 4, 4, 6, 8, 10)):
        canvas.box(x + 3 + column, y + (SIDE - height) // 2, 1, height, canvas.colors.text)
    if settings.muted:
        for step in range(5):
            canvas.box(x + 10 + step, y + 6 + step, 1, 2, canvas.colors.warning)
            canvas.box(x + 14 - step, y + 6 + step, 1, 2, canvas.colors.warning)
    else:
        canvas.box(x + 11, y + 7, 1, 4, canvas.colors.text)
        canvas.box(x + 13, y + 5, 1, 8, canvas.colors.text)
    toggle = partial(settings.change, "muted", not settings.muted)
    canvas.spot((left, top, side, side), toggle, name="mute")


def mute_button_side(canvas: Canvas) -> int:
    return max(SIDE + 2 * MARGIN, canvas.finger)
