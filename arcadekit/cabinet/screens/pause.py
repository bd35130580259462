"""The pause menu."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.screens.options import Options
from arcadekit.cabinet.ui.menu import Item, Menu, confirm

if TYPE_CHECKING:
    from arcadekit.cabinet.screens.play import Play


class Pause(Menu):
    heading = "Paused"
    width = 160
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, play: Play) -> None:
        super().__init__(cabinet)
        self._play = play

    def items(self) -> list[Item]:
        cabinet, play = self.cabinet, self._play
        warning = "This run ends with no score."
        return [
            Item("Resume", self.back, hint=str(play.setup.table)),
            Item(
                "Restart",
                lambda: confirm(cabinet, "Restart?", warning, "Restart", play.restart),
                hint="Begin a new run",
            ),
            Item(
                "Settings", lambda: cabinet.push(Options(cabinet)), hint="Sound, screen, controls"
            ),
            Item("Quit", lambda: cabinet.leave(play), hint="Continue it later"),
        ]

    def control(self, device: Hashable, control: str) -> bool:
        if control == ("p" if device == KEYBOARD else "start"):
            self.back()
            return True
        return False
