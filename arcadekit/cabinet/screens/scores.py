"""A game's score tables. Choosing a row plays its replay."""

from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves import Score
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.menu import Item, Menu, Message, step_through
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Setup
from arcadekit.replay.replay import Replay

_PODIUM = ("gold", "mist", "tan")


class Scores(Menu):
    heading = "Scores"
    width = 228
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, setup: Setup) -> None:
        super().__init__(cabinet)
        self._entry, self._table = setup.entry, setup.table
        modes = [Setup.of(setup.entry, mode).table for mode in setup.entry.game.modes]
        stored = cabinet.saves.tables(setup.entry.game.id)
        self._tables = list(dict.fromkeys([*modes, *stored, self._table]))
        self._scores = cabinet.saves.top(self._table)

    def items(self) -> list[Item]:
        hint = "Choose a score to watch it" if self._scores else "No scores here yet"
        rows = [
            Item(
                "", partial(self._watch, score), hint="* Slowed or stepped" if score.aided else hint
            )
            for score in self._scores
        ]
        table = Item("Table", value=str(self._table), change=self._turn, hint=hint)
        return [table, *rows, Item("Back", self.back, hint=hint)]

    def draw_item(self, canvas: Canvas, item: Item, index: int, left: int, top: int) -> None:
        super().draw_item(canvas, item, index, left, top)
        if 0 < index <= len(self._scores):
            score, y = self._scores[index - 1], top + 7
            color = _PODIUM[index - 1] if index <= len(_PODIUM) else "silver"
            canvas.text(f"{index}.", left + 34, y, color, "right")
            canvas.text(score.initials, left + 42, y, color, "left")
            canvas.text(str(score.score), left + 138, y, "white", "right", width=70)
            canvas.text("*" * score.aided, left + 140, y, "coral", "left")
            canvas.text(score.date, left + self.width - 10, y, "gray", "right")

    def _turn(self, step: int) -> None:
        self._table = step_through(self._tables, self._table, step)
        self._scores = self.cabinet.saves.top(self._table)

    def _watch(self, score: Score) -> None:
        try:
            self.cabinet.push(Viewer(self.cabinet, self._entry, Replay.load(score.replay)))
        except UserError as error:
            self.cabinet.push(Message(self.cabinet, "No replay", str(error)))
