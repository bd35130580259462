"""Pong for two, or for one against the bot. It shows seats, an event of your own and a view."""

from dataclasses import dataclass

import arcadekit as ak

WIDTH, HEIGHT = 640, 480
FLOOR, CEILING = 12, HEIGHT - 12
COLORS = ("cyan", "pink")
WINNING_POINTS = 7
PADDLE_XS = (32, WIDTH - 32)
PADDLE_HEIGHT, PADDLE_SPEED = 80, 7
BALL_SIZE = 16
SERVE_SPEED, SPEED_UP, TOP_SPEED = 5, 0.6, 14


@dataclass
class Returned:
    """This seat's paddle has hit the ball."""

    seat: int


class Pong(ak.Game):
    size = (WIDTH, HEIGHT)
    seats = 2
    controls = {ak.Button.UP | ak.Button.DOWN: "Move"}
    how_to_play = f"Hit with a paddle's end to angle the ball. First to {WINNING_POINTS} wins."
    intro_ticks = 50

    def setup(self) -> None:
        self.paddles = []
        for x, color in zip(PADDLE_XS, COLORS, strict=True):
            paddle = self.spawn(ak.Actor(x, HEIGHT / 2, 16, PADDLE_HEIGHT, color=color))
            self.paddles.append(paddle)
        self.ball = self.spawn(ak.Actor(0, 0, BALL_SIZE, BALL_SIZE, image="ball", color="white"))
        self.points = [0, 0]
        # The seat that the ball is heading for: 0 is on the left, and 1 on the right.
        self.receiver = self.random.randrange(2)
        self.before_banner(self.centre_ball)

    def centre_ball(self) -> None:
        self.ball.place(WIDTH / 2, HEIGHT / 2)

    def init_player(self) -> None:
        self.send_ball(SERVE_SPEED)
        self.ball.vy = self.random.uniform(-3, 3)

    def send_ball(self, speed: float) -> None:
        self.ball.vx = speed if self.receiver == 1 else -speed

    def play(self, pad: ak.Pad) -> None:
        self.move()
        self.bounce_off_walls()
        # `pad` is only the first seat's. Both are in self.pads.
        for seat, paddle in enumerate(self.paddles):
            y = paddle.y + PADDLE_SPEED * self.pads[seat].y
            paddle.y = ak.clamp(y, FLOOR + PADDLE_HEIGHT / 2, CEILING - PADDLE_HEIGHT / 2)
        if self.ball.touches(self.paddles[self.receiver]):
            self.return_ball(self.receiver)
        if not 0 < self.ball.x < WIDTH:
            self.win_point(1 - self.receiver)

    def bounce_off_walls(self) -> None:
        ball = self.ball
        hits_floor = ball.vy < 0 and ball.y < FLOOR + BALL_SIZE / 2
        hits_ceiling = ball.vy > 0 and ball.y > CEILING - BALL_SIZE / 2
        if hits_floor or hits_ceiling:
            ball.vy = -ball.vy
            self.emit(ak.Sound("bounce", volume=0.5))

    def return_ball(self, seat: int) -> None:
        """Each return is faster, and the further from the paddle's middle, the steeper."""
        ball = self.ball
        speed = min(abs(ball.vx) + SPEED_UP, TOP_SPEED)
        reach = (PADDLE_HEIGHT + BALL_SIZE) / 2
        ball.vy = speed * (ball.y - self.paddles[seat].y) / reach
        self.receiver = 1 - seat
        self.send_ball(speed)
        self.emit(Returned(seat))

    def win_point(self, seat: int) -> None:
        self.points[seat] += 1
        # A run has one score, and here it is the first player's.
        self.score = self.points[0]
        self.emit(ak.Explosion(self.ball.x, self.ball.y))
        if self.points[seat] == WINNING_POINTS:
            self.finish(f"{self.points[0]} - {self.points[1]}", winner=seat)
        elif max(self.points) == WINNING_POINTS - 1:
            self.next_round("Match Point")
        else:
            self.next_round("")

    def watch(self) -> dict[str, list[int]]:
        return {"points": list(self.points)}


class Court(ak.View[Pong]):
    background = "night"
    hud = False
    jingles = {}

    def setup(self) -> None:
        lines = self.group(ak.Layer.BACKGROUND)
        for y in (FLOOR - 6, CEILING + 6):
            lines.add(ak.Actor(WIDTH / 2, y, WIDTH, 12, image="flat", color="slate"))
        for y in range(30, HEIGHT - 20, 28):
            lines.add(ak.Actor(WIDTH / 2, y, 6, 14, image="flat", color="dusk"))
        self.points = [
            self.label(0, WIDTH / 2 + dx, HEIGHT - 70, scale=8, color=color)
            for dx, color in zip((-70, 70), COLORS, strict=True)
        ]
        # On an upright phone, the points are also shown in large letters above the court.
        left, right = self.seat_names
        self.headline(left, lambda: self.game.points[0], COLORS[0])
        self.headline(right, lambda: self.game.points[1], COLORS[1])
        self.label(left, WIDTH / 2 - 190, HEIGHT - 70, scale=3, color=COLORS[0])
        self.label(right, WIDTH / 2 + 190, HEIGHT - 70, scale=3, color=COLORS[1])
        self.on(Returned, self.show_return)

    def update(self) -> None:
        for label, points in zip(self.points, self.game.points, strict=True):
            label.text = points
        if self.run.phase is ak.Phase.PLAY:
            # The ball leaves a trail in the colour of whoever hit it last.
            ball = self.game.ball
            color = COLORS[1 - self.game.receiver]
            trail = ak.Actor(ball.x, ball.y, 8, 8, image="flat", color=color, alpha=0.4)
            self.particle(trail, 14, layer=ak.Layer.BACKGROUND + 1)

    def show_return(self, event: Returned) -> None:
        ball = self.game.ball
        seat = event.seat
        self.burst(ball.x, ball.y, ["white", COLORS[seat]], direction=180 * seat, spread=140)
        self.flash(self.game.paddles[seat])
        self.sound("bounce", pitch=1 + abs(ball.vx) / 20)


class Opponent(ak.Bot[Pong]):
    """Chases the ball without foreseeing its bounces, so a fast, steep shot beats it."""

    # How far from the paddle's middle it means to take the ball.
    aim = 0.0

    def pad(self) -> ak.Pad:
        ball = self.game.ball
        paddle = self.game.paddles[self.seat]
        is_near = abs(ball.x - paddle.x) < WIDTH * 0.7
        if self.game.receiver == self.seat and is_near:
            gap = ball.y + self.aim - paddle.y
            return ak.Pad(y=ak.clamp(gap / 12, -0.6, 0.6))
        # Between returns, it drifts back to the middle.
        self.aim = self.random.uniform(-30, 30)
        return ak.Pad(y=(HEIGHT / 2 - paddle.y) / 150)


if __name__ == "__main__":
    ak.launch(Pong)
