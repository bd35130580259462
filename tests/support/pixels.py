"""Looks at the picture of a view that is 100 pixels square."""

from importlib.util import find_spec
from pathlib import Path

FONTS = Path(find_spec("arcade").origin).parent / "resources/system/fonts/ttf/Liberation"
RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255,) * 3, (0, 0, 0)


def at(view, x=50, y=50):
    return view.picture().getpixel((x, 99 - y))


def lit(view):
    """The left, bottom, right and top of all that is not black."""
    left, top, right, bottom = view.picture().getbbox()
    return left, 100 - bottom, right, 100 - top


def wait(view, ticks):
    for _ in range(ticks):
        view.step()
    return view
