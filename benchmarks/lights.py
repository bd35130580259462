"""A whole frame with 100 lights in the dark, against one with 100 sprites of the same size."""

from statistics import median
from time import process_time

import arcadekit as ak
from arcadekit.platforms.desktop.offscreen import offscreen_stage
from arcadekit.render.drawing import Rect
from arcadekit.view.view import presenter_of
from benchmarks.measure import ROUNDS, ms, table, times

COUNT = 100
FRAMES = 10


class Drift(ak.Game):
    intro_ticks = 0

    def setup(self) -> None:
        self.things = self.group(ak.Layer.PLAYER, edges="wrap")

    def play(self, pad: ak.Pad) -> None:
        self.move()


class DriftView(ak.View[Drift]):
    background = "slate"
    hud = False


class Frames:
    def __init__(self, kind: type[ak.Circle], diameter: int) -> None:
        self.view = DriftView(ak.Run(Drift))
        game = self.view.game
        for _ in range(COUNT):
            x, y = (game.random.uniform(0, side) for side in game.size)
            game.things.add(kind(x, y, diameter, color="orange", vx=1, vy=1))
        self.view.dim(0.9 if kind is ak.Light else 0)
        self.stage, self.packer = offscreen_stage()
        ctx = self.stage.ctx
        self.target = ctx.framebuffer(color_attachments=[ctx.texture(game.size)])

    def seconds_each(self) -> float:
        """The processor time of all threads, since a software renderer draws in its own."""
        view = self.view
        started = process_time()
        for _ in range(FRAMES):
            view.step()
            shot = presenter_of(view).shot(Rect(0, 0, *view.size))
            self.stage.draw(self.packer.pack([shot], view.size), self.target)
            self.stage.ctx.finish()
        return (process_time() - started) / FRAMES


def row(diameter: int) -> list[str]:
    contenders = [Frames(ak.Light, diameter), Frames(ak.Circle, diameter)]
    rounds = [[frames.seconds_each() for frames in contenders] for _ in range(ROUNDS)]
    lights, sprites = map(median, zip(*rounds, strict=True))
    return [f"{diameter} px", ms(lights), ms(sprites), times(lights / sprites)]


def main() -> None:
    table(["Diameter", "100 lights", "100 sprites", "Cost"], map(row, (64, 128, 256)))
