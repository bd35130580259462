"""Falling blocks. It shows a game's own keys, key repeat, a time trial, and rules with no actors.

The rules are a grid and a falling piece. The view turns them into actors after every tick.
"""

from dataclasses import dataclass, replace

import arcadekit as ak
from arcadekit import Button

COLUMNS = 10
ROWS = 20
SHAPES = (
    ("....", "####"),
    ("##", "##"),
    (".#.", "###"),
    (".##", "##."),
    ("##.", ".##"),
    ("#..", "###"),
    ("..#", "###"),
)
KINDS = range(len(SHAPES))
# A piece with no room to turn tries each of these steps, so that it can turn beside a wall.
KICKS = ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1), (-2, 0), (2, 0))
# A piece that has landed can still slide for this long.
LOCK_TICKS = 30
LOWERING_TICKS = 2
POINTS_FOR_ROWS = (0, 100, 300, 500, 800)
LINES_PER_LEVEL = 10

# A column and a row. Row 0 is the bottom of the well.
Cell = tuple[int, int]


@dataclass(frozen=True)
class Marathon:
    lines: int = 150


@dataclass(frozen=True)
class Sprint(ak.TimeTrial):
    """A TimeTrial's table is ranked by the lowest time, not the highest score."""

    lines: int = 40


@dataclass(frozen=True)
class Piece:
    """A piece never changes. Moving it makes a new one, which is thrown away if it does not fit."""

    kind: int
    x: int = 3
    y: int = ROWS - 1
    turns: int = 0

    def moved(self, dx: int, dy: int, turns: int = 0) -> "Piece":
        return Piece(self.kind, self.x + dx, self.y + dy, (self.turns + turns) % 4)

    def cells(self) -> list[Cell]:
        shape = SHAPES[self.kind]
        last = len(shape[0]) - 1
        cells = []
        for down, row in enumerate(shape):
            for across, mark in enumerate(row):
                if mark == "#":
                    cells.append((across, down))
        for _ in range(self.turns):
            # This is a quarter turn clockwise, inside the square that the shape fits in.
            cells = [(last - down, across) for across, down in cells]
        return [(self.x + across, self.y - down) for across, down in cells]


