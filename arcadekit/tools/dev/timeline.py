"""A run in `dev`: its pads, and the edits that took effect along the way."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Any, Self

from arcadekit.core.run import Run
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.render.assets import forget_assets
from arcadekit.replay.replay import Replay
from arcadekit.tools.dev.edits import Edit, Outcome
from arcadekit.tools.dev.program import Program


class Timeline:
    def __init__(self, program: Program, match: Match, digests: list[str]) -> None:
        self.program, self.match = program, match
        self.digests = digests
        """The run's digest at each tick from 0. A tick that raised has none."""
        self.editions: set[Hashable] = {program.edition}
        """Every state of the files that this run has been played under."""
        self._edits: list[Edit] = []
        self._applied: list[Edit] = []

    @classmethod
    def begin(cls, program: Program, seed: int | None = None) -> Self:
        setup = program.setup if seed is None else replace(program.setup, seed=seed)
        program.install()
        with crashes(setup.entry, replay := setup.begin()):
            match = Match(setup.entry, replay)
            match.keep_checkpoints()
            return cls(program, match, [match.run.digest()])

    @property
    def tick(self) -> int:
        return len(self.digests) - 1

    def note_tick(self) -> None:
        if self.match.run.tick == len(self.digests):
            with crashes(self.match.entry, self.match.replay):
                self.digests.append(self.match.run.digest())

    def take(self, saved: Program, has_new_art: bool = False) -> Outcome:
        """Go on from here under the saved code."""
        if has_new_art:
            forget_assets(self.program.setup.entry.game)
            # Sizes may have been taken from the art, as early as in `setup`.
            self.match.checkpoints = None
        if has_new_art or self.match.replay.raised or self.match.run.tick != self.tick:
            # A tick that raised is only half played.
            self.go_to(self.tick)
        edit = Edit(self.program, saved, self.tick)
        self._edits.append(edit)
        self.editions.add(saved.edition)
        with crashes(self.match.entry, self.match.replay):
            outcome = self._apply(edit, self.match)
            self.digests[-1] = self.match.run.digest()
        return outcome

    def go_to(self, tick: int) -> None:
        """Go back to `tick`, and drop what came after. Later edits take effect at `tick`."""
        tick = max(tick, 0)
        for edit in self._edits:
            edit.tick = min(edit.tick, tick)
        del self.digests[tick + 1 :]
        with crashes(self.match.entry, self.match.replay):
            if not self._go_by_checkpoint(tick):
                *_, self.match = self._play(self._restart(), tick)
            self.digests[-1] = self.match.run.digest()

    def runs(self) -> Iterator[Run[Any]]:
        """The run as it was played, at each tick. Call `go_to` before playing on."""
        return (match.run for match in self._play(self._restart(), self.tick))

    def _go_by_checkpoint(self, tick: int) -> bool:
        """False if there is none, or if the run comes out differently from there."""
        checkpoints = self.match.checkpoints
        if not (checkpoints and (snapshot := checkpoints.latest(tick))):
            return False
        self._undo_edits(since=snapshot.tick)
        restored = self.match.cut_at_checkpoint(tick)
        assert restored is not None
        for match in self._play(restored, tick):
            now = match.run.tick
            if now < tick and match.run.digest() != self.digests[now]:
                return False
        self.match = restored
        return True

    def _restart(self) -> Match:
        self._undo_edits(since=0)
        # With its edits undone, the old run is no more use than one that raised.
        self.match.replay.raised = True
        self.match.checkpoints = None
        return Match(self.program.setup.entry, Replay(self.match.replay.header))

    def _undo_edits(self, since: int) -> None:
        while self._applied and self._applied[-1].tick >= since:
            self._applied.pop().undo()
        self.program.install()

    def _play(self, match: Match, until: int) -> Iterator[Match]:
        """Play the recorded pads and edits in `match`, which it yields at each tick."""
        match.seat_recording(self.match.replay, until)
        edits = [edit for edit in reversed(self._edits) if edit.tick >= match.run.tick]
        while True:
            # A checkpoint always comes before the edits of its tick.
            match.keep_checkpoints()
            while edits and edits[-1].tick == match.run.tick:
                self._apply(edits.pop(), match)
            yield match
            if match.step() is None:
                return

    def _apply(self, edit: Edit, match: Match) -> Outcome:
        self._applied.append(edit)
        outcome = edit.apply(match.run)
        match.entry = self.program.setup.entry
        return outcome
