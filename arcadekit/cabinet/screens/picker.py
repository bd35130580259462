"""The picker: a card for each installed game, with a live demo."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.demo import Demo
from arcadekit.cabinet.saves.records import Score
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.screens.menu import Item, Message, crash_message
from arcadekit.cabinet.screens.mute_button import draw_mute_button, mute_button_side
from arcadekit.cabinet.screens.remembered_choices import RememberedChoices
from arcadekit.cabinet.screens.touch_picker import shelf_for
from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.cabinet.ui.look import look_of
from arcadekit.cabinet.ui.scroller import Scroller
from arcadekit.catalog import Broken, Entry
from arcadekit.core.errors import UserError
from arcadekit.core.pad import Button
from arcadekit.core.text import Text, joined
from arcadekit.match.crash import Crash
from arcadekit.match.setup import Setup
from arcadekit.render.assets import COMMON, assets_of
from arcadekit.render.images import read_images

# In the default window this shows a game 640 high at exactly half size, which keeps 2x art whole.
CARD_WIDTH, CARD_HEIGHT, DEMO_HEIGHT, GAP = 126, 216, 160, 18
WALL_TILE = 64
SHOWN_SECONDS = 12
"""How long a touch screen shows each game's demo."""


@dataclass
class Card:
    title: str
    demo: Demo | None = None
    problem: str = ""


