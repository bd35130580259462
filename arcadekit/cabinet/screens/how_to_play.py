"""A game's instructions, with the bindings as they are now."""

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.settings import DEFAULT_BINDINGS, GAMEPAD, KEYBOARDS
from arcadekit.cabinet.screens.controls import control_label
from arcadekit.cabinet.screens.menu import Menu
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.pad import Button
from arcadekit.match.setup import Setup
from arcadekit.render import font

MOST_LINES = 19
WASD_ORDER = (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT, Button.A, Button.B)


class HowToPlay(Menu):
    heading = "How to play"
    width = 232

    def __init__(self, cabinet: Cabinet, setup: Setup) -> None:
        super().__init__(cabinet)
        game = setup.entry.game
        pause = f"{cabinet.platform.key_label('p')}, Esc or Start"
        self._rows = [
            (purpose if index == 0 else "", line)
            for buttons, purpose in game.controls.items()
            for index, line in enumerate(self._bindings(buttons, setup.people))
        ][: MOST_LINES - 3]
        self._rows.append(("Pause", pause))
        story = font.wrap(game.how_to_play, self.width - 20) if game.how_to_play else ()
        self._story = story[: MOST_LINES - len(self._rows)]

    def body_height(self) -> int:
        return (len(self._story) + len(self._rows)) * font.LINE_HEIGHT + 10

    def draw_body(self, canvas: Canvas, left: int, top: int) -> None:
        canvas.paragraph(self._story, left + 10, top + 5, "mist", "left")
        y = top + len(self._story) * font.LINE_HEIGHT + 2
        canvas.box(left + 6, y, self.width - 12, len(self._rows) * font.LINE_HEIGHT + 4, "ink")
        for index, (purpose, keys) in enumerate(self._rows):
            line = y + 8 + index * font.LINE_HEIGHT
            canvas.text(purpose, left + 10, line, "gold", "left", width=70)
            canvas.text(keys, left + 84, line, "white", "left", width=self.width - 92)

    def _bindings(self, buttons: Button, people: int) -> list[str]:
        first, second, pad = (self._controls(scheme, buttons) for scheme in (*KEYBOARDS, GAMEPAD))
        keys = f"P1 {first}, P2 {second}" if people > 1 else f"{first} or {second}"
        return [*font.wrap(keys, self.width - 92), f"Gamepad: {pad}"]

    def _controls(self, scheme: str, buttons: Button) -> str:
        in_order = [button for button in WASD_ORDER if button in buttons]
        bound = [self.cabinet.settings.controls(scheme, button) for button in in_order]
        defaults = [DEFAULT_BINDINGS[scheme][str(button.name)] for button in in_order]
        if scheme == GAMEPAD and bound == defaults and not buttons & (Button.A | Button.B):
            return "stick, D-pad"
        shown = bound[0] if len(bound) == 1 else [controls[0] for controls in bound if controls]
        separator = "/" if len(bound) == 1 else " "
        return separator.join(control_label(self.cabinet, scheme, control) for control in shown)
