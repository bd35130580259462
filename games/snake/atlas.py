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
    """By distance from the tail's tip: three that taper, then the body."""
    lump: list[ak.Frame]
    """The body where a meal lies."""
    neck: list[ak.Frame]
    """Cut off where the head covers it."""
    growing_neck: list[ak.Frame]
    """The same with a pattern that stands still, as it does while the tail waits."""


class Face(NamedTuple):
    """Heads face right."""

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
    """The colour of what drifts in the air."""
    walls: list[ak.Frame]
    """By `ak.joins`."""
    wear: list[ak.Frame]
    """Moss and cracks, to lay over any wall."""
    thicket: list[ak.Frame]
    """What covers everything out of a snake's reach."""
    litter: list[ak.Frame]
    checker: ak.Frame


def pieces() -> Pieces:
    return Pieces([take(PHASES) for _ in range(4)], take(PHASES), take(PHASES), take(PHASES))


def theme(ground: str, motes: str) -> Theme:
    return Theme(ground, motes, take(16), take(5), take(3), take(7), one())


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
    theme("night", "cyan"),
]
FOODS = {kind: take(4) for kind in ("small", "large", "star", "bonus")}
"""A glint runs over each food's frames."""
PORTALS = [take(4) for _ in range(4)]
TONGUE, CRASH_MARK, SPARKLE, POINTER, FOOD_SHADOW, OPEN_EDGE, CLOSED_EDGE, MOTE = take(8)
EMPTY_PIP, CLOCK, BERRY = take(3)
SHADES = take(3)
"""Thrown by a wall above, one to the left, and both."""
