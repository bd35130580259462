"""What the menus draw on: anew each frame, in UI pixels from the top left of the safe area."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from arcadekit.cabinet.ui.layout import Layout
from arcadekit.cabinet.ui.look import Look
from arcadekit.catalog import Entry
from arcadekit.core.actors import Actor, Color, Picture
from arcadekit.core.pictures import Cutout, Hoop
from arcadekit.render import font
from arcadekit.render.assets import COMMON, assets_of
from arcadekit.render.color_roles import bright, mix, roles_of
from arcadekit.render.custom_fonts import face_of
from arcadekit.render.drawing import Rect
from arcadekit.render.font import Lettering
from arcadekit.render.images import read_images
from arcadekit.render.language import ENGLISH, Language
from arcadekit.render.media import Media
from arcadekit.render.shapes import FLAT
from arcadekit.render.shots import Pass, Shot
from arcadekit.render.theme import theme_of
from arcadekit.view.label import Align, letters

Area: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height."""

FRAME_REACH = 3
"""How far a theme's own frame reaches outside its panel."""

# Most frames of a menu are the same as the last, so its actors are made once.
_letters = lru_cache(maxsize=512)(letters)
_actor = lru_cache(maxsize=1024)(Actor)


class Spot(NamedTuple):
    """An area of the window that can be clicked or tapped."""

    area: Rect
    click: Callable[[], object]
    hover: Callable[[], object] | None
    name: str = ""
    is_clipped: bool = False
    """Whether some of it has been scrolled out of sight."""


