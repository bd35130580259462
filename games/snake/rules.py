"""The rules of Snake. The numbers are in modes.py, and how a round is won in contests.py."""

from dataclasses import replace
from typing import Any

import arcadekit as ak
from games.snake.board import DOWN, LEFT, RIGHT, UP, Cell
from games.snake.contests import Duel, Solo
from games.snake.events import Ate, BonusServed, Crashed, Steered, Teleported, Won
from games.snake.maze import Maze
from games.snake.modes import MODES, Food, Mode, Reached
from games.snake.serpent import Serpent, line_up

STEERING = {ak.Button.UP: UP, ak.Button.RIGHT: RIGHT, ak.Button.DOWN: DOWN, ak.Button.LEFT: LEFT}


class Snake(ak.Game):
    id = "snake"
    title = "Snake"
    size = (960, 640)
    modes = MODES
    mode_help = {
        "arcade": "An open field. Every bite makes you faster.",
        "classic": "One maze, one star at a time, one steady pace.",
        "stages": "Twelve mazes with portals, open edges and bonus gems.",
        "duel": "Two to four snakes, best of five rounds.",
    }
    controls = {ak.Button.UP | ak.Button.DOWN | ak.Button.LEFT | ak.Button.RIGHT: "Turn"}
    how_to_play = (
        "Eat to score and grow. Keep clear of walls and snakes, yourself included. "
        "Open edges wrap around, and a portal leads to its twin. "
        "When a duel's time is up, the longest snake wins the round."
    )
    remove_ticks = 120
    progress = Reached()
    mode: Mode

    @classmethod
    def read_level(cls, text: str, mode: Mode) -> Mode:
        """A user's maze takes the place of the mode's own, at the pace of its middle stage."""
        stage = mode.stages[(len(mode.stages) - 1) // 2]
        return replace(mode, stages=(replace(stage, maze=Maze.parse(text)),))

    def setup(self) -> None:
        self.lives = self.mode.lives
        self.contest = Solo(self.mode) if self.mode.players == 1 else Duel(self.mode)
        self.begin_round()
        self.on(ak.PhaseChanged, self.start_afresh)

    def begin_round(self) -> None:
        self.board, self.stage_index = self.contest.board, self.contest.stage_index
        self.stage = self.mode.stages[self.stage_index]
        self.progress.stage = max(self.progress.stage, self.stage_index + 1)
        self.eaten = 0
        self.lay_out()
        if banner := self.contest.banner:
            self.next_round(banner)

    def start_afresh(self, change: ak.PhaseChanged) -> None:
        """A new life keeps the stage, and what has been eaten toward its quota."""
        if change.old is ak.Phase.REMOVE_PLAYER and change.new is ak.Phase.TEXT_INTRO:
            self.lay_out()

    def lay_out(self) -> None:
        """Put out new snakes and food. This happens before the banner, so players can look."""
        self.snakes = line_up(self.board, self.mode.players)
        self.on_board = self.snakes
        """The snakes that have not been taken off the board after a crash."""
        self.food: dict[Cell, Food] = {}
        self.bonus: Cell | None = None
        self.bonus_ticks_left = 0
        self.steps = 0
        self.ticks_since_step = 0.0
        self.halted = False
        self.serve_food()

    def play(self, pad: ak.Pad) -> None:
        if self.halted:
            return
        self.steer()
        self.run_down_bonus()
        self.ticks_since_step += 1
        if self.ticks_since_step >= self.step_ticks:
            self.ticks_since_step -= self.step_ticks
            self.step()
        if not self.halted and self.contest.run_down_clock():
            self.end_round()

    def watch(self) -> dict[str, Any]:
        snake = self.snakes[0]
        facts: dict[str, Any] = {
            "head": list(snake.head),
            "length": snake.length,
            "food": [list(cell) for cell in self.food],
        }
        if self.stage.quota:
            facts |= {"stage": self.stage_index + 1, "eaten": self.eaten}
        return facts | self.contest.watch(self.snakes)

    # Moving

    @property
    def step_ticks(self) -> float:
        """The time from one step to the next."""
        progress = min(self.score / self.mode.top_speed_score, 1)
        return self.stage.step_ticks / (1 + self.mode.speed_up * progress)

    def steer(self) -> None:
        for snake in self.on_board:
            for button in self.pads[snake.seat].pressed:
                if button in STEERING and snake.steer(STEERING[button]):
                    self.emit(Steered(snake.seat))

    def step(self) -> None:
        """All snakes move at once. One that crashes leaves the board, if two others play on."""
        moves = {snake: self.board.ahead(snake.head, snake.take_turn()) for snake in self.on_board}
        self.collide(moves)
        alive = [snake for snake in moves if not snake.crash]
        if len(alive) < min(len(moves), 2):
            self.crash()
            return

        self.on_board = alive
        self.steps += 1
        for snake in alive:
            self.advance(snake, moves[snake])
        for snake in alive:
            if snake.head in self.food:
                self.eat(snake)
        self.serve_food()
        board_is_full = not self.food
        if board_is_full or 0 < self.stage.quota <= self.eaten:
            self.end_round()

    def collide(self, moves: dict[Serpent, Cell]) -> None:
        """A snake crashes into a wall, a body, or a head that wants the same cell."""
        for snake, cell in moves.items():
            if cell in self.board.walls or any(
                other.blocks(cell, eating=goal in self.food)
                or (other is not snake and goal == cell)
                for other, goal in moves.items()
            ):
                snake.crash = cell
                self.emit(Crashed(snake.seat, cell))

    def advance(self, snake: Serpent, cell: Cell) -> None:
        snake.advance(cell, growth=self.food[cell].segments if cell in self.food else 0)
        if cell in self.board.portals:
            self.emit(Teleported(cell))

    # Food

    def eat(self, snake: Serpent) -> None:
        cell = snake.head
        food = self.food.pop(cell)
        self.emit(Ate(snake.seat, cell, food))
        if snake.seat == 0:
            self.score += food.points
        if cell == self.bonus:
            self.bonus = None
            return
        self.eaten += 1
        every = self.stage.bonus_every
        if every and self.eaten % every == 0 and self.eaten != self.stage.quota:
            self.serve_bonus()

    def serve_food(self) -> None:
        wanted = self.mode.foods + (self.bonus is not None)
        while len(self.food) < wanted and (cell := self.free_cell()):
            self.food[cell] = self.random.choice(self.mode.menu)

    def serve_bonus(self) -> None:
        if not self.bonus and (cell := self.free_cell()):
            self.bonus, self.bonus_ticks_left = cell, self.mode.bonus_ticks
            self.food[cell] = self.mode.bonus
            self.emit(BonusServed(cell))

    def run_down_bonus(self) -> None:
        if self.bonus:
            self.bonus_ticks_left -= 1
            if self.bonus_ticks_left == 0:
                del self.food[self.bonus]
                self.bonus = None

    def free_cell(self) -> Cell | None:
        taken = set(self.food).union(*(snake.body for snake in self.on_board))
        free = [cell for cell in self.board.floor if cell not in taken]
        return self.random.choice(free) if free else None

    # Losing and winning

    def crash(self) -> None:
        self.halted = True
        if self.contest.crash_costs_a_life:
            self.lose_life()
        else:
            self.end_round()

    def end_round(self) -> None:
        """End a stage or a round. Only the first player's wins add to the score."""
        self.halted = True
        winner = self.contest.decide_round(self.snakes)
        points = self.mode.win_points if winner == 0 else 0
        self.score += points
        self.emit(Won(winner, points))
        self.after(self.contest.cheer_ticks, self.go_on)

    def go_on(self) -> None:
        if ending := self.contest.ending:
            self.finish(ending, winner=self.contest.winner)
        else:
            self.contest.go_on()
            self.begin_round()
