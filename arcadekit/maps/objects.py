"""The actors that a map makes."""

from collections.abc import Sequence
from typing import Any

from arcadekit.core.actors import Actor, Composite, Sight
from arcadekit.core.kernel.solids import Point
from arcadekit.maps.layers import AnimationFrame, MapLayer, Sprite, frame_at


class MapObject(Actor):
    """An actor that a map placed: an object, a tile or a character of a text grid."""

    name: str = ""
    kind: str = ""
    """Its class in Tiled, or its character in a text grid."""
    properties: dict[str, Any]
    points: tuple[Point, ...] = ()
    """The corners of a polygon or polyline, in the world."""
    heading: tuple[int, int] = (0, 0)
    """The way that `TileMap.walk` last took it, such as (0, 1) for up."""


class AnimatedObject(MapObject, Composite):
    """Plays its tile's animation, until it is given an image of another kind."""

    _animation: tuple[AnimationFrame, ...] = ()

    def parts(self, sight: Sight) -> Sequence[Actor]:
        if any(self.image is frame.image for frame in self._animation):
            self.image = frame_at(self._animation, sight.tick).image
        return (self,)

    def start(self, animation: tuple[AnimationFrame, ...]) -> None:
        self._animation, self.image = animation, animation[0].image


def make_object(layer: MapLayer, sprite: Sprite, x: float, y: float) -> MapObject:
    actor = (AnimatedObject if sprite.animation else MapObject)(
        x + sprite.x, y + sprite.y, sprite.w, sprite.h, image=sprite.image, scale=sprite.scale,
        angle=sprite.angle, color=sprite.color or layer.tint, alpha=layer.alpha,
    )  # fmt: skip
    if isinstance(actor, AnimatedObject):
        actor.start(sprite.animation)
    return actor
