"""Plays the game, inside a worker process."""

import traceback
import zlib
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter, process_time
from typing import Any

from arcadekit.core.bots import Bot
from arcadekit.core.errors import UserError
from arcadekit.core.flow import Phase
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run
from arcadekit.match.match import Match, Script
from arcadekit.replay.replay import Replay
from arcadekit.tools.check.asset_probe import AssetProbe
from arcadekit.tools.check.desk import BOT, LATE_VIEW, RULES, VIEW, WATCH, Desk
from arcadekit.tools.check.file_guard import Refused
from arcadekit.tools.check.findings import Finding, Kind, Subject, Trace, Trial
from arcadekit.tools.check.players import insisting, playing
from arcadekit.tools.check.probes import WAITS, Probes, endless_wait
from arcadekit.tools.check.spies import Spies
from arcadekit.tools.check.variants import Variants
from arcadekit.tools.snapshot import snapshot, to_bytes
from arcadekit.tools.source import Source
from arcadekit.view.view import View, presenter_of

FEWEST_TICKS = 5 * TICKS_PER_SECOND
LEAST_CPU_SECONDS = 0.2
"""However late it is, a run gets one or the other."""
LINGER_TICKS = TICKS_PER_SECOND
SMALLEST_GAP = 20
WAITING_CPU_SECONDS = 2.0
# Snapshots are spaced by their size, so that a large world leaves time for playing.
_SNAPSHOT_BYTES_PER_TICK = 150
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
    """These may as well be the view's, which is free to make them."""
    findings: list[Finding]


