"""Three letters for the score table. Each change is stored at once."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil
from string import ascii_uppercase, digits
from unicodedata import normalize

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.input.router import MENU_KEYS
from arcadekit.cabinet.screens.menu import Item, Menu, step_through
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.pad import Button

ALPHABET = ascii_uppercase + digits + " "
# Space is the fire button, and someone may still be pressing it.
_TYPED = frozenset(ALPHABET.strip())


class Initials(Menu):
    heading = "Your initials"
    width = 190
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, sign: Callable[[str], None], caption: str) -> None:
        super().__init__(cabinet)
        self._sign, self._caption = sign, caption
        self._slot = 0
        self._printed = ""
        """What the keyboard shows on the key that has just gone down."""

    def items(self) -> list[Item]:
        return [Item("Done", self.back, hint="Type, or use the arrows")]

    def draw(self, canvas: Canvas) -> None:
        if canvas.style.has_letter_keys:
            self._draw_keyboard(canvas)
        else:
            super().draw(canvas)

    def body_height(self, width: int) -> int:
        return 84

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        canvas.text(self._caption, canvas.centre, top + 5, "lime", width=width - 12)
        for slot, letter in enumerate(self.cabinet.settings.initials):
            x, chosen = canvas.centre + (slot - 1) * 38, slot == self._slot
            canvas.box(x - 15, top + 30, 30, 33, "navy" if chosen else "ink")
            canvas.frame(x - 16, top + 29, 32, 35, "yellow" if chosen else "slate")
            canvas.text(letter, x, top + 46, scale=3)
            for arrow, step, y in (("▲", 1, top + 21), ("▼", -1, top + 72)):
                canvas.text(arrow, x, y, "yellow" if chosen else "slate")
                area = (x - 16, top + (12 if step > 0 else 47), 32, 35)
                canvas.spot(area, partial(self._roll, slot, step))

    def _draw_keyboard(self, canvas: Canvas) -> None:
        """Three slots over a key for each letter."""
        finger, upright = canvas.finger, canvas.is_upright
        columns = max(1, min(int(canvas.width - 10) // finger, 7 if upright else 13))
        side = min(int(canvas.width - 10) // columns, finger * 5 // 4)
        rows, slot_side = ceil((len(ALPHABET) + 2) / columns), max(finger, 34 if upright else 28)
        head = slot_side + (50 if upright else 8)
        tall = max(finger, min(side, int(canvas.height - head - 8) // rows))
        width, height = columns * side + 6, head + rows * tall + 4
        left, top = canvas.centre - width // 2, int(canvas.height - height) // 2
        canvas.panel(left, top, width, height)
        x, room = (canvas.centre, width - 12) if upright else (left + width // 4, width // 2 - 12)
        canvas.text(self.heading, x, top + 14, "gold", scale=1 + upright, width=room)
        canvas.text(self._caption, x, top + (34 if upright else 26), "lime", width=room)
        middle = canvas.centre if upright else left + width * 3 // 4
        for slot, letter in enumerate(self.cabinet.settings.initials):
            x, y = middle + (slot - 1) * (slot_side + 4), top + head - slot_side - 4
            area = (x - slot_side // 2, y, slot_side, slot_side)
            canvas.key(*area, *(("navy", "yellow") if slot == self._slot else ("ink", "slate")))
            canvas.text(letter, x, y + slot_side // 2, scale=3)
            canvas.spot(area, partial(setattr, self, "_slot", slot), name=f"Letter {slot + 1}")
        for index, letter in enumerate([*ALPHABET, "Done"]):
            row, column = divmod(index, columns)
            is_done = letter == "Done"
            if is_done and row < rows - 1:
                row, column = row + 1, 0
            x, y = left + 3 + column * side, top + head + row * tall
            wide = side * (columns - column if is_done else 1)
            color = "blue" if is_done else "dusk"
            canvas.key(x + 1, y + 1, wide - 2, tall - 2, color, color)
            canvas.text(letter.strip() or "_", x + wide // 2, y + tall // 2, scale=2 - is_done)
            action = self.back if is_done else partial(self._enter, letter)
            canvas.spot((x, y, wide, tall), action, name=letter)

    def control(self, device: Hashable, control: str) -> bool:
        if device == KEYBOARD and control == "backspace":
            self._slot = max(0, self._slot - 1)
            return True
        if device == KEYBOARD and control == "enter":
            self.back()
            return True
        if device == KEYBOARD:
            self._printed = self.cabinet.platform.key_label(control)
        # Keys that type are letters here, whatever they are bound to.
        return device == KEYBOARD and control not in MENU_KEYS

    def typed(self, text: str) -> None:
        letter, printed, self._printed = normalize("NFKD", text)[:1].upper(), self._printed, ""
        if letter not in _TYPED and (printed.isalpha() or not text.isascii()):
            # Keyboards for other scripts show a Latin letter too.
            letter = printed
        if letter in _TYPED:
            self._enter(letter)

    def press(self, button: Button) -> None:
        if button in Button.UP | Button.DOWN:
            self._roll(self._slot, 1 if button is Button.UP else -1)
        elif button is Button.B or (button is Button.A and self._slot == 2):
            self.back()
        else:
            self._slot = (self._slot + (-1 if button is Button.LEFT else 1)) % 3
            self.cabinet.speaker.play("menu_move")

    def _enter(self, letter: str) -> None:
        self._set(letter)
        self._slot = (self._slot + 1) % 3

    def _roll(self, slot: int, step: int) -> None:
        self._slot = slot
        self._set(step_through(ALPHABET, self.cabinet.settings.initials[slot], step))

    def _set(self, letter: str) -> None:
        cabinet, old = self.cabinet, self.cabinet.settings.initials
        cabinet.settings.change("initials", old[: self._slot] + letter + old[self._slot + 1 :])
        self._sign(cabinet.settings.initials)
        cabinet.speaker.play("menu_move")
