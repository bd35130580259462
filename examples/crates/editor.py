"""The editor. A level is sent from the end screen, so the friend gets one that can be solved."""

from typing import Any

import arcadekit as ak

from .board import (
    CRAB,
    CRAB_ON_MARK,
    CRATE,
    CRATE_ON_MARK,
    MARK,
    SAND,
    SIDE,
    STEPS,
    WATER,
    Cell,
    beside,
)
from .layout import Point, add_buttons, grid_around
from .modes import Logbook

CELLS = [(column, row) for row in range(SIDE) for column in range(SIDE)]
GRID = grid_around(CELLS, y=291)
BRUSHES = (SAND, WATER, CRATE, MARK, CRAB)
BRUSH_PLACES = {brush: (44 + 68 * index, 92) for index, brush in enumerate(BRUSHES)}
BRUSH_REACH = 34
NEXT_BRUSH, LEAVE, TRY = ak.Button.B, ak.Button.X, ak.Button.Y
FIRST_DRAFT = """
    ########
    ########
    #------#
    #-@$-.-#
    #------#
    ##----##
    ########
    ########
"""
# What a brush makes of the thing under it, where the two can share a cell.
MIXES = {
    (CRATE, MARK): CRATE_ON_MARK,
    (MARK, CRATE): CRATE_ON_MARK,
    (CRAB, MARK): CRAB_ON_MARK,
    (MARK, CRAB): CRAB_ON_MARK,
}


class Editor:
    def __init__(self, game: ak.Game, logbook: Logbook) -> None:
        self.game = game
        self.logbook = logbook
        characters = "".join((logbook.draft or FIRST_DRAFT).split())
        self.cells = dict.fromkeys(CELLS, WATER) | dict(zip(CELLS, characters, strict=False))
        self.buttons = add_buttons(game, {LEAVE: "Map", NEXT_BRUSH: "Brush", TRY: "Try it"})
        self.brush = SAND
        self.cursor: Cell = (3, 4)
        # The cell that this press last painted, so that a drag paints each cell once.
        self.painted: Cell | None = None

    @property
    def text(self) -> str:
        rows = (CELLS[start : start + SIDE] for start in range(0, len(CELLS), SIDE))
        return "\n".join("".join(self.cells[cell] for cell in row) for row in rows)

    def play(self, pad: ak.Pad) -> None:
        for button, step in STEPS.items():
            if self.game.repeats(button, wait=14, every=6) and beside(self.cursor, step) in CELLS:
                self.cursor = beside(self.cursor, step)
        for button in pad.pressed:
            if button is ak.Button.A:
                self.painted = None
            if button is ak.Button.A and pad.pointer:
                self.tap(pad.pointer)
            else:
                self.command(button)

        cell = GRID.cell_at(pad.pointer) if pad.pointer else self.cursor
        if cell in CELLS:
            self.cursor = cell
            if ak.Button.A in pad.held and cell != self.painted:
                self.paint(cell)

    def tap(self, point: Point) -> None:
        """The brushes are not buttons, since those would take the arrows from the cursor."""
        for brush, place in BRUSH_PLACES.items():
            if ak.distance(point, place) < BRUSH_REACH:
                self.take(brush)

    def command(self, button: ak.Button) -> None:
        if button is NEXT_BRUSH:
            self.take(BRUSHES[(BRUSHES.index(self.brush) + 1) % len(BRUSHES)])
        elif button is LEAVE:
            self.game.go_to("map")
        elif button is TRY:
            self.try_it()

    def take(self, brush: str) -> None:
        self.brush = brush
        self.game.emit(ak.Sound("step"))

    def paint(self, cell: Cell) -> None:
        if self.brush == CRAB:
            self.remove_crab()
        self.cells[cell] = MIXES.get((self.brush, self.cells[cell]), self.brush)
        self.painted = cell
        self.logbook.draft = self.text
        self.game.emit(ak.Sound("splash" if self.brush == WATER else "push"))

    def remove_crab(self) -> None:
        left_behind = {CRAB: SAND, CRAB_ON_MARK: MARK}
        for cell, character in self.cells.items():
            self.cells[cell] = left_behind.get(character, character)

    def try_it(self) -> None:
        self.logbook.draft = self.text
        try:
            self.game.go_to("puzzle", self.text)
        except ak.InputError as mistake:
            self.game.say(mistake.cause)

    def watch(self) -> dict[str, Any]:
        return {"level": self.text}
