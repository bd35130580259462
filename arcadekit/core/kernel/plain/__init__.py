"""The kernel in plain Python: the reference, and what runs where the C one was not built."""

from arcadekit.core.kernel.plain.moving import advance, move
from arcadekit.core.kernel.plain.packing import (
    images_of,
    pack_boxes,
    pack_places,
    pack_styles,
    remember_places,
)
from arcadekit.core.kernel.plain.searching import spread
from arcadekit.core.kernel.plain.separating import separate
from arcadekit.core.kernel.plain.sighting import can_see, is_solid
from arcadekit.core.kernel.plain.sliding import collide
from arcadekit.core.kernel.plain.steering import chase, nearest, within
from arcadekit.core.kernel.plain.sweeping import swept_hits, swept_pairs
from arcadekit.core.kernel.plain.touching import hits, pairs

__all__ = [
    "advance",
    "can_see",
    "chase",
    "collide",
    "hits",
    "images_of",
    "is_solid",
    "move",
    "nearest",
    "pack_boxes",
    "pack_places",
    "pack_styles",
    "pairs",
    "remember_places",
    "separate",
    "spread",
    "swept_hits",
    "swept_pairs",
    "within",
]
