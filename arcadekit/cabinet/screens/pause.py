"""The pause menu. It stands below or beside the game, so that all of the game stays in sight."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.captions import caption_of
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.screens.how_to_play import HowToPlay
from arcadekit.cabinet.screens.live_run import LiveRun
from arcadekit.cabinet.screens.menu import Item, Menu, confirm
from arcadekit.cabinet.screens.mute_button import draw_mute_button, mute_button_side
from arcadekit.cabinet.screens.options import Options
from arcadekit.cabinet.ui.canvas import Area, Canvas
from arcadekit.cabinet.ui.panels import ROW
from arcadekit.core.pad import Button
from arcadekit.core.results import UNRANKED
from arcadekit.core.text import Text
from arcadekit.match.setup import Setup

COLUMN_WIDTH = 116
HEAD_HEIGHT, HINT_HEIGHT, MARGIN = 18, 16, 4


class Pause(Menu):
    """`is_kept` says whether Continue will offer the run after Quit."""

    heading = Text("Paused")
    opaque = True

    def __init__(
        self,
        cabinet: Cabinet,
        play: LiveRun,
        setup: Setup,
        restart: Callable[[], None],
        is_kept: bool = True,
    ) -> None:
        super().__init__(cabinet)
        self._play = play
        self._setup = setup
        self._restart = restart
        self._is_kept = is_kept

    def items(self) -> list[Item]:
        cabinet, setup = self.cabinet, self._setup
        push = cabinet.screens.push
        warning = Text("This run ends with no score.")
        if setup.traits.ranking == UNRANKED:
            warning = Text("This run ends.")
        ask_to_restart = partial(
            confirm, cabinet, Text("Restart?"), warning, Text("Restart"), self._restart
        )
        after_quit = Text("Continue it later") if self._is_kept else Text("This run is not kept")
        return [
            Item(Text("Resume"), self.back, hint=caption_of(setup)),
            Item(Text("Restart"), ask_to_restart, hint=Text("Begin a new run")),
            Item(
                Text("Settings"),
                lambda: push(Options(cabinet, setup.entry)),
                hint=Text("Sound, screen, controls"),
            ),
            Item(
                Text("How to play"),
                lambda: push(HowToPlay(cabinet, setup)),
                hint=Text("Rules and controls"),
            ),
            Item(Text("Quit"), partial(cabinet.screens.leave, self._play), hint=after_quit),
        ]

    def back(self) -> None:
        super().back()
        self._play.count_in()

    def browser_back(self) -> bool:
        """It quits. If it resumed, as Escape does, Back could never leave the page."""
        self.cabinet.screens.leave(self._play)
        return True

    def control(self, device: Hashable, control: str) -> bool:
        if control == ("p" if device == KEYBOARD else "start"):
            self.back()
            return True
        return False

    def press(self, button: Button) -> None:
        count = len(self.items())
        columns = self._columns(self.cabinet.blank())
        if button in Button.LEFT | Button.RIGHT and columns > 1:
            self.select((self.index + ceil(count / columns)) % count)
        else:
            super().press(button)

    def draw(self, canvas: Canvas) -> None:
        items, columns = self.items(), self._columns(canvas)
        rows, row_height = ceil(len(items) / columns), _row_height(canvas)
        panel, room = _share_out(canvas, columns, _height(canvas, rows))
        place = canvas.in_window(*room).fit(self._setup.entry.game.size)
        self._play.draw_run(canvas, place, 1)
        if self.cabinet.screens.top is not self:
            return
        left, top, width, height = panel
        middle, column_width = left + width // 2, width // columns
        canvas.panel(*panel)
        canvas.band(left + 1, top + 1, width - 2, HEAD_HEIGHT - 4)
        canvas.text(self.heading, middle, top + 8, canvas.colors.heading)
        for index, item in enumerate(items):
            column, row = divmod(index, rows)
            x, y = left + column * column_width, top + HEAD_HEIGHT + row * row_height
            self.draw_item(canvas, item, index, (x, y, column_width, row_height))
        canvas.text(
            items[self.index].hint, middle, top + height - 8, canvas.colors.hint, width=width - 8
        )
        if columns > 1 and row_height >= mute_button_side(canvas):
            # It takes the free place under the second column, so that it covers none of the game.
            x = left + width * 3 // 4 - row_height // 2
            draw_mute_button(self.cabinet, canvas, x, top + HEAD_HEIGHT + (rows - 1) * row_height)
        else:
            draw_mute_button(self.cabinet, canvas)

    def _columns(self, canvas: Canvas) -> int:
        """One tall column beside the game if it fits, and else two short ones."""
        fits = _height(canvas, len(self.items())) <= canvas.height - 2 * MARGIN
        return 1 if fits and not canvas.is_upright else 2


def _row_height(canvas: Canvas) -> int:
    return max(ROW, canvas.finger)


def _height(canvas: Canvas, rows: int) -> int:
    return HEAD_HEIGHT + rows * _row_height(canvas) + HINT_HEIGHT


def _share_out(canvas: Canvas, columns: int, height: int) -> tuple[Area, Area]:
    """The panel's area, and the area that is left for the game."""
    across, down = int(canvas.width), int(canvas.height)
    width = min(columns * COLUMN_WIDTH + 20, across - 2 * MARGIN)
    if canvas.is_upright or width > across / 2:
        top = down - height - MARGIN
        return (canvas.centre - width // 2, top, width, height), (0, 0, across, top - MARGIN)
    left = across - width - MARGIN
    return (left, (down - height) // 2, width, height), (0, 0, left - MARGIN, down)