@dataclass
class Locked:
    """A piece has become part of the well, and has cleared these rows."""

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
        # Each filled cell, and the kind of piece that filled it.
        self.well: dict[Cell, int] = {}
        self.queue = self.shuffled_kinds()
        self.held: int | None = None
        self.lines = 0
        self.deal(self.next_kind())

    def shuffled_kinds(self) -> list[int]:
        return self.random.sample(KINDS, len(KINDS))

    def next_kind(self) -> int:
        """The queue is refilled with one of each kind, so no kind is ever long in coming."""
        kind = self.queue.pop(0)
        if len(self.queue) < len(KINDS):
            self.queue += self.shuffled_kinds()
        return kind

    def deal(self, kind: int) -> None:
        self.piece = Piece(kind)
        self.can_hold = True
        self.fall_ticks = 0
        if not self.fits(self.piece):
            self.lose_life()

    def play(self, pad: ak.Pad) -> None:
        # As in typing, a held key acts once, waits a moment, and then repeats.
        if self.repeats(Button.LEFT):
            self.try_move(-1, 0)
        if self.repeats(Button.RIGHT):
            self.try_move(1, 0)
        if Button.A in pad.pressed or Button.UP in pad.pressed:
            self.turn()
        if Button.Y in pad.pressed and self.can_hold:
            self.swap_with_held()
        if Button.X in pad.pressed:
            self.lock(self.landing(self.piece))
        elif Button.DOWN in pad.held:
            self.fall(LOWERING_TICKS)
        else:
            self.fall(self.ticks_per_row())

    def ticks_per_row(self) -> int:
        """It starts at 44, and is down to 2 by the end of a marathon."""
        return 400 // (9 + self.lines * self.lines // 150)

    def fits(self, piece: Piece) -> bool:
        for x, y in piece.cells():
            is_inside = 0 <= x < COLUMNS and y >= 0
            if not is_inside or (x, y) in self.well:
                return False
        return True

    def landing(self, piece: Piece) -> Piece:
        """Where the piece would come to rest if it fell straight down."""
        while self.fits(piece.moved(0, -1)):
            piece = piece.moved(0, -1)
        return piece

    def try_move(self, dx: int, dy: int, turns: int = 0) -> bool:
        """Move the piece if there is room, and say whether there was."""
        moved = self.piece.moved(dx, dy, turns)
        if not self.fits(moved):
            return False
        self.piece = moved
        return True

    def turn(self) -> None:
        for dx, dy in KICKS:
            if self.try_move(dx, dy, turns=1):
                self.emit(ak.Sound("blocks/turn"))
                return

    def swap_with_held(self) -> None:
        """Put the piece aside for later. That is allowed once, until the next piece locks."""
        kind = self.next_kind() if self.held is None else self.held
        self.held = self.piece.kind
        self.deal(kind)
        self.can_hold = False

    def fall(self, ticks_per_row: int) -> None:
        self.fall_ticks += 1
        if self.fall_ticks < ticks_per_row:
            return
        if self.try_move(0, -1):
            self.fall_ticks = 0
        elif self.fall_ticks >= LOCK_TICKS:
            self.lock(self.piece)

    def lock(self, piece: Piece) -> None:
        for cell in piece.cells():
            self.well[cell] = piece.kind
        full_rows = [y for y in range(ROWS) if self.is_full(y)]
        self.remove_rows(full_rows)

        level = 1 + self.lines // LINES_PER_LEVEL
        self.score += level * POINTS_FOR_ROWS[len(full_rows)]
        self.lines += len(full_rows)
        self.emit(Locked(piece, full_rows))
        self.deal(self.next_kind())
        if self.lines >= self.mode.lines:
            self.finish()

    def is_full(self, y: int) -> bool:
        return all((x, y) in self.well for x in range(COLUMNS))

    def remove_rows(self, rows: list[int]) -> None:
        """Every other cell drops by one for each row that is removed below it."""
        well = {}
        for (x, y), kind in self.well.items():
            if y not in rows:
                drop = sum(row < y for row in rows)
                well[x, y - drop] = kind
        self.well = well


# The view. It reads the game and shows it, and changes nothing in it.

# The sheet's first row has a tile for each kind, and its second row has their outlines.
SHEET = ak.frames("blocks/tiles", len(KINDS), 2, spacing=2, margin=1)
TILES = SHEET[: len(KINDS)]
OUTLINES = SHEET[len(KINDS) :]
PREVIEWS = ak.frames("blocks/pieces", len(KINDS))
CHEERS = {2: "Double", 3: "Triple", 4: "QUAD!"}
TILE_SIZE = 28
# The centre of the well's bottom left cell, on the screen.
WELL_X, WELL_Y = 114, 38
HOLD_X, NEXT_X = 46, 434
PREVIEW_Y, PREVIEW_PITCH = 500, 60
PREVIEWS_SHOWN = 5


def tile_at(cell: Cell, image: ak.Frame) -> ak.Actor:
    x, y = cell
    tile = ak.Actor(WELL_X + TILE_SIZE * x, WELL_Y + TILE_SIZE * y, image=image)
    if y >= ROWS:
        # A piece that has just been turned can stick out of the top of the well.
        tile.alpha = 0
    return tile


