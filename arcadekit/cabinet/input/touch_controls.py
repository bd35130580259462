"""Which controls a game gets on a touch screen, going by its `controls`."""

from typing import NamedTuple

from arcadekit.cabinet.input.labels import either, is_chord
from arcadekit.core.controls import (
    DIRECTIONS,
    Controls,
    Stick,
    buttons_in,
    controls_in_mode,
    has_touch_control,
    purpose_of,
)
from arcadekit.core.game import Game
from arcadekit.core.pad import Button
from arcadekit.core.text import Capitalized, Text, as_text, joined

# A control's name is one of these four, or the name of a Button.
STICK, DPAD, SLIDER, AIM = "stick", "D-pad", "slider", "aim"
ARROWS = {"UP": "▲", "DOWN": "▼", "LEFT": "◀", "RIGHT": "▶"}
COLORS = {"A": "red", "B": "blue", "X": "green", "Y": "orange", "L": "purple", "R": "teal"}
_BUTTON_NAMES = {
    "A": Text("red button"),
    "B": Text("blue button"),
    "X": Text("green button"),
    "Y": Text("orange button"),
    "L": Text("purple button"),
    "R": Text("teal button"),
}
_SIDEWAYS = Button.LEFT | Button.RIGHT
_UP_AND_DOWN = Button.UP | Button.DOWN


class TouchControls(NamedTuple):
    left: tuple[str, ...] = ()
    """For the left thumb: STICK, DPAD, SLIDER, or the names of one or two directions."""
    right: tuple[str, ...] = ()
    """The names of the right thumb's buttons, the nearest first."""
    has_aim_stick: bool = False
    captions: tuple[tuple[str, str], ...] = ()
    """Each button's name, with what is written on it."""
    stray_touch_is_a: bool = True
    """Whether a touch that is on no control presses A."""

    @property
    def is_empty(self) -> bool:
        return not (self.left or self.right or self.has_aim_stick)


def touch_controls_for(game: type[Game], mode: str, gestures: bool) -> TouchControls:
    """`gestures` is the view's: whether swipes press directions."""
    in_mode = controls_in_mode(game.controls, mode)
    controls = {key: job for key, job in in_mode.items() if has_touch_control(job)}
    has_aim_stick = Stick.AIM in controls
    entries = sorted((key for key in controls if isinstance(key, Button)), key=len)
    used = buttons_in(controls)
    is_one_button = used in Button.A | Button.UP and (len(entries) < 2 or gestures)
    if is_one_button and not has_aim_stick:
        return TouchControls()

    # A direction that only does what a button does needs no place of its own.
    steering = [key for key in entries if key in DIRECTIONS or is_chord(controls, key)]
    ways = Button(sum({way for key in steering for way in key & DIRECTIONS}))
    captions = {
        str(button.name): _caption(button, entries, controls) for button in used & ~DIRECTIONS
    }
    left = tuple(str(way.name) for way in ways)
    right = tuple(captions)
    has_flippers = Button.LEFT in controls and Button.RIGHT in controls
    if ways == _SIDEWAYS and game.uses_pointer and not isinstance(game.uses_pointer, str):
        left = (SLIDER,)
    elif ways == _SIDEWAYS and has_flippers and not has_aim_stick:
        left, right = ("LEFT",), ("RIGHT", *right)
    elif ways & _SIDEWAYS and ways & _UP_AND_DOWN:
        left = (STICK if DIRECTIONS in controls and not gestures else DPAD,)
    # Where A has a job of its own, a thumb that misses the stick must not press it.
    stray_touch_is_a = Button.A not in buttons_in(in_mode)
    return TouchControls(left, right, has_aim_stick, tuple(captions.items()), stray_touch_is_a)


def _caption(button: Button, entries: list[Button], controls: Controls) -> str:
    """The button's purpose, or else its letter."""
    for key in entries:
        if button in key and not is_chord(controls, key):
            return button_caption(purpose_of(controls[key])) or str(button.name)
    return str(button.name)


def button_caption(purpose: str) -> Text:
    """A purpose up to any bracket: "Fire (hold)" gives "Fire"."""
    short = purpose.partition("(")[0].strip()
    return as_text(purpose) if short == purpose else Text(short)


def touch_name(controls: TouchControls, key: Button | Stick) -> str:
    """A word or two for the control that works `key`, to go in a hint."""
    if isinstance(key, Stick):
        return Text("Right stick")
    if captions := [text for name, text in controls.captions if Button[name] in key]:
        # As bare words, a caption would give "Jump to jump".
        return joined("", ("[", captions[0], "]"))
    if controls.is_empty or not key & DIRECTIONS:
        return Text("Tap")
    return Capitalized(_steering_words(controls, key))


def touch_instructions(
    game: type[Game], mode: str, gestures: bool, key: Button | Stick, is_themed: bool
) -> str:
    """What a finger does for one entry of `controls`, as "How to play" puts it."""
    controls = touch_controls_for(game, mode, gestures)
    if isinstance(key, Stick):
        return Text("Right stick")
    if controls.is_empty:
        return Text("Touch anywhere")
    buttons = [_BUTTON_NAMES[str(button.name)] for button in key & ~DIRECTIONS]
    if is_themed:
        # A theme's buttons differ in their captions, and not in colour.
        buttons = [
            Text('"{caption}" button', caption=text)
            for name, text in controls.captions
            if Button[name] in key
        ]
    steering = _steering_words(controls, key)
    if controls.left == (SLIDER,):
        steering = Text("slide, or touch the game")
    if key in DIRECTIONS:
        return Capitalized(Text("swipe, or {control}", control=steering) if gestures else steering)
    if is_chord(game.controls, key):
        return Capitalized(joined(" + ", [steering, *buttons] if key & DIRECTIONS else buttons))
    return Capitalized(either(buttons))


def _steering_words(controls: TouchControls, key: Button) -> str:
    arrows = " ".join(ARROWS[str(way.name)] for way in key & DIRECTIONS)
    if controls.left == (SLIDER,):
        return Text("slider")
    if controls.left not in ((STICK,), (DPAD,)):
        return arrows
    name = Text("D-pad")
    if STICK in controls.left:
        name = Text("left stick") if controls.has_aim_stick else Text("stick")
    return name if key == DIRECTIONS else joined(" ", (name, arrows))
