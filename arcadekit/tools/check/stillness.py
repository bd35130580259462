"""Finds a forgotten `self.move()`."""

import ast
from collections import Counter
from collections.abc import Iterable
from typing import Any

from arcadekit.core.flow import Phase
from arcadekit.core.game import Game, lineage
from arcadekit.core.run import Run
from arcadekit.core.scene import groups_of, members_of
from arcadekit.tools.check.births import Births
from arcadekit.tools.check.desk import Desk

STILL_SAMPLES = 4
SAMPLE_TICKS = 5


class Stillness:
    """Finds actors that have a velocity and never move, in rules that have no `self.move()`."""

    def __init__(self, desk: Desk, births: Births) -> None:
        self._desk, self._births = desk, births
        self._last: dict[int, tuple[float, float]] = {}
        self._still = Counter[str]()
        self._moved: set[str] = set()
        self._calls_move = False

    def scan(self, game: type[Game], trees: Iterable[ast.Module]) -> None:
        """A `self.move()` that no run reaches has not been forgotten."""
        names = {each.__name__ for each in lineage(game)}
        classes = (node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
        self._calls_move = any(
            isinstance(node, ast.Attribute) and ast.unparse(node) == "self.move"
            for kind in classes
            if kind.name in names
            for node in ast.walk(kind)
        )

    def sample(self, run: Run[Any]) -> None:
        if self._calls_move or run.tick % SAMPLE_TICKS:
            return
        last, self._last, still = self._last, {}, set()
        for group in groups_of(run.game) if run.phase is Phase.PLAY and not run.question else ():
            for arrival, actor in members_of(group).items():
                if place := self._births.place(actor):
                    self._last[arrival] = at = actor.x, actor.y
                    if last.get(arrival, at) != at:
                        self._moved.add(place)
                    elif arrival in last and (actor.vx or actor.vy):
                        still.add(place)
        self._still.update(still)

    def report(self) -> None:
        """Call it after the last run."""
        for place, samples in self._still.items():
            if samples >= STILL_SAMPLES and place not in self._moved:
                what = "an actor has a velocity and never moves"
                advice = "Call self.move() in play(). It adds vx and vy to every actor's x and y."
                self._desk.report("Mistake", what, place, advice)
                return
