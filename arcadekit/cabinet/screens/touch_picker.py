"""The picker on a touch screen: one live demo, and a list of the games beside or below it."""

from typing import NamedTuple

from arcadekit.cabinet.ui.canvas import Area, Canvas

GAP, LOGO_HEIGHT, GAME_HEIGHT = 6, 38, 46


class Shelf(NamedTuple):
    logo: Area
    demo: Area
    games: Area
    row: int
    footer: Area


def shelf_for(canvas: Canvas, count: int) -> Shelf:
    """If there are more games than fit, half of one shows."""
    width, height, finger = int(canvas.width) - 2 * GAP, int(canvas.height) - 2 * GAP, canvas.finger
    on_its_side, row = canvas.width > canvas.height, max(finger + 4, GAME_HEIGHT)
    left, logo = GAP, (GAP, GAP, width, LOGO_HEIGHT)
    top = GAP + LOGO_HEIGHT + GAP // 2
    below, bottom = height + GAP - top, GAP + height - finger - 2
    if on_its_side:
        half = (width - GAP) // 2
        logo, demo = (GAP, GAP, half, LOGO_HEIGHT), (GAP, top, half, below)
        left, top, width = half + 2 * GAP, GAP, half
        room = bottom - top - 2
        row = min(2 * row, room // count) if room // count >= row * 0.8 else int(room / 3.5)
        row = max(row, finger + 4)
    else:
        most = max(3, int((bottom - top) * 0.6) // row)
        room = count * row if count <= most else most * row - row // 2
        demo = (GAP, top, width, bottom - top - room - GAP - 2)
        top = bottom - room - 2
    return Shelf(logo, demo, (left, top, width, room), row, (left, bottom, width, finger + 2))
