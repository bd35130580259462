"""The scene in arcadekit, written as a maker would write it."""

import arcadekit as ak
from benchmarks.scene import Box, Pair, Scene


class Drifter(ak.Actor):
    def __init__(self, box: Box) -> None:
        super().__init__(box.x, box.y, box.w, box.h, vx=box.vx, vy=box.vy)
        self.id = box.id


class Drift(ak.Game):
    intro_ticks = 0
    mode: Scene

    def setup(self) -> None:
        self.world_size = (self.mode.width, self.mode.height)
        self.bullets = self.filled(ak.Layer.MISSILES, self.mode.bullets)
        self.enemies = self.filled(ak.Layer.ENEMIES, self.mode.enemies)
        self.missiles = self.filled(ak.Layer.MISSILES + 10, self.mode.missiles)
        (self.player,) = self.filled(ak.Layer.PLAYER, [self.mode.player])

    def filled(self, layer: int, boxes: list[Box]) -> ak.Group[Drifter]:
        group = self.group(layer, edges="wrap")
        for box in boxes:
            group.add(Drifter(box))
        return group

    def play(self, pad: ak.Pad) -> None:
        self.move()
        self.shot = [*self.missiles.pairs(self.enemies), *self.missiles.pairs(self.bullets)]
        self.met = self.enemies.hits(self.player) + self.bullets.hits(self.player)


class Arcadekit:
    """A tick is a whole `Run.step`, with its state machine, timers and event bus."""

    def __init__(self, scene: Scene, rules: type[Drift] = Drift) -> None:
        self.run = ak.Run(rules, mode=scene)

    def tick(self) -> None:
        self.run.step()

    def pairs(self) -> list[Pair]:
        game = self.run.game
        return [(a.id, b.id) for a, b in game.shot] + [(game.player.id, b.id) for b in game.met]
