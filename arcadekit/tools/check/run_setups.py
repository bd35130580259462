"""Which of a mode's choices, and which progress, each run of a check starts from."""

from copy import deepcopy
from dataclasses import replace
from math import lcm
from pathlib import Path
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.progress import Progress, progress_of
from arcadekit.core.run import Run
from arcadekit.match.setup import Setup
from arcadekit.replay.progress import encode_progress
from arcadekit.tools.check.findings import Trial

FRESH_EVERY = 3
"""One turn in this many starts from the game's own progress, and not from what was earned."""


class RunSetups:
    """It plays locked choices too, and never reads the player's stored progress."""

    def __init__(self, entry: Entry, level: Path | None) -> None:
        self._entry, self._level = entry, level
        self._earned: Progress | None = None
        self._carries = True

    def modes(self) -> dict[str, int]:
        """Each mode, with how many choices of player count it has. A level may merge modes."""
        setups = (Setup.of(self._entry, mode, 0, self._level) for mode in self._entry.game.modes)
        return {setup.mode: len(setup.traits.seat_choices) for setup in setups}

    def setup(self, trial: Trial) -> Setup:
        setup, turn = Setup.of(self._entry, trial.mode, trial.seed, self._level), trial.turn
        seats, difficulties = setup.traits.seat_choices, setup.traits.difficulties
        if seats:
            setup = setup.with_people(count := seats[turn % len(seats)], count)
        if difficulties:
            # The second term makes every difficulty meet every number of seats in the end.
            index = turn + turn // lcm(len(seats) or 1, len(difficulties))
            setup = setup.with_difficulty(difficulties[index % len(difficulties)])
        for offer in setup.traits.offers if turn else ():
            # The last value, the first, the last but one, the second...
            index = -(turn + 1) // 2 if turn % 2 else turn // 2 - 1
            setup = setup.with_choice(offer.field, offer.values[index % len(offer.values)])
        self._carries = self._earned is None or turn % FRESH_EVERY > 0
        return replace(setup, progress=self._earned) if self._carries else setup

    def keep(self, run: Run[Any]) -> None:
        """Call it with the run of the last setup, once that has been played.

        Raises UserError if its progress could not be stored.
        """
        if progress := progress_of(run.game):
            encode_progress(progress)
            if self._carries:
                self._earned = deepcopy(progress)
