"""The circuit board that scrolls by, in three layers, with a look for each level."""

import arcadekit as ak
from games.homewars.actors import HEIGHT, WIDTH
from games.homewars.rules import HomeWars

FLOOR = 38
"""The height of the edge connector that the computers ride on."""
BOARD_SPEED, PART_SPEED, RAIL_SPEED, PULSE_SPEED = 0.5, 1, 2.5, 3
BUSES = (77, 237, 405)
PARTS, PARTS_APART = 5, 160
SHADE = (165, 165, 185)
"""Dims the raised parts, so that nobody takes them for something to dodge."""
LOOKS = (
    ("#0b2429", "lime"),
    ("#10143a", "sky"),
    ("#1e0f1c", "orange"),
    ("#190f30", "magenta"),
    ("#0d0b1e", "red"),
)
"""The colour of each level's board, and of the pulses that run along it."""


class Scenery:
    def __init__(self, view: ak.View[HomeWars]) -> None:
        self.view = view
        self.level = 0
        self.pace = 1.0
        self.board = view.backdrop("board1")
        self.board.alpha = 0.7
        self.pulses = [
            view.spawn(ak.Actor(x, HEIGHT * turn / 2 + x, 2, 14, image="flat", alpha=0.5), 10)
            for x in BUSES
            for turn in range(2)
        ]
        self.parts = [view.spawn(ak.Actor(0, 0, color=SHADE), 100) for _ in range(PARTS)]
        self.rails = [
            view.spawn(ak.Actor(x, y, color=SHADE, scale=(side, 1)), 200)
            for x, side in ((8, 1), (WIDTH - 8, -1))
            for y in (HEIGHT / 2, HEIGHT * 1.5)
        ]
        view.backdrop("floor", y=FLOOR - 52, layer=300)

    def show(self, level: int, pace: float) -> None:
        """Scroll on through this level, easing toward `pace` times the usual speed."""
        if level != self.level:
            self.redecorate(level)
        self.pace += (pace - self.pace) / 20
        self.board.vy = -BOARD_SPEED * self.pace
        for pulse in self.pulses:
            self.scroll(pulse, PULSE_SPEED, HEIGHT + 40, below=-20)
        for rail in self.rails:
            self.scroll(rail, RAIL_SPEED, 2 * HEIGHT, below=-HEIGHT / 2)
        for index, part in enumerate(self.parts):
            if self.scroll(part, PART_SPEED, PARTS * PARTS_APART, below=-60):
                self.replace(index, part.y)

    def scroll(self, actor: ak.Actor, speed: float, loop: float, below: float) -> bool:
        """Move the actor down. Returns True when it has jumped back to the top."""
        actor.vy = -speed * self.pace
        if actor.y > below:
            return False
        actor.place(actor.x, actor.y + loop)
        return True

    def redecorate(self, level: int) -> None:
        if self.level:
            veil = ak.Actor(WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT, image="flat", color="ink")
            self.view.tween(self.view.spawn(veil, 250), 40, alpha=0, then=veil.kill)
        self.level = level
        self.view.background, glow = LOOKS[level - 1]
        self.board.image = f"board{level}"
        for pulse in self.pulses:
            pulse.color = glow
        for rail in self.rails:
            rail.image = f"rail{level}"
        for index in range(PARTS):
            self.replace(index, index * PARTS_APART)

    def replace(self, index: int, y: float) -> None:
        """Place a part anew. Parts alternate between the board's halves, so none overlap."""
        part, random = self.parts[index], self.view.random
        part.image = ak.frames(f"parts{self.level}", 4)[index % 4]
        part.place(2 * random.randint(36, 96) + index % 2 * 216, y)
