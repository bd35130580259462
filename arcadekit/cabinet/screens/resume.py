"""Continue: brings a stored run back by replaying its pads."""

from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.game_saves import Loader
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.screens.join import Join
from arcadekit.cabinet.screens.menu import Item, Menu, Message
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.cabinet.screens.viewer import catch_up, draw_progress
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup

_MOVES = "A new game moves it to the replays folder."
_FOREIGN = "It may be that of another game with this name."


class Resume(Menu):
    heading = "Continue"
    width = 180
    moving = True
    in_play = True

    def __init__(self, cabinet: Cabinet, entry: Entry, run: Unfinished) -> None:
        super().__init__(cabinet)
        self._entry, self._run = entry, run
        self._loaded: list[Loader] = []
        self._match: Match | None = None
        cabinet.saves(entry).load_run(run, self._loaded.append)

    def items(self) -> list[Item]:
        return [Item("Cancel", self.back)]

    def body_height(self, width: int) -> int:
        return 30

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        if self._match:
            draw_progress(canvas, self._match, left, top, width)

    def update(self, seconds: float) -> None:
        cabinet, entry = self.cabinet, self._entry
        if not self._loaded:
            return
        try:
            match = self._match = self._match or Match(entry, self._loaded[0]())
            if not catch_up(match, match.replay.tape.ticks):
                return
        # Changed rules may raise anything when they meet the old pads.
        except Exception as error:
            cause = str(error) if isinstance(error, UserError) else f"The game raised {error!r}."
            is_its_own = cabinet.saves(entry).may_end(self._run)
            text = f"{cause}\nThe run is kept. {_MOVES if is_its_own else _FOREIGN}"
            cabinet.screens.leave(self, Message(cabinet, "Cannot continue", text))
            return
        setup = Setup.resuming(entry, match.replay.header, match.run.game.mode)
        if setup.needs_joining and setup.people > 1:
            go_on = partial(self._go_on, match)
            cabinet.screens.leave(self, Join(cabinet, setup, go_on, continuing=True))
        else:
            cabinet.screens.leave(self)
            self._go_on(match, setup)

    def _go_on(self, match: Match, setup: Setup) -> None:
        play = ScoredRun(self.cabinet, setup, match, self._run)
        self.cabinet.screens.push(play)
        play.interrupt()