class Canvas:
    """Collects one frame's drawing, and the spots in it that answer the pointer."""

    def __init__(
        self, layout: Layout, media: Media, look: Look, language: Language = ENGLISH
    ) -> None:
        self.style, self.window, self.safe = layout.style, layout.window, layout.safe
        self.zoom, self.finger = layout.zoom, layout.finger
        self.width, self.height = self.safe.width / self.zoom, self.safe.height / self.zoom
        self.is_upright = self.height >= self.width
        self.centre = int(self.width // 2)
        self.media, self._language = media, language
        self.wear(look)
        self.drop = 0
        """How far down everything is drawn, for a screen that is sliding in."""
        self.spots: list[Spot] = []
        self.texts: list[str] = []
        self.cut_texts: list[str] = []
        """Those of the texts that had no room to be shown whole."""
        self._shots: list[Shot] = []
        self._actors: list[Actor] = []
        self._pane: Area | None = None
        self._scrolled = 0
        self._alpha = 1.0

    def wear(self, look: Look) -> None:
        """Draw in this font and theme from now on."""
        self.colors = look.colors
        """Screens take their colours from here, so that they follow a game's theme."""
        self._panel_parts = look.panel_parts
        # A theme's words stand out from its panels by their colour, and need no outline.
        is_outlined = not look.colors.is_themed
        self.font = Lettering(look.face, self.zoom, self.media, is_outlined, self._language)
        """Measures text as this canvas draws it."""

    def show(self, *shots: Shot) -> None:
        """Put shots of a game over what is drawn so far."""
        if self._actors:
            zoom, window, clip = self.zoom, self.window, None
            origin = (-self.safe.left / zoom, -self.safe.bottom / zoom - self._scrolled)
            if pane := self._pane:
                clip = self.in_window(pane[0], pane[1] + self.drop, *pane[2:])
            size = (window.width / zoom, window.height / zoom)
            self._shots.append(Shot(size, window, [Pass(self._actors, origin)], clip=clip))
            self._actors = []
        self._shots += shots

    def shots(self) -> list[Shot]:
        self.show()
        return self._shots

    @contextmanager
    def scrolled(self, pane: Area, height: int, offset: float) -> Iterator[int]:
        """Scroll what is drawn in this block, which is `height` high, and clip it to `pane`."""
        left, top, width, room = pane
        if height <= room:
            yield 0
            return
        self.show()
        moved = round(min(offset, height - room))
        self._pane, self._scrolled = pane, moved
        yield moved
        self.show()
        self._pane, self._scrolled = None, 0
        thumb_top, thumb_height = top + room * moved // height, room * room // height
        self.box(left + width - 3, thumb_top, 2, thumb_height, self.colors.faint)

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        """Make the boxes and discs that are drawn in this block see-through."""
        self._alpha = alpha
        yield
        self._alpha = 1

    def in_window(self, left: float, top: float, width: float, height: float) -> Rect:
        (x, y, _, _), zoom = self.safe, self.zoom
        bottom = self.height - top - height
        return Rect(x + left * zoom, y + bottom * zoom, width * zoom, height * zoom)

    def from_window(self, area: Rect) -> tuple[int, int, int, int]:
        """An area of the window as its left, top, right and bottom in UI pixels."""
        area = Rect(area.left - self.safe.left, area.bottom - self.safe.bottom, *area[2:])
        left, bottom, width, height = (side / self.zoom for side in area)
        top = self.height - bottom - height
        return round(left), round(top), round(left + width), round(top + height)

    def spot(
        self,
        area: tuple[float, float, float, float],
        click: Callable[[], object],
        hover: Callable[[], object] | None = None,
        name: str = "",
    ) -> None:
        """Make (left, top, width, height) answer the pointer. Later spots lie over earlier ones."""
        left, top, width, height = area
        in_sight = height
        if self._pane:
            _, pane_top, _, pane_height = self._pane
            bottom = min(top + height - self._scrolled, pane_top + pane_height)
            top = max(top - self._scrolled, pane_top)
            in_sight = bottom - top
            # A row answers as soon as any of its text shows. A thinner strip would be a blind tap.
            if in_sight < max(1, min(height / 2 - font.LINE_HEIGHT / 2, self.finger)):
                return
        place = self.in_window(left, top, width, in_sight)
        self.spots.append(Spot(place, click, hover, name, is_clipped=in_sight < height))

    def cover(self, color: Color, alpha: float = 1) -> None:
        """Fill the whole window, notches included."""
        left, top, right, bottom = self.from_window(self.window)
        self.box(left - 1, top - 1 - self.drop, right - left + 2, bottom - top + 2, color, alpha)

    def backdrop(self, color: Color) -> None:
        """Clear the whole window to this colour. That costs far less than `cover`."""
        self.show(Shot((self.window.width, self.window.height), self.window, [], color))

    def disc(self, x: float, y: float, diameter: float, color: Color) -> None:
        box = (x, self._up(y), diameter, diameter)
        self._actors.append(_actor(*box, image=Hoop(diameter), color=color, alpha=self._alpha))

    def key(self, left: float, top: float, w: float, h: float, face: Color, rim: Color) -> None:
        """A filled box with its corners nipped off."""
        self.box(left + 1, top, w - 2, h, rim)
        self.box(left, top + 1, w, h - 2, rim)
        if face != rim:
            self.box(left + 1, top + 1, w - 2, h - 2, face)

    def box(
        self, left: float, top: float, w: float, h: float, color: Color, alpha: float = 1
    ) -> None:
        y = self._up(top + h / 2)
        alpha *= self._alpha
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
        colors = self.colors
        # Words with no outline would be hard to read with the game showing through behind them.
        self.box(left + 1, top + 1, w - 2, h - 2, colors.panel, 1 if colors.is_themed else alpha)
        if self._panel_parts:
            reach = FRAME_REACH
            self._picture_frame(left - reach, top - reach, w + 2 * reach, h + 2 * reach)
            return
        self.frame(left - 1, top - 1, w + 2, h + 2, colors.shade, 2)
        self.frame(left, top, w, h, colors.border)
        self.box(left + 1, top, w - 2, 1, colors.highlight)
        self.box(left + 1, top + h + 1, w - 2, 2, colors.shade, 0.5)

    def band(self, left: float, top: float, w: float, h: float) -> None:
        """The strip behind a panel's heading. It would hide the corners of a theme's own frame."""
        if not self._panel_parts:
            self.box(left, top, w, h, self.colors.raised)

    def _picture_frame(self, left: float, top: float, w: float, h: float) -> None:
        part_w, part_h = _size_of(self._panel_parts[0])
        corner_w, corner_h = min(part_w, w // 2), min(part_h, h // 2)
        xs = (left, left + corner_w, left + w - corner_w, left + w)
        ys = (top, top + corner_h, top + h - corner_h, top + h)
        for index, part in enumerate(self._panel_parts):
            row, column = divmod(index, 3)
            if (row, column) != (1, 1):
                (x, right), (y, bottom) = xs[column : column + 2], ys[row : row + 2]
                scale = ((right - x) / part_w, (bottom - y) / part_h)
                self.image(part, (x + right) / 2, (y + bottom) / 2, scale)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        color: Color | None = None,
        align: Align = "center",
        scale: float = 1,
        width: float | None = None,
    ) -> None:
        """One line with its capitals centred on y. One wider than `width` shrinks, or is cut."""
        text = self.font.language.render(text)
        self.texts.append(text)
        color = color or self.colors.text
        whole, room = text.replace("\n", " "), width or self.width
        scale = self._fitting_scale(self.font.text_width(whole), room, scale)
        line = self.font.shorten(whole, room / scale)
        if line != whole:
            self.cut_texts.append(text)
        self._actors += _letters(line, x, self._up(y), scale, color, align, self.font)

    def _fitting_scale(self, width: int, room: float, wanted: float) -> float:
        """The largest scale that fits and is sharp and easy to read, or else `wanted`."""
        if width * wanted <= room:
            return wanted
        scales: list[float] = [*range(int(wanted), 0, -1)]
        if self.zoom >= 3:
            scales.append((self.zoom - 1) / self.zoom)
        return next((scale for scale in scales if width * scale <= room), wanted)

    @contextmanager
    def outlined(self) -> Iterator[None]:
        """Outline the words of this block, which lie over a game. Give them light colours."""
        usual = self.font
        self.font = usual._replace(is_outlined=True)
        try:
            yield
        finally:
            self.font = usual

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
        scale: float | tuple[float, float] = 1,
        alpha: float = 1,
        angle: float = 0,
    ) -> None:
        """A common image, or any other by its path, centred on (x, y)."""
        actor = _actor(x, self._up(y), image=picture, scale=scale, alpha=alpha, angle=angle)
        self._actors.append(actor)

    def fitted(self, path: Path, x: float, y: float, width: float, height: float) -> None:
        """Draw an image, shrunk to fit. Its pixels stay whole on the screen, if they can."""
        w, h = read_images(COMMON, self.media).size(path)
        room = max(0, min(width / w, height / h))
        scale = 1 if room >= 1 else int(room * self.zoom) / self.zoom or room
        self.image(path, x + w % 2 / 2, y + h % 2 / 2, scale)

    def picture(self, cutout: Cutout, x: float, y: float, side: int) -> None:
        """Draw a game's picture as large as it fits in a square, in whole pixels of the window."""
        room = side / max(_size_of(cutout))
        self.image(cutout, x, y, int(room * self.zoom) / self.zoom or room)

    def logo(self, entry: Entry, x: float, y: float, width: float, height: float) -> None:
        """The game's `logo` image, or else its title in large letters."""
        assets = assets_of(entry.game)
        path = assets.image_path("logo")
        if path.parent != assets.folders[-1]:
            self.texts.append(entry.game.title)
            self.fitted(path, x, y, width, height)
            return
        # The picker shows each game's logo in that game's own font and colour.
        with self.outlined():
            self.font = self.font._replace(face=face_of(entry.view, entry.game, self.media))
            self._title(entry, x, y, width, height)

    def _title(self, entry: Entry, x: float, y: float, width: float, height: float) -> None:
        title, colors = entry.game.title, roles_of(theme_of(entry.view))
        underline = mix(colors.fill, "ink", 0.2) if colors.is_themed else "orange"
        scale = max(
            1,
            min(
                4,
                int(height // (18 if self.font.face else 14)),
                int(width // (self.font.text_width(title) + 1)),
            ),
        )
        half = min(width, self.font.text_width(title) * scale) // 2
        below = y + (8 if self.font.face else 6) * scale
        self.box(x - half - 1, below, 2 * half + 2, scale + 2, "ink")
        self.box(x - half, below + 1, 2 * half, scale, underline)
        self.text(title, x, y, bright(colors.fill), scale=scale, width=width)

    def _up(self, y: float) -> float:
        return self.height - y - self.drop


def _size_of(cutout: Cutout) -> tuple[int, int]:
    left, top, right, bottom = cutout.box
    return right - left, bottom - top
