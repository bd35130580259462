"""The menu of an online match, which goes on behind it."""

from collections.abc import Callable, Hashable
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.screens.menu import Item, Menu, confirm
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.text import Text, joined
from arcadekit.online import messages as m
from arcadekit.online.room import Room


class MatchMenu(Menu):
    width = 170
    hint_lines = 1
    opacity = 0.86
    dims = False
    roomy = False
    in_play = True

    def __init__(self, cabinet: Cabinet, room: Room, leave: Callable[[], object]) -> None:
        super().__init__(cabinet)
        self._room, self._leave = room, leave

    def items(self) -> list[Item]:
        cabinet, settings = self.cabinet, self.cabinet.settings
        hint = Text("The match goes on")
        toggle = partial(settings.change, "muted", not settings.muted)
        items = [
            Item(Text("Resume"), self.back, hint=hint),
            Item(Text("Sound"), toggle, Text("Off") if settings.muted else Text("On"), hint=hint),
        ]
        if self._room.is_host:
            text = Text("It ends for everyone, with no score.")
            ask = partial(confirm, cabinet, Text("End it?"), text, Text("End match"), self._stop)
            items.append(Item(Text("End match"), ask, hint=Text("Everyone stays in the room")))
        ask = partial(
            confirm,
            cabinet,
            Text("Leave?"),
            Text("You give up your place."),
            Text("Leave"),
            self._leave,
        )
        return [*items, Item(Text("Leave"), ask, hint=Text("The others go on without you"))]

    def top(self, canvas: Canvas, height: int) -> int:
        """Low down, where a phone has its controls and not the game."""
        return int(canvas.height) - height - 4

    def status(self) -> str:
        return joined(": ", (Text("The match goes on"), self.rows()[self.index].label))

    def control(self, device: Hashable, control: str) -> bool:
        if is_menu_key := control == ("p" if device == KEYBOARD else "start"):
            self.back()
        return is_menu_key

    def browser_back(self) -> bool:
        """It leaves. If it resumed, as Escape does, Back could never leave the page."""
        self._leave()
        return True

    def _stop(self) -> None:
        self._room.send(m.Stop())
        self.cabinet.screens.leave(self)
