"""Two plays of one run differed. This changes one thing at a time to find out why."""

import marshal
import zlib
from collections.abc import Iterator
from itertools import islice

from arcadekit.tools.check.findings import Finding, Subject, Trace
from arcadekit.tools.check.probe_context import BOT, VIEW
from arcadekit.tools.check.rollbacks import ESCAPES
from arcadekit.tools.check.trials import RAISED, Played, Replayed
from arcadekit.tools.check.worker import Worker
from arcadekit.tools.state_dump import StateDump, differences

_OUTSIDE = {
    "random": "The rules use the global `random` ({}). Use self.random.",
    "clock": "The rules read the clock ({}). Count ticks, or use self.after and self.every.",
}
_ADDRESSES = (
    "It differs each time. Look for a loop over a set of actors or other objects, for id(), "
    "and for a Random or a file of the game's own."
)
_AT_IMPORT = "The game also uses the global {} as it is imported ({})."
_LEFT_OVER = (
    "State is left over from an earlier run. Look for a class attribute, global or default "
    "argument that the rules change, and make it anew in setup()."
)
_SET_ORDER = (
    "It depends on PYTHONHASHSEED. Look for a loop over a set of strings, or for hash(). "
    "Sort the set, or use a list or dict."
)
_CHANGES_THE_GAME = "{} changes the game. It may only read it{}."


def first_difference(one: Trace, other: Trace) -> int | None:
    return next((tick for tick in sorted(one | other) if one.get(tick) != other.get(tick)), None)


def use_of_global_random(replayed: Replayed) -> Finding | None:
    """For rules that draw from it, though no run has yet come out differently."""
    place = replayed.calls.get("random")
    return Finding("Non-determinism", _OUTSIDE["random"].format(place)) if place else None


def changed_by_rollbacks(played: Played, rolled_back: Replayed) -> Finding:
    finding = _finding(ESCAPES, played.where, played.trace, rolled_back.trace)
    headline = f"with and without rollbacks, {finding.headline}"
    return Finding("Breaks online", headline, finding.details, key="result")


def find_cause(
    subject: Subject, played: Played, again: Replayed, hash_seeds: tuple[int, int]
) -> Finding:
    tick = first_difference(played.trace, again.trace) or 0
    last_alike = max((each for each in played.trace if each < tick), default=0)
    ticks = {*played.trace, *range(last_alike, tick + 1)}
    for cause, one, other in _experiments(subject, played.replay, ticks, hash_seeds):
        if first_difference(one, other) is not None:
            return _finding(cause, played.where, one, other)
    return _finding(_outside(again.calls) or _LEFT_OVER, played.where, played.trace, again.trace)


def _experiments(
    subject: Subject, replay: bytes, ticks: set[int], hash_seeds: tuple[int, int]
) -> Iterator[tuple[str, Trace, Trace]]:
    """Pairs of plays, each with the cause that a difference between the two points to."""
    with Worker(subject, hash_seeds[0]) as worker, Worker(subject, hash_seeds[0]) as twin:
        twin.ask("replay", replay, ticks)
        first = worker.call("replay", replay, ticks)
        usual = first.trace
        suspects = [_AT_IMPORT.format(*call) for call in first.calls_at_import.items()]
        unknown = " ".join([_ADDRESSES, *suspects])
        yield _outside(first.calls) or unknown, usual, twin.answer().trace
        yield _outside(first.calls) or _LEFT_OVER, usual, worker.call("replay", replay, ticks).trace
        with Worker(subject, hash_seeds[1]) as other:
            yield _SET_ORDER, usual, other.call("replay", replay, ticks).trace
        look = ", and set an actor's image, color, angle, alpha or scale unless the rules read it"
        for partner, rights in ((VIEW, look), (BOT, "")):
            trace = worker.call("replay", replay, ticks, partner).trace
            yield _CHANGES_THE_GAME.format(partner.capitalize(), rights), usual, trace


def _outside(calls: dict[str, str]) -> str:
    return " ".join(_OUTSIDE[kind].format(place) for kind, place in calls.items())


def _finding(cause: str, where: str, one: Trace, other: Trace) -> Finding:
    tick = first_difference(one, other) or 0
    states: list[StateDump] = [
        marshal.loads(zlib.decompress(t[tick])) if tick in t else {} for t in (one, other)
    ]
    if any(RAISED in state for state in states):
        states = [{RAISED: state[RAISED]} if RAISED in state else {} for state in states]
    when = "at" if not tick or tick - 1 in one else "by"
    return Finding(
        "Non-determinism",
        f"the same seed and input first differ {when} tick {tick} ({where})",
        [
            *(
                f"  {name}: {a} against {b}"
                for name, a, b in islice(differences(states[0], states[1]), 4)
            ),
            cause,
        ],
    )
