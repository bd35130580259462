"""Soft light behind whatever moves, which lifts it clear of the dark board."""

import arcadekit as ak
from games.homewars.actors import Boss
from games.homewars.rules import HomeWars

GLOWS = ak.Layer.BACKGROUND + 280
"""Over the board and its parts, and under the floor and all that flies."""
BUG_COLORS = {1: "gold", 2: "sky", 3: "pink", 4: "lime"}
BOSS_COLORS = {1: "sky", 2: "cyan", 3: "orange", 4: "pink", 5: "sky"}
"""By level. None is the colour of that level's board."""
MOST_SHOT_GLOWS = 60
"""With no GPU every pixel costs time, so the rest of a dense pattern goes without."""


class Glows:
    def __init__(self, view: ak.View[HomeWars]) -> None:
        self.view = view
        view.blend(GLOWS, "add")
        self.lights: dict[ak.Actor, ak.Light] = {}

    def update(self, level: int) -> None:
        game = self.view.game
        self.lights = {owner: light for owner, light in self.lights.items() if light.alive}
        for enemy in game.enemies:
            if isinstance(enemy, Boss):
                self.shine(enemy, 300, BOSS_COLORS[level], 0.7)
            else:
                self.shine(enemy, 84, BUG_COLORS[enemy.face], 0.5)
        for shot in list(game.enemy_missiles)[:MOST_SHOT_GLOWS]:
            self.shine(shot, 36, "coral", 0.55)
        for missile in game.missiles:
            self.shine(missile, 32, "sky", 0.4)
        for power_up in game.power_ups:
            self.shine(power_up, 76, "cyan", 0.5)

    def shine(self, owner: ak.Actor, diameter: float, color: str, strength: float) -> None:
        if owner not in self.lights:
            light = self.view.spawn(ak.Light(0, 0, diameter, color=color), GLOWS)
            self.lights[owner] = self.view.attach(light, owner)
        self.lights[owner].alpha = strength * owner.alpha

    def flare(self, x: float, y: float) -> None:
        """An explosion lights up the board around it."""
        light = ak.Light(x, y, 130, color="orange", alpha=0.6)
        self.view.tween(self.view.spawn(light, GLOWS), 16, alpha=0, then=light.kill)
