"""A game's instructions, with the bindings as they are now."""

from collections.abc import Iterator
from itertools import zip_longest

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.bindings import GAMEPAD, SCHEMES, Bindings
from arcadekit.cabinet.input.labels import Labels, either
from arcadekit.cabinet.input.touch_controls import touch_instructions
from arcadekit.cabinet.screens.menu import Item, Menu
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.controls import Stick, controls_in_mode, has_touch_control, purpose_of
from arcadekit.core.pad import Button
from arcadekit.core.text import Text, as_text, joined
from arcadekit.match.setup import Setup
from arcadekit.render import font
from arcadekit.render.language import Language

MOST_LINES = 18
_Page = tuple[tuple[str, ...], list[tuple[str, str]]]


class HowToPlay(Menu):
    heading = Text("How to play")
    width = 232
    wide_body = True

    def __init__(self, cabinet: Cabinet, setup: Setup) -> None:
        super().__init__(cabinet)
        self._entry, self._mode = setup.entry, setup.mode
        self._labels = Labels(
            Bindings(cabinet.settings, setup.entry.game), cabinet.platform.key_label
        )
        self._is_shared = setup.people > 1
        self._page = 0
        self._made: dict[tuple[int, bool, Language], list[_Page]] = {}

    def items(self) -> list[Item]:
        count = len(self._pages(self.width))
        page = Item(
            Text("Page"),
            value=Text("{n} of {count}", n=self._page % count + 1, count=count),
            change=self._turn,
        )
        return [page, *super().items()][count == 1 :]

    def summary(self) -> str:
        controls = [
            Text("{name}: {result}.", name=purpose, result=joined(", ", ways))
            for purpose, ways in self._entries()
        ]
        return joined(" ", [as_text(self._entry.game.how_to_play), *controls])

    def body_height(self, width: int) -> int:
        lines = max(len(story) + len(rows) for story, rows in self._pages(width))
        return lines * font.LINE_HEIGHT + 10

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        pages = self._pages(width)
        story, rows = pages[self._page % len(pages)]
        canvas.paragraph(story, left + 10, top + 5, canvas.colors.prose, "left")
        y = top + len(story) * font.LINE_HEIGHT + 2
        if rows:
            canvas.box(
                left + 6, y, width - 12, len(rows) * font.LINE_HEIGHT + 4, canvas.colors.sunken
            )
        for index, (purpose, keys) in enumerate(rows):
            line = y + 8 + index * font.LINE_HEIGHT
            canvas.text(purpose, left + 10, line, canvas.colors.heading, "left", width=70)
            canvas.text(keys, left + 84, line, canvas.colors.text, "left", width=width - 92)

    def _pages(self, width: int) -> list[_Page]:
        """Where long text scrolls, all of it is on one page."""
        scrolls, game = self.cabinet.style.long_text_scrolls, self._entry.game
        key = (width, scrolls, self.cabinet.language)
        if key not in self._made:
            words = as_text(game.how_to_play)
            story = self.cabinet.font.wrap(words, width - 20) if words else ()
            most = 10_000 if scrolls else MOST_LINES
            pages: list[_Page] = [
                (story[at : at + most], []) for at in range(0, len(story) or 1, most)
            ]
            for purpose, ways in self._entries():
                lines = [line for way in ways for line in self.cabinet.font.wrap(way, width - 92)]
                purposes = self.cabinet.font.wrap(purpose, 70)[: max(len(lines), 3)]
                block = list(zip_longest(purposes, lines, fillvalue=""))
                if sum(map(len, pages[-1])) + len(block) > most:
                    pages.append(((), []))
                pages[-1][1].extend(block)
            self._made[key] = pages
        return self._made[key]

    def _entries(self) -> Iterator[tuple[str, list[str]]]:
        for key, job in controls_in_mode(self._entry.game.controls, self._mode).items():
            if ways := self._ways(key, has_touch_control(job)):
                yield as_text(purpose_of(job)), ways
        keys = Text("{key}, Esc or Start", key=self.cabinet.platform.key_label("p"))
        yield (
            Text("Pause"),
            [keys if self.cabinet.style.names_keys else Text("The button with two bars")],
        )

    def _ways(self, key: Button | Stick, is_on_screen: bool) -> list[str]:
        """A line for each kind of device that the player has."""
        entry, router = self._entry, self.cabinet.input
        pad = Text("Gamepad: {control}", control=self._labels.entry(GAMEPAD, key))
        if self.cabinet.style.has_touch_controls:
            is_themed = self.cabinet.screens.look.colors.is_themed
            touches = touch_instructions(
                entry.game, self._mode, entry.view.gestures, key, is_themed
            )
            ways = [touches] if is_on_screen else []
            return [*ways, pad] if router.devices.seating.gamepads else ways
        first, second = (self._labels.entry(scheme, key) for scheme in SCHEMES[:2])
        alone = either((first, second))
        return [
            Text("P1 {first}, P2 {second}", first=first, second=second)
            if self._is_shared
            else alone,
            pad,
        ]

    def _turn(self, step: int) -> None:
        self._page += step
