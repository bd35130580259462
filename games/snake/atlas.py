"""Where each tile lies in the one texture atlas. The script that draws it reads this too."""

from itertools import islice
from typing import NamedTuple

import arcadekit as ak

TILE = 20
COLUMNS, ROWS = 20, 67
PHASES = TILE
"""A piece of snake has a frame for each pixel that it slides through its cell."""

unclaimed = iter(ak.frames("atlas", COLUMNS, ROWS))


def take(count: int) -> list[ak.Frame]:
    return list(islice(unclaimed, count))


def one() -> ak.Frame:
    return next(unclaimed)


class Pieces(NamedTuple):
    """A straight runs from left to right, and a bend from the left to the top."""

    lengths: list[list[ak.Frame]]
    """The frames at each distance from the tail's tip: three that taper, and then the body."""
    lump: list[ak.Frame]
    """The body, bulging where the snake has eaten."""
    neck: list[ak.Frame]
    """The piece behind the head, cut off where the head covers it."""
    growing_neck: list[ak.Frame]
    """The neck while the snake grows, when the pattern on its skin stands still."""


class Face(NamedTuple):
    """The pictures of a head, all facing right."""

    ahead: ak.Frame
    glance_left: ak.Frame
    glance_right: ak.Frame
    blink: ak.Frame
    gape: ak.Frame
    dazed: ak.Frame
    happy: ak.Frame


class Skin(NamedTuple):
    straight: Pieces
    bend: Pieces
    face: Face
    badge: ak.Frame
    pip: ak.Frame
    colors: tuple[str, ...]


class Theme(NamedTuple):
    ground: str
    motes: str
    """The colour of the specks that drift in the air."""
    walls: list[ak.Frame]
    """A tile for each way that a wall can join its neighbours, indexed by `ak.joins`."""
    wear: list[ak.Frame]
    """Moss and cracks, to lay over any wall."""
    thicket: list[ak.Frame]
    """The tiles for floor that no snake can reach."""
    litter: list[ak.Frame]
    checker: ak.Frame
    is_dark: bool
    """Whether the snakes, the portals and the motes light the ground around them."""


def pieces() -> Pieces:
    return Pieces([take(PHASES) for _ in range(4)], take(PHASES), take(PHASES), take(PHASES))


def theme(ground: str, motes: str, is_dark: bool = False) -> Theme:
    return Theme(ground, motes, take(16), take(5), take(3), take(7), one(), is_dark)


SKINS = [
    Skin(pieces(), pieces(), Face(*take(7)), one(), one(), colors)
    for colors in (
        ("lime", "green", "yellow"),
        ("orange", "gold", "cream"),
        ("sky", "blue", "white"),
        ("pink", "magenta", "cream"),
    )
]
THEMES = [
    theme("forest", "yellow"),
    theme("bark", "gold"),
    theme("navy", "white"),
    theme("night", "cyan", is_dark=True),
]
FOODS = {kind: take(4) for kind in ("small", "large", "star", "bonus")}
"""The frames of each food, in which a glint crosses it."""
PORTALS = [take(4) for _ in range(4)]
TONGUE, CRASH_MARK, SPARKLE, POINTER, FOOD_SHADOW, OPEN_EDGE, CLOSED_EDGE, MOTE = take(8)
EMPTY_PIP, CLOCK, BERRY = take(3)
SHADES = take(3)
"""The shadows of a wall above, of a wall to the left, and of both."""
