"""The pause menu."""

from collections.abc import Callable, Hashable

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.screens.menu import Item, Menu, confirm
from arcadekit.cabinet.screens.options import Options
from arcadekit.match.setup import Setup


class Pause(Menu):
    heading = "Paused"
    width = 160
    hint_lines = 1

    def __init__(
        self,
        cabinet: Cabinet,
        play: Screen,
        setup: Setup,
        restart: Callable[[], None],
        is_kept: bool = True,
    ) -> None:
        super().__init__(cabinet)
        self._play, self._setup, self._restart = play, setup, restart
        self._is_kept = is_kept

    def items(self) -> list[Item]:
        cabinet, play = self.cabinet, self._play
        warning = "This run ends with no score."
        return [
            Item("Resume", self.back, hint=f"Mode: {self._setup.table}"),
            Item(
                "Restart",
                lambda: confirm(cabinet, "Restart?", warning, "Restart", self._restart),
                hint="Begin a new run",
            ),
            Item(
                "Settings",
                lambda: cabinet.screens.push(Options(cabinet, self._setup.entry)),
                hint="Sound, screen, controls",
            ),
            Item(
                "Quit",
                lambda: cabinet.screens.leave(play),
                hint="Continue it later" if self._is_kept else "This run is not kept",
            ),
        ]

    def control(self, device: Hashable, control: str) -> bool:
        if control == ("p" if device == KEYBOARD else "start"):
            self.back()
            return True
        return False
