"""Names for keys that stay the same whatever the layout, Shift or Caps Lock."""

from typing import Any

from pyglet.window import key

# X11 key codes of the letter block, with what a US keyboard has there.
_US_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: "\\zxcvbnm,./"}
_US_SYMBOLS = {start + i: ord(c) for start, row in _US_ROWS.items() for i, c in enumerate(row)}
_SAME_KEY = {"return": "enter", "num_enter": "enter"}


def key_name(symbol: int) -> str:
    name = key.symbol_string(symbol).lower().lstrip("_")
    return _SAME_KEY.get(name, name)


def symbol_by_place(keycode: int, symbol: int) -> int:
    """On X11, the symbol that a US keyboard has on this key, so WASD is always a cross."""
    return _US_SYMBOLS.get(keycode, symbol)


def printed_labels(x_display: Any) -> dict[str, str]:
    """On X11, what the player's layout prints on the keys that it moves."""
    from pyglet.libs.x11 import xlib

    labels = {}
    for keycode, us_symbol in _US_SYMBOLS.items():
        symbol = xlib.XKeycodeToKeysym(x_display, keycode, 0)
        # Keyboards for other scripts carry the Latin letters too.
        character = chr(symbol if 0x20 < symbol <= 0xFF else us_symbol)
        labels[key_name(us_symbol)] = character.upper() if character != "ß" else character
    return labels
