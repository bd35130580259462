"""A player for any seat and mode: it heads for the nearest food, but not into a dead end."""

from collections.abc import Iterator
from itertools import islice

import arcadekit as ak
from games.snake.board import HEADINGS, Cell, Heading, opposite
from games.snake.rules import STEERING, Snake
from games.snake.serpent import Serpent

PRESSES = {way: ak.Pad(held=button, pressed=[button]) for button, way in STEERING.items()}
SPARE_ROOM = 8
PATIENCE = 150
"""After this many steps without a meal it takes any risk, rather than circle for ever."""


class SnakeBot(ak.Bot[Snake]):
    daydreams = 0.25
    """So that it can be beaten in a duel, it goes straight on for this share of its safe steps."""

    def __init__(self, run: ak.Run[Snake], seat: int = 0) -> None:
        super().__init__(run, seat)
        self.route: list[Cell] = []
        """The cells on the way to a food, with the food first and the next step last."""
        self.hunger = 0
        self.decided_for: tuple[Serpent, int] | None = None
        self.busy_for: dict[Cell, int] = {}
        """For each cell with a snake in it, the steps until it can be entered."""

    def pad(self) -> ak.Pad:
        game = self.game
        snake = game.snakes[self.seat]
        moment = (snake, game.steps)
        if (
            moment == self.decided_for
            or game.halted
            or snake.crash
            or self.run.phase is not ak.Phase.PLAY
        ):
            return self.hold()
        self.decided_for = moment
        way = self.choose(snake)
        return self.hold() if way == snake.heading else PRESSES[way]

    def choose(self, snake: Serpent) -> Heading:
        board = self.game.board
        self.busy_for = {
            cell: steps
            for each in self.game.on_board
            for steps, cell in enumerate(each.body, 1 + each.coiled)
        }
        options = dict(self.exits(snake.head, snake.heading, 1))
        if not options:
            return snake.heading
        rivals = [other for other in self.game.on_board if other is not snake]
        if rivals and snake.heading in options and self.random.random() < self.daydreams:
            return snake.heading

        route = self.route
        if not (route and route[0] in self.game.food and route[-1] in options.values()):
            route = self.route = self.route_to_food(snake)
        planned = route.pop() if route else None
        contested = [board.ahead(rival.head, way) for rival in rivals for way in HEADINGS]
        enough = snake.length + SPARE_ROOM
        starving = self.hunger > PATIENCE

        def merit(way: Heading) -> tuple[bool, int, bool, bool, float]:
            cell = options[way]
            room = sum(1 for _ in islice(self.spread(cell, way, 1), enough))
            on_route = cell == planned
            return (
                starving and on_route,
                room,
                cell not in contested,
                on_route,
                self.random.random(),
            )

        best = max(options, key=merit)
        self.hunger = 0 if options[best] in self.game.food else self.hunger + 1
        if options[best] != planned:
            route.clear()
        return best

    def route_to_food(self, snake: Serpent) -> list[Cell]:
        came_from = {}
        for cell, before in self.spread(snake.head, snake.heading, 0):
            came_from[cell] = before
            if cell in self.game.food:
                route = [cell]
                while came_from[route[-1]] != snake.head:
                    route.append(came_from[route[-1]])
                return route
        return []

    def spread(self, start: Cell, heading: Heading, steps: int) -> Iterator[tuple[Cell, Cell]]:
        """Each reachable cell, nearest first, with the one before it. `start` is `steps` away."""
        seen = {start}
        queue = [(start, heading, steps)]
        for cell, heading, steps in queue:
            for way, onward in self.exits(cell, heading, steps + 1):
                if onward not in seen:
                    seen.add(onward)
                    queue.append((onward, way, steps + 1))
                    yield onward, cell

    def exits(self, cell: Cell, heading: Heading, steps: int) -> Iterator[tuple[Heading, Cell]]:
        """The ways out of a cell that will be free after `steps` steps."""
        board, back = self.game.board, opposite(heading)
        for way in HEADINGS:
            if way != back:
                onward = board.ahead(cell, way)
                if onward not in board.walls and self.busy_for.get(onward, 0) <= steps:
                    yield way, onward
