"""A heading and some lines on a band across the screen."""

from collections.abc import Iterator, Sequence

from arcadekit.core.actor_drawing import last_step, trail
from arcadekit.core.actors import Actor, Color, Composite, Sight
from arcadekit.render.font import Lettering
from arcadekit.view.easing import EASINGS
from arcadekit.view.label import Label
from arcadekit.view.widgets.widget import box

HEADING_HEIGHT, LINE_HEIGHT, MARGIN = 60, 24, 20
HEADING_SCALE = 4
SLIDE, SLIDE_TICKS = 80, 14
FADE_IN_TICKS, FADE_OUT_TICKS = 8, 12


class Banner(Composite):
    """The first line of `text` is the heading. With no `h`, the band is as high as the text."""

    def __init__(
        self,
        text: str,
        x: float,
        y: float,
        w: float,
        h: float = 0,
        *,
        color: Color = "yellow",
        line_color: Color = "mist",
        edge: Color | None = "gold",
    ) -> None:
        super().__init__(x, y, w, h, color=color)
        self._text, self._edge, self._line_color = text, edge, line_color
        self._is_as_high_as_text = not h
        self._set_lines(text)
        self._slid = self._last_slid = 0.0

    def _set_lines(self, shown: str) -> None:
        heading, *lines = shown.split("\n")
        self._shown = shown
        self._text_height = HEADING_HEIGHT + LINE_HEIGHT * len(lines)
        if self._is_as_high_as_text:
            self.h = self._text_height
        self._heading = Label(heading, self.x, self.y, scale=HEADING_SCALE)
        self._lines = [Label(line, self.x, self.y, color=self._line_color) for line in lines]

    def slide_in(self, ticks: int | None = None, along: Sequence[Actor] = ()) -> Iterator[None]:
        """A script for the view. With `ticks`, the banner also fades in and out, and then dies.

        The actors `along` fade and die with it.
        """
        self._slid = self._last_slid = SLIDE

        def steps() -> Iterator[None]:
            for tick in range(1, ticks or SLIDE_TICKS + 2):
                left = 1 - EASINGS["back"](tick / SLIDE_TICKS) if tick < SLIDE_TICKS else 0
                self._last_slid, self._slid = self._slid, SLIDE * left
                if ticks:
                    for actor in (self, *along):
                        actor.alpha = min(1, tick / FADE_IN_TICKS, (ticks - tick) / FADE_OUT_TICKS)
                yield None
            if ticks:
                for actor in (self, *along):
                    actor.kill()

        return steps()

    def parts(self, sight: Sight) -> Sequence[Actor]:
        lettering = sight.lettering or Lettering()
        if (shown := lettering.language.translate(self._text)) != self._shown:
            self._set_lines(shown)
        x, y, w, h = self.x, self.y, self.w, self.h
        dx, dy = last_step(self)
        parts = [box(x, y, w, h, "ink", 0.7 * self.alpha)]
        if self._edge:
            parts += [box(x, y + 1 + up, w, 2, self._edge, self.alpha) for up in (h / 2, -h / 2)]
        trail(parts, dx, dy)

        top = y + self._text_height / 2
        self._heading.color = self.color
        heading = lettering.language.translate(str(self._heading.text))
        fitting = int((w - 2 * MARGIN) // (lettering.text_width(heading) or 1))
        self._heading.scale = max(2, min(HEADING_SCALE, fitting))
        rows = [(self._heading, -1, top - HEADING_HEIGHT / 2)]
        for index, line in enumerate(self._lines):
            rows.append((line, 1, top - HEADING_HEIGHT - 5 - LINE_HEIGHT * index))
        for label, side, height in rows:
            label.x, label.y = x + side * self._slid, height
            label.alpha, label.max_width = self.alpha, w - 2 * MARGIN
            trail([label], dx + side * (self._slid - self._last_slid), dy)
            parts += label.parts(sight)
        return parts
