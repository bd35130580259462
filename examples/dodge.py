"""Dodge the falling rocks: a whole game, with the default look, HUD and sounds."""

import arcadekit as ak


class Dodge(ak.Game):
    id = "dodge"
    title = "Dodge"
    size = (480, 640)
    start_lives = 3
    controls = {ak.Button.LEFT | ak.Button.RIGHT: "Move"}

    def setup(self) -> None:
        self.rocks = self.group(ak.Layer.ENEMIES, edges="remove")

    def init_player(self) -> None:
        self.rocks.clear()
        self.ship = self.spawn(ak.Actor(240, 40, 32, 32, color="cyan"), ak.Layer.PLAYER)

    def play(self, pad: ak.Pad) -> None:
        self.ship.x = ak.clamp(self.ship.x + 5 * pad.x, 16, 464)
        if self.random.random() < 0.05:
            self.rocks.add(ak.Actor(self.random.uniform(0, 480), 650, 24, 24, vy=-4))
        self.move()
        self.score += 1
        if self.rocks.hits(self.ship):
            self.emit(ak.Explosion(self.ship.x, self.ship.y))
            self.ship.kill()
            self.lose_life()


if __name__ == "__main__":
    ak.launch(Dodge)
