"""A game's score tables. Choosing a row plays its replay."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.captions import caption_of, stored_caption
from arcadekit.cabinet.saves.audit import Audit
from arcadekit.cabinet.saves.records import Score
from arcadekit.cabinet.saves.replay_files import Loader
from arcadekit.cabinet.screens.menu import Item, Menu, Message, step_through
from arcadekit.cabinet.screens.sharing import can_share, can_share_score, share
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.core.errors import UserError
from arcadekit.core.modes import ranked_modes
from arcadekit.core.pad import Button
from arcadekit.core.results import UNRANKED
from arcadekit.core.text import Text, joined
from arcadekit.match.setup import Setup, Table
from arcadekit.replay.replay import Replay

SHARE_WIDTH = 42


def _counting_order(table: Table) -> str:
    """Puts "level 2" before "level 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(table))


def _numbered(captions: dict[Table, str]) -> dict[Table, str]:
    """Each edit of a level has a table of its own, under the same name."""
    seen: Counter[str] = Counter()
    numbered = {}
    for table, caption in captions.items():
        seen[caption] += 1
        numbered[table] = (
            joined(" ", (caption, f"({seen[caption]})")) if seen[caption] > 1 else caption
        )
    return numbered


class Scores(Menu):
    heading = Text("Scores")
    width = 228
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, setup: Setup, table: Table | None = None) -> None:
        """It opens on `table`, or else on that of the setup if it has one."""
        super().__init__(cabinet)
        self._entry = setup.entry
        self._saves = cabinet.saves(setup.entry)
        self._audit = Audit(self._saves, thorough=True)
        setups = [Setup.of(setup.entry, mode) for mode in ranked_modes(setup.entry.game.modes)]
        if setup.traits.ranking != UNRANKED:
            setups.append(setup)
        self._offered = {each.table: caption_of(each) for each in setups}
        """The tables that are listed even while they are empty."""
        first = setups[0] if setup.traits.ranking == UNRANKED else setup
        self._table = table or first.table
        self._captions: dict[Table, str] = {}
        self._captioned_version = -1

    @property
    def _scores(self) -> list[Score]:
        return self._saves.scores.top(self._table)

    def update(self, seconds: float) -> None:
        self.moving = self._audit.work(self._table, 0.008)

    def items(self) -> list[Item]:
        hint = self.cabinet.style.watch_score_hint if self._scores else Text("No scores here yet")
        rows = [
            Item("", partial(self._watch, score), hint=self._remark(score) or hint)
            for score in self._scores
        ]
        table = Item(Text("Table"), value=self._tables()[self._table], change=self._turn, hint=hint)
        return [table, *rows, self.back_item(hint)]

    def press(self, button: Button) -> None:
        score = self._score_at(self.index)
        if button is Button.RIGHT and score and self._can_share(score):
            self._share(score)
        else:
            super().press(button)

    def draw_item(self, canvas: Canvas, item: Item, index: int, area: Area) -> None:
        score = self._score_at(index)
        if not score:
            super().draw_item(canvas, item, index, area)
            return
        left, top, width, height = area
        right, y = left + width, top + height // 2
        share_width = max(canvas.finger, SHARE_WIDTH, canvas.font.text_width(Text("Share")) + 15)
        share_area = (right - share_width, top, share_width, height)
        if canvas.style.rows_are_buttons:
            # Every row leaves room for Share if any has it, so that the scores line up.
            row_width = width - share_width if can_share(self.cabinet) else width
            super().draw_item(canvas, item, index, (left, top, row_width, height))
            self._draw_score(canvas, index, score, left + 24, left + row_width - 14, y)
            if self._can_share(score):
                canvas.key(
                    right - share_width - 2,
                    top + 1,
                    share_width - 2,
                    height - 2,
                    canvas.colors.raised,
                    canvas.colors.border,
                )
                self._draw_share(canvas, Text("Share"), index, score, share_area)
            return
        super().draw_item(canvas, item, index, area)
        self._draw_score(canvas, index, score, left + 34, left + 138, y)
        if index == self.index and self._can_share(score):
            self._draw_share(canvas, joined(" ", (Text("Share"), "→")), index, score, share_area)
        else:
            canvas.text(score.date, right - 10, y, canvas.colors.faint, "right")

    def _draw_score(
        self, canvas: Canvas, rank: int, score: Score, start: int, end: int, y: int
    ) -> None:
        """The rank ends at `start`, and the score at `end`."""
        if self._saves.scores.is_outdated(score):
            color = score_color = canvas.colors.faint
            canvas.text(Text("old"), start + 4, y, color, "right")
        else:
            podium = (canvas.colors.heading, canvas.colors.prose, canvas.colors.readable("tan"))
            color = podium[rank - 1] if rank <= len(podium) else canvas.colors.muted
            score_color = canvas.colors.text
            canvas.text(f"{rank}.", start, y, color, "right")
        canvas.text(score.initials, start + 8, y, color, "left")
        canvas.text(score.text, end, y, score_color, "right", width=end - start - 30)
        if score.aided:
            canvas.text("*", end + 2, y, canvas.colors.warning, "left")

    def _draw_share(self, canvas: Canvas, label: str, rank: int, score: Score, area: Area) -> None:
        left, top, width, height = area
        canvas.text(label, left + width - 10, top + height // 2, canvas.colors.hint, "right")
        canvas.spot(area, partial(self._share, score), name=f"Share {rank}")

    def status(self) -> str:
        score = self._score_at(self.index)
        if not score:
            return super().status()
        row = (f"{self.index}.", score.initials, score.text, self._remark(score))
        return joined(": ", (self.heading, joined(" ", row)))

    def _score_at(self, row: int) -> Score | None:
        """Row 0 chooses the table, so a score's row is its rank."""
        return self._scores[row - 1] if 0 < row <= len(self._scores) else None

    def _can_share(self, score: Score) -> bool:
        return can_share_score(self.cabinet, self._saves.scores, score)

    def _remark(self, score: Score) -> str:
        if self._saves.scores.is_outdated(score):
            return Text("From before the game changed")
        return Text("* Slowed or stepped") if score.aided else ""

    def _turn(self, step: int) -> None:
        self._table = step_through(list(self._tables()), self._table, step)

    def _tables(self) -> dict[Table, str]:
        """Every table with its caption, in the order of the Table row."""
        scores = self._saves.scores
        if self._captioned_version != scores.version:
            self._captioned_version = scores.version
            stored, captions = scores.tables(), dict(self._offered)
            for table in [*sorted(stored, key=_counting_order), self._table]:
                picks = stored[table][0].picks if table in stored else None
                captions.setdefault(table, stored_caption(self._entry, table, picks))
            self._captions = _numbered(captions)
        return self._captions

    def _watch(self, score: Score) -> None:
        screens = self.cabinet.screens
        self._load(score, lambda replay: screens.push(Viewer(self.cabinet, self._entry, replay)))

    def _share(self, score: Score) -> None:
        sign = partial(self._saves.scores.sign, score)
        self._load(
            score, lambda replay: share(self.cabinet, self._entry, replay, score.initials, sign)
        )

    def _load(self, score: Score, then: Callable[[Replay], object]) -> None:
        def arrived(load: Loader) -> None:
            screens = self.cabinet.screens
            if screens[-1:] == [self]:
                try:
                    then(load())
                except UserError as error:
                    screens.push(Message(self.cabinet, Text("No replay"), str(error)))

        self._saves.scores.load_replay(score, arrived)
