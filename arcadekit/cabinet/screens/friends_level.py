"""Offers a level that came by a link. Its runs count, in a table of its own."""

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screens.chooser import lock_on
from arcadekit.cabinet.screens.how_to_play import HowToPlay
from arcadekit.cabinet.screens.join import Join
from arcadekit.cabinet.screens.menu import Item, Menu, Message, crash_message
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.look import look_of
from arcadekit.core.text import Text
from arcadekit.match.crash import Crash
from arcadekit.match.setup import Setup


class FriendsLevel(Menu):
    heading = Text("A level for you")
    width = 200

    def __init__(self, cabinet: Cabinet, setup: Setup) -> None:
        super().__init__(cabinet)
        self.look = look_of(setup.entry.view, setup.entry.game, cabinet.platform.media)
        self._setup = setup
        self._saves = cabinet.saves(setup.entry)

    def items(self) -> list[Item]:
        cabinet = self.cabinet
        return [
            Item(Text("Play it"), self._seat_and_play),
            Item(
                Text("How to play"), lambda: cabinet.screens.push(HowToPlay(cabinet, self._setup))
            ),
            self.back_item(),
        ]

    def summary(self) -> str:
        best = self._saves.scores.best(self._setup.table)
        return (
            Text("Your best on it: {result}", result=best.text)
            if best
            else Text("Made by another player")
        )

    def body_height(self, width: int) -> int:
        return 62

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        x, room = left + width // 2, width - 16
        canvas.logo(self._setup.entry, x, top + 20, room, 40)
        canvas.text(self.summary(), x, top + 50, canvas.colors.hint, width=room)

    def contains(self, crash: Crash) -> bool:
        """A stranger's level may be what the game failed on, so a crash closes only the level."""
        self.cabinet.screens.leave(self, crash_message(self.cabinet, crash))
        return True

    def _seat_and_play(self) -> None:
        self.cabinet.input.devices.seating.forget()
        if self._setup.needs_joining:
            self.cabinet.screens.push(Join(self.cabinet, self._setup, self._play))
        else:
            self._play(self._setup)

    def _play(self, setup: Setup) -> None:
        if lock := lock_on(setup, self._saves.progress.current()):
            self.cabinet.screens.push(Message(self.cabinet, Text("Locked"), lock))
        else:
            self.cabinet.screens.push(ScoredRun(self.cabinet, setup))
