"""Actors as bytes: for a digest, and for drawing."""

from collections.abc import Sequence
from struct import Struct, pack
from typing import Any, Protocol, TypeAlias

from arcadekit.core.actors import Actor
from arcadekit.core.turned_box import TurnedBox

_pack_box = Struct("<6d").pack

Look: TypeAlias = tuple[Any, ...]
"""An actor's image, color, alpha, scale, w and h."""


class Styles(Protocol):
    token: object
    """Stands for these styles on an actor, which must stay free to be copied or pickled."""

    def __getitem__(self, look: Look, /) -> bytes: ...


def pack_boxes(actors: dict[int, Any]) -> bytes:
    """The x, y, w, h, vx and vy of each, and then the angle of each turned box."""
    boxes = [_pack_box(a.x, a.y, a.w, a.h, a.vx, a.vy) for a in actors.values()]
    angles = [pack("<d", a.angle) for a in actors.values() if isinstance(a, TurnedBox)]
    return b"".join(boxes + angles)


def remember_places(actors: dict[int, Any]) -> None:
    for actor in actors.values():
        actor._last_x = actor.x
        actor._last_y = actor.y


def images_of(actors: Sequence[Actor]) -> set[Any]:
    return {a.image for a in actors}


def pack_places(actors: Sequence[Actor], between: float) -> bytes:
    """The x, y, depth and angle of each, `between` the last two ticks."""
    places = [0.0] * (4 * len(actors))
    if between == 1:
        places[0::4] = [a.x for a in actors]
        places[1::4] = [a.y for a in actors]
    else:
        places[0::4] = [a._last_x + (a.x - a._last_x) * between for a in actors]
        places[1::4] = [a._last_y + (a.y - a._last_y) * between for a in actors]
    places[3::4] = [a.angle for a in actors]
    return pack(f"{len(places)}f", *places)


def pack_styles(actors: Sequence[Actor], styles: Styles) -> bytes:
    """The style of each. Six identity tests an actor cost a quarter of hashing its look."""
    packed, token = [], styles.token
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
            style = styles[look]
            a._drawn_as = (token, style, *look)
        packed.append(style)
    return b"".join(packed)
