"""A game's controls in words, with the bindings as they are now."""

from collections.abc import Callable

from arcadekit.cabinet.input.bindings import AIMS, GAMEPAD, Bindings
from arcadekit.core.controls import DIRECTIONS, Controls, Stick, buttons_in, purpose_of
from arcadekit.core.pad import Button

ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_PAD_NAMES = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
}
_SIDED_KEYS = {
    f"{side[0].lower()}{key.lower()}": f"{side} {key}"
    for side in ("Left", "Right")
    for key in ("Shift", "Ctrl", "Alt")
}
_WASD_ORDER = (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT, *~DIRECTIONS)


class Labels:
    def __init__(self, bindings: Bindings, key_label: Callable[[str], str]) -> None:
        self._bindings, self._key_label = bindings, key_label
        self._controls: Controls = bindings.game.controls if bindings.game else {}

    def control(self, scheme: str, control: str) -> str:
        if scheme != GAMEPAD:
            return ARROWS.get(control) or _SIDED_KEYS.get(control) or self._key_label(control)
        if control[2:] in ARROWS:
            return f"D-pad {ARROWS[control[2:]]}"
        return _PAD_NAMES.get(control) or control.capitalize()

    def action(self, action: str) -> str:
        """What an action does, in the game's own words if it has any."""
        way = ARROWS.get(action.split()[-1].lower(), "")
        if action in AIMS:
            return f"{purpose_of(self._controls[Stick.AIM])} {way}"
        button = Button[action]
        keys = [key for key in self._controls if isinstance(key, Button) and button in key]
        if keys := sorted((key for key in keys if not is_chord(self._controls, key)), key=len):
            purpose = purpose_of(self._controls[keys[0]])
            return f"{purpose} {way}".strip() if len(keys[0]) > 1 else purpose
        return action.capitalize()

    def entry(self, scheme: str, key: Button | Stick) -> str:
        """What to press for one entry of `controls`."""
        if isinstance(key, Stick):
            return "right stick" if scheme == GAMEPAD else " ".join(self._firsts(scheme, *AIMS))
        actions = [str(button.name) for button in _WASD_ORDER if button in key]
        is_usual = all(self._bindings.is_default(scheme, action) for action in actions)
        if key in DIRECTIONS and scheme == GAMEPAD and is_usual:
            ways = "".join(ARROWS[action.lower()] for action in actions)
            return "stick, D-pad" if key == DIRECTIONS else f"stick, D-pad {ways}"
        if len(actions) == 1:
            controls = self._bindings.controls(scheme, *actions)
            return "/".join(self.control(scheme, control) for control in controls)
        joint = " " if key in DIRECTIONS else " + " if is_chord(self._controls, key) else "/"
        return joint.join(self._firsts(scheme, *actions))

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


def is_chord(controls: Controls, key: Button) -> bool:
    """Whether the buttons of one entry of `controls` must be pressed together.

    Directions alone never are. `UP | A` is a chord only if A has another entry too. Otherwise it
    means that either one does the job.
    """
    if len(key) < 2 or key in DIRECTIONS:
        return False
    others = {other: job for other, job in controls.items() if other != key}
    return not key & DIRECTIONS or bool(key & buttons_in(others) & ~DIRECTIONS)
