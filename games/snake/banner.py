"""The ribbon that names a stage or a round's result, placed so that it hides no snake's head."""

from textwrap import wrap

import arcadekit as ak
from games.snake.rules import Snake

HEIGHTS = (340, 440, 180, 520)
"""Where its middle may be, best first."""
CLEARANCE = 90
HEADING_LETTERS, LINE_LETTERS = 28, 60


class Banner:
    def __init__(self, view: ak.View[Snake]) -> None:
        self.view = view
        self.parts = view.group(ak.Layer.TEXT)

    def show(self, text: str, heads: list[float]) -> None:
        """The first line is the heading, unless it is too long. `heads` are heights on screen."""
        self.parts.clear()
        if not text:
            return
        heading, _, rest = text.partition("\n")
        if len(heading) > HEADING_LETTERS:
            heading, rest = "Get Ready!!!", heading
        lines = wrap(rest, LINE_LETTERS)
        y = max(HEIGHTS, key=lambda y: min(CLEARANCE, *(abs(y - head) for head in heads)))
        width, height = self.view.size[0], 60 + 24 * len(lines)

        x, top = width / 2, y + height / 2
        self.parts.add(ak.Actor(x, y, width, height, image="flat", color="ink", alpha=0.7))
        for edge in (top, top - height):
            self.parts.add(ak.Actor(x, edge + 1, width, 2, image="flat", color="gold"))
        self.slide_in(ak.Label(heading, x, top - 30, scale=4, color="yellow"), 80)
        for index, line in enumerate(lines):
            self.slide_in(ak.Label(line, x, top - 65 - 24 * index, color="mist"), -80)

    def slide_in(self, label: ak.Label, distance: float) -> None:
        label.max_width = self.view.size[0] - 40
        self.parts.add(label)
        if self.view.run.tick:
            goal = label.x
            label.place(goal - distance, label.y)
            self.view.tween(label, 14, ease="back", x=goal)
