"""A light in the dark. It is an actor, so rules and views may both spawn one."""

from collections.abc import Sequence
from typing import Any

from arcadekit.core.actors import Actor, Circle, Color, Composite, Sight
from arcadekit.core.pictures import GLOW, Picture


class Light(Circle, Composite):
    """Shines through the dark of `View.dim`: brightest at its centre, and fading to its rim.

    `alpha` is its strength. At a depth that `View.blend` makes additive, it also glows.
    """

    def __init__(
        self,
        x: float,
        y: float,
        diameter: float,
        *,
        color: Color = "#ffffff",
        image: Picture = GLOW,
        **look: Any,
    ) -> None:
        super().__init__(x, y, diameter, color=color, image=image, **look)

    def parts(self, sight: Sight) -> Sequence[Actor]:
        sight.lights.append(self)
        return ()
