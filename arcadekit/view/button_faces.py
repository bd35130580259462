"""Draws the buttons that the rules have made, in the view's theme."""

from collections.abc import Sequence
from functools import lru_cache

from arcadekit.core.actors import Actor, Color, Composite, Sight
from arcadekit.core.pictures import Cutout
from arcadekit.core.push_buttons import ButtonPressed, PushButton, PushButtons
from arcadekit.render.color_roles import FOR_TEXT, Roles, contrast, ink_on
from arcadekit.render.font import Lettering
from arcadekit.render.presenter import Presenter
from arcadekit.view.label import letters
from arcadekit.view.widgets.widget import box

SUNK_TICKS = 6
DISABLED_ALPHA, DISABLED_WORDS_ALPHA = 0.45, 0.8


class ButtonFaces(Composite):
    """`unit` is the scale of the words where they fit, and the thickness of a rim."""

    def __init__(
        self, buttons: PushButtons, presenter: Presenter, colors: Roles, unit: int
    ) -> None:
        super().__init__(0, 0)
        self._buttons, self._presenter, self._colors = buttons, presenter, colors
        self._unit = unit
        self._sunk_at: tuple[float, float] | None = None
        self._sunk_until = 0

    def sink(self, event: ButtonPressed) -> None:
        self._sunk_at = (event.x, event.y)
        self._sunk_until = self._presenter.now + SUNK_TICKS

    def parts(self, sight: Sight) -> Sequence[Actor]:
        selected, parts = self._buttons.selected, []
        sunk_at = self._sunk_at if sight.tick < self._sunk_until else None
        for button in self._buttons.made:
            if button.alive and button.alpha:
                parts += _face(
                    (button.x, button.y, button.w, button.h),
                    sight.lettering.language.translate(str(button.text)),
                    self._picture_of(button),
                    self._paint(button, button is selected),
                    button.alpha,
                    button.enabled,
                    sunk_at == (button.x, button.y),
                    self._unit,
                    button.text_scale or self._unit,
                    sight.lettering._replace(is_outlined=False),
                )
        return parts

    def _picture_of(self, button: PushButton) -> Cutout | None:
        return self._presenter.images.cutout(button.image) if button.image else None

    def _paint(self, button: PushButton, is_selected: bool) -> tuple[Color, Color, Color, Color]:
        """The colours of its shadow, rim, face and words."""
        colors = self._colors
        face = button.color or (colors.selection if is_selected else colors.raised)
        words = colors.text if contrast(colors.text, face) >= FOR_TEXT else ink_on(face)
        return colors.shade, colors.accent if is_selected else colors.border, face, words


@lru_cache(maxsize=256)
def _face(
    place: tuple[float, float, float, float],
    text: str,
    picture: Cutout | None,
    paint: tuple[Color, Color, Color, Color],
    alpha: float,
    is_enabled: bool,
    is_sunk: bool,
    unit: int,
    text_scale: int,
    lettering: Lettering,
) -> list[Actor]:
    """Most frames show the same buttons as the last, so their parts are made once."""
    (x, y, w, h), (shadow, rim, face, words) = place, paint
    parts = _rounded(x, y - unit, w, h, unit, shadow)
    y -= unit * is_sunk
    parts += _rounded(x, y, w, h, unit, rim)
    parts.append(box(x, y, w - 2 * unit, h - 2 * unit, face))
    w, h = w - 4 * unit, h - 4 * unit
    if picture:
        # On a wide button the words go beside the picture, and on any other below it.
        is_beside = bool(text) and w > 1.5 * h
        slot_w = h if is_beside else w
        slot_h = h - lettering.line_height() * text_scale if text and not is_beside else h
        slot = (x - (w - slot_w) / 2, y + (h - slot_h) / 2, slot_w, slot_h)
        parts.append(_fitted(picture, slot))
        if is_beside:
            x, w = x + slot_w / 2, w - slot_w
        else:
            y, h = y - slot_h / 2, h - slot_h
    for part in parts:
        part.alpha = alpha if is_enabled else alpha * DISABLED_ALPHA
    # The words of a dimmed button fade less, since they may be a price or a card's value.
    for letter in _words(text, (x, y, w, h), text_scale, words, lettering):
        letter.alpha = alpha if is_enabled else alpha * DISABLED_WORDS_ALPHA
        parts.append(letter)
    return parts


def _rounded(x: float, y: float, w: float, h: float, corner: int, color: Color) -> list[Actor]:
    return [box(x, y, w - 2 * corner, h, color), box(x, y, w, h - 2 * corner, color)]


def _fitted(picture: Cutout, slot: tuple[float, float, float, float]) -> Actor:
    left, top, right, bottom = picture.box
    x, y, w, h = slot
    room = max(0, min(w / (right - left), h / (bottom - top)))
    return Actor(x, y, image=picture, scale=int(room) or room)


def _words(
    text: str,
    slot: tuple[float, float, float, float],
    largest_scale: int,
    color: Color,
    lettering: Lettering,
) -> list[Actor]:
    """At the largest whole scale at which they fit, with no word broken."""
    x, y, w, h = slot
    pitch = lettering.line_height()
    for scale in range(largest_scale, 0, -1):
        lines = lettering.wrap(text, w / scale)
        most_lines = max(1, int(h // (pitch * scale)))
        if len(lines) <= most_lines and " ".join(lines).split() == text.split():
            break
    if len(lines) > most_lines:
        rest = " ".join(lines[most_lines - 1 :])
        lines = (*lines[: most_lines - 1], lettering.shorten(rest, w))
    y += (len(lines) - 1) * pitch * scale // 2
    return letters("\n".join(lines), x, y, scale, color, "center", lettering)
