"""The rules of Snake. The numbers are in modes.py."""

from dataclasses import replace
from typing import Any

import arcadekit as ak
from games.snake.board import DOWN, LEFT, RIGHT, UP, Board, Cell
from games.snake.events import Ate, BonusServed, Crashed, Steered, Teleported, Won
from games.snake.maze import Maze
from games.snake.modes import MODES, Food, Mode, Stage
from games.snake.serpent import Serpent

STEERING = {ak.Button.UP: UP, ak.Button.RIGHT: RIGHT, ak.Button.DOWN: DOWN, ak.Button.LEFT: LEFT}
NAMES = ("Green", "Orange")
CHEER_TICKS = 100


class Snake(ak.Game):
    id = "snake"
    title = "Snake"
    size = (960, 640)
    modes = MODES
    mode_help = {
        "arcade": "An open field. Every bite makes you faster.",
        "classic": "One maze, one star at a time, one steady pace.",
        "stages": "Twelve mazes with portals, open edges and bonus gems.",
        "duel": "Two snakes, best of five rounds.",
    }
    controls = {ak.Button.UP | ak.Button.DOWN | ak.Button.LEFT | ak.Button.RIGHT: "Turn"}
    how_to_play = (
        "Eat to score and grow. Keep clear of walls and snakes, yourself included. "
        "Open edges wrap around, and a portal leads to its twin. "
        "When a duel's time is up, the longer snake wins the round."
    )
    remove_ticks = 120
    mode: Mode

    @classmethod
    def read_level(cls, text: str, mode: Mode) -> Mode:
        """A user's maze takes the place of the mode's own, at the pace of its middle stage."""
        stage = mode.stages[(len(mode.stages) - 1) // 2]
        return replace(mode, stages=(replace(stage, maze=Maze.parse(text)),))

    def setup(self) -> None:
        self.lives = self.mode.lives
        self.is_duel = self.mode.players == 2
        self.round_winners: list[int | None] = []
        self.begin_stage(0)
        self.on(ak.PhaseChanged, self.start_afresh)

    def start_afresh(self, change: ak.PhaseChanged) -> None:
        """A new life keeps the stage, and what has been eaten toward its quota."""
        if change.old is ak.Phase.REMOVE_PLAYER and change.new is ak.Phase.TEXT_INTRO:
            self.lay_out()

    def begin_stage(self, index: int) -> None:
        self.stage_index = index
        self.stage: Stage = self.mode.stages[index]
        self.board = Board(self.stage.maze)
        self.eaten = 0
        self.lay_out()
        title = self.stage.maze.title
        if self.is_duel:
            self.next_round(f"Round 1\n{title}".strip())
        elif len(self.mode.stages) > 1:
            self.next_round(f"Stage {index + 1}\n{title}".strip())
        elif title:
            self.next_round(title)

    def lay_out(self) -> None:
        """Put out fresh snakes and food. It comes before the banner, so players can look first."""
        board = self.board
        if self.is_duel:
            cell, heading = board.rival_start()
            first = Serpent(board, board.start, board.heading, taken=[cell])
            self.snakes = [first, Serpent(board, cell, heading, taken=first.body)]
        else:
            self.snakes = [Serpent(board, board.start, board.heading, taken=())]
        self.food: dict[Cell, Food] = {}
        self.bonus: Cell | None = None
        self.bonus_ticks_left = 0
        self.round_ticks_left = self.mode.round_ticks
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
        if self.is_duel and not self.halted:
            self.round_ticks_left -= 1
            if self.round_ticks_left == 0:
                self.end_round(self.longer_snake())

    def watch(self) -> dict[str, Any]:
        snake = self.snakes[0]
        facts: dict[str, Any] = {
            "head": list(snake.head),
            "length": snake.length,
            "food": [list(cell) for cell in self.food],
        }
        if self.stage.quota:
            facts |= {"stage": self.stage_index + 1, "eaten": self.eaten}
        if self.is_duel:
            rival = self.snakes[1]
            facts |= {"rival_head": list(rival.head), "rival_length": rival.length}
            facts["wins"] = self.wins
        return facts

    # Moving

    @property
    def step_ticks(self) -> float:
        """The time from one step to the next."""
        progress = min(self.score / self.mode.top_speed_score, 1)
        return self.stage.step_ticks / (1 + self.mode.speed_up * progress)

    def steer(self) -> None:
        for seat, snake in enumerate(self.snakes):
            for button in self.pads[seat].pressed:
                if button in STEERING and snake.steer(STEERING[button]):
                    self.emit(Steered(seat))

    def step(self) -> None:
        """All snakes move a cell at once, unless one of them crashes."""
        moves = [(snake, self.board.ahead(snake.head, snake.take_turn())) for snake in self.snakes]
        for snake, cell in moves:
            if (
                cell in self.board.walls
                or any(other.blocks(cell, eating=goal in self.food) for other, goal in moves)
                or any(other is not snake and goal == cell for other, goal in moves)
            ):
                snake.crash = cell
        if any(snake.crash for snake in self.snakes):
            self.crash()
            return

        self.steps += 1
        for snake, cell in moves:
            snake.advance(cell, growth=self.food[cell].segments if cell in self.food else 0)
            if cell in self.board.portals:
                self.emit(Teleported(cell))
        eaters = [seat for seat, snake in enumerate(self.snakes) if snake.head in self.food]
        for seat in eaters:
            self.eat(seat)
        self.serve_food()

        board_is_full = not self.food
        if self.is_duel:
            if board_is_full:
                self.end_round(self.longer_snake())
        elif board_is_full or 0 < self.stage.quota <= self.eaten:
            self.clear_stage()

    # Food

    def eat(self, seat: int) -> None:
        cell = self.snakes[seat].head
        food = self.food.pop(cell)
        self.emit(Ate(seat, cell, food))
        if seat == 0:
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
        taken = set(self.food).union(*(snake.body for snake in self.snakes))
        free = [cell for cell in self.board.floor if cell not in taken]
        return self.random.choice(free) if free else None

    # Losing and winning

    def crash(self) -> None:
        self.halted = True
        survivor = None
        for seat, snake in enumerate(self.snakes):
            if snake.crash:
                self.emit(Crashed(seat, snake.crash))
            else:
                survivor = seat
        if self.is_duel:
            self.end_round(survivor)
        else:
            self.lose_life()

    def clear_stage(self) -> None:
        self.cheer(0)
        if self.stage_index + 1 < len(self.mode.stages):
            self.after(CHEER_TICKS, lambda: self.begin_stage(self.stage_index + 1))
        else:
            self.finish()

    def cheer(self, winner: int | None) -> None:
        self.halted = True
        points = self.mode.win_points if winner == 0 else 0
        self.score += points
        self.emit(Won(winner, points))

    # Duels

    @property
    def wins(self) -> list[int]:
        return [self.round_winners.count(seat) for seat in (0, 1)]

    def longer_snake(self) -> int | None:
        return leader([snake.length for snake in self.snakes])

    def end_round(self, winner: int | None) -> None:
        self.round_winners.append(winner)
        self.cheer(winner)
        self.after(CHEER_TICKS, self.go_on_with_duel)

    def go_on_with_duel(self) -> None:
        """A drawn round counts as played, so that every duel ends."""
        played, wins = len(self.round_winners), self.wins
        rounds_left = self.mode.rounds - played
        if rounds_left and abs(wins[0] - wins[1]) <= rounds_left:
            self.lay_out()
            self.next_round(f"Round {played + 1}")
        elif (winner := leader(wins)) is None:
            self.finish("A Draw!")
        else:
            self.finish(f"{NAMES[winner]} Wins!")


def leader(amounts: list[int]) -> int | None:
    """The seat that has more, or None if they are level."""
    return None if amounts[0] == amounts[1] else amounts.index(max(amounts))
