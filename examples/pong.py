"""Pong for two, or for one against the bot. It shows seats, an event of your own and a view."""

from dataclasses import dataclass

import arcadekit as ak

WIDTH, HEIGHT = 640, 480
FLOOR, CEILING = 12, HEIGHT - 12
COLORS = ("cyan", "pink")
WINNING_POINTS = 7
PADDLE_SPEED = 7
SERVE_SPEED, SPEED_UP, TOP_SPEED = 5, 0.6, 14


@dataclass
class Returned:
    seat: int


class Pong(ak.Game):
    size = (WIDTH, HEIGHT)
    seats = 2
    controls = {ak.Button.UP | ak.Button.DOWN: "Move"}
    how_to_play = f"Hit with a paddle's end to angle the ball. First to {WINNING_POINTS} wins."
    intro_ticks = 50

    def setup(self) -> None:
        self.paddles = [
            self.spawn(ak.Actor(x, HEIGHT / 2, 16, 80, color=color))
            for x, color in zip((32, WIDTH - 32), COLORS, strict=True)
        ]
        self.ball = self.spawn(ak.Actor(WIDTH / 2, HEIGHT / 2, 16, 16, image="ball", color="white"))
        self.points = [0, 0]
        self.receiver = self.random.randrange(2)

    def init_player(self) -> None:
        self.ball.place(WIDTH / 2, HEIGHT / 2)
        self.ball.vx = SERVE_SPEED if self.receiver else -SERVE_SPEED
        self.ball.vy = self.random.uniform(-3, 3)

    def play(self, pad: ak.Pad) -> None:
        ball = self.ball
        self.move()
        if (ball.y < FLOOR + 8 and ball.vy < 0) or (ball.y > CEILING - 8 and ball.vy > 0):
            ball.vy = -ball.vy
            self.emit(ak.Sound("bounce", 0.5))
        for seat, paddle in enumerate(self.paddles):
            y = paddle.y + PADDLE_SPEED * self.pads[seat].y
            paddle.y = ak.clamp(y, FLOOR + 40, CEILING - 40)
            if seat == self.receiver and ball.touches(paddle):
                speed = min(abs(ball.vx) + SPEED_UP, TOP_SPEED)
                ball.vx, ball.vy = -speed if seat else speed, speed * (ball.y - paddle.y) / 48
                self.receiver = 1 - seat
                self.emit(Returned(seat))
        if not 0 < ball.x < WIDTH:
            self.win_point(1 - self.receiver)

    def win_point(self, seat: int) -> None:
        self.points[seat] += 1
        self.score = self.points[0]
        self.emit(ak.Explosion(self.ball.x, self.ball.y))
        self.ball.place(WIDTH / 2, HEIGHT / 2)
        if self.points[seat] == WINNING_POINTS:
            self.finish(f"Player {seat + 1} Wins!")
        else:
            self.next_round("Match Point" if WINNING_POINTS - 1 in self.points else "")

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
        self.on(Returned, self.show_return)

    def update(self) -> None:
        for label, points in zip(self.points, self.game.points, strict=True):
            label.text = points
        if self.run.phase is ak.Phase.PLAY:
            ball, color = self.game.ball, COLORS[1 - self.game.receiver]
            trail = ak.Actor(ball.x, ball.y, 8, 8, image="flat", color=color, alpha=0.4)
            self.particle(trail, 14, layer=ak.Layer.BACKGROUND + 1)

    def show_return(self, event: Returned) -> None:
        ball, seat = self.game.ball, event.seat
        self.burst(ball.x, ball.y, ["white", COLORS[seat]], direction=180 * seat, spread=140)
        self.flash(self.game.paddles[seat])
        self.sound("bounce", pitch=1 + abs(ball.vx) / 20)


class Opponent(ak.Bot[Pong]):
    """Chases the ball without foreseeing its bounces, so a fast, steep shot beats it."""

    aim = 0.0

    def pad(self) -> ak.Pad:
        ball, paddle = self.game.ball, self.game.paddles[self.seat]
        if self.game.receiver == self.seat and abs(ball.x - paddle.x) < WIDTH * 0.7:
            return ak.Pad(y=ak.clamp((ball.y + self.aim - paddle.y) / 12, -0.6, 0.6))
        self.aim = self.random.uniform(-30, 30)
        return ak.Pad(y=(HEIGHT / 2 - paddle.y) / 150)


if __name__ == "__main__":
    ak.launch(Pong)
