"""The road and the forest, which are laid out from the track's marks."""

from dataclasses import dataclass
from typing import Any

import arcadekit as ak

from .track import FENCE, WORLD, Track

ROAD_LAYER = ak.Layer.BACKGROUND + 10
TREE_LAYER = ak.Layer.ENEMIES
TREE_SPACING = 74
CLEARING = FENCE + 44
"""No tree's trunk is nearer than this to the middle of the road."""


@dataclass(frozen=True)
class Season:
    skid_mark: str
    spray: tuple[str, ...]


SEASONS = {
    "meadow": Season(skid_mark="brown", spray=("cream", "tan")),
    "autumn": Season(skid_mark="night", spray=("gold", "orange", "red")),
    "winter": Season(skid_mark="gray", spray=("white", "mist")),
}


def lay_out(view: ak.View[Any], track: Track, stage: str) -> None:
    view.backdrop(f"{stage}/ground")
    lay_road(view, track, stage)
    plant_forest(view, track, stage)


def lay_road(view: ak.View[Any], track: Track, stage: str) -> None:
    """Each mark gets a slice of road, and a rail on each side."""
    slices = ak.frames(f"{stage}/road", 4)
    rails = ak.frames("fence", 2)
    for number, (x, y) in enumerate(track.marks):
        angle = track.angle(number)
        view.spawn(ak.Actor(x, y, image=view.random.choice(slices), angle=angle), ROAD_LAYER)
        for lane in (FENCE + 6, -FENCE - 6):
            x, y = track.beside(number, lane)
            rail = ak.Actor(x, y, image=rails[number // 3 % 2], angle=angle)
            # A rail is stretched round the outside of a bend, and squeezed on the inside.
            length = ak.distance(track.beside(number - 1, lane), track.beside(number + 1, lane))
            rail.scale = (length / 28, 1)
            view.spawn(rail, ROAD_LAYER + 1)
    x, y = track.mark(0)
    view.spawn(ak.Actor(x, y, image="line", angle=track.angle(0)), ROAD_LAYER + 2)


def plant_forest(view: ak.View[Any], track: Track, stage: str) -> None:
    trees = ak.frames(f"{stage}/trees", 4)
    # A group finds what is near a point much faster than a loop over the marks would.
    road = view.group(ROAD_LAYER)
    for x, y in track.marks:
        road.add(ak.Actor(x, y))
    for row in range(WORLD[1], -TREE_SPACING, -TREE_SPACING):
        for column in range(0, WORLD[0] + TREE_SPACING, TREE_SPACING):
            x = column + view.random.uniform(-26, 26)
            y = row + view.random.uniform(-26, 26)
            if view.random.random() < 0.8 and not road.within((x, y), CLEARING):
                view.spawn(ak.Actor(x, y, image=view.random.choice(trees)), TREE_LAYER)
    road.clear()
