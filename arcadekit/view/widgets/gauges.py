"""Amounts as pictures: a bar, a row of notches and a row of icons."""

from collections.abc import Callable, Sequence
from math import ceil

from arcadekit.core.actors import Actor, Color, Picture
from arcadekit.core.maths import clamp
from arcadekit.view.widgets.widget import Widget, box

RIM = 2
NOTCH_GAP = 4
FADED = 0.15


class Gauge(Widget[float]):
    """A w by h bar that fills from the left as `read` goes from 0 to 1."""

    def __init__(
        self,
        read: Callable[[], float | None],
        x: float,
        y: float,
        w: float = 100,
        h: float = 8,
        *,
        color: Color = "lime",
        track: Color | None = None,
    ) -> None:
        """With a `track` colour it is a plain bar on that. Without, it is outlined and glossy."""
        super().__init__(read, x, y, w, h)
        self.color = color
        self._track = track

    def _lay_out(self, share: float) -> list[Actor]:
        x, y, w, h = self.x, self.y, self.w, self.h
        # Up to the next two pixels, so that the last drop still shows.
        filled = min(2 * ceil(round(w * clamp(share, 0, 1) / 2, 6)), w)
        middle = x - w / 2 + filled / 2
        rim = box(x, y, w + 2 * RIM, h + 2 * RIM, self._track or "ink")
        fill = box(middle, y, filled, h, self.color)
        if self._track:
            return [rim, fill]
        gloss = box(middle, y + h / 2 - 1, filled, 2, "white", 0.4)
        return [rim, box(x, y, w, h, "dusk"), fill, gloss]


class Meter(Widget[float]):
    """Notches that light up from the left as `read` goes from 0 to 1, in `colors` by turn."""

    def __init__(
        self,
        read: Callable[[], float | None],
        x: float,
        y: float,
        w: float = 120,
        h: float = 14,
        *,
        colors: Sequence[Color] = ("green", "lime"),
        notches: int = 10,
    ) -> None:
        super().__init__(read, x, y, w, h)
        self._colors = (colors,) if isinstance(colors, str) else colors
        self._notches = notches

    def _lay_out(self, share: float) -> list[Actor]:
        pitch = self.w / self._notches
        width = max(pitch - NOTCH_GAP, pitch / 2)
        parts = []
        for index in range(self._notches):
            x = self.x - self.w / 2 + (index + 0.5) * pitch
            if index + 1 <= round(share * self._notches, 6):
                color = self._colors[index * len(self._colors) // self._notches]
                parts.append(box(x, self.y, width, self.h, color))
            else:
                parts.append(box(x, self.y, width, 2 * ceil(self.h / 5), "slate"))
        return parts


class IconRow(Widget[int]):
    """As many icons as `read` says, the first at (x, y) and each next one `pitch` to the right.

    Up to `slots`, a missing one is shown as the `empty` image, or else faded.
    """

    def __init__(
        self,
        read: Callable[[], int | None],
        x: float,
        y: float,
        image: Picture = "heart",
        *,
        pitch: float = 22,
        slots: int = 0,
        empty: Picture | None = None,
        scale: float = 1,
    ) -> None:
        super().__init__(read, x, y)
        self.image, self.scale = image, scale
        self._pitch, self._slots, self._empty = pitch, slots, empty

    def _lay_out(self, count: int) -> list[Actor]:
        icons = []
        for index in range(max(ceil(count), self._slots)):
            icon = Actor(self.x + index * self._pitch, self.y, color=self.color, scale=self.scale)
            icon.image = self.image if index < count else self._empty or self.image
            icon.alpha = 1 if index < count or self._empty else FADED
            icons.append(icon)
        return icons
