"""What an actor's `image` may be, and fonts. These only name files, so rules may use them."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeAlias

FONT_SIZES = range(4, 13)
"""A line of a menu is 12 pixels high, so no font may be larger."""
GLOW = "<glow>"
"""The image of a Light, which stretches to its box. No file can have this name and replace it."""


class Frame(NamedTuple):
    """One cell of a sprite sheet, counted from the top left."""

    sheet: str | Path
    cell: int
    columns: int
    rows: int = 1
    spacing: int = 0
    margin: int = 0


class Cutout(NamedTuple):
    """Part of an image file, as a tile map uses. `View.pixel` does not enlarge it."""

    sheet: Path
    box: tuple[int, int, int, int]
    """Left, top, right and bottom, in pixels."""
    clear: tuple[int, int, int] | None = None
    """A colour that stands for transparent."""
    page: int = 0
    """Which frame of an animated file."""


class Cel(NamedTuple):
    """One frame of an animation. If it was trimmed, it is drawn (dx, dy) from the centre."""

    cutout: Cutout
    dx: float = 0
    dy: float = 0


class Hoop(NamedTuple):
    """The image of a Ring. It stretches to the actor's box."""

    thickness: float


Picture: TypeAlias = str | Path | Frame | Cutout | Cel | Hoop


def frames(
    sheet: str, columns: int, rows: int = 1, *, spacing: int = 0, margin: int = 0
) -> list[Frame]:
    """Every cell of a sprite sheet, row by row. Reads no file, so rules may call it.

    `spacing` is the pixels between two cells, and `margin` those on each side of the sheet.
    """
    if min(columns, rows) < 1 or min(spacing, margin) < 0:
        raise ValueError(
            "frames() takes columns and rows from 1 up, and spacing and margin from 0 up, "
            f"not {columns}, {rows}, {spacing} and {margin}"
        )
    return [Frame(sheet, cell, columns, rows, spacing, margin) for cell in range(columns * rows)]


@dataclass(frozen=True)
class Font:
    """A TTF or OTF file among the assets. Make it the `font` of a View or Game class."""

    name: str
    size: int = 12
    """The height of a Chinese character at scale 1, in pixels."""

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise TypeError(f"Font() takes the name of a file in assets/, not {self.name!r}")
        if self.size not in FONT_SIZES:
            raise ValueError(
                f"a Font's size is a whole number from 4 to 12, so that it fits the menus, not "
                f"{self.size!r}. For larger text, give the label a scale."
            )
