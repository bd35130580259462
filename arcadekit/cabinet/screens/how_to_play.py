"""A game's instructions, with the bindings as they are now."""

from collections.abc import Iterator
from itertools import zip_longest

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.bindings import SCHEMES, Bindings
from arcadekit.cabinet.input.labels import Labels
from arcadekit.cabinet.screens.menu import Item, Menu
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.controls import Stick, purpose_of
from arcadekit.core.pad import Button
from arcadekit.match.setup import Setup
from arcadekit.render import font

MOST_LINES = 18


class HowToPlay(Menu):
    heading = "How to play"
    width = 232

    def __init__(self, cabinet: Cabinet, setup: Setup) -> None:
        super().__init__(cabinet)
        game = setup.entry.game
        self._labels = Labels(Bindings(cabinet.settings, game), cabinet.platform.key_label)
        self._is_shared = setup.people > 1
        story = font.wrap(game.how_to_play, self.width - 20) if game.how_to_play else ()
        blocks = [list(self._rows(key, purpose_of(job))) for key, job in game.controls.items()]
        blocks.append([("Pause", f"{cabinet.platform.key_label('p')}, Esc or Start")])
        self._pages: list[tuple[tuple[str, ...], list[tuple[str, str]]]] = [
            (story[at : at + MOST_LINES], []) for at in range(0, len(story) or 1, MOST_LINES)
        ]
        for block in blocks:
            if sum(map(len, self._pages[-1])) + len(block) > MOST_LINES:
                self._pages.append(((), []))
            self._pages[-1][1].extend(block)
        self._page = 0

    def items(self) -> list[Item]:
        page = Item("Page", value=f"{self._page + 1} of {len(self._pages)}", change=self._turn)
        return [page, *super().items()][len(self._pages) == 1 :]

    def body_height(self) -> int:
        return max(len(story) + len(rows) for story, rows in self._pages) * font.LINE_HEIGHT + 10

    def draw_body(self, canvas: Canvas, left: int, top: int) -> None:
        story, rows = self._pages[self._page]
        canvas.paragraph(story, left + 10, top + 5, "mist", "left")
        y = top + len(story) * font.LINE_HEIGHT + 2
        if rows:
            canvas.box(left + 6, y, self.width - 12, len(rows) * font.LINE_HEIGHT + 4, "ink")
        for index, (purpose, keys) in enumerate(rows):
            line = y + 8 + index * font.LINE_HEIGHT
            canvas.text(purpose, left + 10, line, "gold", "left", width=70)
            canvas.text(keys, left + 84, line, "white", "left", width=self.width - 92)

    def _rows(self, key: Button | Stick, purpose: str) -> Iterator[tuple[str, str]]:
        first, second, pad = (self._labels.entry(scheme, key) for scheme in SCHEMES)
        keys = (
            f"P1 {first}, P2 {second}"
            if self._is_shared
            else " or ".join(filter(None, (first, second)))
        )
        lines = [*font.wrap(keys, self.width - 92), f"Gamepad: {pad}"]
        return zip_longest(font.wrap(purpose, 70)[: len(lines)], lines, fillvalue="")

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(self._pages)
