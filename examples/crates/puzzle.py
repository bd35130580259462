"""Playing one island, by keys, swipes or taps."""

from dataclasses import dataclass
from typing import Any

import arcadekit as ak

from .board import STEPS, Board, Cell, read_board
from .layout import Point, add_buttons, grid_around
from .levels import LEVELS
from .modes import Logbook

UNDO, START_OVER, LEAVE = ak.Button.B, ak.Button.X, ak.Button.Y
SWIPE_PIXELS = 22
WALK_TICKS = 6
CHEER_TICKS = 80


@dataclass
class Pushed:
    to: Cell


class Solved:
    pass


class Puzzle:
    def __init__(self, game: ak.Game, logbook: Logbook) -> None:
        self.game = game
        self.logbook = logbook
        self.island: int = game.mode.island
        # A level that a player made has no name, par or stars.
        self.level = None if game.mode.text else LEVELS[self.island - 1]
        self.board = read_board(self.level.text if self.level else game.mode.text)
        self.grid = grid_around(self.board.sand, y=264)
        self.buttons = add_buttons(game, {LEAVE: "Leave", START_OVER: "Reset", UNDO: "Undo"})
        self.earlier_boards: list[Board] = []
        self.facing: Cell = (0, 1)
        # The steps still to take toward a cell that was tapped.
        self.route: list[Cell] = []
        # Where a finger came down, until it has swiped or lifted.
        self.touch: Point | None = None
        self.way_out = "editor" if game.mode.text and game.mode.text == logbook.draft else "map"

    def play(self, pad: ak.Pad) -> None:
        if self.board.is_solved:
            return
        for button, step in STEPS.items():
            if self.game.repeats(button, wait=14, every=8):
                self.route = []
                self.move(step)
        if self.game.repeats(UNDO, wait=18, every=5):
            self.command(UNDO)
        for button in (START_OVER, LEAVE):
            if button in pad.pressed:
                self.command(button)
        if pad.pointer:
            self.follow_finger(pad, pad.pointer)
        if self.route and self.game.play_ticks % WALK_TICKS == 0:
            self.move(self.route.pop(0))
        # The run is ranked by its lowest score, so that is the number of moves.
        self.game.score = len(self.earlier_boards)

    def follow_finger(self, pad: ak.Pad, point: Point) -> None:
        if ak.Button.A in pad.pressed:
            self.touch = point
        if self.touch is None:
            return
        dx = point[0] - self.touch[0]
        dy = point[1] - self.touch[1]
        if max(abs(dx), abs(dy)) >= SWIPE_PIXELS:
            self.touch = None
            self.swipe(dx, dy)
        elif ak.Button.A not in pad.held:
            self.touch = None
            self.tap(point)

    def swipe(self, dx: float, dy: float) -> None:
        self.route = []
        if abs(dx) > abs(dy):
            self.move(STEPS[ak.Button.RIGHT if dx > 0 else ak.Button.LEFT])
        else:
            self.move(STEPS[ak.Button.UP if dy > 0 else ak.Button.DOWN])

    def tap(self, point: Point) -> None:
        """A tap beside the crab steps or pushes. One further off walks there."""
        column, row = self.grid.cell_at(point)
        step = (column - self.board.crab[0], row - self.board.crab[1])
        self.route = [step] if step in STEPS.values() else self.board.route_to((column, row))

    def command(self, button: ak.Button) -> None:
        self.route = []
        if self.board.is_solved:
            return
        if button is LEAVE:
            self.game.go_to(self.way_out)
        elif self.earlier_boards:
            moves_kept = len(self.earlier_boards) - 1 if button is UNDO else 0
            self.board = self.earlier_boards[moves_kept]
            del self.earlier_boards[moves_kept:]
            self.game.emit(ak.Sound("undo"))

    def move(self, step: Cell) -> None:
        if self.board.is_solved:
            return
        self.facing = step
        board = self.board.moved(step)
        if board is None:
            self.game.emit(ak.Sound("bump"))
            return
        for was, now in zip(self.board.crates, board.crates, strict=True):
            if was != now:
                self.game.emit(Pushed(now))
        self.game.emit(ak.Sound("step"))
        self.earlier_boards.append(self.board)
        self.board = board
        if board.is_solved:
            self.game.emit(Solved())
            self.game.after(CHEER_TICKS, self.win)

    def win(self) -> None:
        if self.level:
            stars = self.level.stars_for(self.game.score)
            self.logbook.stars[self.island] = max(stars, self.logbook.stars.get(self.island, 0))
            if self.island < len(LEVELS) and self.logbook.is_open(self.island + 1):
                self.logbook.island = self.island + 1
        # Together, these show the end screen, whose "Go on" leads out.
        self.game.finish("Shipshape!")
        self.game.go_to(self.way_out)

    def watch(self) -> dict[str, Any]:
        return {"crab": self.board.crab, "crates": self.board.crates}
