"""One layer of the cabinet's stack."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.pad import Button
from arcadekit.match.crash import Crash

if TYPE_CHECKING:
    from arcadekit.cabinet.cabinet import Cabinet


class Screen:
    """Only the top screen gets input. Those below stay drawn, down to the first opaque one."""

    opaque = False
    freezes = True
    """Whether time stops for the screens below."""
    dims = True
    moving = False
    """Whether it changes with no input, and so needs a steady flow of frames."""
    in_play = False
    """Whether someone is following it closely, so that it needs every frame."""

    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self.age = 0.0

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        pass

    def music(self) -> Path | None:
        """The loop to play while this screen runs."""
        return None

    def shown(self) -> None:
        """It has come to the top, by a push or because the one above was popped."""

    def closed(self) -> None:
        """It has left the stack, if only because the window closed."""

    def control(self, device: Hashable, control: str) -> bool:
        """A key or gamepad button as it is. Return True to keep it from becoming a `press`."""
        return False

    def press(self, button: Button) -> None:
        """A menu button: a direction, A to confirm or B to go back."""
        if button is Button.B:
            self.back()

    def back(self) -> None:
        self.cabinet.sound("menu_back")
        self.cabinet.pop()

    def interrupt(self) -> None:
        """The player has gone: focus was lost, or a gamepad was unplugged."""

    def typed(self, text: str) -> None:
        pass

    def point(self, action: str, x: float, y: float) -> None:
        """The pointer did "move", "down", "up", "other down" or "other up" at a window pixel."""
        if action == "other down":
            self.back()
        elif action in ("move", "down") and (spot := self.cabinet.canvas().spot_at(x, y)):
            if spot.hover:
                spot.hover()
            if action == "down":
                spot.click()

    def excuses(self, crash: Crash) -> bool:
        """Whether the crash came from a demo on this screen, which has now been stopped."""
        return False
