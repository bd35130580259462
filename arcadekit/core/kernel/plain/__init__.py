"""The kernel in plain Python: the reference, and what runs where the C one was not built."""

from arcadekit.core.actors import Actor
from arcadekit.core.kernel.plain.living import living
from arcadekit.core.kernel.plain.moving import advance, move
from arcadekit.core.kernel.plain.packing import (
    images_of,
    pack_boxes,
    pack_places,
    pack_styles,
    remember_places,
)
from arcadekit.core.kernel.plain.painting import paint_quads
from arcadekit.core.kernel.plain.searching import spread
from arcadekit.core.kernel.plain.separating import part_turned, separate
from arcadekit.core.kernel.plain.sighting import can_see, is_solid
from arcadekit.core.kernel.plain.sliding import collide
from arcadekit.core.kernel.plain.steering import chase, nearest, within
from arcadekit.core.kernel.plain.sweeping import in_order_met, swept_hits, swept_pairs
from arcadekit.core.kernel.plain.touching import hits, pairs, touches
from arcadekit.core.kernel.plain.trigonometry import cosine, direction, sine

aim = Actor.aim

__all__ = [
    "advance",
    "aim",
    "can_see",
    "chase",
    "collide",
    "cosine",
    "direction",
    "hits",
    "images_of",
    "in_order_met",
    "is_solid",
    "living",
    "move",
    "nearest",
    "pack_boxes",
    "pack_places",
    "pack_styles",
    "paint_quads",
    "pairs",
    "part_turned",
    "remember_places",
    "separate",
    "sine",
    "spread",
    "swept_hits",
    "swept_pairs",
    "touches",
    "within",
]
