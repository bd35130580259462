"""Plays the game, inside a worker process."""

import traceback
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random
from time import perf_counter, process_time
from typing import Any

from arcadekit.core.bots import Bot, Monkey
from arcadekit.core.errors import UserError
from arcadekit.core.pad import TICKS_PER_SECOND, Pad
from arcadekit.core.run import Run
from arcadekit.match.match import Match, Script
from arcadekit.match.setup import Setup
from arcadekit.render.assets import assets_of
from arcadekit.replay.replay import Replay
from arcadekit.tools.check.asset_probe import AssetProbe
from arcadekit.tools.check.findings import Finding, Kind, Trace, Trial
from arcadekit.tools.check.growth import SAMPLE_TICKS, Growth
from arcadekit.tools.check.spies import Spies
from arcadekit.tools.snapshot import snapshot, to_bytes
from arcadekit.tools.source import Source
from arcadekit.view.view import View, presenter_of

FEWEST_TICKS = 5 * TICKS_PER_SECOND
LEAST_CPU_SECONDS = 0.2
"""However late it is, a run gets one or the other."""
LINGER_TICKS = TICKS_PER_SECOND
SMALLEST_GAP = 20
# Snapshots are spaced by their size, so that a large world leaves time for playing.
_SNAPSHOT_BYTES_PER_TICK = 150
_MOST_FRAMES = 6
# Where the game's code was called, in the words of a finding.
LOADING, RULES, VIEW, BOT = "loading the game", "the rules", "the view", "the bot"
LATE_VIEW = "a view that joins a run in progress, as after Continue"
WATCH = "watch()"
RAISED = "the error raised"


@dataclass
class About:
    id: str
    title: str
    modes: list[str]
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


class Trials:
    """Its public methods are what a worker can be asked."""

    def __init__(self) -> None:
        self.steps = 0
        """Rises with every tick, so that a watchdog can tell slow from stuck."""
        self._spies = Spies()
        self._growth = Growth()
        self._findings: list[Finding] = []
        self._part = LOADING
        self._replay: Replay | None = None

    def load(self, name: str) -> About | Finding:
        self._source = Source(name)
        self._spies.calls.clear()
        try:
            self._entry = entry = self._source.load()
        except UserError:
            raise
        except BaseException as error:
            return self._crash(error)
        self._calls_at_import = self._own_calls()
        self._probe = AssetProbe(assets_of(entry.game), self._bad_asset)
        game, path = entry.game, str(entry.path) if entry.path else None
        return About(game.id, game.title, list(game.modes), entry.bot is not None, path)

    def explore(self, trial: Trial) -> Played:
        """Play a new run."""
        self._replay = self._setup(trial).begin()
        replay, trace = self._replay, Trace()
        self._spies.stir()
        try:
            self._explore(trial, replay, trace)
        except BaseException as error:
            self._findings.append(self._crash(error))
            if self._part == RULES:
                trace[replay.tape.ticks] = _raised(error)
        findings, self._findings = self._findings, []
        return Played(
            replay.seal(None).to_bytes(), replay.tape.ticks, trace, self._run_name(), findings
        )

    def replay(self, data: bytes, ticks: set[int], partner: str = "") -> Replayed:
        """Play a run again for snapshots of these ticks, with the VIEW or BOT if that is given."""
        recorded = Replay.from_bytes(data, "The replay")
        self._replay = Replay(recorded.header)
        replay, trace = self._replay, Trace()
        self._spies.stir()
        self._spies.calls.clear()
        self._part = partner or RULES
        try:
            match = Match(self._entry, replay)
            match.seat_recording(recorded)
            run = match.run
            view = self._entry.view(run) if partner == VIEW else None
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
        return Replayed(trace, self._own_calls(), self._calls_at_import)

    def leaks(self) -> list[Finding]:
        return list(self._growth.findings())

    def fault(self, kind: Kind, what: str, frames: list[traceback.FrameSummary]) -> Finding:
        """A finding about what is being played at this moment."""
        lines = "".join(traceback.format_list(frames[-_MOST_FRAMES:])).splitlines()
        at = f" ({self._where()})" if self._replay else ""
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else what
        finding = Finding(kind, what, [f"In {self._part}{at}:", *lines], place)
        if self._replay and self._part in (RULES, WATCH, VIEW):
            sealed = self._replay.seal(None)
            if self._part == WATCH:
                # A replay calls watch() in its last tick only if it has a digest to compare.
                sealed.header.digest, sealed.digests = "unknown", self._replay.digests
            finding.replay = sealed.to_bytes()
            finding.command = [] if self._part == VIEW else ["--verify"]
        return finding

    def hang(self, stack: traceback.StackSummary) -> Finding:
        return self.fault("Hang", "the game does not come back", self._source.frames(stack))

    def _explore(self, trial: Trial, replay: Replay, trace: Trace) -> None:
        self._part = RULES
        match = Match(self._entry, replay)
        run = match.run
        self._part = VIEW
        view = self._entry.view(run) if trial.viewed else None
        self._part = BOT
        match.seat(*(Script(self._inputs(trial, run, seat)) for seat in range(run.seats)))
        due, deadline = 0, perf_counter() + trial.seconds
        fair_share = process_time() + LEAST_CPU_SECONDS
        while True:
            self._part = RULES
            self.steps += 1
            late = perf_counter() > deadline and (
                run.tick >= FEWEST_TICKS or process_time() > fair_share
            )
            done = run.over or run.tick >= trial.ticks or late
            if done or run.tick >= due:
                self._part = WATCH
                trace[run.tick], size = _packed(run)
                due = run.tick + max(SMALLEST_GAP, size // _SNAPSHOT_BYTES_PER_TICK)
            if run.tick % SAMPLE_TICKS == 0:
                self._growth.sample(run, self._where())
            if done:
                break
            self._tick(match, view, RULES)
            if view:
                self._probe.inspect(view)
        self._part = VIEW if view else LATE_VIEW
        self._linger(view or self._entry.view(run))

    def _tick(self, match: Match, view: View[Any] | None, part: str) -> None:
        if view:
            presenter_of(view).before_tick()
        self._part = part
        events = match.step() or ()
        if view:
            self._part = VIEW
            presenter_of(view).show(events)

    def _linger(self, view: View[Any]) -> None:
        """A view goes on behind the end screen."""
        self._probe.inspect(view)
        for _ in range(LINGER_TICKS if view.run.over else 0):
            self.steps += 1
            presenter_of(view).show()
        self._probe.inspect(view)

    def _setup(self, trial: Trial) -> Setup:
        setup = Setup.of(self._entry, trial.mode, trial.seed)
        difficulties = setup.traits.difficulties or (None,)
        variants = list(product(setup.people_choices, difficulties))
        people, difficulty = variants[trial.turn % len(variants)]
        setup = setup.with_people(people)
        return setup if difficulty is None else setup.with_difficulty(difficulty)

    def _inputs(self, trial: Trial, run: Run[Any], seat: int) -> Iterator[Pad]:
        self._part = BOT
        monkey = Monkey(run, seat)
        bot = monkey if trial.player == "monkey" else (self._entry.bot or Bot)(run, seat)
        chance = Random(trial.seed)
        while True:
            # The monkey grabs the pad now and then, in places that only the bot can reach.
            grabs = trial.player == "both" and chance.random() < 0.1
            for _ in range(SAMPLE_TICKS):
                self._part = BOT
                pad = (monkey if grabs else bot).pad()
                self._part = RULES
                yield pad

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
        self._findings.append(Finding("Asset", str(error), details))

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
