"""Names for keys that stay the same whatever the layout, Shift or Caps Lock.

A key is named by what a US keyboard has in its place, so that WASD is always a cross.
"""

import ctypes
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from pyglet.window import key

# By X11 key code, which is a PC's scan code plus 8.
_US_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: "\\zxcvbnm,./"}
_US_SYMBOLS = {start + i: ord(c) for start, row in _US_ROWS.items() for i, c in enumerate(row)}
# By macOS key code. A space stands for a key that types no character.
_US_MAC = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"
_SAME_KEY = {"return": "enter", "num_enter": "enter"}
_SCAN_CODE_TO_KEY, _KEY_TO_CHARACTER = 1, 2


def key_name(symbol: int) -> str:
    name = key.symbol_string(symbol).lower().lstrip("_")
    return _SAME_KEY.get(name, name)


def symbol_by_place(keycode: int, symbol: int) -> int:
    """On X11, the symbol that a US keyboard has on this key."""
    return _US_SYMBOLS.get(keycode, symbol)


class Layout:
    """What the player's keyboard has printed on its keys."""

    def __init__(self) -> None:
        self._labels: dict[str, str] = {}

    def label(self, name: str) -> str:
        return self._labels.get(name) or name.replace("_", " ").capitalize()

    def read(self, window: Any) -> None:
        """Ask the system. On Windows and macOS, also have pyglet give symbols by place."""
        system: str = sys.platform
        if system == "darwin":
            places = {code: ord(c) for code, c in enumerate(_US_MAC) if c != " "}
            import_module("pyglet.libs.darwin.quartzkey").keymap.update(places)
        elif system == "win32":
            convert = ctypes.windll.user32.MapVirtualKeyW  # type: ignore[attr-defined,unused-ignore]
            keys = {code: convert(code - 8, _SCAN_CODE_TO_KEY) for code in _US_SYMBOLS}
            places = {keys[code]: symbol for code, symbol in _US_SYMBOLS.items() if keys[code]}
            import_module("pyglet.libs.win32.winkey").keymap.update(places)
            # The top bit marks a dead key.
            self._read_labels(lambda code: convert(keys[code], _KEY_TO_CHARACTER) & 0xFFFF)
        else:
            from pyglet.libs.x11 import xlib

            display = window._x_display  # noqa: SLF001
            self._read_labels(lambda code: xlib.XKeycodeToKeysym(display, code, 0))

    def learn(self, name: str, text: str) -> None:
        """Note the text that a key typed. macOS has no other way to find a key's label."""
        if text.isascii() and text.isalpha() and name in map(key_name, _US_SYMBOLS.values()):
            self._labels[name] = text.upper()

    def _read_labels(self, character_at: Callable[[int], int]) -> None:
        latin = {code: c for code in _US_SYMBOLS if 0x20 < (c := character_at(code)) <= 0xFF}
        # Keyboards for other scripts also have the US letters printed on them, so use those.
        if sum(chr(c).isalpha() for c in latin.values()) < 20:
            latin = {}
        for code, us_symbol in _US_SYMBOLS.items():
            character = chr(latin.get(code, us_symbol))
            self._labels[key_name(us_symbol)] = (
                character if character in "ßµ" else character.upper()
            )