class Tower(ak.View[Blocks]):
    pixel = 2

    def setup(self) -> None:
        self.tiles = self.group(ak.Layer.PLAYER)
        self.backdrop("blocks/tower")
        self.label("HOLD", HOLD_X, 540, color="sky")
        self.label("NEXT", NEXT_X, 540, color="sky")
        self.label("ROWS TO GO", HOLD_X, 404, color="sky", max_width=64, wrap=True)
        self.spawn(ak.Readout(self.rows_to_go, HOLD_X, 342, scale=3))
        self.on(Locked, self.show_locked)

    def rows_to_go(self) -> int:
        return max(0, self.game.mode.lines - self.game.lines)

    def update(self) -> None:
        """Actors are cheap, so the simplest way to stay right is to make them all again."""
        game = self.game
        self.tiles.clear()
        for cell, kind in game.well.items():
            self.tiles.add(tile_at(cell, TILES[kind]))
        for cell in game.landing(game.piece).cells():
            self.tiles.add(tile_at(cell, OUTLINES[game.piece.kind]))
        for cell in game.piece.cells():
            self.tiles.add(tile_at(cell, TILES[game.piece.kind]))

        if game.held is not None:
            self.tiles.add(ak.Actor(HOLD_X, PREVIEW_Y, image=PREVIEWS[game.held]))
        for place, kind in enumerate(game.queue[:PREVIEWS_SHOWN]):
            y = PREVIEW_Y - PREVIEW_PITCH * place
            self.tiles.add(ak.Actor(NEXT_X, y, image=PREVIEWS[kind]))

    def show_locked(self, event: Locked) -> None:
        image = TILES[event.piece.kind]
        for cell in event.piece.cells():
            self.show_thud(tile_at(cell, image))
        for y in event.full_rows:
            self.shatter_row(y, image)

        count = len(event.full_rows)
        if count in CHEERS:
            above_rows = 90 + TILE_SIZE * event.full_rows[-1]
            self.popup(self.size[0] / 2, above_rows, CHEERS[count], scale=count + 1)
        self.shake(2 + 2 * count)
        self.sound(f"blocks/rows{count}")

    def show_thud(self, tile: ak.Actor) -> None:
        """The tile flashes, and a streak behind it shows the way it came."""
        self.particle(tile, 5)
        self.flash(tile, 5)
        streak = ak.Polygon(tile.x, tile.y, [(-12, 0), (12, 0), (0, 90)], vy=6, color="dusk")
        self.particle(streak, 12, layer=ak.Layer.BACKGROUND + 1)

    def shatter_row(self, y: int, image: ak.Frame) -> None:
        for x in range(COLUMNS):
            from_middle = x - (COLUMNS - 1) / 2
            shard = tile_at((x, y), image)
            shard.vx = from_middle
            shard.vy = self.random.uniform(2, 8)
            self.particle(shard, 36, gravity=0.5, spin=4 * from_middle)


# The bot. It plays the demo on the title screen, and `arcadekit sim --bot`.

TICKS_PER_PRESS = 7
ROOF_COST = 12
GAP_COST = 2


class Stacker(ak.Bot[Blocks]):
    """Tries every turn and column, and steers the piece to the place that costs least."""

    def pad(self) -> ak.Pad:
        if self.run.phase is not ak.Phase.PLAY or self.run.tick % TICKS_PER_PRESS != 0:
            return self.hold()
        piece = self.game.piece
        goal = min(self.landings(piece), key=self.cost, default=piece)
        if goal.turns != piece.turns:
            return self.hold(Button.A)
        if goal.x < piece.x:
            return self.hold(Button.LEFT)
        if goal.x > piece.x:
            return self.hold(Button.RIGHT)
        return self.hold(Button.X)

    def landings(self, piece: Piece) -> list[Piece]:
        found = []
        # A turned shape can have two empty columns on its left, so x starts below 0.
        for x in range(-2, COLUMNS):
            for turns in range(4):
                attempt = replace(piece, x=x, turns=turns)
                if self.game.fits(attempt):
                    found.append(self.game.landing(attempt))
        return found

    def cost(self, piece: Piece) -> int:
        """A good place is low down, roofs in no holes, and leaves few gaps at its sides."""
        cells = piece.cells()
        filled = {*self.game.well, *cells}
        cost = 0
        for x, y in cells:
            cost += y
            if y > 0 and (x, y - 1) not in filled:
                cost += ROOF_COST
            for side in (x - 1, x + 1):
                if 0 <= side < COLUMNS and (side, y) not in filled:
                    cost += GAP_COST
        return cost


if __name__ == "__main__":
    ak.launch(Blocks)
