"""Breakout: clear three walls of bricks, with the mouse, a stick or the keys."""

import arcadekit as ak

COLORS = {"r": "red", "o": "orange", "y": "yellow", "g": "lime", "b": "sky"}
LEVELS = (
    "rrrrrrrrrr oooooooooo yyyyyyyyyy gggggggggg bbbbbbbbbb",
    "....rr.... ...oooo... ..yyyyyy.. .gggggggg. ..bbbbbb.. ...gggg... ....yy....",
    "..g....g.. ...g..g... ..gggggg.. .ggrggrgg. bbbbbbbbbb b.oooooo.b b.o....o.b",
)


class Breakout(ak.Game):
    size = (480, 640)
    start_lives = 3
    uses_pointer = True
    controls = {ak.Button.LEFT | ak.Button.RIGHT: "Move"}

    def setup(self) -> None:
        self.paddle = self.spawn(ak.Actor(240, 56, 88, 16, color="cyan"))
        self.ball = self.spawn(ak.Actor(240, 72, 14, 14, image="ball", color="white"))
        self.bricks = self.group(ak.Layer.ENEMIES)
        self.start_level(1)

    def start_level(self, level: int) -> None:
        self.level = level
        self.next_round(f"Level {level}")
        for row, line in enumerate(LEVELS[level - 1].split()):
            for column, color in enumerate(map(COLORS.get, line)):
                if color:
                    self.bricks.add(ak.Actor(24 + 48 * column, 540 - 22 * row, 46, 20, color=color))

    def init_player(self) -> None:
        self.ball.place(self.paddle.x, 72)
        self.ball.vx, self.ball.vy = self.random.uniform(-2, 2), 4 + self.level / 2

    def play(self, pad: ak.Pad) -> None:
        ball, paddle = self.ball, self.paddle
        paddle.x = ak.clamp(pad.pointer[0] if pad.pointer else paddle.x + 8 * pad.x, 44, 436)
        self.move()
        if not 7 < ball.x < 473:
            ball.vx = abs(ball.vx) if ball.x < 240 else -abs(ball.vx)
        if ball.y > 633:
            ball.vy = -abs(ball.vy)
        if ball.vy < 0 and ball.touches(paddle):  # Where it lands on the paddle aims it.
            ball.vx, ball.vy = (ball.x - paddle.x) / 9, min(0.08 - ball.vy, 9)
            self.emit(ak.Sound("bounce"))
        for brick in self.bricks.hits(ball)[:1]:
            if abs(ball.y - ball.vy - brick.y) < (ball.h + brick.h) / 2:  # It came from the side.
                ball.vx = -ball.vx
            else:
                ball.vy = -ball.vy
            brick.kill()
            self.score += 10 * self.level
            self.emit(ak.Explosion(brick.x, brick.y, 28))
        if ball.y < -10:
            self.lose_life()
        elif not self.bricks and self.level < len(LEVELS):
            self.start_level(self.level + 1)
        elif not self.bricks:
            self.finish()


if __name__ == "__main__":
    ak.launch(Breakout)