class Trials:
    """Its public methods are what a worker can be asked."""

    def __init__(self) -> None:
        self.steps = 0
        """Rises with every tick, so that a watchdog can tell slow from stuck."""
        self._spies = Spies()
        self._endless: set[Phase] = set()
        self._replay: Replay | None = None

    def load(self, subject: Subject) -> About | Finding:
        self._source = Source(subject.game)
        self._desk = Desk(self._source)
        self._probes = Probes(self._source, self._desk)
        self._spies.calls.clear()
        try:
            self._entry = entry = self._probes.load()
        except UserError:
            raise
        except BaseException as error:
            return self._crash(error)
        self._calls_at_import = self._own_calls()
        self._probe = AssetProbe(entry, self._bad_asset)
        game, path = entry.game, str(entry.path) if entry.path else None
        self._variants = Variants(entry, subject.level)
        modes = self._variants.modes()
        return About(game.id, game.title, modes, entry.bot is not None, path)

    def explore(self, trial: Trial) -> Played:
        """Play a new run."""
        self._replay = self._variants.setup(trial).begin()
        replay, trace = self._replay, Trace()
        self._spies.stir()
        self._probes.begin(is_new=True)
        try:
            self._explore(trial, replay, trace)
        except BaseException as error:
            # Rules that were refused a file have their finding.
            if not (isinstance(error, Refused) and self._desk.in_rules):
                self._desk.note(self._crash(error))
            if self._desk.part == RULES:
                trace[replay.tape.ticks] = _raised(error)
        findings = self._desk.take()
        return Played(
            replay.seal(None).to_bytes(), replay.tape.ticks, trace, self._run_name(), findings
        )

    def replay(self, data: bytes, ticks: set[int], partner: str = "") -> Replayed:
        """Play a run again for snapshots of these ticks, with the VIEW or BOT if that is given."""
        recorded = Replay.from_bytes(data, "The replay")
        self._replay = Replay(recorded.header)
        replay, trace = self._replay, Trace()
        self._spies.stir()
        self._probes.begin(is_new=False)
        self._spies.calls.clear()
        self._desk.part = partner or RULES
        try:
            match = Match(self._entry, replay)
            match.seat_recording(recorded)
            run = match.run
            view = self._probe.view(run) if partner == VIEW else None
            bots = self._seat(self._entry.bot, run) if partner == BOT else []
            for tick in range(max(ticks, default=-1) + 1):
                self.steps += 1
                if tick:
                    for bot in bots:
                        bot.pad()
                    self._tick(match, view, partner or RULES)
                if tick in ticks:
                    trace[tick] = _packed(run)[0]
        except BaseException as error:
            trace[replay.tape.ticks] = _raised(error)
        return Replayed(trace, self._own_calls(), self._calls_at_import, self._desk.take())

    def conclude(self) -> list[Finding]:
        self._replay = None
        self._probes.conclude()
        self._probe.try_every_sound()
        return self._desk.take()

    def fault(self, kind: Kind, what: str, frames: list[traceback.FrameSummary]) -> Finding:
        """A finding about what is being played at this moment."""
        lines = "".join(traceback.format_list(frames[-_MOST_FRAMES:])).splitlines()
        at = f" ({self._where()})" if self._replay else ""
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else what
        finding = Finding(kind, what, [f"In {self._desk.part}{at}:", *lines], place)
        if self._replay and self._desk.part in (RULES, WATCH, VIEW):
            sealed = self._replay.seal(None)
            if self._desk.part == WATCH:
                # A replay calls watch() in its last tick only if it has a digest to compare.
                sealed.header.digest, sealed.digests = "unknown", self._replay.digests
            finding.replay = sealed.to_bytes()
            finding.command = [] if self._desk.part == VIEW else ["--verify"]
        return finding

    def hang(self, stack: traceback.StackSummary) -> Finding:
        return self.fault("Hang", "the game does not come back", self._source.frames(stack))

    def _explore(self, trial: Trial, replay: Replay, trace: Trace) -> None:
        self._desk.part = RULES
        match = Match(self._entry, replay)
        run = match.run
        self._desk.part = VIEW
        view = self._probe.view(run) if trial.viewed else None
        self._desk.part = BOT
        bot, seats, name = self._entry.bot, range(run.seats), self._run_name()
        match.seat(*(Script(playing(trial, bot, run, seat, self._desk)) for seat in seats))
        due, deadline = 0, perf_counter() + trial.seconds
        fair_share = process_time() + LEAST_CPU_SECONDS
        while True:
            self._desk.part = RULES
            self.steps += 1
            late = perf_counter() > deadline and (
                run.tick >= FEWEST_TICKS or process_time() > fair_share
            )
            done = run.over or run.tick >= trial.ticks or late
            if done or run.tick >= due:
                self._desk.part = WATCH
                trace[run.tick], size = _packed(run)
                due = run.tick + max(SMALLEST_GAP, size // _SNAPSHOT_BYTES_PER_TICK)
            self._probes.sample(run, name)
            if done:
                break
            self._tick(match, view, RULES)
            if view:
                self._probe.inspect(view)
        self._variants.keep(run)
        self._desk.part = VIEW if view else LATE_VIEW
        self._linger(view or self._probe.view(run))
        if run.phase in WAITS and run.phase not in self._endless:
            self._wait_out(match)

    def _wait_out(self, match: Match) -> None:
        """See whether the intro or the lost life that a run stopped in can be ended."""
        run, phase, bot = match.run, match.run.phase, self._entry.bot
        match.seat(*(Script(insisting(bot, run, seat, self._desk)) for seat in range(run.seats)))
        deadline, tick = process_time() + WAITING_CPU_SECONDS, -1
        while run.phase is phase and process_time() < deadline:
            if tick == (tick := run.tick):
                self._endless.add(phase)
                self._desk.note(endless_wait(run, self._run_name(), self._desk))
                return
            self.steps += 1
            self._tick(match, None, RULES)

    def _tick(self, match: Match, view: View[Any] | None, part: str) -> None:
        if view:
            presenter_of(view).before_tick()
        self._desk.part = part
        events = match.step() or ()
        if view:
            self._desk.part = VIEW
            presenter_of(view).show(events)

    def _linger(self, view: View[Any]) -> None:
        """A view goes on behind the end screen."""
        self._probe.inspect(view)
        for _ in range(LINGER_TICKS if view.run.over else 0):
            self.steps += 1
            presenter_of(view).show()
        self._probe.inspect(view)

    def _seat(self, bot: type[Bot[Any]] | None, run: Run[Any]) -> list[Bot[Any]]:
        return [(bot or Bot)(run, seat) for seat in range(run.seats)]

    def _crash(self, error: BaseException) -> Finding:
        frames = self._source.frames_of(error)
        if isinstance(error, UserError):
            message = str(error)
            return self.fault("Mistake", message, frames) if frames else Finding("Mistake", message)
        what = traceback.format_exception_only(error)[-1].strip()
        return self.fault("Crash", what, frames or traceback.extract_tb(error.__traceback__))

    def _bad_asset(self, error: UserError) -> None:
        details = [f"First needed in {self._where()}."] if self._replay else []
        self._desk.note(Finding("Asset", str(error), details))

    def _own_calls(self) -> dict[str, str]:
        return {
            kind: f"{file}, line {line}"
            for (kind, file), line in self._spies.calls.items()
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
    data = to_bytes(snapshot(run))
    return zlib.compress(data, 1), len(data)


def _raised(error: BaseException) -> bytes:
    return zlib.compress(to_bytes({RAISED: type(error).__name__}), 1)
