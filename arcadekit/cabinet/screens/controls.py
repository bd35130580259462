"""Rebinding keys and gamepad buttons."""

from collections.abc import Hashable
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD, STICK_BUTTONS
from arcadekit.cabinet.saves.settings import GAMEPAD, KEYBOARDS
from arcadekit.cabinet.screens.menu import Item, Menu, Message, confirm, step_through
from arcadekit.core.pad import Button

SCHEMES = (*KEYBOARDS, GAMEPAD)
RESERVED_KEYS = ("p", "f3", "f5", "f6", "f7", "f11", "f12")
ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
SIDED_KEYS = {
    f"{side[0].lower()}{key.lower()}": f"{side} {key}"
    for side in ("Left", "Right")
    for key in ("Shift", "Ctrl", "Alt")
}


def control_label(cabinet: Cabinet, scheme: str, control: str) -> str:
    if scheme == GAMEPAD:
        return f"D-pad {ARROWS[control[2:]]}" if control[2:] in ARROWS else control.capitalize()
    return ARROWS.get(control) or SIDED_KEYS.get(control) or cabinet.platform.key_label(control)


def _name(scheme: str, button: Button) -> str:
    return f"{str(button.name).capitalize()} ({scheme})"


class Controls(Menu):
    heading = "Controls"
    width = 220
    hint_lines = 2

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        self._scheme = SCHEMES[0]

    def items(self) -> list[Item]:
        hint = "Keyboard 2 is the second player's. A lone player can use both."
        reset = partial(self.cabinet.settings.change, "rebound", {})
        ask = partial(confirm, self.cabinet, "Reset?", "All bindings go back.", "Reset", reset)
        return [
            Item("Device", value=self._scheme.capitalize(), change=self._turn, hint=hint),
            *map(self._binding, list(Button)[:6]),
            Item("Reset all", ask, hint="Back to the default bindings"),
            Item("Back", self.back, hint="The arrows, Enter and Esc always work in menus"),
        ]

    def _binding(self, button: Button) -> Item:
        cabinet, scheme = self.cabinet, self._scheme
        controls = cabinet.settings.controls(scheme, button)
        shown = ", ".join(control_label(cabinet, scheme, control) for control in controls)
        uses = [use for c in controls for use in cabinet.settings.uses(c, scheme == GAMEPAD)]
        clashes = [_name(*use) for use in uses if use != (scheme, button)]
        return Item(
            str(button.name).capitalize(),
            lambda: cabinet.screens.push(Capture(cabinet, scheme, button)),
            f"! {shown}" if clashes else shown,
            hint=f"Conflict: also bound to {', '.join(clashes)}" if clashes else "Choose to rebind",
            warning=bool(clashes),
        )

    def _turn(self, step: int) -> None:
        self._scheme = step_through(SCHEMES, self._scheme, step)


class Capture(Message):
    """Takes the next key or button. One on the other kind of device cancels."""

    def __init__(self, cabinet: Cabinet, scheme: str, button: Button) -> None:
        kind, cancel = ("a button", "Start") if scheme == GAMEPAD else ("a key", "Esc")
        text = f"Press {kind} for {_name(scheme, button)}.\n{cancel} cancels."
        super().__init__(cabinet, "Rebind", text, Item("Cancel", self.back))
        self._scheme, self._button = scheme, button

    def control(self, device: Hashable, control: str) -> bool:
        wanted = (device == KEYBOARD) != (self._scheme == GAMEPAD)
        if not wanted or control in ("escape", "start", "back"):
            self.back()
        elif device == KEYBOARD and control in RESERVED_KEYS:
            self.cabinet.toasts.show(
                f"{self.cabinet.platform.key_label(control)} already has a job"
            )
        elif control not in STICK_BUTTONS:
            rebound = self.cabinet.settings.rebound
            changed = {**rebound.get(self._scheme, {}), str(self._button.name): [control]}
            self.cabinet.settings.change("rebound", {**rebound, self._scheme: changed})
            self.cabinet.speaker.play("menu_select")
            self.cabinet.screens.leave(self)
        return True
