"""What a platform does for views: it reads images and fonts, holds textures and tumbles debris."""

from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from arcadekit.core.actors import Actor
from arcadekit.core.errors import UserError
from arcadekit.core.pictures import Cutout

ANIMATED_TYPES = (".gif", ".webp")
FINE = 4
"""A letter of a maker's font is drawn this many times as large as its size."""
FINE_ROWS, FINE_BASELINE, FINE_MARGIN = 18 * FINE, 13 * FINE, 2 * FINE


class Bitmap(NamedTuple):
    """Pixels that the framework made itself: RGBA, not premultiplied, top row first."""

    width: int
    height: int
    pixels: bytes


class Ink(NamedTuple):
    """A letter in one bit a pixel. Rows run from the top, and a row's lowest bit is its left."""

    width: int
    rows: tuple[int, ...]


class Face(NamedTuple):
    """A maker's font file, at a size in pixels."""

    file: Path
    size: int
    saved_at: int


class Cue(NamedTuple):
    """A sound to play, at a volume from 0 to 1."""

    path: Path
    volume: float
    pitch: float = 1


class NoRoom(UserError):
    """The atlas is full."""


class Atlas(Protocol):
    def add(self, texture: Bitmap | Cutout, white: bool) -> int:
        """The slot of this texture, or of its `white` silhouette. It may raise NoRoom.

        The slot stays good for as long as the caller keeps the returned object.
        """


class Wreckage(Protocol):
    """Cosmetic rigid bodies that move their actors, in pixels and ticks, until those are killed."""

    def set_floor(self, y: float) -> None: ...

    def add(self, actor: Actor, spin: float, gravity: float) -> None: ...

    def step(self) -> None: ...


class Media(Protocol):
    def image_size(self, path: Path) -> tuple[int, int]:
        """Raises UserError, naming the file, if it cannot be drawn."""

    def durations(self, path: Path) -> tuple[int, ...]:
        """The milliseconds of each frame of a file of ANIMATED_TYPES. A still one has none."""

    def font_letter(self, face: Face, character: str) -> Ink | None:
        """None if the font lacks it. Its width is how far the pen moves on, in fine pixels.

        The pen starts FINE_MARGIN from the left, and FINE_BASELINE down its FINE_ROWS.
        """

    def letter(self, character: str) -> Ink:
        """A letter that the pixel font lacks: 12 rows with the baseline under the ninth."""

    def wreckage(self) -> Wreckage: ...


_supplied: list[Media] = []


def supply(media: Media) -> None:
    _supplied[:] = [media]


def media() -> Media:
    """The platform's. A view in a maker's test has no cabinet, and so gets the desktop's."""
    if not _supplied:
        supply(desktop("media"))
    return _supplied[0]


def desktop(module: str) -> Any:
    """The one way up from a view to a platform, for views that no cabinet shows."""
    return import_module(f"arcadekit.platforms.desktop.{module}")
