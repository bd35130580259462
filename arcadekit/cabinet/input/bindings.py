"""Which keys and gamepad buttons do what, in one game or in the menus.

An action is a button's name, such as "A", or a direction of the second stick, such as "AIM UP".
Letter keys are named by their place on a US keyboard.
"""

from arcadekit.cabinet.saves.settings import Settings
from arcadekit.core.controls import BASIC_BUTTONS, Control, Stick, buttons_in
from arcadekit.core.game import Game
from arcadekit.core.pad import Button

KEYBOARDS = ("keyboard 1", "keyboard 2")
GAMEPAD = "gamepad"
SCHEMES = (*KEYBOARDS, GAMEPAD)
AIMS = ("AIM UP", "AIM LEFT", "AIM DOWN", "AIM RIGHT")
_Layer = dict[tuple[str, str], list[str]]


def _layer(*rows: tuple[str, str, str, str]) -> _Layer:
    """Each row has an action, and then its controls in each of the SCHEMES."""
    return {
        (scheme, action): names.split()
        for action, *controls in rows
        for scheme, names in zip(SCHEMES, controls, strict=True)
        if names
    }


_BASIC = _layer(
    ("UP", "up", "w", "dpup"),
    ("DOWN", "down", "s", "dpdown"),
    ("LEFT", "left", "a", "dpleft"),
    ("RIGHT", "right", "d", "dpright"),
    ("A", "space enter z", "f", "a x"),
    ("B", "x rshift", "g", "b y"),
)
_EXTRA = _layer(
    ("X", "c", "r", "x"),
    ("Y", "v", "t", "y"),
    ("L", "comma", "q", "leftshoulder lefttrigger"),
    ("R", "period", "e", "rightshoulder righttrigger"),
)
# In a game that aims, the second keyboard aims with T, F, G and H, so its buttons get other keys.
_AIMING = _layer(
    *zip(AIMS, "ijkl", "tfgh", [""] * 4, strict=True),
    *zip("ABXYLR", [""] * 6, "eqry12", [""] * 6, strict=True),
)


class Bindings:
    """Works out the keys of each action from four layers. The strongest comes first:

    1. What the player chose for this game.
    2. The game's own keys, from its `controls`.
    3. What the player chose for all games.
    4. The defaults.
    """

    def __init__(self, settings: Settings, game: type[Game] | None = None) -> None:
        self.game = game
        self._settings = settings
        controls = game.controls if game else {}
        buttons, aims = BASIC_BUTTONS | buttons_in(controls), Stick.AIM in controls
        self.actions = [*(str(button.name) for button in buttons), *AIMS * aims]
        self._suggested = [_BASIC, _EXTRA, _AIMING if aims else {}]
        self._games_own = {
            (KEYBOARDS[0], str(button.name)): list(control.keys)
            for button, control in controls.items()
            if isinstance(button, Button) and isinstance(control, Control) and control.keys
        }
        self._resolved: tuple[object, _Layer] = (None, {})

    def controls(self, scheme: str, action: str) -> list[str]:
        if self._resolved[0] is not self._settings.rebound:
            self._resolved = (self._settings.rebound, self._resolve())
        return self._resolved[1].get((scheme, action), [])

    def uses(self, control: str, on_gamepad: bool) -> list[tuple[str, str]]:
        """Every scheme and action that a key or button is bound to. More than one is a conflict."""
        schemes = (GAMEPAD,) if on_gamepad else KEYBOARDS
        return [(s, a) for s in schemes for a in self.actions if control in self.controls(s, a)]

    def is_default(self, scheme: str, action: str) -> bool:
        return self.controls(scheme, action) == _BASIC.get((scheme, action))

    def rebind(self, scheme: str, action: str, control: str) -> None:
        name = self._name(scheme)
        self._settings.rebind(lambda old: old | {name: old.get(name, {}) | {action: [control]}})

    def reset(self) -> None:
        """Forget the player's choices for this game and for all games. With no game, every one."""
        names = (*SCHEMES, *map(self._name, SCHEMES))
        self._settings.rebind(lambda old: {n: old[n] for n in old if self.game and n not in names})

    def _name(self, scheme: str) -> str:
        return f"{scheme} in {self.game.id}" if self.game else scheme

    def _chosen(self, for_this_game: bool) -> _Layer:
        rebound = self._settings.rebound
        return {
            (scheme, action): controls
            for scheme in SCHEMES
            for action, controls in rebound.get(
                self._name(scheme) if for_this_game else scheme, {}
            ).items()
        }

    def _resolve(self) -> _Layer:
        bound: _Layer = {}
        for layer in self._suggested:
            bound = self._over(bound, layer)
        # A chosen key is taken away from the actions that only some games have. If it clashes
        # with a basic default, both keep it, and the Controls screen marks the conflict.
        added = {key: controls for key, controls in bound.items() if controls != _BASIC.get(key)}
        bound |= self._over(added, self._chosen(False))
        return self._over(bound, self._games_own) | self._chosen(True)

    def _over(self, lower: _Layer, upper: _Layer) -> _Layer:
        """Merge two layers. The lower one loses every key that the upper one uses."""
        upper = {key: controls for key, controls in upper.items() if key[1] in self.actions}
        taken = {(key[0] == GAMEPAD, control) for key in upper for control in upper[key]}
        return {
            key: [control for control in controls if (key[0] == GAMEPAD, control) not in taken]
            for key, controls in lower.items()
        } | upper
