"""The kernel in plain Python: the reference, and what the browser runs."""

from arcadekit.core.kernel.plain.moving import advance, move
from arcadekit.core.kernel.plain.packing import (
    images_of,
    pack_boxes,
    pack_places,
    pack_styles,
    remember_places,
)
from arcadekit.core.kernel.plain.separating import separate
from arcadekit.core.kernel.plain.steering import chase, nearest, within
from arcadekit.core.kernel.plain.sweeping import swept_hits, swept_pairs
from arcadekit.core.kernel.plain.touching import hits, pairs

__all__ = [
    "advance",
    "chase",
    "hits",
    "images_of",
    "move",
    "nearest",
    "pack_boxes",
    "pack_places",
    "pack_styles",
    "pairs",
    "remember_places",
    "separate",
    "swept_hits",
    "swept_pairs",
    "within",
]
