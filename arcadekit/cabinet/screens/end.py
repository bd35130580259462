"""The end screen. The score is already stored when it appears."""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves import table_of
from arcadekit.cabinet.screens.initials import Initials
from arcadekit.cabinet.screens.scores import Scores
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.menu import Item, Menu
from arcadekit.core.pad import Button

if TYPE_CHECKING:
    from arcadekit.cabinet.screens.play import Play

GUARD_SECONDS = 0.4
"""Presses this soon after the end were meant for the game."""
ASK_INITIALS_AFTER_SECONDS = 1.2
AIMING_PIXELS = 16


class End(Menu):
    width = 190
    freezes = False
    dims = False
    opacity = 0.94

    def __init__(self, cabinet: Cabinet, play: Play) -> None:
        super().__init__(cabinet)
        self._play = play
        session = play.session
        self.heading = session.run.banner.partition("\n")[0]
        self._score = int(session.run.game.score)
        self._best = session.view.best
        self._table = table_of(session.replay)
        self._top = cabinet.saves.top_later(self._table)
        self._rank: int | None = None
        self._ranked = False
        self._resting_at: tuple[float, float] | None = None
        self._aiming = False
        self._asks = not session.view.quick_restart
        with session.guard():
            award = session.view.award()
            self._award = award and (session.view._assets.locate(award[0]), award[1])

    def update(self, seconds: float) -> None:
        if not self._ranked and self._top.done():
            self._learn_rank()
        if self.age >= ASK_INITIALS_AFTER_SECONDS and self._ranked:
            self._ask_once()

    def items(self) -> list[Item]:
        cabinet, play = self.cabinet, self._play
        second = Item("Scores", lambda: cabinet.push(Scores(cabinet, play.setup)))
        if self._rank:
            second = Item("Initials", self._ask, cabinet.settings.initials)
        return [
            Item("Play again", play.restart),
            second,
            Item("Watch replay", self._watch),
            Item("Title", self.back),
        ]

    def body_height(self) -> int:
        return 66

    def draw_body(self, canvas: Canvas, left: int, top: int) -> None:
        x, room = canvas.centre, self.width - 20
        if self._award:
            picture, caption = self._award
            canvas.image(picture, left + 42, top + 22)
            canvas.text(caption, left + 42, top + 52, "mist", width=72)
            x, room = x + 36, room - 72
        canvas.text("SCORE", x, top + 5, "sky")
        canvas.text(
            str(self._score),
            x,
            top + 23,
            scale=3 if len(str(self._score)) * 18 < room else 2,
            width=room,
        )
        canvas.text(f"BEST {max(self._best, self._score)}", x, top + 42, "gold", width=room)
        if self._rank:
            record = self._rank == 1
            note = "★ New record ★" if record else f"Number {self._rank}"
            canvas.text(note, x, top + 54, "yellow" if record else "lime", width=room)
        canvas.box(left + 6, top + 62, self.width - 12, 1, "dusk")

    def press(self, button: Button) -> None:
        if self._ready():
            # Up is the other tap, in a game that is played by tapping.
            super().press(Button.A if button is Button.UP and self._tapping() else button)

    def point(self, action: str, x: float, y: float) -> None:
        # One who was tapping to fly has the pointer anywhere, perhaps resting on another item.
        self._resting_at = self._resting_at or (x, y)
        self._aiming |= dist(self._resting_at, (x, y)) > AIMING_PIXELS
        stray = self._tapping() and not self._aiming
        if action == "move":
            if self.age >= GUARD_SECONDS and not stray:
                super().point(action, x, y)
        elif action.endswith("down") and self._ready():
            if action == "down" and (stray or not self.cabinet.canvas().spot_at(x, y)):
                self._play.restart()
            else:
                super().point(action, x, y)

    def back(self) -> None:
        self.cabinet.sound("menu_back")
        self.cabinet.leave(self._play)

    def _tapping(self) -> bool:
        return self._play.session.view.quick_restart and self.index == 0

    def _ready(self) -> bool:
        return self.age >= GUARD_SECONDS and not self._ask_once()

    def _learn_rank(self) -> None:
        ids = [score.id for score in self._top.result()]
        self._ranked = True
        if self._play.id in ids and self._score > 0:
            self._rank = ids.index(self._play.id) + 1

    def _ask_once(self) -> bool:
        if not self._asks or self.cabinet.top is not self:
            return False
        self._learn_rank()
        self._asks = False
        if self._rank:
            self.cabinet.sound("record")
            self._ask()
        return bool(self._rank)

    def _ask(self) -> None:
        self.cabinet.push(
            Initials(self.cabinet, self._play.id, f"Number {self._rank}: {self._score}")
        )

    def _watch(self) -> None:
        session = self._play.session
        self.cabinet.push(Viewer(self.cabinet, session.entry, session.sealed()))
