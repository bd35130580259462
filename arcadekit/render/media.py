"""What a platform does for views: it reads images and fonts, holds textures and tumbles debris."""

from collections.abc import Hashable
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from arcadekit.core.actors import Actor
from arcadekit.core.errors import UserError
from arcadekit.core.pictures import Cutout

FINE = 4
"""A letter of a game's own font is drawn this many times too large, in "fine pixels"."""
FINE_ROWS, FINE_BASELINE, FINE_MARGIN = 18 * FINE, 13 * FINE, 2 * FINE


class Bitmap(NamedTuple):
    """Pixels that the framework made itself: RGBA, not premultiplied, top row first."""

    width: int
    height: int
    pixels: bytes


class Ink(NamedTuple):
    """A letter at one bit a pixel. Rows run from the top, and a row's lowest bit is leftmost."""

    width: int
    rows: tuple[int, ...]


class Face(NamedTuple):
    """A maker's font file, at a size in pixels."""

    file: Path
    size: int
    saved_at: int
    """When the file was last changed, so that caches notice a new version."""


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


class Media(Hashable, Protocol):
    """A platform's readers. Caches of what has been read use it as a key."""

    def image_size(self, path: Path) -> tuple[int, int]:
        """Raises UserError, naming the file, if it cannot be drawn."""

    def durations(self, path: Path) -> tuple[int, ...]:
        """The milliseconds of each frame of an animated image. A still image gives ()."""

    def font_letter(self, face: Face, character: str) -> Ink | None:
        """A letter of a game's own font, in fine pixels, or None if the font lacks it.

        It has FINE_ROWS rows. The pen starts FINE_MARGIN from the left and FINE_BASELINE from the
        top, and the letter's `width` is how far the pen then moves.
        """

    def letter(self, character: str) -> Ink:
        """A letter that the pixel font lacks: 12 rows with the baseline under the ninth."""

    def wreckage(self) -> Wreckage: ...


def desktop(module: str) -> Any:
    """A module of the desktop platform, for a view that has no cabinet, as in a maker's test."""
    return import_module(f"arcadekit.platforms.desktop.{module}")
