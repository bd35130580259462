"""Text as an actor."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from arcadekit.core.actors import Actor, Color, Composite, Sight
from arcadekit.core.showing import last_step, trail
from arcadekit.render import font

Align: TypeAlias = Literal["left", "center", "right"]
_SHARE_LEFT_OF_X = {"left": 0.0, "center": 0.5, "right": 1.0}


class Label(Composite):
    """Outlined pixel text. Capitals are 7 pixels high at scale 1, and the first line's are
    centred on y. It moves, fades and dies like any actor; set `text` to change it."""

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
    ) -> None:
        if isinstance(y, str):
            raise TypeError("the text comes first: label(text, x, y)")
        super().__init__(x, y, color=color, scale=scale)
        self.text = text
        self.align = align
        self.max_width = max_width
        self._laid_out: tuple[Any, ...] = ()
        self._letters: list[Actor] = []

    @property
    def width(self) -> float:
        return font.text_width(self._shown()) * self._zoom

    def _shown(self) -> str:
        """The text, cut with an ellipsis if it is wider than `max_width`."""
        text = str(self.text)
        return font.shorten(text, self.max_width / (self._zoom or 1)) if self.max_width else text

    @property
    def _zoom(self) -> float:
        return self.scale[0] if isinstance(self.scale, tuple) else self.scale

    def parts(self, sight: Sight) -> Sequence[Actor]:
        text = self._shown()
        moved = last_step(self)
        state = (text, self.x, self.y, moved, self.color, self.alpha, self.scale, self.align)
        if state != self._laid_out:
            self._laid_out = state
            self._letters = letters(text, self.x, self.y, self._zoom, self.color, self.align)
            for letter in self._letters:
                letter.alpha = self.alpha
            trail(self._letters, *moved)
        return self._letters


def letters(
    text: str, x: float, y: float, scale: float, color: Color | None, align: Align
) -> list[Actor]:
    """An actor for each visible character."""
    found = []
    height = font.GLYPH_HEIGHT * scale
    # Half a font pixel keeps the letters on whole screen pixels.
    y += (font.CAPITAL_CENTRE - font.GLYPH_HEIGHT / 2) * scale + scale % 2 / 2
    for line in text.split("\n"):
        pen = x - round(font.text_width(line) * _SHARE_LEFT_OF_X[align]) * scale
        for character in line:
            step = font.advance(character) * scale
            if character != " ":
                letter = Actor(pen + (step - scale) / 2, y, step + scale, height, color=color)
                letter.image = font.Glyph(character)  # type: ignore[assignment]
                found.append(letter)
            pen += step
        y -= font.LINE_HEIGHT * scale
    return found
