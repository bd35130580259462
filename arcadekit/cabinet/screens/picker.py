"""The picker: a card for each installed game, with a live demo."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.demo import Demo
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.screens.menu import Message
from arcadekit.cabinet.screens.options import Options
from arcadekit.cabinet.screens.title import Title
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.catalog import Broken, Entry
from arcadekit.core.errors import UserError
from arcadekit.core.pad import Button
from arcadekit.match.crash import Crash
from arcadekit.match.setup import Setup
from arcadekit.render import font
from arcadekit.render.assets import COMMON, assets_of
from arcadekit.render.faces import face_of

# In the default window this shows a game 640 high at exactly half size, which keeps 2x art whole.
CARD_WIDTH, CARD_HEIGHT, DEMO_HEIGHT, GAP = 126, 216, 160, 18
WALL_TILE = 64
FOOTER = ("Settings", "Quit")


@dataclass
class Card:
    title: str
    demo: Demo | None = None
    problem: str = ""


class Picker(Screen):
    opaque = True
    moving = True

    def __init__(self, cabinet: Cabinet, games: Sequence[Entry | Broken]) -> None:
        self.cabinet = cabinet
        self.cards = [self._card(game) for game in games]
        self.index = 0
        self._footer: int | None = None if self.cards else 0
        self._first = 0

    def shown(self) -> None:
        for card in self.cards:
            if card.demo:
                self.cabinet.saves(card.demo.setup.entry).refresh()

    def update(self, seconds: float) -> None:
        for index in self._in_sight(Canvas(self.cabinet.size)):
            if demo := self.cards[index].demo:
                demo.update(seconds)

    def music(self) -> Path | None:
        return COMMON.sound_path("menu_music")

    def status(self) -> str:
        chosen = self.cards[self.index].title if self._footer is None else FOOTER[self._footer]
        return f"Picker: {chosen}"

    def contains(self, crash: Crash) -> bool:
        if not any(card.demo and card.demo.stops_for(crash) for card in self.cards):
            screens, heading = self.cabinet.screens, f"{crash.entry.game.title} stopped"
            screens.leave(next(iter(screens[1:]), None), Message(self.cabinet, heading, str(crash)))
        return True

    def press(self, button: Button) -> None:
        if button is Button.A:
            self._open()
        elif button is Button.B and self._footer == 1:
            self.cabinet.back()
        elif button is Button.B:
            self._select(self.index, 1)
        elif button in Button.UP | Button.DOWN:
            self._select(self.index, 0 if self._footer is None or not self.cards else None)
        elif self._footer is None:
            self._select((self.index + (1 if button is Button.RIGHT else -1)) % len(self.cards))
        else:
            self._select(self.index, 1 - self._footer)

    def draw(self, canvas: Canvas) -> None:
        drop, canvas.drop = canvas.drop, 0
        for row in range(ceil(canvas.height / WALL_TILE)):
            for column in range(ceil(canvas.width / WALL_TILE)):
                canvas.image("wall", (column + 0.5) * WALL_TILE, (row + 0.5) * WALL_TILE)
        spare = int(canvas.height - 300)
        top = 54 + spare * 3 // 5
        canvas.image("logo", canvas.centre + 0.5, top // 2 - 1)
        canvas.drop = drop
        sight = self._in_sight(canvas)
        left = canvas.centre - (len(sight) * (CARD_WIDTH + GAP) - GAP) // 2
        for place, index in enumerate(sight):
            self._draw_card(canvas, index, left + place * (CARD_WIDTH + GAP), top)
        for arrow, index, x in (
            ("◀", sight.start - 1, left - 12),
            ("▶", sight.stop, 2 * canvas.centre - left + 12),
        ):
            if 0 <= index < len(self.cards):
                canvas.text(arrow, x, top + CARD_HEIGHT // 2, "yellow", scale=2)
                canvas.spot((x - 12, top, 24, CARD_HEIGHT), partial(self._select, index))
        if not self.cards:
            canvas.text("No games are installed", canvas.centre, top + 90, "silver")
        y = top + CARD_HEIGHT + 10 + spare // 5
        for index, label in enumerate(FOOTER):
            x, chosen = canvas.centre - 76 + 80 * index, self._footer == index
            canvas.panel(x, y, 72, 17)
            if chosen:
                canvas.box(x + 1, y + 1, 70, 15, "navy")
                canvas.frame(x - 1, y - 1, 74, 19, "yellow", 2)
            canvas.text(label, x + 36, y + 8, "white" if chosen else "silver")
            canvas.spot((x, y, 72, 17), self._open, partial(self._select, self.index, index))

    def _draw_card(self, canvas: Canvas, index: int, left: int, top: int) -> None:
        card, chosen = self.cards[index], index == self.index and self._footer is None
        canvas.spot((left, top, CARD_WIDTH, CARD_HEIGHT), self._open, partial(self._select, index))
        top -= 4 * chosen
        middle, below = left + CARD_WIDTH // 2, top + 3 + DEMO_HEIGHT
        problem = card.problem or (card.demo.problem if card.demo else "")
        if card.demo and not problem:
            entry = card.demo.setup.entry
            window = canvas.in_window(left + 3, top + 3 + canvas.drop, CARD_WIDTH - 6, DEMO_HEIGHT)
            canvas.box(left + 1, below, CARD_WIDTH - 2, CARD_HEIGHT - DEMO_HEIGHT - 4, "night")
            canvas.show(*card.demo.shots_filling(window))
            canvas.frame(left + 1, top + 1, CARD_WIDTH - 2, DEMO_HEIGHT + 4, "ink", 2)
            canvas.logo(entry, middle, below + 20, CARD_WIDTH - 10, 34)
            score = self.cabinet.saves(entry).best(card.demo.setup.table)
            best = f"BEST {score.text}  {score.initials}" if score else "No score yet"
            canvas.text(best, middle, below + 44, "gold" if score else "gray", width=CARD_WIDTH - 8)
        else:
            canvas.panel(left, top, CARD_WIDTH, CARD_HEIGHT)
            canvas.image("broken", middle, top + 44)
            canvas.paragraph(
                font.wrap(problem[:300].replace(": ", "\n", 1), CARD_WIDTH - 16)[:5],
                middle,
                top + 88,
                "silver",
            )
            canvas.text(card.title, middle, below + 20, width=CARD_WIDTH - 8)
            canvas.text("Broken", middle, below + 44, "coral")
        canvas.frame(left - 2, top - 2, CARD_WIDTH + 4, CARD_HEIGHT + 4, "ink", 2)
        canvas.frame(
            left - chosen,
            top - chosen,
            CARD_WIDTH + 2 * chosen,
            CARD_HEIGHT + 2 * chosen,
            "yellow" if chosen else "slate",
            1 + chosen,
        )
        if chosen:
            canvas.text("▲", middle, top + CARD_HEIGHT + 6, "yellow")

    def _card(self, game: Entry | Broken) -> Card:
        if isinstance(game, Broken):
            return Card(game.id, problem=game.problem)
        try:
            setup = Setup.of(game)
            setup.begin()
            assets_of(game.game).size("logo")
            face_of(game.view, game.game)
        # A third party's class attributes may be anything at all.
        except Exception as error:
            return Card(
                game.game.id, problem=str(error) if isinstance(error, UserError) else repr(error)
            )
        return Card(game.game.title, Demo(setup, self.cabinet.saves(game)))

    def _in_sight(self, canvas: Canvas) -> range:
        room = min(len(self.cards), max(1, int(canvas.width - 24) // (CARD_WIDTH + GAP)))
        self._first = max(
            0, min(self._first, self.index, len(self.cards) - room), self.index - room + 1
        )
        return range(self._first, self._first + room)

    def _select(self, index: int, footer: int | None = None) -> None:
        if (index, footer) != (self.index, self._footer):
            self.index, self._footer = index, footer
            self.cabinet.speaker.play("menu_move")

    def _open(self) -> None:
        cabinet = self.cabinet
        if self._footer == 1:
            self.cabinet.back()
            return
        cabinet.speaker.play("menu_select")
        if self._footer == 0:
            cabinet.screens.push(Options(cabinet))
        elif (card := self.cards[self.index]).demo:
            cabinet.screens.push(Title(cabinet, card.demo.setup))
        else:
            cabinet.screens.push(Message(cabinet, f"{card.title} is broken", card.problem))
