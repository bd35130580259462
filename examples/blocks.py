"""Falling blocks. It shows a game's own keys, a time trial, and rules that have no actors."""

from dataclasses import dataclass
from typing import NamedTuple

import arcadekit as ak
from arcadekit import Button

SHAPES = ("..../####", "##/##", ".#./###", ".##/##.", "##./.##", "#../###", "..#/###")
KICKS = ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1), (-2, 0), (2, 0))
"""Where a turning piece tries to go, in order."""
COLUMNS, ROWS, LOCK_TICKS = 10, 20, 30
CHEERS = {2: "Double", 3: "Triple", 4: "QUAD!"}
TILES = ak.frames("blocks/tiles", 7, 2, spacing=2, margin=1)  # The second row has their ghosts.


@dataclass(frozen=True)
class Marathon:
    lines: int = 150


@dataclass(frozen=True)
class Sprint(ak.TimeTrial):
    lines: int = 40


class Piece(NamedTuple):
    kind: int
    x: int = 3
    y: int = ROWS - 1
    turns: int = 0

    def cells(self) -> list[tuple[int, int]]:
        rows = SHAPES[self.kind].split("/")
        cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
        for _ in range(self.turns % 4):
            cells = [(len(rows[0]) - 1 - y, x) for x, y in cells]
        return [(self.x + x, self.y - y) for x, y in cells]


class Locked(NamedTuple):
    piece: Piece
    full_rows: list[int]


