"""What a learning agent sees of Snake."""

from collections.abc import Sequence

import arcadekit as ak
from games.snake.board import HEADINGS, Cell, Heading
from games.snake.rules import Snake

SIGHT = 8
"""How many cells it can see in each direction."""


class SnakeObserver(ak.Observer[Snake]):
    """Four numbers each, for up, right, down and left: whether the snake heads that way, how near
    danger is that way, and whether the nearest food is. Last, how soon the next step comes."""

    def observe(self) -> Sequence[float]:
        game = self.game
        snake = game.snakes[self.seat]
        across, down = self.way_to_food(snake.head)
        heading = [float(way == snake.last_heading) for way in HEADINGS]
        danger = [self.danger(snake.head, way) for way in HEADINGS]
        food = [float(dx * across + dy * down > 0) for dx, dy in HEADINGS]
        return [*heading, *danger, *food, game.ticks_since_step / game.step_ticks]

    def danger(self, cell: Cell, way: Heading) -> float:
        """1 if the next cell is deadly, 1/2 if the one after is, and so on."""
        game = self.game
        for steps in range(1, SIGHT + 1):
            cell = game.board.ahead(cell, way)
            if cell in game.board.walls or any(cell in snake.body for snake in game.on_board):
                return 1 / steps
        return 0

    def way_to_food(self, head: Cell) -> tuple[int, int]:
        ways = [(column - head[0], row - head[1]) for column, row in self.game.food]
        return min(ways, key=lambda way: abs(way[0]) + abs(way[1]), default=(0, 0))
