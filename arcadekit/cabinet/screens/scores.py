"""A game's score tables. Choosing a row plays its replay."""

from collections.abc import Callable
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.audit import Audit
from arcadekit.cabinet.saves.records import Score
from arcadekit.cabinet.saves.replay_files import Loader
from arcadekit.cabinet.screens.menu import Item, Menu, Message, step_through
from arcadekit.cabinet.screens.sharing import can_share, share
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.core.errors import UserError
from arcadekit.core.pad import Button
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
        self._saves = cabinet.saves(setup.entry)
        self._shares = can_share(cabinet)
        self._audit = Audit(self._saves, thorough=True)
        modes = [Setup.of(setup.entry, mode).table for mode in setup.entry.game.modes]
        self._offered = [*modes, self._table]

    @property
    def _scores(self) -> list[Score]:
        return self._saves.scores.top(self._table)

    def update(self, seconds: float) -> None:
        self.moving = self._audit.work(self._table, 0.008)

    def items(self) -> list[Item]:
        verb = self.cabinet.style.choose_verb
        hint = f"{verb} a score to watch it" if self._scores else "No scores here yet"
        rows = [
            Item("", partial(self._watch, score), hint=self._remark(score) or hint)
            for score in self._scores
        ]
        table = Item("Table", value=str(self._table), change=self._turn, hint=hint)
        return [table, *rows, self.back_item(hint)]

    def press(self, button: Button) -> None:
        if button is Button.RIGHT and 0 < self.index <= len(self._scores) and self._shares:
            self._share(self._scores[self.index - 1])
        else:
            super().press(button)

    def draw_item(self, canvas: Canvas, item: Item, index: int, area: Area) -> None:
        if not 0 < index <= len(self._scores):
            super().draw_item(canvas, item, index, area)
            return
        left, top, width, height = area
        is_button = canvas.style.rows_are_buttons
        score, y, right = self._scores[index - 1], top + height // 2, left + width
        button = (
            max(canvas.finger, 42) if self._shares and (is_button or index == self.index) else 0
        )
        super().draw_item(canvas, item, index, (left, top, width - button * is_button, height))
        old = self._saves.scores.is_outdated(score)
        color = "gray" if old else _PODIUM[index - 1] if index <= len(_PODIUM) else "silver"
        start, end = (left + 24, right - button - 14) if is_button else (left + 34, left + 138)
        canvas.text("old" if old else f"{index}.", start + 4 * old, y, color, "right")
        canvas.text(score.initials, start + 8, y, color, "left")
        canvas.text(score.text, end, y, "gray" if old else "white", "right", width=end - start - 30)
        canvas.text("*" * score.aided, end + 2, y, "coral", "left")
        if button:
            x = right - button
            if is_button:
                canvas.key(x - 2, top + 1, button - 2, height - 2, "dusk", "slate")
            canvas.text("Share" if is_button else "Share →", right - 10, y, "sky", "right")
            name = f"Share {index}"
            canvas.spot((x, top, button, height), partial(self._share, score), name=name)
        elif not is_button:
            canvas.text(score.date, right - 10, y, "gray", "right")

    def status(self) -> str:
        if not 0 < self.index <= len(self._scores):
            return super().status()
        score = self._scores[self.index - 1]
        return f"Scores: {self.index}. {score.initials} {score.text} {self._remark(score)}".strip()

    def _remark(self, score: Score) -> str:
        if self._saves.scores.is_outdated(score):
            return "From before the game changed"
        return "* Slowed or stepped" * score.aided

    def _turn(self, step: int) -> None:
        tables = list(dict.fromkeys([*self._offered, *self._saves.scores.tables()]))
        self._table = step_through(tables, self._table, step)

    def _watch(self, score: Score) -> None:
        screens = self.cabinet.screens
        self._load(score, lambda replay: screens.push(Viewer(self.cabinet, self._entry, replay)))

    def _share(self, score: Score) -> None:
        self._load(score, partial(share, self.cabinet, self._entry, initials=score.initials))

    def _load(self, score: Score, then: Callable[[Replay], object]) -> None:
        def arrived(load: Loader) -> None:
            screens = self.cabinet.screens
            if screens[-1:] == [self]:
                try:
                    then(load())
                except UserError as error:
                    screens.push(Message(self.cabinet, "No replay", str(error)))

        self._saves.scores.load_replay(score, arrived)
