"""A run that counts: it is saved as it goes, and scored at its end."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.ghost import Ghost
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.saves.autosave import Autosave
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.screens.chooser import lock_on
from arcadekit.cabinet.screens.end import End
from arcadekit.cabinet.screens.live_run import LiveRun
from arcadekit.cabinet.screens.menu import Message
from arcadekit.cabinet.screens.pause import Pause
from arcadekit.cabinet.session import Session
from arcadekit.core.destination import Destination
from arcadekit.core.errors import UserError
from arcadekit.core.text import Text
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.match.next_setup import next_setup
from arcadekit.match.setup import Setup


class ScoredRun(LiveRun):
    """Starts a new run of `setup`, or goes on with a stored one that `match` has caught up with."""

    def __init__(
        self,
        cabinet: Cabinet,
        setup: Setup,
        match: Match | None = None,
        continues: Unfinished | None = None,
    ) -> None:
        saves = cabinet.saves(setup.entry)
        if match is None:
            replay = replace(setup, progress=saves.progress.current()).begin()
            with crashes(setup.entry, replay):
                match = Match(setup.entry, replay)
        elif continues and (progress := saves.progress.current()):
            # Other runs may have earned or spent something since this one was left.
            with crashes(setup.entry, match.replay):
                match.update_progress(progress)
        best = saves.scores.best(replace(setup, seed=match.replay.header.seed).table)
        ghosts = []
        if setup.traits.daily and best and (best_run := saves.scores.replay_in_memory(best)):
            # A best run that this version of the game cannot start has no ghost.
            with suppress(UserError):
                ghosts.append(Ghost(setup.entry, best_run))
        super().__init__(
            cabinet,
            cabinet.session(match, best.result.amount if best else 0, ghosts),
        )
        self.setup = setup
        self._autosave = Autosave(saves, match, continues)
        self._is_scored = False

    def take_seats(self, session: Session) -> None:
        super().take_seats(session)
        session.presenter.announces_end = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._autosave.pass_time(self.session.match, seconds * self.moving)

    def tick(self) -> None:
        if self.cabinet.inspecting and not self.session.match.checkpoints:
            # Only the overlay can step back, so ordinary play is spared the snapshots.
            self.session.match.keep_checkpoints()
        super().tick()
        run = self.session.run
        if not run.over or self._is_scored:
            return
        self._is_scored = self.moving = True
        score = self._autosave.finish(self.session.match, self.cabinet.settings.initials)
        go_on = run.destination and partial(self._go_to, run.destination)
        if go_on and not run.finished:
            go_on()
        else:
            end = End(self.cabinet, self, self.setup, score, self.restart, go_on)
            self.cabinet.screens.push(end)

    def _go_to(self, destination: Destination) -> None:
        with self.session.guard():
            setup = next_setup(self.setup, destination)
        self.cabinet.screens.leave(self, ScoredRun(self.cabinet, setup))

    def control(self, device: Hashable, control: str) -> bool:
        cabinet = self.cabinet
        if device != KEYBOARD or control not in ("f3", "f5", "f6", "f7"):
            super().control(device, control)
        elif control == "f3":
            cabinet.inspecting, self.moving = not cabinet.inspecting, True
        elif cabinet.inspecting and control == "f5":
            self.moving = not self.moving
        elif cabinet.inspecting:
            self.step(1 if control == "f7" else -1)
        return True

    def interrupt(self) -> None:
        self._autosave.save(self.session.match)
        self.cabinet.speaker.play("pause")
        self.cabinet.screens.push(Pause(self.cabinet, self, self.setup, self.restart))

    def closed(self) -> None:
        # Whole, in case another copy has continued this run meanwhile and so dropped its start.
        self._autosave.save(self.session.match, whole=True)

    def restart(self) -> None:
        if lock := lock_on(self.setup, self._autosave.saves.progress.current()):
            self.cabinet.screens.push(Message(self.cabinet, Text("Locked"), lock))
            return
        fresh = ScoredRun(self.cabinet, self.setup)
        self._autosave.abandon()
        self.cabinet.screens.leave(self, fresh)
