"""Continue: brings a stored run back by replaying its pads."""

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.game_saves import Loader
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.screens.menu import Item, Menu, Message
from arcadekit.cabinet.screens.play import Play
from arcadekit.cabinet.screens.viewer import catch_up, draw_progress
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup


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
            text = f"{cause}\nThe run is kept. A new game moves it to the replays folder."
            cabinet.screens.leave(self, Message(cabinet, "Cannot continue", text))
            return
        setup = Setup.resuming(entry, match.replay.header, match.run.game.mode)
        play = Play(cabinet, setup, match, self._run)
        cabinet.screens.leave(self, play)
        play.interrupt()