class Picker(Screen):
    opaque = True
    moving = True
    scroller: Scroller

    def __init__(self, cabinet: Cabinet, games: Sequence[Entry | Broken]) -> None:
        self.cabinet = cabinet
        self.cards = [self._card(game) for game in games]
        self.index = 0
        self._footer: int | None = None if self.cards else 0
        """Which of the buttons below the cards is selected, if one is."""
        self._first = 0
        """The leftmost card that is in sight."""
        self._shown_for = 0.0
        self._revealed = 0
        """The card that the list was last scrolled to."""
        self.scroller = Scroller()
        self._buttons = [Item(Text("Settings"), self._open_settings)]
        if cabinet.platform.pick_file:
            self._buttons.append(Item(Text("Open replay"), cabinet.platform.pick_file))
        if cabinet.platform.can_quit:
            self._buttons.append(Item(Text("Quit"), cabinet.back, is_back=True))

    def games(self) -> list[Entry]:
        return [card.demo.setup.entry for card in self.cards if card.demo]

    def shown(self) -> None:
        for card in self.cards:
            if card.demo:
                self.cabinet.saves(card.demo.setup.entry).refresh()

    def update(self, seconds: float) -> None:
        router = self.cabinet.input
        self._shown_for = min(self._shown_for + seconds, router.idle_seconds)
        if (
            self.cabinet.style.picker_is_list
            and router.last_device not in router.devices.seating.gamepads
            and self.cards
            and self._shown_for > SHOWN_SECONDS
        ):
            self._shown_for = 0
            self._revealed = self.index = (self.index + 1) % len(self.cards)
        for index in self._in_sight(self.cabinet.blank()):
            if demo := self.cards[index].demo:
                demo.update(seconds)

    def music(self) -> Path | None:
        return COMMON.sound_path("menu_music")

    def status(self) -> str:
        chosen = self._button.label if self._button else self.cards[self.index].title
        return Text("Picker: {name}", name=chosen)

    def contains(self, crash: Crash) -> bool:
        if not any(card.demo and card.demo.stops_for(crash) for card in self.cards):
            screens = self.cabinet.screens
            screens.leave(screens.above(self), crash_message(self.cabinet, crash))
        return True

    def press(self, button: Button) -> None:
        if button is Button.A:
            self._open()
        elif button is Button.B and self._button and self._button.is_back:
            self.cabinet.back()
        elif button is Button.B:
            # The first press only selects Quit, so that one too many does not close the window.
            if self._buttons[-1].is_back:
                self._select(self.index, len(self._buttons) - 1)
        elif button in Button.UP | Button.DOWN:
            self._select(self.index, 0 if self._footer is None or not self.cards else None)
        elif self._footer is None:
            self._select((self.index + (1 if button is Button.RIGHT else -1)) % len(self.cards))
        else:
            step = 1 if button is Button.RIGHT else -1
            self._select(self.index, (self._footer + step) % len(self._buttons))

    def draw(self, canvas: Canvas) -> None:
        drop, canvas.drop = canvas.drop, 0
        left, top, right, bottom = canvas.from_window(canvas.window)
        for y, x in product(range(top, bottom + 1, WALL_TILE), range(left, right + 1, WALL_TILE)):
            canvas.image("wall", x + WALL_TILE / 2, y + WALL_TILE / 2)
        if canvas.style.picker_is_list:
            self._draw_shelf(canvas)
            return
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
            canvas.text(Text("No games are installed"), canvas.centre, top + 90, "silver")
        y = top + CARD_HEIGHT + 10 + spare // 5
        widest = max(72, *(canvas.font.text_width(each.label) + 8 for each in self._buttons))
        width = min((widest + 8) * len(self._buttons), int(canvas.width)) - 8
        self._draw_footer(canvas, (canvas.centre - width // 2, y, width, 17))
        draw_mute_button(self.cabinet, canvas)

    def _draw_footer(self, canvas: Canvas, area: Area) -> None:
        left, y, whole, height = area
        width = (whole + 8) // len(self._buttons) - 8
        for index, button in enumerate(self._buttons):
            x, chosen = left + (width + 8) * index, self._footer == index
            canvas.panel(x, y, width, height)
            if chosen:
                canvas.box(x + 1, y + 1, width - 2, height - 2, "navy")
                canvas.frame(x - 1, y - 1, width + 2, height + 2, "yellow", 2)
            color = "white" if chosen else "silver"
            canvas.text(button.label, x + width // 2, y + height // 2, color, width=width - 4)
            select = partial(self._select, self.index, index)
            canvas.spot((x, y, width, height), self._open, select, button.label)

    def _draw_shelf(self, canvas: Canvas) -> None:
        shelf, scroller = shelf_for(canvas, len(self.cards) or 1), self.scroller
        left, top, width, height = shelf.logo
        canvas.fitted(
            COMMON.image_path("logo"), left + width // 2, top + height // 2, width, height
        )
        self._draw_footer(canvas, shelf.footer)
        if not self.cards:
            return
        card = self.cards[self.index]
        canvas.panel(*shelf.demo)
        left, top, width, height = shelf.demo
        if card.demo and not card.demo.problem and height > 4:
            window = canvas.in_window(left + 2, top + 2, width - 4, height - 4)
            canvas.show(*card.demo.shots_filling(window))
        else:
            canvas.image("broken", left + width // 2, top + height // 2)
        side = mute_button_side(canvas)
        draw_mute_button(self.cabinet, canvas, left, top)
        beside_it = (left + side, top, width - side, height)
        canvas.spot(beside_it, self._open, partial(self._select, self.index), "demo")
        (left, top, width, room), row = shelf.games, shelf.row
        scroller.limit(len(self.cards) * row - room)
        if self._revealed != self.index and not self.cabinet.input.pointer_in_use:
            scroller.reveal(self.index * row, (self.index + 1) * row, room)
        self._revealed = self.index
        with canvas.scrolled(shelf.games, len(self.cards) * row, scroller.offset) as offset:
            for index in range(offset // row, min(len(self.cards), (offset + room) // row + 1)):
                self._draw_row(canvas, index, (left, top + index * row, width, row))

    def _draw_row(self, canvas: Canvas, index: int, area: Area) -> None:
        card, (left, top, width, height) = self.cards[index], area
        y, share = top + height // 2 - 2, width * 2 // 3
        rim = "yellow" if index == self.index and self._footer is None else "slate"
        canvas.key(left, top, width, height - 4, "night", rim)
        lines: tuple[str, ...] = (Text("Broken"),)
        color = "coral"
        if card.demo and not card.demo.problem:
            entry = card.demo.setup.entry
            canvas.logo(entry, left + share // 2 + 2, y, share - 6, height - 8)
            score = self._best(card.demo.setup)
            lines, color = (
                ((Text("BEST {result}", result=score.initials), score.text), "gold")
                if score
                else ((Text("Play ▶"),), "silver")
            )
        else:
            canvas.text(card.title, left + share // 2, y, width=share - 8)
        for number, line in enumerate(lines):
            middle = y + number * 12 - 6 * (len(lines) - 1)
            canvas.text(line, left + (width + share) // 2, middle, color, width=width - share - 4)
        canvas.spot(area, self._open, partial(self._select, index), card.title)

    def _draw_card(self, canvas: Canvas, index: int, left: int, top: int) -> None:
        card, chosen = self.cards[index], index == self.index and self._footer is None
        area = (left, top, CARD_WIDTH, CARD_HEIGHT)
        canvas.spot(area, self._open, partial(self._select, index), card.title)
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
            score = self._best(card.demo.setup)
            best = Text("No score yet")
            if score:
                best = Text("BEST {result}", result=joined("  ", (score.text, score.initials)))
            canvas.text(best, middle, below + 44, "gold" if score else "gray", width=CARD_WIDTH - 8)
        else:
            canvas.panel(left, top, CARD_WIDTH, CARD_HEIGHT)
            canvas.image("broken", middle, top + 44)
            canvas.paragraph(
                canvas.font.wrap(problem[:300].replace(": ", "\n", 1), CARD_WIDTH - 16)[:5],
                middle,
                top + 88,
                "silver",
            )
            canvas.text(card.title, middle, below + 20, width=CARD_WIDTH - 8)
            canvas.text(Text("Broken"), middle, below + 44, "coral")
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

    def _best(self, usual: Setup) -> Score | None:
        """The best score in the table that the game's title screen will open on."""
        saves = self.cabinet.saves(usual.entry)
        return saves.scores.best(RememberedChoices(saves.choices).last_setup(usual).table)

    def _card(self, game: Entry | Broken) -> Card:
        if isinstance(game, Broken):
            return Card(game.id, problem=game.problem)
        try:
            setup = Setup.of(game)
            setup.begin()
            media = self.cabinet.platform.media
            read_images(assets_of(game.game), media).size("logo")
            look_of(game.view, game.game, media)
        # A third party's class attributes may be anything at all.
        except Exception as error:
            return Card(
                game.game.id, problem=str(error) if isinstance(error, UserError) else repr(error)
            )
        return Card(game.game.title, self.cabinet.demo(setup))

    @property
    def _button(self) -> Item | None:
        return None if self._footer is None else self._buttons[self._footer]

    def _in_sight(self, canvas: Canvas) -> range:
        if canvas.style.picker_is_list:
            return range(len(self.cards))[self.index : self.index + 1]
        room = min(len(self.cards), max(1, int(canvas.width - 24) // (CARD_WIDTH + GAP)))
        self._first = max(
            0, min(self._first, self.index, len(self.cards) - room), self.index - room + 1
        )
        return range(self._first, self._first + room)

    def _select(self, index: int, footer: int | None = None) -> None:
        if (index, footer) != (self.index, self._footer):
            self.index, self._footer = index, footer
            self.cabinet.speaker.play("move")

    def _open_settings(self) -> None:
        from arcadekit.cabinet.screens.options import Options

        self.cabinet.screens.push(Options(self.cabinet))

    def _open(self) -> None:
        cabinet = self.cabinet
        button = self._button
        if not (button and button.is_back):
            cabinet.speaker.play("select")
        if button and button.action:
            button.action()
        elif (card := self.cards[self.index]).demo:
            from arcadekit.cabinet.screens.title import Title

            cabinet.screens.push(Title(cabinet, card.demo.setup))
        else:
            cabinet.screens.push(
                Message(cabinet, Text("{game} is broken", game=card.title), card.problem)
            )
