"""The observation of a game that has no Observer: the actors nearest to the player."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import Any

from arcadekit.core.actors import Actor, Layer
from arcadekit.core.bots import Monkey
from arcadekit.core.game import Game
from arcadekit.core.groups import Group
from arcadekit.core.observers import Observer
from arcadekit.core.run import Run
from arcadekit.core.scene import followed_by, groups_of
from arcadekit.render.shots import range_of

NEAREST = 8
_FAST = 10
"""A speed of this many pixels a tick is shown as 1."""
_ABSENT = (0.0,) * 7
_TRIAL_TICKS = 600
Place = tuple[int, int]
"""A group's depth, and how many groups at that depth were made before it."""


def places_in(trial: Run[Any]) -> list[Place]:
    """The groups that a game has after some random play. It may make more as it goes."""
    players = [Monkey(trial, seat) for seat in range(trial.seats)]
    while trial.tick < _TRIAL_TICKS and not trial.over:
        trial.step(*(player.pad() for player in players))
    return sorted(place for place, _ in _placed_groups(trial.game))


class NearestActors(Observer[Any]):
    """First the player, and then the nearest of each group, and last those of any other group.

    Each is 7 numbers: 1, x, y, vx, vy, w and h, or all 0 where a group has too few. Places and
    sizes are in screens. The player's place is in the world, and the others' are from the player.
    """

    def __init__(self, places: list[Place], run: Run[Any], seat: int = 0) -> None:
        super().__init__(run, seat)
        self._places = places

    def observe(self) -> Sequence[float]:
        player, (width, height) = self._player(), self.game.world_size
        x, y = (player.x, player.y) if player else (width / 2, height / 2)
        numbers = [*(self._describe(player, 0, 0) if player else _ABSENT)]
        groups: dict[Place | None, list[Actor]] = {place: [] for place in (*self._places, None)}
        for place, group in _placed_groups(self.game):
            groups[place if place in groups else None] += group

        def distance(actor: Actor) -> float:
            return (actor.x - x) ** 2 + (actor.y - y) ** 2

        for actors in groups.values():
            nearest = nsmallest(NEAREST, (each for each in actors if each is not player), distance)
            for actor in nearest:
                numbers += self._describe(actor, x, y)
            numbers += _ABSENT * (NEAREST - len(nearest))
        return numbers

    def _player(self) -> Actor | None:
        """The actor that the camera follows, or else the seat's among those at PLAYER depth."""
        if self.run.seats == 1 and (followed := followed_by(self.game)):
            return followed
        groups = (each for each in groups_of(self.game) if range_of(each.layer) is Layer.PLAYER)
        players: list[Actor] = [actor for group in groups for actor in group]
        return players[self.seat] if self.seat < len(players) else None

    def _describe(self, actor: Actor, x: float, y: float) -> tuple[float, ...]:
        width, height = self.game.size
        place = (actor.x - x) / width, (actor.y - y) / height
        return 1, *place, actor.vx / _FAST, actor.vy / _FAST, actor.w / width, actor.h / height


def _placed_groups(game: Game) -> Iterator[tuple[Place, Group[Any]]]:
    counts = Counter[int]()
    for group in groups_of(game):
        yield (group.layer, counts[group.layer]), group
        counts[group.layer] += 1
