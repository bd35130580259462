"""Continue: brings a stored run back by replaying its pads."""

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screens.play import Play, open_session
from arcadekit.cabinet.screens.viewer import catch_up, clock_time
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.menu import Item, Menu, Message
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Setup
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay


class Resume(Menu):
    heading = "Continue"
    width = 180
    moving = True
    in_play = True

    def __init__(self, cabinet: Cabinet, entry: Entry, run_id: str, data: bytes) -> None:
        super().__init__(cabinet)
        self._entry, self._run_id, self._data = entry, run_id, data
        self._playback: Playback | None = None

    def items(self) -> list[Item]:
        return [Item("Cancel", self.back)]

    def body_height(self) -> int:
        return 30

    def draw_body(self, canvas: Canvas, left: int, top: int) -> None:
        if self._playback:
            done, total = self._playback.run.tick, self._playback.replay.tape.ticks
            canvas.text(f"{clock_time(done)} / {clock_time(total)}", canvas.centre, top + 6, "mist")
            canvas.box(left + 10, top + 16, self.width - 20, 6, "ink")
            canvas.box(
                left + 10, top + 16, round((self.width - 20) * done / max(total, 1)), 6, "gold"
            )

    def update(self, seconds: float) -> None:
        cabinet, entry = self.cabinet, self._entry
        try:
            if self._playback is None:
                self._playback = Playback(Replay.from_bytes(self._data, "The run"), entry.game)
            replay, run = self._playback.replay, self._playback.run
            if not catch_up(self._playback, replay.tape.ticks):
                return
        # Changed rules may raise anything when they meet the old pads.
        except Exception as error:
            cause = str(error) if isinstance(error, UserError) else f"The game raised {error!r}."
            text = f"{cause}\nThe run is kept. A new game moves it to the replays folder."
            cabinet.leave(self, Message(cabinet, "Cannot continue", text))
            return
        header = replay.header
        setup = Setup.resuming(entry, header, run.game.mode)
        play = Play(cabinet, setup, open_session(cabinet, entry, replay, run), self._run_id)
        cabinet.leave(self, play)
        play.interrupt()
