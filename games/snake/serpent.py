"""One snake's body, and the turns that it has been told to make."""

from collections import OrderedDict
from collections.abc import Container

from games.snake.board import Board, Cell, Heading, opposite

START_LENGTH = 3
MAX_TURNS_WAITING = 3


class Serpent:
    def __init__(
        self, seat: int, board: Board, head: Cell, heading: Heading, taken: Container[Cell]
    ) -> None:
        self.seat, self.head, self.heading = seat, head, heading
        self.turns: list[Heading] = []
        self.body = OrderedDict({head: heading})
        """Each cell from tail to head, with the heading on which the snake entered it."""
        self.vacated: tuple[Cell, Heading] | None = None
        """The cell that the tail left in the last step, with its heading."""
        self.crash: Cell | None = None

        while len(self.body) < START_LENGTH:
            behind = board.beside(self.tail, opposite(heading))
            if any(behind in cells for cells in (board.walls, board.portals, self.body, taken)):
                break
            self.body[behind] = heading
            self.body.move_to_end(behind, last=False)
        self.coiled = START_LENGTH - len(self.body)
        """How many segments the snake has yet to grow. The tail stays put for a step for each."""

    @property
    def tail(self) -> Cell:
        return next(iter(self.body))

    @property
    def length(self) -> int:
        return len(self.body) + self.coiled

    @property
    def last_heading(self) -> Heading:
        """The heading once every waiting turn is made."""
        return self.turns[-1] if self.turns else self.heading

    def steer(self, heading: Heading) -> bool:
        """Queue a turn to the left or right. Straight on and straight back are no turns."""
        last = self.last_heading
        if heading in (last, opposite(last)) or len(self.turns) == MAX_TURNS_WAITING:
            return False
        self.turns.append(heading)
        return True

    def take_turn(self) -> Heading:
        if self.turns:
            self.heading = self.turns.pop(0)
        return self.heading

    def blocks(self, cell: Cell, eating: bool) -> bool:
        """Whether the snake will still be in this cell after its next step."""
        return cell in self.body and (cell != self.tail or eating or self.coiled > 0)

    def advance(self, cell: Cell, growth: int) -> None:
        self.coiled += growth
        if self.coiled:
            self.coiled -= 1
            self.vacated = None
        else:
            self.vacated = self.body.popitem(last=False)
        self.head = cell
        self.body[cell] = self.heading


def line_up(board: Board, count: int) -> list[Serpent]:
    """Make `count` snakes at their starts. No body covers another snake's head."""
    starts = board.starts(count)
    snakes, taken = [], set(starts)
    for seat, (head, heading) in enumerate(starts.items()):
        snakes.append(Serpent(seat, board, head, heading, taken))
        taken.update(snakes[-1].body)
    return snakes
