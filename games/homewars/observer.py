"""What a learning agent sees of HomeWars."""

from collections.abc import Iterable, Sequence

import arcadekit as ak
from games.homewars.actors import HEIGHT, MIDDLE, WIDTH
from games.homewars.rules import HomeWars

LANES = 9
LANE_WIDTH = 32


class HomeWarsObserver(ak.Observer[HomeWars]):
    """The player's place, and then three rows of lanes with the player's own in the middle: how
    low the lowest enemy is in each lane, the lowest shot or beam, and the lowest power-up."""

    def observe(self) -> Sequence[float]:
        game = self.game
        x = next((player.x for player in game.players if player.seat == self.seat), MIDDLE)
        return [
            2 * x / WIDTH - 1,
            *lanes(game.enemies, x),
            *lanes([*game.enemy_missiles, *game.beams], x),
            *lanes(game.power_ups, x),
        ]


def lanes(actors: Iterable[ak.Actor], x: float) -> list[float]:
    """0 for an empty lane, up to 1 at the bottom. The outer two reach to the screen's edges."""
    nearness = [0.0] * LANES
    for actor in actors:
        lane = round((actor.x - x) / LANE_WIDTH) + LANES // 2
        lane = min(max(lane, 0), LANES - 1)
        bottom = max(actor.y - actor.h / 2, 0)
        nearness[lane] = max(nearness[lane], 1 - bottom / HEIGHT)
    return nearness
