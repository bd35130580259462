"""Typing a room's code: on a keyboard, or on keys that are drawn for a finger or a gamepad."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.input.router import MENU_KEYS
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.core.pad import Button
from arcadekit.core.text import Text, joined
from arcadekit.online.codes import ALPHABET, LENGTH, clean_code, spaced

DELETE, BACK, JOIN = range(len(ALPHABET), len(ALPHABET) + 3)
"""The numbers of the keys that follow the letters."""
KEY_COUNT = JOIN + 1
HEADING = Text("Type the room's code")
HEAD_HEIGHT, MOUSE_KEY_SIDE = 50, 26


class CodeEntry(Screen):
    def __init__(self, cabinet: Cabinet, join: Callable[[str], object]) -> None:
        self.cabinet = cabinet
        self._join = join
        self._code = ""
        self._selected = 0
        self._key_label = ""
        """What is printed on the key that has just gone down."""

    def status(self) -> str:
        return joined(": ", (HEADING, joined(" ", (spaced(self._code), _label_of(self._selected)))))

    def draw(self, canvas: Canvas) -> None:
        if self.cabinet.screens.top is not self:
            return
        columns = _columns(canvas)
        rows = ceil(KEY_COUNT / columns)
        key_height = max(canvas.finger, MOUSE_KEY_SIDE)
        key_width = min(int(canvas.width - 10) // columns, max(key_height * 5 // 4, 30))
        width, height = columns * key_width + 6, HEAD_HEIGHT + rows * key_height + 4
        left, top = canvas.centre - width // 2, int(canvas.height - height) // 2
        canvas.panel(left, top, width, height)
        canvas.text(HEADING, canvas.centre, top + 10, canvas.colors.heading, width=width - 8)
        self._draw_code(canvas, top + 20)
        for key in range(KEY_COUNT):
            row, column = divmod(key, columns)
            # The last key takes the rest of its row.
            span = columns - column if key == JOIN else 1
            x, y = left + 3 + column * key_width, top + HEAD_HEIGHT + row * key_height
            self._draw_key(canvas, key, (x, y, span * key_width, key_height))

    def control(self, device: Hashable, control: str) -> bool:
        if device != KEYBOARD:
            return False
        if control in ("backspace", "delete"):
            self._use(DELETE)
            return True
        if control == "escape":
            self._use(BACK)
            return True
        self._key_label = self.cabinet.platform.key_label(control)
        # Keys that type are letters here, whatever they are bound to.
        return control not in MENU_KEYS

    def typed(self, text: str) -> None:
        key_label, self._key_label = self._key_label, ""
        # A keyboard for another script has a Latin letter printed on each key too.
        letter = clean_code(text if text.isascii() else key_label) or ""
        if len(letter) == 1:
            self._add(letter)
            self._selected = JOIN

    def press(self, button: Button) -> None:
        if button is Button.A:
            self._use(self._selected)
        elif button is Button.B:
            self._use(DELETE if self._code else BACK)
        else:
            self._move(button)

    def _move(self, button: Button) -> None:
        step = 1 if button in Button.DOWN | Button.RIGHT else -1
        if button in Button.LEFT | Button.RIGHT:
            self._selected = (self._selected + step) % KEY_COUNT
        else:
            columns = _columns(self.cabinet.blank())
            places = ceil(KEY_COUNT / columns) * columns
            self._selected = min((self._selected + step * columns) % places, JOIN)
        self.cabinet.speaker.play("move")

    def _select(self, key: int) -> None:
        self._selected = key

    def _use(self, key: int) -> None:
        if key == BACK:
            self.cabinet.back()
        elif key == DELETE:
            self._code = self._code[:-1]
            self.cabinet.speaker.play("back")
        elif key != JOIN:
            self._add(ALPHABET[key])
        elif self._code:
            self.cabinet.speaker.play("select")
            self._join(self._code)

    def _add(self, letter: str) -> None:
        self._code = (self._code + letter)[:LENGTH]
        self.cabinet.speaker.play("move")
        if len(self._code) == LENGTH:
            self._selected = JOIN

    def _draw_code(self, canvas: Canvas, top: int) -> None:
        canvas.text("-", canvas.centre, top + 12, canvas.colors.faint)
        for slot in range(LENGTH):
            gap = 5 if slot >= LENGTH // 2 else -3
            x = canvas.centre + (slot - LENGTH // 2) * 19 + gap
            canvas.key(
                x,
                top,
                17,
                24,
                canvas.colors.sunken,
                canvas.colors.accent if slot == len(self._code) else canvas.colors.key,
            )
            canvas.text(self._code[slot : slot + 1], x + 9, top + 12, scale=2)

    def _draw_key(self, canvas: Canvas, key: int, area: Area) -> None:
        left, top, width, height = area
        is_letter, label = key < DELETE, _label_of(key)
        face = (
            canvas.colors.raised
            if is_letter
            else canvas.colors.selection_rim
            if key == JOIN and self._code
            else canvas.colors.key
        )
        is_marked = key == self._selected and not self.cabinet.input.finger_in_use
        canvas.key(
            left + 1,
            top + 1,
            width - 2,
            height - 2,
            face,
            canvas.colors.accent if is_marked else face,
        )
        canvas.text(
            label,
            left + width // 2,
            top + height // 2,
            canvas.colors.words_on(face),
            scale=2 if is_letter else 1,
            width=width - 2,
        )
        canvas.spot(area, partial(self._use, key), partial(self._select, key), label)


def _label_of(key: int) -> str:
    return (*ALPHABET, Text("Del"), Text("Back", context="a small key"), Text("Join"))[key]


def _columns(canvas: Canvas) -> int:
    most = 12 if canvas.finger and not canvas.is_upright else 7
    return max(1, min(most, int(canvas.width - 10) // max(canvas.finger, MOUSE_KEY_SIDE)))
