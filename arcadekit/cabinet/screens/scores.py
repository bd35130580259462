"""A game's score tables. Choosing a row plays its replay."""

from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.audit import Audit
from arcadekit.cabinet.saves.game_saves import Loader
from arcadekit.cabinet.saves.records import Score
from arcadekit.cabinet.screens.menu import Item, Menu, Message, step_through
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Setup

_PODIUM = ("gold", "mist", "tan")


class Scores(Menu):
    heading = "Scores"
    width = 228
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, setup: Setup) -> None:
        super().__init__(cabinet)
        self._entry, self._table = setup.entry, setup.table
        self._saves = cabinet.saves(setup.entry)
        self._audit = Audit(self._saves)
        modes = [Setup.of(setup.entry, mode).table for mode in setup.entry.game.modes]
        self._offered = [*modes, self._table]

    @property
    def _scores(self) -> list[Score]:
        return self._saves.top(self._table)

    def update(self, seconds: float) -> None:
        self.moving = self._audit.work(self._table, 0.008)

    def items(self) -> list[Item]:
        hint = "Choose a score to watch it" if self._scores else "No scores here yet"
        rows = [
            Item("", partial(self._watch, score), hint=self._remark(score) or hint)
            for score in self._scores
        ]
        table = Item("Table", value=str(self._table), change=self._turn, hint=hint)
        return [table, *rows, Item("Back", self.back, hint=hint)]

    def draw_item(self, canvas: Canvas, item: Item, index: int, left: int, top: int) -> None:
        super().draw_item(canvas, item, index, left, top)
        if 0 < index <= len(self._scores):
            score, y = self._scores[index - 1], top + 7
            old = self._saves.is_outdated(score)
            color = "gray" if old else _PODIUM[index - 1] if index <= len(_PODIUM) else "silver"
            canvas.text("old" if old else f"{index}.", left + 34 + 4 * old, y, color, "right")
            canvas.text(score.initials, left + 42, y, color, "left")
            canvas.text(score.text, left + 138, y, "gray" if old else "white", "right", width=70)
            canvas.text("*" * score.aided, left + 140, y, "coral", "left")
            canvas.text(score.date, left + self.width - 10, y, "gray", "right")

    def status(self) -> str:
        if not 0 < self.index <= len(self._scores):
            return super().status()
        score = self._scores[self.index - 1]
        return f"Scores: {self.index}. {score.initials} {score.text} {self._remark(score)}".strip()

    def _remark(self, score: Score) -> str:
        if self._saves.is_outdated(score):
            return "From before the game changed"
        return "* Slowed or stepped" * score.aided

    def _turn(self, step: int) -> None:
        tables = list(dict.fromkeys([*self._offered, *self._saves.tables()]))
        self._table = step_through(tables, self._table, step)

    def _watch(self, score: Score) -> None:
        def show(load: Loader) -> None:
            screens = self.cabinet.screens
            if screens[-1:] == [self]:
                try:
                    screens.push(Viewer(self.cabinet, self._entry, load()))
                except UserError as error:
                    screens.push(Message(self.cabinet, "No replay", str(error)))

        self._saves.load_replay(score, show)
