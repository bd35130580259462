"""Actors: boxes that move, and what they look like."""

from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias


class Layer(IntEnum):
    """Where each depth range starts. Any depth inside a range will do: `Layer.ENEMIES + 10`."""

    BACKGROUND = 0
    PLAYER = 1000
    MISSILES = 2000
    ENEMIES = 4000
    SCOREBOARD = 5000
    EXPLOSIONS = 6000
    TEXT = 10000


class Frame(NamedTuple):
    """One cell of a sprite sheet, counted from the top left."""

    sheet: str | Path
    cell: int
    columns: int
    rows: int = 1


class Cutout(NamedTuple):
    """Part of an image file, as a tile map uses. `View.pixel` does not enlarge it."""

    sheet: Path
    box: tuple[int, int, int, int]
    """Left, top, right and bottom, in pixels."""
    clear: tuple[int, int, int] | None = None
    """A colour that stands for transparent."""


def frames(sheet: str, columns: int, rows: int = 1) -> list[Frame]:
    """Every cell of a sprite sheet, row by row. Reads no file, so rules may call it."""
    return [Frame(sheet, cell, columns, rows) for cell in range(columns * rows)]


Picture: TypeAlias = str | Path | Frame | Cutout
Color: TypeAlias = str | tuple[int, int, int] | tuple[int, int, int, int]

# Packing notes on each actor how it was last drawn, and so need not look that up every frame.
_NEVER_DRAWN: tuple[Any, ...] = (None,) * 8


class Actor:
    """A box centred on (x, y), with y up. Subclass it or add attributes as you like.

    `image`, `color`, `angle` (degrees clockwise), `alpha` (0 to 1) and `scale` (a number or an
    (x, y) pair; negative mirrors) are its look. They are not in the digest, so a view may set them.
    """

    __slots__ = (
        "__dict__", "__weakref__", "_arrival", "_drawn_as", "_home", "_last_x", "_last_y",
        "alive", "alpha", "angle", "color", "h", "image", "scale", "vx", "vy", "w", "x", "y",
    )  # fmt: skip

    def __init__(
        self,
        x: float,
        y: float,
        w: float = 0,
        h: float = 0,
        *,
        vx: float = 0.0,
        vy: float = 0.0,
        image: Picture | None = None,
        color: Color | None = None,
        angle: float = 0.0,
        alpha: float = 1.0,
        scale: float | tuple[float, float] = 1.0,
    ) -> None:
        # A frame drawn between two ticks shows the actor between _last and now.
        self.x = self._last_x = x
        self.y = self._last_y = y
        self.w = w
        self.h = h
        self.vx = vx
        self.vy = vy
        self.image = image
        self.color = color
        self.angle = angle
        self.alpha = alpha
        self.scale = scale
        self.alive = True
        self._home: dict[int, Any] | None = None
        self._arrival = 0
        self._drawn_as = _NEVER_DRAWN

    def kill(self) -> None:
        """Take the actor out of its group. Killing it twice does no harm."""
        self.alive = False
        if self._home is not None:
            del self._home[self._arrival]
            self._home = None

    def touches(self, other: "Actor") -> bool:
        """Whether the two boxes overlap. Sharing an edge is not enough."""
        return (
            abs(self.y - other.y) * 2.0 < self.h + other.h
            and abs(self.x - other.x) * 2.0 < self.w + other.w
        )

    def place(self, x: float, y: float) -> None:
        """Jump to (x, y) without being drawn on the way there."""
        self.x = self._last_x = x
        self.y = self._last_y = y

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.x:g}, {self.y:g}, {self.w:g}, {self.h:g})"


class Sight(NamedTuple):
    """The part of the world that a frame shows, and how many ticks its view has run."""

    left: float
    bottom: float
    right: float
    top: float
    tick: int = 0


class Composite(Actor):
    """An actor that is drawn as many, such as a line of text or a tile map."""

    def parts(self, sight: Sight) -> Sequence[Actor]:
        """What to draw when this much of the world is in sight."""
        raise NotImplementedError
