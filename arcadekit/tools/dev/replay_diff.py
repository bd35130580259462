"""Plays a run's inputs under new code, as far as it comes out the same."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from arcadekit.match.crash import crashes
from arcadekit.tools.dev.program import Program
from arcadekit.tools.dev.timeline import Timeline
from arcadekit.tools.state_dump import ABSENT, StateDump, differences, dump_state

STRIDE = 30
"""The runs are first compared once in this many ticks, since comparing them all is slow."""


@dataclass
class Comparison:
    timeline: Timeline
    differs: bool = False
    changes: list[str] = field(default_factory=list)


def replay_if_unchanged(old: Timeline, program: Program) -> Timeline | None:
    """The same run under this program, if it comes out the same. Raises Crash if that does."""
    new, alike = _replay(old, program)
    return new if alike and _ends_alike(old, new) else None


def replay_to_difference(old: Timeline, program: Program) -> Comparison:
    """Raises Crash if the new code does. Call `old.go_to` before playing on in the old run."""
    new, alike = _replay(old, program)
    if alike and _ends_alike(old, new):
        return Comparison(new)
    # The old code may raise here just as it did in play. Then only the digests are compared.
    with suppress(Exception):
        if found := _first_change(old, new, alike):
            tick, changes = found
            new.go_to(tick)
            return Comparison(new, True, changes)
    if new.match.replay.raised:
        new.go_to(new.tick)
    return Comparison(new, not alike)


def _replay(old: Timeline, program: Program) -> tuple[Timeline, bool]:
    """Stops after the first tick whose digest differs, and says whether none did."""
    new = Timeline.begin(program, old.match.replay.header.seed)
    match, digests = new.match, old.digests
    alike = match.run.seats == old.match.run.seats and new.digests[0] == digests[0]
    match.seat_recording(old.match.replay)
    with crashes(match.entry, match.replay):
        while alike and match.step() is not None:
            new.note_tick()
            match.keep_checkpoints()
            # A tick that crashed has pads and no digest.
            alike = new.tick >= len(digests) or new.digests[-1] == digests[new.tick]
    return new, alike


def _ends_alike(old: Timeline, new: Timeline) -> bool:
    """Whether all attributes agree at the end. After an error, they cannot be compared."""
    with suppress(Exception):
        if not old.match.replay.raised:
            return not _changes(dump_state(old.match.run), dump_state(new.match.run))
    return True


def _first_change(old: Timeline, new: Timeline, alike: bool) -> tuple[int, list[str]] | None:
    """Where an attribute that the two runs agreed on stops agreeing, or else where `new` ends.

    An attribute that differs from the start is the edit itself, such as a new speed. The maker
    wants to see its first effect.
    """
    last, agreed, start = min(new.tick, old.tick), set[str](), 0
    for stride in (STRIDE, 1):
        ticks = {*range(start, last, stride), last}
        for tick, before, after in _side_by_side(old, new, ticks):
            changes = _changes({n: before[n] for n in agreed & before.keys()}, after)
            if changes or (tick == new.tick and not alike):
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
    old: Timeline, new: Timeline, ticks: set[int]
) -> Iterator[tuple[int, StateDump, StateDump]]:
    for tick, before, after in zip(range(max(ticks) + 1), old.runs(), new.runs(), strict=False):
        if tick in ticks:
            yield tick, dump_state(before), dump_state(after)


def _changes(before: StateDump, after: StateDump) -> list[str]:
    """An attribute that was added or taken away is no change to the run."""
    found = (
        f"{name}: {was} is now {now}"
        for name, was, now in differences(before, after, by_value=True)
        if ABSENT not in (was, now)
    )
    return list(islice(found, 3))
