"""What HomeWars looks and sounds like."""

import arcadekit as ak
from games.homewars.rules import HomeWars


class HomeWarsView(ak.View[HomeWars]):
    background = "pine"
    music = "music"

    def update(self) -> None:
        game = self.game
        for player in game.players:
            player.color = "cyan"
        for enemy in game.enemies:
            enemy.color = "lime"
        for missile in game.enemy_missiles:
            missile.color = "red"
        for beam in game.beams:
            beam.color = "dusk" if beam.fuse else "yellow"
