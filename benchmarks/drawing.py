"""Getting moving actors ready to draw, against `SpriteList.update` and its upload."""

from collections.abc import Iterator
from struct import iter_unpack
from typing import Any

import arcade

import arcadekit as ak
from arcadekit.platforms.desktop.offscreen import offscreen_stage
from arcadekit.render.drawing import Rect
from arcadekit.view.view import presenter_of
from benchmarks.measure import ms, race, table, times
from benchmarks.ours import Drifter
from benchmarks.peers import sprite_of
from benchmarks.scene import Scene, scatter


class Swarm(ak.Game):
    intro_ticks = 0
    mode: Scene

    def setup(self) -> None:
        bullets = self.group(ak.Layer.MISSILES)
        for box in self.mode.bullets:
            bullets.add(Drifter(box))

    def play(self, pad: ak.Pad) -> None:
        self.move()


class SwarmView(ak.View[Swarm]):
    background = "ink"
    hud = False


class Frames:
    """Each contender's work for one frame, up to the draw call."""

    def __init__(self, count: int) -> None:
        scene = scatter(count, 0, 0)
        self.stage, self.packer = offscreen_stage()
        self.view = SwarmView(ak.Run(Swarm, mode=scene))
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self.sprites.extend(map(sprite_of, scene.bullets))

    def ours(self) -> None:
        """Play a tick, then sort, pack and upload a frame that is half-way to the next."""
        self.view.step()
        shot = presenter_of(self.view).shot(Rect(0, 0, *self.view.size), between=0.5)
        self.batch = self.stage.upload(self.packer.pack([shot], self.view.size))[0]

    def theirs(self) -> None:
        self.sprites.update()
        self.sprites.write_sprite_buffers_to_gpu()

    def check(self) -> None:
        """Read both buffers back. Ours is half a tick behind, since it interpolates."""
        ours = _places_in(self.batch.places)
        theirs = _places_in(self.sprites.data.storage_positions_angle)
        for sprite, (x, y), place in zip(self.sprites, ours, theirs, strict=False):
            if (x + sprite.change_x / 2, y + sprite.change_y / 2) != place:
                raise AssertionError("arcadekit and Arcade uploaded different places")


def _places_in(buffer: Any) -> Iterator[tuple[float, float]]:
    return iter_unpack("2f8x", buffer.read())


def row(count: int) -> list[str]:
    frames = Frames(count)
    works = {"arcadekit": frames.ours, "Arcade": frames.theirs}
    ours, theirs = race(works, 60_000 // count, frames.check).values()
    return [f"{count:,}", ms(ours), ms(theirs), times(theirs / ours)]


def main() -> None:
    table(["Moving actors", "arcadekit", "Arcade", "Speed"], map(row, (1000, 10_000)))
