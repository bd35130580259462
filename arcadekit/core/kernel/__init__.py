"""The work that a tick repeats most: loops over actors and over a map's solids, and trigonometry.

There are two kernels with the same results, to the bit and the type: `plain`, in Python, and
`_compiled`, built from the C in `c/`. The compiled one runs if it was built, unless the
environment has ARCADEKIT_PURE=1.
"""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

from arcadekit.core.actors import Actor
from arcadekit.core.kernel import plain

_chosen = plain
if not TYPE_CHECKING and os.environ.get("ARCADEKIT_PURE", "") in ("", "0"):
    with suppress(ImportError):
        from arcadekit.core.kernel import _compiled as _chosen

NAME = "Python" if _chosen is plain else "compiled"
"""Which kernel is running."""

living = _chosen.living
move = _chosen.move
hits = _chosen.hits
pairs = _chosen.pairs
swept_hits = _chosen.swept_hits
swept_pairs = _chosen.swept_pairs
nearest = _chosen.nearest
within = _chosen.within
chase = _chosen.chase
separate = _chosen.separate
collide = _chosen.collide
is_solid = _chosen.is_solid
can_see = _chosen.can_see
spread = _chosen.spread
sine = _chosen.sine
cosine = _chosen.cosine
direction = _chosen.direction
pack_boxes = _chosen.pack_boxes
remember_places = _chosen.remember_places
images_of = _chosen.images_of
pack_places = _chosen.pack_places
pack_styles = _chosen.pack_styles
paint_quads = _chosen.paint_quads

# Games call these two for each of many actors, and a Python method round the C would cost more
# than the work. So the kernel's functions are the methods themselves.
Actor.aim = _chosen.aim  # type: ignore[method-assign]
Actor.touches = _chosen.touches  # type: ignore[method-assign]
