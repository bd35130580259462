"""One depth range as an Arcade SpriteList."""

from array import array
from collections.abc import Sequence
from struct import pack

import arcade

from arcadekit.core.actors import Actor
from arcadekit.render.shots import check_look
from arcadekit.render.textures import Looks


class Batch:
    """Writes actors straight into a SpriteList's buffers, and only the buffers that changed.

    With no Sprite for each actor there is nothing to keep in step, and a kill costs nothing.
    """

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self._atlas = atlas
        self._capacity = 0
        self._places = b""
        self._styles: list[bytes] = []

    def prepare(self, actors: Sequence[Actor], between: float, looks: Looks) -> None:
        """Upload the actors as they are `between` the last two ticks."""
        places, styles = _places_of(actors, between), _styles_of(actors, looks)
        regrown = len(actors) > self._capacity
        if regrown:
            self._capacity = max(256, 1 << len(actors).bit_length())
            self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(
                atlas=self._atlas, capacity=self._capacity
            )
            # The culling shader drops a mirrored sprite while part of it is still in sight.
            self._list.data.program = self._atlas.ctx.sprite_list_program_no_cull  # type: ignore[attr-defined]

        moved, restyled = places != self._places, styles != self._styles
        self._places, self._styles = places, styles
        sizes = colors = slots = None
        if restyled:
            packed = b"".join(styles)
            words = array("I", packed)
            sizes, colors, slots = array("Q", packed)[0::2], words[2::4], words[3::4]
        order = array("i", range(self._capacity)) if regrown else None
        self._list.data.write_sprite_buffers_to_gpu(
            places, sizes, colors, slots, order, moved, restyled, restyled, restyled, regrown
        )

    def draw(self) -> None:
        self._list.data.render(
            atlas=self._atlas,
            count=len(self._styles),
            color=(1, 1, 1, 1),
            default_texture_filter=self._list.DEFAULT_TEXTURE_FILTER,
            pixelated=True,
        )


def _places_of(actors: Sequence[Actor], between: float) -> bytes:
    """The x, y, depth and angle of each."""
    places = [0.0] * (4 * len(actors))
    if between == 1:
        places[0::4] = [a.x for a in actors]
        places[1::4] = [a.y for a in actors]
    else:
        places[0::4] = [a._last_x + (a.x - a._last_x) * between for a in actors]
        places[1::4] = [a._last_y + (a.y - a._last_y) * between for a in actors]
    places[3::4] = [a.angle for a in actors]
    return pack(f"{len(places)}f", *places)


def _styles_of(actors: Sequence[Actor], looks: Looks) -> list[bytes]:
    """Six identity tests for each actor cost a quarter of hashing its look."""
    styles, token = [], looks.token
    for a in actors:
        drawn_with, style, image, color, alpha, scale, w, h = a._drawn_as
        if (
            drawn_with is not token
            or a.image is not image
            or a.color is not color
            or a.alpha is not alpha
            or a.scale is not scale
            or a.w is not w
            or a.h is not h
        ):
            look = (a.image, a.color, a.alpha, a.scale, a.w, a.h)
            try:
                style = looks[look]
            except TypeError:
                check_look(a)
                raise
            a._drawn_as = (token, style, *look)
        styles.append(style)
    return styles
