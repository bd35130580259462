"""Breakout: clear three walls of bricks, with the mouse, a stick or the keys."""

import arcadekit as ak

WIDTH, HEIGHT = 480, 640
PADDLE_WIDTH, PADDLE_Y, PADDLE_SPEED = 88, 56, 8
BALL_RADIUS, SERVE_Y = 7, 72
# Each return off the paddle makes the ball a little faster.
SPEED_UP, TOP_SPEED = 0.08, 9
COLUMN_WIDTH, ROW_HEIGHT, TOP_ROW_Y = 48, 22, 540
BRICK_POINTS = 10

COLORS = {"r": "red", "o": "orange", "y": "yellow", "g": "lime", "b": "sky"}
LEVELS = (
    """
    rrrrrrrrrr
    oooooooooo
    yyyyyyyyyy
    gggggggggg
    bbbbbbbbbb
    """,
    """
    ....rr....
    ...oooo...
    ..yyyyyy..
    .gggggggg.
    ..bbbbbb..
    ...gggg...
    ....yy....
    """,
    """
    ..g....g..
    ...g..g...
    ..gggggg..
    .ggrggrgg.
    bbbbbbbbbb
    b.oooooo.b
    b.o....o.b
    """,
)


class Breakout(ak.Game):
    size = (WIDTH, HEIGHT)
    start_lives = 3
    uses_pointer = True
    controls = {ak.Button.LEFT | ak.Button.RIGHT: "Move"}

    def setup(self) -> None:
        self.paddle = self.spawn(ak.Actor(WIDTH / 2, PADDLE_Y, PADDLE_WIDTH, 16, color="cyan"))
        side = 2 * BALL_RADIUS
        ball = ak.Actor(WIDTH / 2, SERVE_Y, side, side, image="ball", color="white")
        self.ball = self.spawn(ball)
        self.bricks = self.group(ak.Layer.ENEMIES)
        self.start_level(1)

    def start_level(self, level: int) -> None:
        self.level = level
        self.next_round(f"Level {level}")
        for row, line in enumerate(LEVELS[level - 1].split()):
            for column, letter in enumerate(line):
                if letter in COLORS:
                    self.add_brick(column, row, COLORS[letter])

    def add_brick(self, column: int, row: int, color: str) -> None:
        x = COLUMN_WIDTH * (column + 0.5)
        y = TOP_ROW_Y - ROW_HEIGHT * row
        self.bricks.add(ak.Actor(x, y, COLUMN_WIDTH - 2, ROW_HEIGHT - 2, color=color))

    def init_player(self) -> None:
        """Called after each banner, so for a new level and after a lost life."""
        self.ball.place(self.paddle.x, SERVE_Y)
        self.ball.vx = self.random.uniform(-2, 2)
        self.ball.vy = 4 + self.level / 2

    def play(self, pad: ak.Pad) -> None:
        self.steer(pad)
        self.move()
        self.bounce_off_walls()
        self.bounce_off_paddle()
        self.break_brick()
        if self.ball.y < -10:
            self.lose_life()
        elif not self.bricks:
            self.end_level()

    def steer(self, pad: ak.Pad) -> None:
        # The pointer is None while the player is using keys or a stick.
        x = pad.pointer[0] if pad.pointer else self.paddle.x + PADDLE_SPEED * pad.x
        self.paddle.x = ak.clamp(x, PADDLE_WIDTH / 2, WIDTH - PADDLE_WIDTH / 2)

    def bounce_off_walls(self) -> None:
        """Setting the direction, and not flipping it, means the ball cannot stick in a wall."""
        ball = self.ball
        if ball.x <= BALL_RADIUS:
            ball.vx = abs(ball.vx)
        if ball.x >= WIDTH - BALL_RADIUS:
            ball.vx = -abs(ball.vx)
        if ball.y > HEIGHT - BALL_RADIUS:
            ball.vy = -abs(ball.vy)

    def bounce_off_paddle(self) -> None:
        ball = self.ball
        if ball.vy < 0 and ball.touches(self.paddle):
            # The player aims by catching the ball off centre.
            ball.vx = (ball.x - self.paddle.x) / 9
            ball.vy = min(abs(ball.vy) + SPEED_UP, TOP_SPEED)
            self.emit(ak.Sound("bounce"))

    def break_brick(self) -> None:
        """Only one brick breaks in a tick. Two bounces at once would cancel each other out."""
        ball = self.ball
        touched = self.bricks.hits(ball)
        if not touched:
            return
        brick = touched[0]
        # If the ball was already level with the brick a tick ago, it has hit one of its ends.
        last_y = ball.y - ball.vy
        if abs(last_y - brick.y) < (ball.h + brick.h) / 2:
            ball.vx = -ball.vx
        else:
            ball.vy = -ball.vy
        brick.kill()
        self.score += BRICK_POINTS * self.level
        self.emit(ak.Explosion(brick.x, brick.y, 28))

    def end_level(self) -> None:
        if self.level < len(LEVELS):
            self.start_level(self.level + 1)
        else:
            self.finish()


if __name__ == "__main__":
    ak.launch(Breakout)
