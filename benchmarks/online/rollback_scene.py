"""The page's side of the rollback benchmark. This very text is run in the page."""

from dataclasses import replace
from typing import Any

import arcadekit as ak
from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup

TICKS_UNDONE = 8


class Scene:
    """Bots play two seats up to `start`. Frames and rollbacks are then timed from there on."""

    def __init__(self, cabinet: Cabinet, game: str, mode: str | None, start: int) -> None:
        entry = next(each for each in cabinet.games if each.game.id == game)
        setup = replace(Setup.of(entry, mode, people=2), seed=1)
        recorded = Match(entry, setup.begin())
        recorded.seat()
        while recorded.run.tick < start + 1500 and not recorded.run.over:
            recorded.step()
        assert not recorded.run.over, "the run ended early, so its ticks would cost nothing"
        self._pads = list(recorded.replay.tape)
        self._run: ak.Run[Any] = recorded.rewound(start).run
        # The same ticks are played in the cabinet, so that no bot's time is in an ordinary frame.
        shown = Match(entry, recorded.replay.seal(recorded.run))
        shown.seek(start)
        cabinet.screens.leave(
            next(iter(cabinet.screens[1:]), None), ScoredRun(cabinet, setup, shown)
        )
        cabinet.input.by_touch = True

    def roll_back(self, times: int) -> None:
        """Each time, the run gets one tick further."""
        run, snapshot = self._run, self._run.snapshot()
        for _ in range(times):
            run.restore(snapshot)
            for count, pads in enumerate(self._pads[run.tick : run.tick + TICKS_UNDONE]):
                run.step(*pads)
                if count == 0:
                    snapshot = run.snapshot()
        run.restore(snapshot)
