"""What the menus draw on: anew each frame, in UI pixels from the top left of the window."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from arcadekit.catalog import Entry
from arcadekit.core.actors import Actor, Color, Picture
from arcadekit.render import font
from arcadekit.render.assets import assets_of
from arcadekit.render.drawing import Rect
from arcadekit.render.faces import face_of
from arcadekit.render.shapes import FLAT
from arcadekit.render.shots import Pass, Shot
from arcadekit.view.label import Align, letters

SMALLEST = (240, 300)
"""Every menu fits this many UI pixels."""

# Most frames of a menu are the same as the last, so its actors are made once.
_letters = lru_cache(maxsize=512)(letters)
_actor = lru_cache(maxsize=1024)(Actor)


class Spot(NamedTuple):
    area: Rect
    click: Callable[[], object]
    hover: Callable[[], object] | None


class Canvas:
    def __init__(self, window: tuple[int, int]) -> None:
        self.window = Rect(0, 0, *window)
        room = min(window[0] / SMALLEST[0], window[1] / SMALLEST[1])
        # Whole steps keep the letters even. Just under 2, legible beats even.
        self.zoom = room if room < 1 or 1.5 <= room < 2 else int(room)
        self.width, self.height = window[0] / self.zoom, window[1] / self.zoom
        self.centre = int(self.width // 2)
        self.drop = 0
        """How far down everything is drawn, for a screen that is sliding in."""
        self.spots: list[Spot] = []
        self.texts: list[str] = []
        self._shots: list[Shot] = []
        self._actors: list[Actor] = []

    def show(self, *shots: Shot) -> None:
        """Put shots of a game over what is drawn so far."""
        if self._actors:
            self._shots.append(Shot((self.width, self.height), self.window, [Pass(self._actors)]))
            self._actors = []
        self._shots += shots

    def shots(self) -> list[Shot]:
        self.show()
        return self._shots

    def in_window(self, left: float, top: float, width: float, height: float) -> Rect:
        zoom = self.zoom
        return Rect(left * zoom, (self.height - top - height) * zoom, width * zoom, height * zoom)

    def from_window(self, area: Rect) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        left, bottom, width, height = (side / self.zoom for side in area)
        top = self.height - bottom - height
        return round(left), round(top), round(left + width), round(top + height)

    def spot(
        self,
        area: tuple[float, float, float, float],
        click: Callable[[], object],
        hover: Callable[[], object] | None = None,
    ) -> None:
        """Make (left, top, width, height) answer the pointer, ahead of earlier spots."""
        self.spots.append(Spot(self.in_window(*area), click, hover))

    def box(
        self, left: float, top: float, w: float, h: float, color: Color, alpha: float = 1
    ) -> None:
        y = self._up(top + h / 2)
        self._actors.append(_actor(left + w / 2, y, w, h, image=FLAT, color=color, alpha=alpha))

    def frame(
        self, left: float, top: float, w: float, h: float, color: Color, thick: int = 1
    ) -> None:
        """An outline with its corners nipped off."""
        for y in (top, top + h - thick):
            self.box(left + 1, y, w - 2, thick, color)
        for x in (left, left + w - thick):
            self.box(x, top + 1, thick, h - 2, color)

    def panel(self, left: float, top: float, w: float, h: float, alpha: float = 1) -> None:
        self.box(left + 1, top + 1, w - 2, h - 2, "night", alpha)
        self.frame(left - 1, top - 1, w + 2, h + 2, "ink", 2)
        self.frame(left, top, w, h, "slate")
        self.box(left + 1, top, w - 2, 1, "gray")
        self.box(left + 1, top + h + 1, w - 2, 2, "ink", 0.5)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        color: Color = "white",
        align: Align = "center",
        scale: int = 1,
        width: float | None = None,
    ) -> None:
        """One line with its capitals centred on y, cut to `width`."""
        self.texts.append(text)
        line = font.shorten(text.replace("\n", " "), (width or self.width) / scale)
        self._actors += _letters(line, x, self._up(y), scale, color, align, font.in_use())

    def paragraph(
        self, lines: tuple[str, ...], x: float, y: float, color: Color, align: Align = "center"
    ) -> None:
        for index, line in enumerate(lines):
            self.text(line, x, y + index * font.LINE_HEIGHT, color, align)

    def image(
        self,
        picture: Picture,
        x: float,
        y: float,
        scale: float = 1,
        alpha: float = 1,
        angle: float = 0,
    ) -> None:
        """A common image, or any other by its path, centred on (x, y)."""
        actor = _actor(x, self._up(y), image=picture, scale=scale, alpha=alpha, angle=angle)
        self._actors.append(actor)

    def logo(self, entry: Entry, x: float, y: float, width: float, height: float) -> None:
        """The game's `logo` image, or else its title in large letters."""
        assets = assets_of(entry.game)
        path = assets.image_path("logo")
        if path.parent != assets.folders[-1]:
            w, h = assets.size(path)
            room = min(width / w, height / h)
            # A logo that must shrink does so to a whole number of window pixels, if it can.
            scale = 1 if room >= 1 else int(room * self.zoom) / self.zoom or room
            self.texts.append(entry.game.title)
            self.image(path, x + w % 2 / 2, y + h % 2 / 2, scale)
            return
        with font.Lettering(face_of(entry.view, entry.game), self.zoom):
            self._title(entry.game.title, x, y, width, height)

    def _title(self, title: str, x: float, y: float, width: float, height: float) -> None:
        scale = max(
            1,
            min(
                4,
                int(height // (18 if font.in_use().face else 14)),
                int(width // (font.text_width(title) + 1)),
            ),
        )
        half = min(width, font.text_width(title) * scale) // 2
        below = y + (8 if font.in_use().face else 6) * scale
        self.box(x - half - 1, below, 2 * half + 2, scale + 2, "ink")
        self.box(x - half, below + 1, 2 * half, scale, "orange")
        self.text(title, x, y, "gold", scale=scale, width=width)

    def _up(self, y: float) -> float:
        return self.height - y - self.drop
