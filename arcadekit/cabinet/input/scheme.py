"""Which controls a game gets on a touch screen, going by its `controls`."""

import re
from typing import NamedTuple

from arcadekit.cabinet.input.labels import is_chord
from arcadekit.core.controls import DIRECTIONS, Stick, buttons_in, purpose_of
from arcadekit.core.game import Game
from arcadekit.core.pad import Button

STICK, DPAD, SLIDER, AIM = "stick", "D-pad", "slider", "aim"
ARROWS = {"UP": "▲", "DOWN": "▼", "LEFT": "◀", "RIGHT": "▶"}
COLORS = {"A": "red", "B": "blue", "X": "green", "Y": "orange", "L": "purple", "R": "teal"}
_SIDEWAYS, _UPRIGHT = Button.LEFT | Button.RIGHT, Button.UP | Button.DOWN


class Scheme(NamedTuple):
    left: tuple[str, ...]
    """For the left thumb: STICK, DPAD, SLIDER, or the names of one or two directions."""
    right: tuple[str, ...]
    """The names of the right thumb's buttons, the nearest first."""
    aims: bool
    words: tuple[tuple[str, str], ...]
    """What is written on each button."""


def scheme_of(game: type[Game], gestures: bool) -> Scheme:
    controls, aims = game.controls, Stick.AIM in game.controls
    entries = sorted((key for key in controls if isinstance(key, Button)), key=len)
    used = buttons_in(controls)
    if used in Button.A | Button.UP and not aims and (len(entries) < 2 or gestures):
        return Scheme((), (), False, ())
    # A direction that only does what a button does needs no place of its own.
    own = [key for key in entries if key in DIRECTIONS or is_chord(controls, key)]
    ways = Button(sum({way for key in own for way in key & DIRECTIONS}))
    words = {}
    for button in used & ~DIRECTIONS:
        key = next((key for key in entries if button in key and not is_chord(controls, key)), None)
        purpose = re.sub(r"\(.*", "", purpose_of(controls[key])).strip() if key else ""
        words[str(button.name)] = purpose or str(button.name)
    left, right = tuple(str(way.name) for way in ways), tuple(words)
    if ways == _SIDEWAYS and game.uses_pointer and not isinstance(game.uses_pointer, str):
        left = (SLIDER,)
    elif ways == _SIDEWAYS and Button.LEFT in controls and Button.RIGHT in controls and not aims:
        left, right = ("LEFT",), ("RIGHT", *right)
    elif ways & _SIDEWAYS and ways & _UPRIGHT:
        left = (STICK if DIRECTIONS in controls and not gestures else DPAD,)
    return Scheme(left, right, aims, tuple(words.items()))


def touches_for(game: type[Game], gestures: bool, key: Button | Stick) -> str:
    """What a finger does for one entry of `controls`."""
    scheme = scheme_of(game, gestures)
    if isinstance(key, Stick):
        return "Right stick"
    if not (scheme.left or scheme.right or scheme.aims):
        return "Touch anywhere"
    buttons = [f"{COLORS[str(button.name)]} button" for button in key & ~DIRECTIONS]
    arrows = " ".join(ARROWS[str(way.name)] for way in key & DIRECTIONS)
    if scheme.left == (SLIDER,):
        arrows = "slide, or touch the game"
    elif scheme.left in ((STICK,), (DPAD,)):
        name = "left stick" if scheme.left == (STICK,) and scheme.aims else scheme.left[0]
        arrows = name if key == DIRECTIONS else f"{name} {arrows}"
    if key in DIRECTIONS:
        text = f"swipe, or {arrows}" if gestures else arrows
    elif is_chord(game.controls, key):
        text = " + ".join([arrows] * bool(key & DIRECTIONS) + buttons)
    else:
        text = " or ".join(buttons)
    return text[:1].upper() + text[1:]
