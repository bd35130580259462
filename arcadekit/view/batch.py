"""One depth range as an Arcade SpriteList."""

from array import array
from collections.abc import Sequence
from operator import attrgetter

import arcade

from arcadekit.core.actors import Actor
from arcadekit.view.textures import LOOK, Look, Looks

_look_of = attrgetter(*LOOK)


class Batch:
    """Writes actors straight into a SpriteList's buffers.

    With no Sprite for each actor there is nothing to keep in step, and a kill costs nothing.
    """

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self._atlas = atlas
        self._capacity = 0
        self._count = 0
        self._drawn: tuple[Looks | None, list[Look]] = (None, [])

    def prepare(self, actors: Sequence[Actor], between: float, looks: Looks) -> None:
        """Upload the actors as they are `between` the last two ticks."""
        self._count = count = len(actors)
        regrown = count > self._capacity
        if regrown:
            self._capacity = max(256, 1 << count.bit_length())
            self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(
                atlas=self._atlas, capacity=self._capacity
            )
            # The culling shader drops a mirrored sprite while part of it is still in sight.
            self._list.data.program = self._atlas.ctx.sprite_list_program_no_cull  # type: ignore[attr-defined]

        places = [0.0] * (4 * count)
        if between == 1:
            places[0::4] = [a.x for a in actors]
            places[1::4] = [a.y for a in actors]
        else:
            places[0::4] = [a._last_x + (a.x - a._last_x) * between for a in actors]
            places[1::4] = [a._last_y + (a.y - a._last_y) * between for a in actors]
        places[3::4] = [a.angle for a in actors]

        seen = list(map(_look_of, actors))
        restyled = regrown or looks is not self._drawn[0] or seen != self._drawn[1]
        sizes = colors = slots = b""
        if restyled:
            self._drawn = (looks, seen)
            sizes, colors, slots = map(b"".join, zip(*map(looks.__getitem__, seen), strict=True))
        order = array("i", range(self._capacity)) if regrown else None
        self._list.data.write_sprite_buffers_to_gpu(
            array("f", places), sizes, colors, slots, order,
            True, restyled, restyled, restyled, regrown,
        )  # fmt: skip

    def draw(self) -> None:
        self._list.data.render(
            atlas=self._atlas,
            count=self._count,
            color=(1, 1, 1, 1),
            default_texture_filter=self._list.DEFAULT_TEXTURE_FILTER,
            pixelated=True,
        )
