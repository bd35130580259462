"""Tells a group that leaks actors from one that is merely busy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from arcadekit.core.actors import Actor
from arcadekit.core.groups import Group
from arcadekit.core.run import Run
from arcadekit.core.scene import followed_by, members_of
from arcadekit.tools.check.findings import Finding
from arcadekit.tools.snapshot import group_names

SAMPLE_TICKS = 30
STRAY_SAMPLES = 10
"""Actors added in this many different samples have flown off, and none that did was removed."""
STRAY_SCREENS = 2
"""How far away the furthest of them must be, since a game may remove them late."""
STEADY_SAMPLES = 8
GAIN = 100
GAIN_IF_EVER_TIDIED = 1000


@dataclass
class _History:
    ticks_added: dict[int, int] = field(default_factory=dict)
    """For each actor, by its number of arrival, the tick of the sample that first had it."""
    distances: dict[int, float] = field(default_factory=dict)
    strays: set[int] = field(default_factory=set)
    gains: list[int] = field(default_factory=list)
    """How many actors came in each sample that had any, since one last left."""


class Growth:
    """Sample every run of a check, then ask for the findings."""

    def __init__(self) -> None:
        self._histories: dict[Group[Any], _History] = {}
        self._tidied: set[str] = set()
        self._gains: dict[str, tuple[int, str]] = {}
        self._strays: dict[str, str] = {}

    def sample(self, run: Run[Any], where: str) -> None:
        if not run.tick:
            self._histories = {}
        for group, name in group_names(run).items():
            history = self._histories.setdefault(group, _History())
            actors, known = members_of(group), history.ticks_added
            gone = known.keys() - actors.keys()
            if gone:
                self._tidied.add(name)
                history.gains.clear()
            elif run.tick and len(actors) > len(known):
                history.gains.append(len(actors) - len(known))
            history.ticks_added = {number: known.get(number, run.tick) for number in actors}
            gain = sum(history.gains)
            if len(history.gains) >= STEADY_SAMPLES and gain > self._gains.get(name, (0,))[0]:
                self._gains[name] = (gain, where)
            if _piles_up_outside(run, actors, history, gone):
                note = (
                    f"{len(history.strays)} of its actors have left the field for good ({where})."
                )
                self._strays.setdefault(name, note)

    def findings(self) -> Iterator[Finding]:
        for name, note in self._strays.items():
            advice = 'Make the group with edges="remove", or kill its actors as they leave.'
            yield Finding("Growing group", f"{name} only grows", [note, advice])
        for name, (gain, where) in self._gains.items():
            limit = GAIN_IF_EVER_TIDIED if name in self._tidied else GAIN
            if gain >= limit and name not in self._strays:
                note = f"It gained {gain} actors and lost none ({where})."
                advice = "Kill the actors that the game is done with."
                yield Finding("Growing group", f"{name} only grows", [note, advice])


def _piles_up_outside(
    run: Run[Any], actors: Mapping[int, Actor], history: _History, gone: set[int]
) -> bool:
    (width, height), screen = run.game.world_size, max(run.game.size)
    before = history.distances
    history.distances = distances = {
        number: max(-a.x, a.x - width, -a.y, a.y - height) / screen for number, a in actors.items()
    }
    if history.strays & gone:
        # The game does remove them. Only those that come after this can show a leak.
        history.ticks_added = dict.fromkeys(actors, run.tick)
    history.strays = {n for n, far in distances.items() if 0 < before.get(n, far) < far}
    # A camera that leaves the field takes the play with it.
    if followed_by(run.game) or not history.strays:
        return False
    waves = {history.ticks_added[number] for number in history.strays}
    return (
        len(waves) >= STRAY_SAMPLES
        and max(map(distances.__getitem__, history.strays)) > STRAY_SCREENS
    )
