"""Continue: brings a stored run back by replaying its pads.

After an update it goes on if those pads still give its score, whatever else has changed.
"""

from collections.abc import Callable
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.saves.replay_files import Loader
from arcadekit.cabinet.screens.join import Join
from arcadekit.cabinet.screens.menu import Item, Menu, Message
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.cabinet.screens.viewer import catch_up, draw_progress
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.text import Text, joined
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.match.tuning_check import is_offered, under_todays_numbers
from arcadekit.replay.physics_origin import physics_mismatch
from arcadekit.replay.replay import Replay


class Resume(Menu):
    """`going_on` is given the run's replay once the run is back."""

    heading = Text("Continue")
    width = 180
    moving = True
    in_play = True

    def __init__(
        self, cabinet: Cabinet, entry: Entry, run: Unfinished, going_on: Callable[[Replay], object]
    ) -> None:
        super().__init__(cabinet)
        self._going_on = going_on
        self._entry, self._run = entry, run
        self._loaded: list[Loader] = []
        self._match: Match | None = None
        self._may_try_again = False
        cabinet.saves(entry).runs.load(run, self._loaded.append)

    def items(self) -> list[Item]:
        return [Item(Text("Cancel"), self.back)]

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
            match = self._match = self._match or Match(entry, self._next_attempt())
            if not catch_up(match, match.replay.tape.ticks):
                return
            match.verify()
        # Changed rules may raise anything when they meet the old pads.
        except Exception:
            self._match = None
            if not self._may_try_again:
                cabinet.screens.leave(
                    self, Message(cabinet, Text("Cannot continue"), self._give_up())
                )
            return
        setup = Setup.resuming(entry, match.replay.header, match.run.game.mode)
        if setup.needs_joining and setup.people > 1:
            go_on = partial(self._go_on, match)
            cabinet.screens.leave(self, Join(cabinet, setup, go_on, continuing=True))
        else:
            cabinet.screens.leave(self)
            self._go_on(match, setup)

    def _next_attempt(self) -> Replay:
        """If an update has changed the mode's numbers, the run's own are tried before today's.

        Today's may give the same score so far and yet another game, such as other cards on a board.
        """
        is_first, self._may_try_again = not self._may_try_again, False
        replay = self._loaded[0]()
        replay.judged_by_result = True
        if not is_first:
            return under_todays_numbers(self._entry, replay)
        self._may_try_again = not is_offered(self._entry, replay)
        return replay

    def _give_up(self) -> str:
        """Keep the score that the run had reached, and return what to tell the player."""
        saves = self.cabinet.saves(self._entry)
        try:
            replay = self._loaded[0]()
        except UserError as error:
            return str(error)
        if not saves.runs.may_end(self._run):
            return Text("This run may belong to another game with the same name. It is kept.")
        score = saves.keep_score(self._run, replay, self.cabinet.settings.initials)
        cause = Text("The game has changed, and this run cannot go on.")
        if mismatch := physics_mismatch(replay.header, self._entry.game):
            cause = joined(" ", (Text("This run cannot go on here."), mismatch))
        kept = Text("Its score of {result} is kept.", result=score.text)
        return joined("\n", (cause, kept)) if score.result.enters_table else cause

    def _go_on(self, match: Match, setup: Setup) -> None:
        self._going_on(match.replay)
        play = ScoredRun(self.cabinet, setup, match, self._run)
        self.cabinet.screens.push(play)
        play.interrupt()
