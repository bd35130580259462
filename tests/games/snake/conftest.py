from dataclasses import replace

import pytest

import arcadekit as ak
from games.snake.bot import SnakeBot
from games.snake.modes import SMALL
from games.snake.rules import Snake


class Table:
    """A run that a test drives a step at a time. It starts on the tick before play."""

    def __init__(self, mode="arcade", maze=None, seed=0, **tuning):
        mode = Snake.modes[mode]
        if maze:
            mode = Snake.read_level(maze.replace("/", "\n"), mode)
        self.run = ak.Run(Snake, seed, replace(mode, **tuning))
        self.game = self.run.game
        self.events = []
        self.advance = self.run.step
        self.wait(Snake.intro_ticks - 1)

    @property
    def head(self):
        return tuple(self.game.watch()["head"])

    def tick(self, *presses):
        """Each seat's presses are button names with spaces between them."""
        pads = [ak.Pad(pressed=[ak.Button[n] for n in names.upper().split()]) for names in presses]
        self.events += self.advance(*pads)

    def wait(self, ticks):
        for _ in range(ticks):
            self.tick()

    def until(self, done):
        """The number of idle ticks that it took."""
        for ticks in range(4000):
            if done():
                return ticks
            self.tick()
        raise AssertionError("it never happened")

    def step(self, *presses):
        """Press, and play to the next step or crash. Returns the ticks that it took."""
        steps = self.game.steps
        self.tick(*presses)
        return 1 + self.until(lambda: self.game.steps != steps or self.game.halted)

    def walk(self, turns):
        """A step for each word. A dot is straight on."""
        for turn in turns.split():
            self.step(turn.strip("."))

    def lay(self, *cells, food=SMALL):
        """Put these foods on the board in place of those there."""
        self.game.food = dict.fromkeys(cells, food)

    def feed(self, food=SMALL):
        snake = self.game.snakes[0]
        self.lay(self.game.board.ahead(snake.head, snake.heading), food=food)
        return self.step()

    def autoplay(self, ticks):
        """Let bots play every seat, and yield after each tick."""
        bots = [SnakeBot(self.run, seat) for seat in range(self.run.seats)]
        for _ in range(ticks):
            if self.run.over:
                break
            self.events += self.advance(*(bot.pad() for bot in bots))
            yield


@pytest.fixture
def table():
    return Table
