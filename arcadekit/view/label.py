"""Text as an actor."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias
from unicodedata import normalize

from arcadekit.core.actor_drawing import last_step, trail
from arcadekit.core.actors import Actor, Color, Composite, Sight
from arcadekit.render import font
from arcadekit.render.custom_fonts import FaceGlyph, columns_of
from arcadekit.render.font import Lettering
from arcadekit.render.media import FINE, FINE_BASELINE, FINE_MARGIN, FINE_ROWS

Align: TypeAlias = Literal["left", "center", "right"]
_SHARE_LEFT_OF_X = {"left": 0.0, "center": 0.5, "right": 1.0}
_MIDDLE = 0.375
"""How far the middle of capitals and of Chinese characters is over the baseline, in font sizes."""


class Label(Composite):
    """Text. Capitals are 7 pixels high at scale 1, and the first line's are centred on y.

    It moves, fades and dies like any actor; set `text` to change it.
    """

    def __init__(
        self,
        text: object,
        x: float,
        y: float,
        *,
        scale: float = 2,
        color: Color = "white",
        align: Align = "center",
        max_width: float | None = None,
        wrap: bool = False,
        outline: bool = True,
    ) -> None:
        if isinstance(y, str):
            raise TypeError("the text comes first: label(text, x, y)")
        if wrap and not max_width:
            raise TypeError("a label that wraps needs a width: max_width=300, wrap=True")
        super().__init__(x, y, color=color, scale=scale)
        self.text = text
        self.align = align
        self.max_width = max_width
        self._wraps = wrap
        self._is_outlined = outline
        # The pixel font stands in until a view takes the label and gives it its own.
        self._lettering = Lettering()
        self._laid_out: tuple[Any, ...] = ()
        self._letters: list[Actor] = []

    @property
    def width(self) -> float:
        return self._lettering.text_width(self._shown()) * self._zoom

    def _shown(self) -> str:
        """The text in the player's language, with lines wider than `max_width` wrapped or cut."""
        text = self._lettering.language.translate(str(self.text))
        if not self.max_width:
            return text
        room = self.max_width / (self._zoom or 1)
        if self._wraps:
            return "\n".join(self._lettering.wrap(text, room))
        return "\n".join([self._lettering.shorten(line, room) for line in text.split("\n")])

    @property
    def _zoom(self) -> float:
        return self.scale[0] if isinstance(self.scale, tuple) else self.scale

    def parts(self, sight: Sight) -> Sequence[Actor]:
        self._lettering = lettering = sight.lettering or self._lettering
        text, moved = self._shown(), last_step(self)
        look = (self.color, self.alpha, self.scale, self.align, lettering)
        state = (text, self.x, self.y, moved, look)
        if state != self._laid_out:
            self._laid_out = state
            lettering = lettering._replace(is_outlined=self._is_outlined)
            self._letters = letters(
                text, self.x, self.y, self._zoom, self.color, self.align, lettering
            )
            for letter in self._letters:
                letter.alpha = self.alpha
            trail(self._letters, *moved)
        return self._letters


def use_lettering(label: Label, lettering: Lettering) -> None:
    """Measure the label in this font from now on."""
    label._lettering = lettering  # noqa: SLF001


def letters(
    text: str,
    x: float,
    y: float,
    scale: float,
    color: Color | None,
    align: Align,
    lettering: Lettering,
) -> list[Actor]:
    """An actor for each visible character. Outlines come first, so that they lie underneath."""
    face, zoom = lettering.face, lettering.zoom
    outlines, found = [], []
    density = 1 if scale * zoom <= 1.25 else 2 if scale * zoom <= 2.5 else FINE
    # Half a font pixel keeps the letters on whole screen pixels.
    y += scale % 2 / 2
    for line in normalize("NFC", text).split("\n"):
        pitch = lettering.line_height() * scale
        pen = x - round(lettering.text_width(line) * _SHARE_LEFT_OF_X[align]) * scale
        for character in line:
            step = lettering.advance(character) * scale
            if face and (ink := lettering.own_ink(character)):
                if any(ink.rows):
                    w, h = columns_of(ink) * scale, FINE_ROWS / FINE * scale
                    left = x + round((pen - x - FINE_MARGIN / FINE * scale) * zoom) / zoom
                    top = y + (FINE_BASELINE / FINE - round(face.size * _MIDDLE + 0.01)) * scale
                    box = (left + w / 2, top - scale % 2 / 2 - h / 2, w, h)
                    outlines.append(_letter(box, FaceGlyph(face, character, density, True), color))
                    found.append(_letter(box, FaceGlyph(face, character, density, False), color))
            elif not font.is_blank(character):
                middle = y + (font.CAPITAL_CENTRE - font.GLYPH_HEIGHT / 2) * scale
                box = (pen + (step - scale) / 2, middle, step + scale, font.GLYPH_HEIGHT * scale)
                found.append(_letter(box, font.Glyph(character, lettering.is_outlined), color))
            pen += step
        y -= pitch
    return outlines + found if lettering.is_outlined else found


def _letter(box: tuple[float, float, float, float], glyph: Any, color: Color | None) -> Actor:
    return Actor(*box, image=glyph, color=color)
