"""A game's controls in words, with the bindings as they are now."""

from collections.abc import Callable, Iterable

from arcadekit.cabinet.input.bindings import AIMS, GAMEPAD, Bindings
from arcadekit.core.controls import DIRECTIONS, Controls, Stick, buttons_in, purpose_of
from arcadekit.core.pad import Button
from arcadekit.core.text import Text, as_text, joined

ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_PAD_NAMES = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
}
_SIDED_KEYS = ("Shift", "Ctrl", "Alt")
_KEY_NAMES = {
    "space": Text("Space", context="key"),
    "enter": Text("Enter", context="key"),
    **{f"l{key.lower()}": Text("Left {key}", key=key) for key in _SIDED_KEYS},
    **{f"r{key.lower()}": Text("Right {key}", key=key) for key in _SIDED_KEYS},
}
_DIRECTION_NAMES = {
    "UP": Text("Up"),
    "DOWN": Text("Down"),
    "LEFT": Text("Left"),
    "RIGHT": Text("Right"),
}
_WASD_ORDER = (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT, *~DIRECTIONS)


class Labels:
    def __init__(self, bindings: Bindings, key_label: Callable[[str], str]) -> None:
        self._bindings, self._key_label = bindings, key_label
        self._controls: Controls = bindings.game.controls if bindings.game else {}

    def control(self, scheme: str, control: str) -> str:
        if scheme != GAMEPAD:
            return ARROWS.get(control) or _KEY_NAMES.get(control) or self._key_label(control)
        if control[2:] in ARROWS:
            return joined(" ", (Text("D-pad"), ARROWS[control[2:]]))
        return _PAD_NAMES.get(control) or control.capitalize()

    def action(self, action: str) -> str:
        """What an action does, in the game's own words if it has any."""
        way = ARROWS.get(action.split()[-1].lower(), "")
        if action in AIMS:
            return joined(" ", (as_text(purpose_of(self._controls[Stick.AIM])), way))
        button = Button[action]
        keys = [key for key in self._controls if isinstance(key, Button) and button in key]
        if keys := sorted((key for key in keys if not is_chord(self._controls, key)), key=len):
            purpose = as_text(purpose_of(self._controls[keys[0]]))
            return joined(" ", (purpose, way)) if len(keys[0]) > 1 else purpose
        return _DIRECTION_NAMES.get(action, action)

    def entry(self, scheme: str, key: Button | Stick) -> str:
        """What to press for one entry of `controls`."""
        if isinstance(key, Stick):
            keys = joined(" ", self._firsts(scheme, *AIMS))
            return Text("right stick") if scheme == GAMEPAD else keys
        actions = [str(button.name) for button in _WASD_ORDER if button in key]
        is_usual = all(self._bindings.is_default(scheme, action) for action in actions)
        if key in DIRECTIONS and scheme == GAMEPAD and is_usual:
            ways = "".join(ARROWS[action.lower()] for action in actions)
            return joined(" ", (Text("stick, D-pad"), "" if key == DIRECTIONS else ways))
        if len(actions) == 1:
            controls = self._bindings.controls(scheme, *actions)
            return joined("/", (self.control(scheme, control) for control in controls))
        joint = " " if key in DIRECTIONS else " + " if is_chord(self._controls, key) else "/"
        return joined(joint, self._firsts(scheme, *actions))

    def short_name(self, scheme: str, key: Button | Stick) -> str:
        """The first key or gamepad button that works `key`, or one for each direction."""
        if isinstance(key, Stick) or (key in DIRECTIONS and len(key) > 1):
            return self.entry(scheme, key)
        if is_chord(self._controls, key):
            return self.entry(scheme, key)
        buttons_first = [*(key & ~DIRECTIONS), *(key & DIRECTIONS)]
        names = self._firsts(scheme, *(str(button.name) for button in buttons_first))
        return names[0] if names else ""

    def _firsts(self, scheme: str, *actions: str) -> list[str]:
        bound = (self._bindings.controls(scheme, action) for action in actions)
        return [self.control(scheme, controls[0]) for controls in bound if controls]


def either(ways: Iterable[str]) -> str:
    """Such as "Space or Enter". Empty ones are left out."""
    first, *others = [way for way in ways if way] or [""]
    return Text("{one} or {other}", one=first, other=either(others)) if others else first


def is_chord(controls: Controls, key: Button) -> bool:
    """Whether the buttons of one entry of `controls` must be pressed together.

    Directions alone never are. `UP | A` is a chord only if A has another entry too. Otherwise it
    means that either one does the job.
    """
    if len(key) < 2 or key in DIRECTIONS:
        return False
    others = {other: job for other, job in controls.items() if other != key}
    return not key & DIRECTIONS or bool(key & buttons_in(others) & ~DIRECTIONS)
