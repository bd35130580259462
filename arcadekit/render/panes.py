"""The parts of a split screen. An unsplit screen is one pane."""

from arcadekit.core.actors import Actor
from arcadekit.render.drawing import Rect

MOST_PANES = 4
GAP = 4
"""The width of the line between two panes."""


class Pane:
    """One player's part of the screen. Its edges and its middle are in the screen's pixels."""

    def __init__(self, area: Rect, seat: int = 0, actor: Actor | None = None) -> None:
        self.area = area
        self.seat = seat
        self.actor = actor
        """What it follows. It is None on a screen that is not split."""
        self.left, self.bottom, self.w, self.h = area
        self.right = self.left + self.w
        self.top = self.bottom + self.h
        self.x = self.left + self.w / 2
        self.y = self.bottom + self.h / 2
        self.camera = Actor(self.w / 2, self.h / 2)
        """The point of the world that is at the pane's middle."""
        self.shaking = 0.0
        self.jolt = (0, 0)

    def shake(self, pixels: float = 6) -> None:
        """Shake this pane alone, unless the player has turned shaking off."""
        self.shaking = max(self.shaking, pixels)


def divide(size: tuple[int, int], count: int) -> list[Rect]:
    """The areas of this many panes, in reading order, with a gap between neighbours."""
    width, height = size
    if count == 2:
        panes_by_row = [2] if width >= height else [1, 1]
    else:
        panes_by_row = {1: [1], 3: [2, 1], 4: [2, 2]}[count]
    rows = reversed(_spans(height, len(panes_by_row)))
    return [
        Rect(left, bottom, w, h)
        for (bottom, h), across in zip(rows, panes_by_row, strict=True)
        for left, w in _spans(width, across)
    ]


def gaps_between(areas: list[Rect]) -> list[Rect]:
    """The strips on the left of and below each area, wherever it has a neighbour."""
    gaps = []
    for left, bottom, width, height in areas:
        if left:
            gaps.append(Rect(left - GAP, bottom - GAP, GAP, height + GAP))
        if bottom:
            gaps.append(Rect(left, bottom - GAP, width, GAP))
    return gaps


def _spans(length: int, count: int) -> list[tuple[int, int]]:
    """The start and length of one span, or of two with a gap between them."""
    if count == 1:
        return [(0, length)]
    first = (length - GAP) // 2
    return [(0, first), (first + GAP, length - GAP - first)]
