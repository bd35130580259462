"""Plays the game, inside a worker process."""

import sys
import traceback
import warnings
import zlib
from dataclasses import dataclass
from pathlib import Path
from time import process_time
from typing import Any

from arcadekit.core.bots import Bot
from arcadekit.core.errors import UserError
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run
from arcadekit.core.spelling import SpellingWarning
from arcadekit.match.match import Match, Script
from arcadekit.replay.replay import Replay
from arcadekit.tools.check.arithmetic import Arithmetic
from arcadekit.tools.check.asset_probe import AssetProbe
from arcadekit.tools.check.clock_and_random import ClockAndRandom
from arcadekit.tools.check.file_guard import FileGuard, Refused
from arcadekit.tools.check.findings import Finding, Kind, Subject, Trace, Trial
from arcadekit.tools.check.hints import Hints
from arcadekit.tools.check.players import playing
from arcadekit.tools.check.probe_context import BOT, LATE_VIEW, RULES, VIEW, WATCH, ProbeContext
from arcadekit.tools.check.rollbacks import Rollbacks
from arcadekit.tools.check.run_setups import RunSetups
from arcadekit.tools.source import Source
from arcadekit.tools.state_dump import dump_state, to_bytes
from arcadekit.view.view import View, presenter_of

FEWEST_TICKS = 10 * TICKS_PER_SECOND
"""However slow the game or short the check, a run is played this far or to its end."""
LINGER_TICKS = TICKS_PER_SECOND
SMALLEST_GAP = 20
# State dumps are spaced by their size, so that a large world leaves time for playing.
_DUMP_BYTES_PER_TICK = 150
_MOST_FRAMES = 6
RAISED = "the error raised"


@dataclass
class About:
    id: str
    title: str
    modes: dict[str, int]
    """Each with how many numbers of seats it offers."""
    has_bot: bool
    path: str | None


@dataclass
class Played:
    replay: bytes
    ticks: int
    trace: Trace
    where: str
    findings: list[Finding]


@dataclass
class Replayed:
    trace: Trace
    calls: dict[str, str]
    """Where the game used "random" or the "clock"."""
    calls_at_import: dict[str, str]
    """The same, while it was imported. These may be for the view, which is allowed them."""
    findings: list[Finding]


