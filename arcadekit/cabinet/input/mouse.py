"""Playing with a mouse: buttons over the game, swipes and taps."""

from arcadekit.cabinet.input.devices import POINTER, Devices
from arcadekit.cabinet.input.swipes import Stroke, game_pixel
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.pad_icons import MENU, draw_pad_icon
from arcadekit.core.controls import DIRECTIONS, buttons_in, controls_in_mode
from arcadekit.core.game import buttons_of
from arcadekit.core.pad import Button

SWIPE_PIXELS = 12
"""How far the mouse must be dragged to swipe, in UI pixels."""
_ARROWS = {"UP": (0, -1), "RIGHT": (1, 0), "DOWN": (0, 1), "LEFT": (-1, 0)}
"""Each arrow's step from the middle of the D-pad, with y down."""


class Mouse:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._holding: str | None = None
        self._stroke: Stroke | None = None

    def reset(self) -> None:
        self._holding = self._stroke = None

    def draw(self, canvas: Canvas, session: Session) -> None:
        for name, (x, y, _) in _layout(canvas, session).items():
            held = self._devices.is_held(POINTER, name)
            draw_pad_icon(canvas, name, x, y, alpha=0.85 if held else 0.5, is_down=held)

    def point(self, action: str, x: float, y: float, canvas: Canvas, session: Session) -> bool:
        """Turn a pointer event into presses. Returns True for a click on the menu button."""
        game, devices = session.entry.game, self._devices
        if game.uses_pointer:
            may_leave = isinstance(game.uses_pointer, str) and self._holding is not None
            devices.pointer = game_pixel(canvas.safe.fit(game.size), game.size, x, y, may_leave)
        under = button_at(canvas, session, x, y)
        if action == "down":
            if under == MENU:
                return True
            if under or not session.view.gestures:
                self._hold(under or "A")
            else:
                self._stroke = Stroke(x, y, SWIPE_PIXELS * canvas.zoom)
        elif action == "move" and self._holding in _ARROWS and under in _ARROWS:
            self._hold(under)
        elif action in ("move", "up") and self._stroke:
            if way := self._stroke.swipe(x, y):
                self._hold(way)
            if action == "up" and self._stroke.is_tap:
                with session.guard():
                    place = canvas.safe.fit(game.size)
                    self._tap(session.view.tap(*game_pixel(place, game.size, x, y)))
        elif action == "other down":
            devices.press(POINTER, "B")
        elif action == "other up":
            devices.release(POINTER, "B")
        if action == "up":
            self._hold(None)
            self._stroke = None
        return False

    def _hold(self, name: str | None) -> None:
        if name != self._holding:
            if self._holding:
                self._devices.release(POINTER, self._holding)
            if name:
                self._devices.press(POINTER, name)
            self._holding = name

    def _tap(self, button: Button | None) -> None:
        self._hold(button.name if button else None)


def _layout(canvas: Canvas, session: Session) -> dict[str, tuple[int, int, int]]:
    """Each button's x and y, and how far from there a click still hits it, in UI pixels."""
    game = session.entry.game
    left, top, right, bottom = canvas.from_window(canvas.safe.fit(game.size))
    buttons = {MENU: (right - 11, top + 11, 13)}
    used = buttons_in(controls_in_mode(game.controls, session.replay.header.mode))
    if session.run.question or game.uses_pointer or used in Button.A | Button.UP:
        return buttons
    lift = 46 if used & (Button.UP | Button.DOWN) else 22
    for button in used & DIRECTIONS:
        dx, dy = _ARROWS[str(button.name)]
        buttons[str(button.name)] = (left + 46 + 27 * dx, bottom - lift + 27 * dy, 16)
    if Button.A in used:
        buttons["A"] = (right - 24, bottom - 34, 19)
    if Button.B in used:
        buttons["B"] = (right - 62, bottom - 22, 19)
    # The game's own buttons come first: they take their keys' places, or the whole pad's.
    own = buttons_of(session.run.game)
    keys = {button.key.name for button in own.usable if button.key}
    if own.selected:
        return {MENU: buttons[MENU]}
    return {name: place for name, place in buttons.items() if name not in keys}


def button_at(canvas: Canvas, session: Session, x: float, y: float) -> str | None:
    x, y = (
        (x - canvas.safe.left) / canvas.zoom,
        canvas.height - (y - canvas.safe.bottom) / canvas.zoom,
    )
    for name, (centre_x, centre_y, reach) in _layout(canvas, session).items():
        if abs(x - centre_x) <= reach and abs(y - centre_y) <= reach:
            return name
    return None