class Blocks(ak.Game):
    id = "blocks"
    size = (480, 640)
    modes = {"marathon": Marathon(), "sprint": Sprint()}
    controls = {
        Button.LEFT | Button.RIGHT: "Move",
        Button.DOWN: "Lower",
        Button.A | Button.UP: "Turn",
        Button.X: ak.Control("Drop", keys=["Space"]),
        Button.Y: ak.Control("Hold", keys=["C"]),
    }
    how_to_play = "Fill rows to clear them: 150 in a marathon, or 40 against the clock in a sprint."

    def setup(self) -> None:
        self.well: dict[tuple[int, int], int] = {}  # The kind in each filled cell, row 0 lowest.
        self.queue, self.held = self.random.sample(range(7), 7), list[int]()
        self.lines = self.slide_ticks = 0
        self.deal(self.queue.pop(0))

    def deal(self, kind: int, can_hold: bool = True) -> None:
        self.piece, self.can_hold, self.fall_ticks = Piece(kind), can_hold, 0
        if len(self.queue) < 7:  # All seven kinds come before any comes again.
            self.queue += self.random.sample(range(7), 7)
        if not self.fits(self.piece):
            self.lose_life()

    def fits(self, piece: Piece) -> bool:
        cells = piece.cells()
        return all(0 <= x < COLUMNS and y >= 0 and (x, y) not in self.well for x, y in cells)

    def landing(self, piece: Piece) -> Piece:
        return self.landing(lower) if self.fits(lower := piece._replace(y=piece.y - 1)) else piece

    def nudge(self, dx: int, dy: int, turns: int = 0) -> bool:
        """Move the piece if there is room, and say whether there was."""
        kind, x, y, turned = self.piece
        if fits := self.fits(moved := Piece(kind, x + dx, y + dy, turned + turns)):
            self.piece = moved
        return fits

    def play(self, pad: ak.Pad) -> None:
        way = (Button.RIGHT in pad.held) - (Button.LEFT in pad.held)
        self.slide_ticks = self.slide_ticks + way if way * self.slide_ticks >= 0 and way else way
        # A held direction moves once, waits, and then repeats.
        if (abs(self.slide_ticks) == 1 or abs(self.slide_ticks) > 10) and self.slide_ticks % 2:
            self.nudge(way, 0)
        if {Button.A, Button.UP} & {*pad.pressed} and any(self.nudge(*kick, 1) for kick in KICKS):
            self.emit(ak.Sound("blocks/turn"))
        if Button.Y in pad.pressed and self.can_hold:
            self.held.append(self.piece.kind)
            self.deal((self.held if len(self.held) > 1 else self.queue).pop(0), can_hold=False)
        self.fall_ticks += 1
        wait = 2 if Button.DOWN in pad.held else 400 // (9 + self.lines * self.lines // 150)
        if self.fall_ticks >= wait and self.nudge(0, -1):
            self.fall_ticks = 0
        if Button.X in pad.pressed or self.fall_ticks >= max(wait, LOCK_TICKS):
            self.lock(self.landing(self.piece))

    def lock(self, piece: Piece) -> None:
        well = self.well | dict.fromkeys(piece.cells(), piece.kind)
        full = [y for y in range(ROWS) if all((x, y) in well for x in range(COLUMNS))]
        left = ((x, y) for x, y in well if y not in full)
        self.well = {(x, y - sum(row < y for row in full)): well[x, y] for x, y in left}
        self.score += (0, 100, 300, 500, 800)[len(full)] * (1 + self.lines // 10)
        self.lines += len(full)
        self.emit(Locked(piece, full))
        self.deal(self.queue.pop(0))
        if self.lines >= self.mode.lines:
            self.finish()


def tile(x: float, y: float, index: int) -> ak.Actor:
    return ak.Actor(114 + 28 * x, 38 + 28 * y, image=TILES[index], alpha=y < ROWS)


class Tower(ak.View[Blocks]):
    pixel = 2

    def setup(self) -> None:
        game, self.tiles = self.game, self.group(ak.Layer.PLAYER)
        self.backdrop("blocks/tower")
        for text, x, y in (("HOLD", 46, 540), ("NEXT", 434, 540), ("ROWS TO GO", 46, 404)):
            self.label(text, x, y, color="sky", max_width=64, wrap=True)
        self.spawn(ak.Readout(lambda: max(0, game.mode.lines - game.lines), 46, 342, scale=3))
        self.on(Locked, self.show_locked)

    def update(self) -> None:
        game, piece, previews = self.game, self.game.piece, ak.frames("blocks/pieces", 7)
        self.tiles.clear()
        ghost = dict.fromkeys(game.landing(piece).cells(), 7 + piece.kind)
        for cell, index in (ghost | game.well | dict.fromkeys(piece.cells(), piece.kind)).items():
            self.tiles.add(tile(*cell, index))
        for x, kinds in ((46, game.held), (434, game.queue[:5])):
            for place, kind in enumerate(kinds):
                self.tiles.add(ak.Actor(x, 500 - 60 * place, image=previews[kind]))

    def show_locked(self, event: Locked) -> None:
        for block in (tile(*cell, event.piece.kind) for cell in event.piece.cells()):
            self.flash(self.particle(block, 5), 5)
            streak = [(-12, 0), (12, 0), (0, 90)]
            self.particle(ak.Polygon(block.x, block.y, streak, vy=6, color="dusk"), 12, layer=1)
        for x, y in ((x, y) for y in event.full_rows for x in range(COLUMNS)):
            shard = self.particle(tile(x, y, event.piece.kind), 36, gravity=0.5, spin=4 * x - 18)
            shard.vx, shard.vy = x - 4.5, self.random.uniform(2, 8)
        if (count := len(event.full_rows)) > 1:
            self.popup(240, 90 + 28 * event.full_rows[-1], CHEERS[count], scale=count + 1)
        self.shake(2 + 2 * count)
        self.sound(f"blocks/rows{count}")


class Stacker(ak.Bot[Blocks]):
    """Tries every turn and column, and goes for the one that lies lowest and roofs in least."""

    def pad(self) -> ak.Pad:
        game, piece = self.game, self.game.piece
        if self.run.tick % 7 or self.run.phase is not ak.Phase.PLAY:
            return self.hold()
        tries = (piece._replace(x=x, turns=turns) for x in range(-2, COLUMNS) for turns in range(4))
        goal = min(map(game.landing, filter(game.fits, tries)), key=self.cost, default=piece)
        slide = Button.LEFT if goal.x < piece.x else Button.RIGHT if goal.x > piece.x else Button.X
        return self.hold(Button.A if goal.turns != piece.turns % 4 else slide)

    def cost(self, piece: Piece) -> int:
        full = {*self.game.well, *piece.cells()}
        sides = [(x + dx, y) for x, y in piece.cells() for dx in (-1, 1) if 0 <= x + dx < COLUMNS]
        roofed = sum(y > 0 and (x, y - 1) not in full for x, y in piece.cells())
        return sum(y for _, y in piece.cells()) + 12 * roofed + 2 * len(set(sides) - full)


if __name__ == "__main__":
    ak.launch(Blocks)
