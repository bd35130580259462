"""Plays a run's inputs under new code, as far as it comes out the same."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from arcadekit.cabinet.session import Session
from arcadekit.core.run import Run
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.tools.snapshot import ABSENT, Snapshot, differences, snapshot

STRIDE = 30
"""A deep snapshot of every tick would make a long run slow to reload."""


@dataclass
class Retraced:
    session: Session
    digests: list[str]
    differs: bool = False
    changes: list[str] = field(default_factory=list)


def retrace(old: Session, digests: list[str], setup: Setup) -> Retraced:
    """`digests` are those of the old run, from tick 0. Raises Crash if the new code does."""
    new, alike = _replay(old, digests, setup, old.replay.tape.ticks)
    # The old code may raise here just as it did in play. The digests then have the last word.
    with suppress(Exception):
        if alike and not old.replay.raised and not _changes(snapshot(old.run), snapshot(new.run)):
            return Retraced(new, digests)
        if found := _first_change(old, new, alike):
            tick, changes = found
            if tick < new.run.tick:
                new = _replay(old, digests, setup, tick)[0]
            return Retraced(new, [*digests[:tick], new.run.digest()], True, changes)
    with new.guard():
        return Retraced(new, [*digests[: new.run.tick], new.run.digest()], not alike)


def _replay(old: Session, digests: list[str], setup: Setup, most: int) -> tuple[Session, bool]:
    """Stops after the first tick whose digest differs, and says whether none did."""
    entry, replay = setup.entry, replace(setup, seed=old.replay.header.seed).begin()
    with crashes(entry, replay):
        match = Match(entry, replay)
        run = match.run
        alike = run.seats == old.run.seats and run.digest() == digests[0]
        match.seat_recording(old.replay, most)
        while alike and match.step() is not None:
            # A tick that crashed has pads and no digest.
            alike = run.tick >= len(digests) or run.digest() == digests[run.tick]
    return Session(match), alike


def _first_change(old: Session, new: Session, alike: bool) -> tuple[int, list[str]] | None:
    """Where an attribute that the two runs agreed on stops agreeing, or else where `new` ends.

    One that never agrees is a setting, such as a speed. It counts only through what it does.
    """
    last, agreed, start = min(new.run.tick, old.run.tick), set[str](), 0
    for stride in (STRIDE, 1):
        ticks = {*range(start, last, stride), last}
        for tick, before, after in _side_by_side(old, new, ticks):
            changes = _changes({n: before[n] for n in agreed & before.keys()}, after)
            if changes or (tick == new.run.tick and not alike):
                if stride == 1 or not tick:
                    return tick, changes or _changes(before, after)
                last = tick
                break
            agreed |= {name for name in before if before[name] == after.get(name, ABSENT)}
            start = tick
        else:
            break
    return None


def _side_by_side(
    old: Session, new: Session, ticks: set[int]
) -> Iterator[tuple[int, Snapshot, Snapshot]]:
    runs: list[Run[Any]] = [each.replay.start(each.entry.game) for each in (old, new)]
    tape = iter(old.replay.tape)
    for tick in range(max(ticks) + 1):
        if tick:
            pads = next(tape)
            for run in runs:
                run.step(*pads)
        if tick in ticks:
            yield tick, snapshot(runs[0]), snapshot(runs[1])


def _changes(before: Snapshot, after: Snapshot) -> list[str]:
    """An attribute that was added or taken away is no change to the run."""
    found = (
        f"{name}: {was} is now {now}"
        for name, was, now in differences(before, after, by_value=True)
        if ABSENT not in (was, now)
    )
    return list(islice(found, 3))