class Trials:
    """Plays the runs of a check. A `Worker` calls its public methods from the main process."""

    def __init__(self) -> None:
        self.steps = 0
        """Rises with every tick, so that a watchdog can tell slow from stuck."""
        self._clock_and_random = ClockAndRandom()
        self._hints = Hints()
        self._replay: Replay | None = None

    def load(self, subject: Subject) -> About | Finding:
        self._source = Source(subject.game)
        self._context = ProbeContext(self._source)
        arithmetic = Arithmetic(self._context)
        FileGuard(self._context)
        warnings.showwarning = self._note_warning
        self._clock_and_random.calls.clear()
        try:
            self._entry = entry = arithmetic.load(self._source)
        except UserError:
            raise
        except BaseException as error:
            return self._crash(error)
        self._module_names = list(self._source.modules())
        self._calls_at_import = self._own_calls()
        self._assets = AssetProbe(entry, self._bad_asset)
        game, path = entry.game, str(entry.path) if entry.path else None
        self._setups = RunSetups(entry, subject.level)
        modes = self._setups.modes()
        return About(game.id, game.title, modes, entry.bot is not None, path)

    def explore(self, trial: Trial) -> Played:
        """Play a new run."""
        self._replay = self._setups.setup(trial).begin()
        replay, trace = self._replay, Trace()
        self._clock_and_random.scramble()
        try:
            self._explore(trial, replay, trace)
        except BaseException as error:
            # The file guard has already reported rules that it refused.
            if not (isinstance(error, Refused) and self._context.in_rules):
                self._context.note(self._crash(error))
            if self._context.part == RULES:
                trace[replay.tape.ticks] = _raised(error)
        findings = self._context.take()
        return Played(
            replay.seal(None).to_bytes(), replay.tape.ticks, trace, self._run_name(), findings
        )

    def replay(
        self, data: bytes, ticks: set[int], partner: str = "", rolls_back: bool = False
    ) -> Replayed:
        """Replay a run and dump its state at these ticks. `partner` may add its VIEW or BOT."""
        recorded = Replay.from_bytes(data, "The replay")
        self._replay = Replay(recorded.header)
        replay, trace = self._replay, Trace()
        self._clock_and_random.scramble()
        self._clock_and_random.calls.clear()
        self._context.part = partner or RULES
        try:
            match = Match(self._entry, replay)
            match.seat_recording(recorded)
            run = match.run
            view = self._assets.view(run) if partner == VIEW else None
            bots = self._seat(self._entry.bot, run) if partner == BOT else []
            modules = map(sys.modules.__getitem__, self._module_names)
            rollbacks = Rollbacks(run, modules, self._context) if rolls_back else None
            for tick in range(max(ticks, default=-1) + 1):
                self.steps += 1
                if tick:
                    if rollbacks:
                        rollbacks.visit()
                    for bot in bots:
                        bot.pad()
                    self._tick(match, view, partner or RULES)
                if tick in ticks:
                    trace[tick] = _packed(run)[0]
            if rollbacks:
                rollbacks.finish()
        except BaseException as error:
            trace[replay.tape.ticks] = _raised(error)
        return Replayed(trace, self._own_calls(), self._calls_at_import, self._context.take())

    def conclude(self) -> list[Finding]:
        self._replay = None
        self._assets.try_every_sound()
        self._assets.try_every_catalogue()
        return [*self._context.take(), *self._hints.hints(self._entry)]

    def fault(self, kind: Kind, what: str, frames: list[traceback.FrameSummary]) -> Finding:
        """A finding about what is being played at this moment."""
        lines = "".join(traceback.format_list(frames[-_MOST_FRAMES:])).splitlines()
        at = f" ({self._where()})" if self._replay else ""
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else what
        finding = Finding(kind, what, [f"In {self._context.part}{at}:", *lines], place)
        if self._replay and self._context.part in (RULES, WATCH, VIEW):
            sealed = self._replay.seal(None)
            if self._context.part == WATCH:
                # A replay calls watch() in its last tick only if it has a digest to compare.
                sealed.header.digest, sealed.digests = "unknown", self._replay.digests
            finding.replay = sealed.to_bytes()
            finding.command = [] if self._context.part == VIEW else ["--verify"]
        return finding

    def hang(self, stack: traceback.StackSummary) -> Finding:
        return self.fault("Hang", "the game does not come back", self._source.frames(stack))

    def _explore(self, trial: Trial, replay: Replay, trace: Trace) -> None:
        self._context.part = RULES
        match = Match(self._entry, replay)
        run = match.run
        self._context.part = VIEW
        view = self._assets.view(run) if trial.viewed else None
        self._context.part = BOT
        bot, seats = self._entry.bot, range(run.seats)
        match.seat(*(Script(playing(trial, bot, run, seat, self._context)) for seat in seats))
        due, deadline = 0, process_time() + trial.cpu_seconds
        while True:
            self._context.part = RULES
            self.steps += 1
            is_late = run.tick >= FEWEST_TICKS and process_time() > deadline
            done = run.over or run.tick >= trial.ticks or is_late
            if done or run.tick >= due:
                self._context.part = WATCH
                trace[run.tick], size = _packed(run)
                due = run.tick + max(SMALLEST_GAP, size // _DUMP_BYTES_PER_TICK)
            self._hints.watch(run)
            if done:
                break
            self._tick(match, view, RULES)
            if view:
                self._assets.inspect(view)
        self._setups.keep(run)
        self._context.part = VIEW if view else LATE_VIEW
        self._linger(view or self._assets.view(run))

    def _tick(self, match: Match, view: View[Any] | None, part: str) -> None:
        if view:
            presenter_of(view).before_tick()
        self._context.part = part
        events = match.step() or ()
        if view:
            self._context.part = VIEW
            presenter_of(view).show(events)

    def _linger(self, view: View[Any]) -> None:
        """Run the view for a while after the end, as happens behind the end screen."""
        self._assets.inspect(view)
        for _ in range(LINGER_TICKS if view.run.over else 0):
            self.steps += 1
            presenter_of(view).show()
        self._assets.inspect(view)

    def _seat(self, bot: type[Bot[Any]] | None, run: Run[Any]) -> list[Bot[Any]]:
        return [(bot or Bot)(run, seat) for seat in range(run.seats)]

    def _crash(self, error: BaseException) -> Finding:
        frames = self._source.frames_of(error)
        if isinstance(error, UserError):
            message = str(error)
            return self.fault("Mistake", message, frames) if frames else Finding("Mistake", message)
        what = traceback.format_exception_only(error)[-1].strip()
        return self.fault("Crash", what, frames or traceback.extract_tb(error.__traceback__))

    def _note_warning(
        self, message: Warning | str, category: type, filename: str, lineno: int, *_: Any, **__: Any
    ) -> None:
        if category is SpellingWarning:
            place = f"{filename}, line {lineno}" if lineno else filename
            self._context.note(Finding("Hint", f"{message} ({place})"))

    def _bad_asset(self, error: UserError) -> None:
        details = [f"First needed in {self._where()}."] if self._replay else []
        self._context.note(Finding("Asset", str(error), details))

    def _own_calls(self) -> dict[str, str]:
        return {
            kind: f"{file}, line {line}"
            for (kind, file), line in self._clock_and_random.calls.items()
            if self._source.owns(Path(file))
        }

    def _run_name(self) -> str:
        assert self._replay is not None
        header = self._replay.header
        seed = f"seed {header.seed}"
        choices = header.variant.removesuffix(seed).rstrip(", ")
        return ", ".join(filter(None, (f"mode {header.mode}", choices, seed)))

    def _where(self) -> str:
        assert self._replay is not None
        return f"{self._run_name()}, tick {self._replay.tape.ticks}"


def _packed(run: Run[Any]) -> tuple[bytes, int]:
    data = to_bytes(dump_state(run))
    return zlib.compress(data, 1), len(data)


def _raised(error: BaseException) -> bytes:
    return zlib.compress(to_bytes({RAISED: type(error).__name__}), 1)
