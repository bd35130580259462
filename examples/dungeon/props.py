"""The things that stand in the rooms."""

import arcadekit as ak

from .keep import KEEP, TILE

SPIKE_TICKS, SPIKES_UP_TICKS = 130, 45


class Prop(ak.Actor):
    """Something solid. Its `kind` is its character in the keep's plan."""

    def __init__(self, mark: ak.MapObject) -> None:
        side = TILE if mark.kind in "LK+" else 22
        super().__init__(mark.x, mark.y, side, side)
        self.kind = mark.kind
        self.cell = KEEP.cell_at(mark.x, mark.y)


class Brazier(Prop):
    def __init__(self, mark: ak.MapObject) -> None:
        super().__init__(mark)
        self.is_lit = mark.kind == "f"


class Spikes(ak.Actor):
    def __init__(self, mark: ak.MapObject) -> None:
        super().__init__(mark.x, mark.y, TILE, 12)
        self.row = KEEP.cell_at(mark.x, mark.y)[1]

    def is_up(self, tick: int) -> bool:
        """Each row rises at a time of its own."""
        return (tick + 25 * self.row) % SPIKE_TICKS < SPIKES_UP_TICKS


class Pickup(ak.Actor):
    def __init__(self, x: float, y: float, is_heart: bool) -> None:
        super().__init__(x, y, 20, 20)
        self.is_heart = is_heart
