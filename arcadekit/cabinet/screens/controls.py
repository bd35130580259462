"""Rebinding keys and gamepad buttons, for one game or for all."""

from collections.abc import Hashable
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.bindings import AIMS, GAMEPAD, SCHEMES, Bindings
from arcadekit.cabinet.input.devices import KEYBOARD, STICK_ACTIONS
from arcadekit.cabinet.input.labels import Labels
from arcadekit.cabinet.screens.menu import Item, Menu, Message, confirm, step_through
from arcadekit.core.game import Game
from arcadekit.core.text import Capitalized, Text, joined

RESERVED_KEYS = ("p", "f3", "f5", "f6", "f7", "f11", "f12")


def _scheme_name(scheme: str) -> Text:
    if scheme == GAMEPAD:
        return Text("gamepad")
    return Text("keyboard {n}", n=SCHEMES.index(scheme) + 1)


class Controls(Menu):
    heading = Text("Controls")
    width = 220
    hint_lines = 2

    def __init__(self, cabinet: Cabinet, game: type[Game] | None) -> None:
        super().__init__(cabinet)
        self._bindings = Bindings(cabinet.settings, game)
        self._labels = Labels(self._bindings, cabinet.platform.key_label)
        self._scheme = SCHEMES[0] if cabinet.style.names_keys else GAMEPAD

    def items(self) -> list[Item]:
        hint = Text("Keyboard 2 is the second player's. A lone player can use both.")
        question = (
            Text("Reset?"),
            Text("All bindings go back."),
            Text("Reset"),
            self._bindings.reset,
        )
        actions = [a for a in self._bindings.actions if a not in AIMS or self._scheme != GAMEPAD]
        return [
            Item(
                Text("Device"),
                value=Capitalized(_scheme_name(self._scheme)),
                change=self._turn,
                hint=hint,
            ),
            *map(self._binding, actions),
            Item(
                Text("Reset all"),
                partial(confirm, self.cabinet, *question),
                hint=Text("Back to the defaults"),
            ),
            self.back_item(Text("The arrows, Enter and Esc always work in menus")),
        ]

    def _binding(self, action: str) -> Item:
        bindings, scheme = self._bindings, self._scheme
        controls = bindings.controls(scheme, action)
        shown = joined(", ", (self._labels.control(scheme, control) for control in controls))
        uses = [use for control in controls for use in bindings.uses(control, scheme == GAMEPAD)]
        clashes = [self._name(*use) for use in uses if use != (scheme, action)]
        hint = Text("Choose to rebind in all games")
        if clashes:
            hint = Text("Conflict: also bound to {actions}", actions=joined(", ", clashes))
        elif bindings.game:
            hint = Text("Choose to rebind in {game}", game=bindings.game.title)
        return Item(
            self._labels.action(action),
            lambda: self.cabinet.screens.push(
                Capture(self.cabinet, bindings, scheme, action, self._name(scheme, action))
            ),
            joined(" ", ("!", shown)) if clashes else shown,
            hint=hint,
            warning=bool(clashes),
        )

    def _name(self, scheme: str, action: str) -> str:
        return Text(
            "{action} ({device})", action=self._labels.action(action), device=_scheme_name(scheme)
        )

    def _turn(self, step: int) -> None:
        self._scheme = step_through(SCHEMES, self._scheme, step)


class Capture(Message):
    """Binds the next key or button that is pressed. A press on another kind of device cancels."""

    def __init__(
        self, cabinet: Cabinet, bindings: Bindings, scheme: str, action: str, name: str
    ) -> None:
        if scheme == GAMEPAD:
            text = Text("Press a button for {name}.\nStart cancels.", name=name)
        else:
            text = Text("Press a key for {name}.\nEsc cancels.", name=name)
        super().__init__(cabinet, Text("Rebind"), text, Item(Text("Cancel"), self.back))
        self._on_gamepad, self._rebind = scheme == GAMEPAD, partial(bindings.rebind, scheme, action)

    def control(self, device: Hashable, control: str) -> bool:
        cabinet = self.cabinet
        if (device == KEYBOARD) == self._on_gamepad or control in ("escape", "start", "back"):
            self.back()
        elif device == KEYBOARD and control in RESERVED_KEYS:
            cabinet.toasts.show(
                Text("{key} already has a job", key=cabinet.platform.key_label(control))
            )
        elif control not in STICK_ACTIONS:
            self._rebind(control)
            cabinet.speaker.play("select")
            cabinet.screens.leave(self)
        return True
