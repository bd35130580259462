"""Three letters for the score table. Each change is stored at once."""

from collections.abc import Callable, Hashable
from functools import partial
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

    def body_height(self) -> int:
        return 84

    def draw_body(self, canvas: Canvas, left: int, top: int) -> None:
        canvas.text(self._caption, canvas.centre, top + 5, "lime", width=self.width - 12)
        for slot, letter in enumerate(self.cabinet.settings.initials):
            x, chosen = canvas.centre + (slot - 1) * 38, slot == self._slot
            canvas.box(x - 15, top + 30, 30, 33, "navy" if chosen else "ink")
            canvas.frame(x - 16, top + 29, 32, 35, "yellow" if chosen else "slate")
            canvas.text(letter, x, top + 46, scale=3)
            for arrow, step, y in (("▲", 1, top + 21), ("▼", -1, top + 72)):
                canvas.text(arrow, x, y, "yellow" if chosen else "slate")
                area = (x - 16, top + (12 if step > 0 else 47), 32, 35)
                canvas.spot(area, partial(self._roll, slot, step))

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
            self._set(letter)
            self._slot = (self._slot + 1) % 3

    def press(self, button: Button) -> None:
        if button in Button.UP | Button.DOWN:
            self._roll(self._slot, 1 if button is Button.UP else -1)
        elif button is Button.B or (button is Button.A and self._slot == 2):
            self.back()
        else:
            self._slot = (self._slot + (-1 if button is Button.LEFT else 1)) % 3
            self.cabinet.speaker.play("menu_move")

    def _roll(self, slot: int, step: int) -> None:
        self._slot = slot
        self._set(step_through(ALPHABET, self.cabinet.settings.initials[slot], step))

    def _set(self, letter: str) -> None:
        cabinet, old = self.cabinet, self.cabinet.settings.initials
        cabinet.settings.change("initials", old[: self._slot] + letter + old[self._slot + 1 :])
        self._sign(cabinet.settings.initials)
        cabinet.speaker.play("menu_move")
