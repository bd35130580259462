"""How the touch controls look. They are made of boxes and discs, so they come in any size."""

from arcadekit.cabinet.input.touch import Touch
from arcadekit.cabinet.input.touch_controls import AIM, ARROWS, COLORS, DPAD, SLIDER, STICK
from arcadekit.cabinet.ui.canvas import Canvas, Spot
from arcadekit.render.drawing import Rect

OPACITY_OVER_GAME = 0.3
_SHADES = {
    "red": ("wine", "coral"), "blue": ("navy", "sky"), "green": ("forest", "lime"),
    "orange": ("rust", "gold"), "purple": ("dusk", "magenta"), "teal": ("pine", "cyan"),
    "slate": ("dusk", "gray"),
}  # fmt: skip
_STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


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
        _stick(canvas, x, y, side, touch.leans.get(name), "orange" if name == AIM else "slate")
    elif name == SLIDER:
        _slider(canvas, left, right, y, side, touch.slider_share)
    elif name == DPAD:
        arm = side // 6 * 2
        canvas.box(x - arm // 2, y - arm // 2, arm, arm, "dusk")
        for way, (dx, dy) in _STEPS.items():
            _arrow(canvas, way, x + dx * arm, y + dy * arm, arm, way in touch.held)
    elif name in ARROWS:
        _arrow(canvas, name, x, y, side - 4, name in touch.held)
    else:
        middle = _cap(canvas, x, y, side - 2, COLORS[name], name in touch.held)
        _word(canvas, dict(touch.controls.captions)[name], x, middle, side - 6)


def _cap(canvas: Canvas, x: float, y: float, side: int, color: str, is_down: bool) -> float:
    """Draw a round button, which sinks when it is down. Returns the y of its face."""
    dark, light = _SHADES[color]
    canvas.disc(x, y + 1, side - 2, dark)
    y += 1 if is_down else -1
    canvas.disc(x, y, side - 2, "white" if is_down else light)
    canvas.disc(x, y + 0.5 * (not is_down), side - 4, light if is_down else color)
    return y


def _word(canvas: Canvas, word: str, x: int, y: float, room: int) -> None:
    """Write a caption in one or two lines, at the largest sharp size that fits."""
    zoom = max(1, int(canvas.zoom))
    for pixels in range(zoom, zoom // 3, -1):
        scale = pixels / zoom
        lines = canvas.font.wrap(word, room / scale)
        if len(lines) <= 2 and " ".join(lines) == word:
            break
    pitch = 10 * scale
    for index, line in enumerate(lines[:2]):
        middle = y + (index - (len(lines) > 1) / 2) * pitch
        canvas.text(line, x, middle, scale=scale)


def _arrow(canvas: Canvas, way: str, x: int, y: int, side: int, is_down: bool) -> None:
    left, top = x - side // 2, y - side // 2
    canvas.key(left, top + 2, side, side - 2, "dusk", "dusk")
    top += 2 * is_down
    canvas.key(left, top, side, side - 2, *(("teal", "cyan") if is_down else ("slate", "gray")))
    canvas.text(ARROWS[way], x, top + side // 2 - 1, scale=1 + (side >= 24))


def _stick(
    canvas: Canvas, x: int, y: int, side: int, lean: tuple[float, float] | None, color: str
) -> None:
    canvas.disc(x, y, side - 2, "dusk")
    canvas.disc(x, y, side - 6, "night")
    reach = side // 2 - 9
    for way, (dx, dy) in _STEPS.items():
        canvas.text(ARROWS[way], x + dx * reach, y + dy * reach, "gray")
    dx, dy = (round(axis * side / 4) for axis in lean or (0, 0))
    _cap(canvas, x + dx, y - dy, side // 4 * 2 - 2, color, lean is not None)


def _slider(canvas: Canvas, left: int, right: int, y: int, side: int, share: float) -> None:
    height = side - 8
    canvas.key(left, y - height // 2, right - left, height, "night", "dusk")
    canvas.box(left + 16, y - 1, right - left - 32, 2, "slate")
    canvas.text("◀", left + 8, y, "gray")
    canvas.text("▶", right - 8, y, "gray")
    width = side // 4 * 2
    x = left + round(share * (right - left - width))
    canvas.key(x, y - side // 2 + 3, width, side - 4, "dusk", "dusk")
    canvas.key(x, y - side // 2 + 1, width, side - 4, "slate", "silver")
    for step in (-3, 0, 3):
        canvas.box(x + width // 2 + step, y - side // 5, 1, side // 5 * 2 - 2, "silver")
