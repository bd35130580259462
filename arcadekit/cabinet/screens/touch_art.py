"""How the touch controls look. They are made of boxes and discs, so they come in any size."""

from typing import NamedTuple

from arcadekit.cabinet.input.touch import Touch
from arcadekit.cabinet.input.touch_controls import AIM, ARROWS, COLORS, DPAD, SLIDER, STICK
from arcadekit.cabinet.ui.canvas import Canvas, Spot
from arcadekit.core.actors import Color
from arcadekit.render.color_roles import BLACK, WHITE, mix
from arcadekit.render.drawing import Rect

OPACITY_OVER_GAME = 0.3
_SHADES = {
    "red": ("wine", "coral"), "blue": ("navy", "sky"), "green": ("forest", "lime"),
    "orange": ("rust", "gold"), "purple": ("dusk", "magenta"), "teal": ("pine", "cyan"),
    "slate": ("dusk", "gray"),
}  # fmt: skip
_STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


class _Paint(NamedTuple):
    """The colours of a round button."""

    shadow: Color
    face: Color
    rim: Color


def draw_touch_controls(canvas: Canvas, touch: Touch) -> None:
    with canvas.faded(OPACITY_OVER_GAME if touch.layout.covers_game else 1):
        for name, area in touch.layout.places.items():
            # The spot does nothing. It tells tests where the control is.
            canvas.spots.append(Spot(area, lambda: None, None, name))
            _control(canvas, touch, name, area)


def _control(canvas: Canvas, touch: Touch, name: str, area: Rect) -> None:
    left, top, right, bottom = canvas.from_window(area)
    x, y = (left + right) // 2, (top + bottom) // 2
    side = (bottom - top) // 2 * 2
    if name in (STICK, AIM):
        _stick(canvas, x, y, side, touch.leans.get(name), _paint_for(canvas, name))
    elif name == SLIDER:
        _slider(canvas, left, right, y, side, touch.slider_share)
    elif name == DPAD:
        arm = side // 6 * 2
        canvas.box(x - arm // 2, y - arm // 2, arm, arm, canvas.colors.raised)
        for way, (dx, dy) in _STEPS.items():
            _arrow(canvas, way, x + dx * arm, y + dy * arm, arm, way in touch.held)
    elif name in ARROWS:
        _arrow(canvas, name, x, y, side - 4, name in touch.held)
    else:
        paint = _paint_for(canvas, name)
        middle = _cap(canvas, x, y, side - 2, paint, name in touch.held)
        color = canvas.colors.words_on(paint.face)
        _word(canvas, dict(touch.controls.captions)[name], x, middle, side - 6, color)


def _paint_for(canvas: Canvas, name: str) -> _Paint:
    """With a theme, the main button has the accent. With none, each has a colour of its own."""
    colors = canvas.colors
    if colors.is_themed:
        face = colors.fill if name in ("A", AIM) else colors.key
        return _Paint(mix(face, BLACK, 0.4), face, mix(face, WHITE, 0.35))
    color = {**COLORS, AIM: "orange", STICK: "slate"}[name]
    dark, light = _SHADES[color]
    return _Paint(dark, color, light)


def _cap(canvas: Canvas, x: float, y: float, side: int, paint: _Paint, is_down: bool) -> float:
    """Draw a round button, which sinks when it is down. Returns the y of its face."""
    dark, face, light = paint
    canvas.disc(x, y + 1, side - 2, dark)
    y += 1 if is_down else -1
    canvas.disc(x, y, side - 2, "white" if is_down else light)
    canvas.disc(x, y + 0.5 * (not is_down), side - 4, light if is_down else face)
    return y


def _word(canvas: Canvas, word: str, x: int, y: float, room: int, color: Color) -> None:
    """Write a caption in one or two lines, at the largest sharp size that fits."""
    word = canvas.font.language.render(word)
    zoom = max(1, int(canvas.zoom))
    for pixels in range(zoom, zoom // 3, -1):
        scale = pixels / zoom
        lines = canvas.font.wrap(word, room / scale)
        if len(lines) <= 2 and " ".join(lines) == word:
            break
    pitch = 10 * scale
    for index, line in enumerate(lines[:2]):
        middle = y + (index - (len(lines) > 1) / 2) * pitch
        canvas.text(line, x, middle, color, scale=scale)


def _arrow(canvas: Canvas, way: str, x: int, y: int, side: int, is_down: bool) -> None:
    left, top = x - side // 2, y - side // 2
    canvas.key(left, top + 2, side, side - 2, canvas.colors.raised, canvas.colors.raised)
    top += 2 * is_down
    colors = canvas.colors
    face, rim = (colors.selection_rim, colors.hint) if is_down else (colors.key, colors.highlight)
    canvas.key(left, top, side, side - 2, face, rim)
    canvas.text(ARROWS[way], x, top + side // 2 - 1, colors.words_on(face), scale=1 + (side >= 24))


def _stick(
    canvas: Canvas, x: int, y: int, side: int, lean: tuple[float, float] | None, paint: _Paint
) -> None:
    canvas.disc(x, y, side - 2, canvas.colors.raised)
    canvas.disc(x, y, side - 6, canvas.colors.panel)
    reach = side // 2 - 9
    for way, (dx, dy) in _STEPS.items():
        canvas.text(ARROWS[way], x + dx * reach, y + dy * reach, canvas.colors.faint)
    dx, dy = (round(axis * side / 4) for axis in lean or (0, 0))
    _cap(canvas, x + dx, y - dy, side // 4 * 2 - 2, paint, lean is not None)


def _slider(canvas: Canvas, left: int, right: int, y: int, side: int, share: float) -> None:
    height = side - 8
    canvas.key(
        left, y - height // 2, right - left, height, canvas.colors.panel, canvas.colors.raised
    )
    canvas.box(left + 16, y - 1, right - left - 32, 2, canvas.colors.border)
    canvas.text("◀", left + 8, y, canvas.colors.faint)
    canvas.text("▶", right - 8, y, canvas.colors.faint)
    width = side // 4 * 2
    x = left + round(share * (right - left - width))
    canvas.key(x, y - side // 2 + 3, width, side - 4, canvas.colors.raised, canvas.colors.raised)
    canvas.key(x, y - side // 2 + 1, width, side - 4, canvas.colors.key, canvas.colors.muted)
    for step in (-3, 0, 3):
        canvas.box(x + width // 2 + step, y - side // 5, 1, side // 5 * 2 - 2, canvas.colors.muted)
