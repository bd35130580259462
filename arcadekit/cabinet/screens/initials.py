"""Three letters for the score table, or for a challenge. Each change is stored at once."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil
from string import ascii_uppercase, digits
from unicodedata import normalize

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.input.router import MENU_KEYS
from arcadekit.cabinet.screens.menu import Item, Menu, step_through
from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.core.actors import Color
from arcadekit.core.pad import Button
from arcadekit.core.text import Text

SLOTS = 3
LETTERS = tuple(ascii_uppercase + digits)
"""These can be typed. Space cannot: it is the fire button, which someone may still be pressing."""
BLANK = " "
NARROWEST_LAST_KEYS = 3
"""Delete and Done together take at least this many keys' width."""


class Initials(Menu):
    """`sign` gets the initials after each change. `then` is called on Done, but not on Back."""

    heading = Text("Your initials")
    width = 190
    hint_lines = 1

    def __init__(
        self,
        cabinet: Cabinet,
        caption: str,
        sign: Callable[[str], object] | None,
        then: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(cabinet)
        self._caption = caption
        self._sign = sign
        self._then = then
        self._slot = 0
        self._is_untouched = True
        self._key_label = ""
        """What is printed on the key that has just gone down."""

    @property
    def _initials(self) -> str:
        return self.cabinet.settings.initials

    def items(self) -> list[Item]:
        return [Item(Text("Done"), self._finish, hint=Text("Type, or use the arrows"))]

    def draw(self, canvas: Canvas) -> None:
        if canvas.style.has_letter_keys:
            self._draw_keyboard(canvas)
        else:
            super().draw(canvas)

    def body_height(self, width: int) -> int:
        return 84

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        canvas.text(self._caption, canvas.centre, top + 5, canvas.colors.good, width=width - 12)
        for slot, letter in enumerate(self._initials):
            x, chosen = canvas.centre + (slot - 1) * 38, slot == self._slot
            canvas.box(
                x - 15,
                top + 30,
                30,
                33,
                canvas.colors.selection if chosen else canvas.colors.sunken,
            )
            canvas.frame(
                x - 16, top + 29, 32, 35, canvas.colors.accent if chosen else canvas.colors.border
            )
            canvas.text(letter, x, top + 46, scale=3)
            for arrow, step, y in (("▲", 1, top + 21), ("▼", -1, top + 72)):
                canvas.text(arrow, x, y, canvas.colors.accent if chosen else canvas.colors.border)
                area = (x - 16, top + (12 if step > 0 else 47), 32, 35)
                canvas.spot(area, partial(self._roll, slot, step))

    def _draw_keyboard(self, canvas: Canvas) -> None:
        """The three slots, over a key for each letter."""
        finger, upright = canvas.finger, canvas.is_upright
        across = int(canvas.width - 10)
        columns = max(NARROWEST_LAST_KEYS, min(across // finger, 7 if upright else 13))
        rows = ceil((len(LETTERS) + NARROWEST_LAST_KEYS) / columns)
        slot_side = max(finger, 34 if upright else 28)
        head = slot_side + (50 if upright else 8)
        key_width = min(across // columns, finger * 5 // 4)
        key_height = max(finger, min(key_width, int(canvas.height - head - 8) // rows))
        width, height = columns * key_width + 6, head + rows * key_height + 4
        left, top = canvas.centre - width // 2, int(canvas.height - height) // 2
        canvas.panel(left, top, width, height)
        self._draw_head(canvas, (left, top, width, head), slot_side)

        def keys(row: int, column: int, count: int = 1) -> Area:
            x, y = left + 3 + column * key_width, top + head + row * key_height
            return x, y, count * key_width, key_height

        for index, letter in enumerate(LETTERS):
            area = keys(*divmod(index, columns))
            _draw_key(
                canvas, area, letter, partial(self._enter, letter), canvas.colors.raised, scale=2
            )
        first_free = max(0, len(LETTERS) - (rows - 1) * columns)
        done_from = (first_free + columns) // 2
        delete_area = keys(rows - 1, first_free, done_from - first_free)
        done_area = keys(rows - 1, done_from, columns - done_from)
        _draw_key(canvas, delete_area, Text("Del"), self._delete, canvas.colors.key)
        _draw_key(canvas, done_area, Text("Done"), self._finish, canvas.colors.selection_rim)

    def _draw_head(self, canvas: Canvas, area: Area, slot_side: int) -> None:
        """The words are above the slots on an upright screen, and else beside them."""
        left, top, width, height = area
        if canvas.is_upright:
            words_x, slots_x, room = canvas.centre, canvas.centre, width - 12
            heading_scale, caption_y = 2, top + 34
        else:
            words_x, slots_x, room = left + width // 4, left + width * 3 // 4, width // 2 - 12
            heading_scale, caption_y = 1, top + 26
        canvas.text(
            self.heading, words_x, top + 14, canvas.colors.heading, scale=heading_scale, width=room
        )
        canvas.text(self._caption, words_x, caption_y, canvas.colors.good, width=room)
        for slot, letter in enumerate(self._initials):
            x, y = slots_x + (slot - 1) * (slot_side + 4), top + height - slot_side - 4
            box = (x - slot_side // 2, y, slot_side, slot_side)
            face, rim = (
                (canvas.colors.selection, canvas.colors.accent)
                if slot == self._slot
                else (canvas.colors.sunken, canvas.colors.border)
            )
            canvas.key(*box, face, rim)
            canvas.text(letter, x, y + slot_side // 2, scale=3)
            canvas.spot(box, partial(self._move_to, slot), name=f"Letter {slot + 1}")

    def control(self, device: Hashable, control: str) -> bool:
        if device != KEYBOARD:
            return False
        if control in ("backspace", "delete"):
            self._delete()
            return True
        if control == "enter":
            self._finish()
            return True
        self._key_label = self.cabinet.platform.key_label(control)
        # Keys that type are letters here, whatever they are bound to.
        return control not in MENU_KEYS

    def typed(self, text: str) -> None:
        key_label, self._key_label = self._key_label, ""
        # Taking "é" apart leaves its "e" first.
        letter = normalize("NFKD", text)[:1].upper()
        if letter not in LETTERS and (key_label.isalpha() or not text.isascii()):
            # A keyboard for another script has a Latin letter printed on each key too.
            letter = key_label
        if letter in LETTERS:
            self._enter(letter)

    def press(self, button: Button) -> None:
        if button in Button.UP | Button.DOWN:
            self._roll(self._slot, 1 if button is Button.UP else -1)
        elif button is Button.B:
            self.back()
        elif button is Button.A and self._slot == SLOTS - 1:
            self._finish()
        else:
            self._move_to((self._slot + (-1 if button is Button.LEFT else 1)) % SLOTS)
            self.cabinet.speaker.play("move")

    def _finish(self) -> None:
        self.back()
        if self._then:
            self._then()

    def _move_to(self, slot: int) -> None:
        self._slot = slot
        self._is_untouched = False

    def _enter(self, letter: str) -> None:
        if self._is_untouched:
            # Typing replaces the old initials, or someone with two would inherit a third.
            self._store(letter.ljust(SLOTS))
        else:
            self._put(letter)
        self._move_to((self._slot + 1) % SLOTS)

    def _delete(self) -> None:
        """Blank the letter before the cursor. From the first slot, that is the last letter."""
        after = self._slot or len(self._initials.rstrip())
        self._move_to(max(0, after - 1))
        self._put(BLANK)

    def _roll(self, slot: int, step: int) -> None:
        self._move_to(slot)
        self._put(step_through((*LETTERS, BLANK), self._initials[slot], step))

    def _put(self, letter: str) -> None:
        self._store(self._initials[: self._slot] + letter + self._initials[self._slot + 1 :])

    def _store(self, initials: str) -> None:
        self.cabinet.settings.change("initials", initials)
        if self._sign:
            self._sign(initials)
        self.cabinet.speaker.play("move")


def _draw_key(
    canvas: Canvas,
    area: Area,
    label: str,
    press: Callable[[], object],
    color: Color,
    scale: int = 1,
) -> None:
    left, top, width, height = area
    canvas.key(left + 1, top + 1, width - 2, height - 2, color, color)
    canvas.text(
        label,
        left + width // 2,
        top + height // 2,
        canvas.colors.words_on(color),
        scale=scale,
        width=width - 2,
    )
    canvas.spot(area, press, name=label)
