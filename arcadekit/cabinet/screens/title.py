"""A game's title screen: its menu over a demo.

It imports each screen that it leads to as it opens it, so that a launch need not load them.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.captions import stored_caption
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.screens.chooser import Chooser
from arcadekit.cabinet.screens.menu import Item, Menu, Message, Reading, confirm
from arcadekit.cabinet.screens.mute_button import draw_mute_button, mute_button_side
from arcadekit.cabinet.screens.sharing import can_send_level, send_level
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.look import look_of
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.modes import ranked_modes
from arcadekit.core.results import UNRANKED
from arcadekit.core.text import Text, as_text, joined
from arcadekit.match.crash import Crash
from arcadekit.match.setup import Setup, Table
from arcadekit.render.assets import assets_of
from arcadekit.render.theme import TitleRow, theme_of

LOGO_HEIGHT = 56


class Title(Menu):
    """It starts on the player's last choices.

    With `is_asked_for`, as when a command line gave options, it starts on `setup` instead, and New
    game is selected even if there is a run to continue.
    """

    opaque = True
    moving = True
    width = 184
    hint_lines = 2
    opacity = 0.86
    roomy = False

    def __init__(self, cabinet: Cabinet, setup: Setup, is_asked_for: bool = False) -> None:
        super().__init__(cabinet)
        self.look = look_of(setup.entry.view, setup.entry.game, cabinet.platform.media)
        self._theme = theme_of(setup.entry.view)
        self._saves = cabinet.saves(setup.entry)
        self._chooser = Chooser(setup, self._saves, cabinet.toasts.show, is_asked_for)
        self._demo = cabinet.demo(setup)
        self._is_asked_for = is_asked_for
        self._unfinished: Unfinished | None = None
        self._seen: object = None
        """All that the items depend on, as it was when they were made."""
        self._panel_top = 0
        self._items: list[Item] = []

    @property
    def setup(self) -> Setup:
        return self._chooser.setup

    def shown(self) -> None:
        before = self._unfinished
        self.items()
        if self.age and before != self._unfinished:
            self.index = 0
        self._saves.refresh()

    def update(self, seconds: float) -> None:
        self.items()
        if self._demo.setup != self.setup:
            self._demo = self.cabinet.demo(self.setup)
        self._demo.update(seconds)

    def status(self) -> str:
        return joined(" ", (self.setup.entry.game.title, super().status()))

    def spoken_heading(self) -> str:
        return Text("Title", context="the screen that a game starts on")

    def music(self) -> Path | None:
        name = self._theme.music
        return assets_of(self.setup.entry.game).sound_path(name) if name else None

    def contains(self, crash: Crash) -> bool:
        # A maker who plays one game should hear of a missing file at once.
        is_urgent = isinstance(crash.error, UserError) and self.cabinet.screens[0] is self
        return self._demo.stops_for(crash) and not is_urgent

    def items(self) -> list[Item]:
        router = self.cabinet.input
        seen = (self._saves.version, self.setup, self.cabinet.style, router.has_buttons)
        if self._seen != seen:
            had_row, self._seen = self._unfinished is not None, seen
            # Continue offers the run of the chosen mode, or else the latest of another.
            self._unfinished = self._saves.runs.latest(self.setup.mode) or self._saves.runs.latest()
            # When Continue comes or goes, the selection stays on its row. Only a selection that is
            # still on the first row moves to Continue.
            if self.index or self._is_asked_for:
                self.index = max(0, self.index + (self._unfinished is not None) - had_row)
            self._items = self._make_items()
        return self._items

    def games(self) -> list[Entry]:
        return [self.setup.entry]

    def ceiling(self, canvas: Canvas) -> int:
        if not canvas.style.panels_fill_screen:
            return int(canvas.height * 0.17) + LOGO_HEIGHT // 2
        return int(min(LOGO_HEIGHT + 8, canvas.height / 5))

    def top(self, canvas: Canvas, height: int) -> int:
        self._panel_top = int(canvas.height - height - 4)
        if canvas.style.panels_fill_screen:
            return self._panel_top
        return int(canvas.height - height - 14 + min(0, (400 - canvas.height) // 3))

    def draw(self, canvas: Canvas) -> None:
        entry = self.setup.entry
        if canvas.style.demo_fills_window:
            canvas.show(*self._demo.shots_filling(canvas.window))
        else:
            canvas.show(*self._demo.shots(canvas.safe.fit(entry.game.size)))
        if self.cabinet.screens.top is not self:
            return
        if canvas.style.panels_fill_screen:
            super().draw(canvas)
            room, side = self._panel_top, mute_button_side(canvas)
            # Upright, the mute button goes under the logo if there is room, and else beside it.
            is_under = canvas.is_upright and room >= LOGO_HEIGHT + 2 * side
            left = side if canvas.is_upright and not is_under else 0
            x, width = canvas.centre + left // 2, min(224, canvas.width - left - 8)
            canvas.logo(entry, x, room // 2, width, min(LOGO_HEIGHT, room - 6))
            draw_mute_button(self.cabinet, canvas, top=room - side if is_under else 0)
        else:
            canvas.logo(entry, canvas.centre, int(canvas.height * 0.17), 224, LOGO_HEIGHT)
            super().draw(canvas)
            draw_mute_button(self.cabinet, canvas)

    def _make_items(self) -> list[Item]:
        cabinet, setup, game = self.cabinet, self.setup, self.setup.entry.game
        score = self._saves.scores.best(setup.table)
        best: str = (
            Text("Best: {result} by {name}", result=score.text, name=score.initials)
            if score
            else Text("No score yet")
        )
        if setup.traits.ranking == UNRANKED:
            best = ""
        about = as_text(game.mode_help.get(setup.mode, best))
        items = [self._continue_item(self._unfinished)] if self._unfinished else []
        if lock := self._chooser.lock():
            items.append(
                Item(
                    Text("New game"),
                    None,
                    Text("Locked"),
                    hint=Text("Locked: {lock}", lock=lock),
                    warning=True,
                )
            )
        else:
            hint: str = Text("Your level: {name}", name=setup.level.name) if setup.level else about
            items.append(Item(Text("New game"), self._new_game, hint=hint))
        if cabinet.platform.relay_of(setup.entry):
            hint = Text("With friends, by a link or a code")
            items.append(Item(Text("Play online"), self._open_online, hint=hint))
        if can_send_level(cabinet, setup):
            hint = Text("Give your level to a friend")
            items.append(Item(Text("Send level"), partial(send_level, cabinet, setup), hint=hint))
        scores = []
        if ranked_modes(game.modes):
            hint = best or Text("The best runs")
            scores.append(Item(Text("Scores"), self._open_scores, hint=hint))
        is_first, last = cabinet.screens[:1] in ([], [self]), []
        if is_first and cabinet.platform.pick_file:
            hint = Text("Watch or take on a run from a file")
            last.append(Item(Text("Open a replay"), cabinet.platform.pick_file, hint=hint))
        if not is_first:
            label = cabinet.style.leave_game_label
            last.append(Item(label, self.back, hint=Text("Back to the games")))
        elif cabinet.platform.can_quit:
            last.append(Item(Text("Quit"), self.back, hint=Text("Close the window")))
        credits = []
        if text := self._theme.credits:
            credits.append(
                self._own_item(TitleRow(Text("Credits"), text=text, hint=Text("Who made the game")))
            )
        return [
            *items,
            *self._chooser.rows(about, best, cabinet.input.has_buttons),
            *map(self._own_item, self._theme.rows),
            Item(
                Text("How to play"),
                self._open_how_to_play,
                hint=Text("The rules and the controls"),
            ),
            *scores,
            Item(Text("Settings"), self._open_settings, hint=Text("Sound, screen, controls")),
            *credits,
            *last,
        ]

    def _open_online(self) -> None:
        from arcadekit.cabinet.screens.online.entrance import PlayOnline

        self.cabinet.screens.push(PlayOnline(self.cabinet, self.setup))

    def _open_how_to_play(self) -> None:
        from arcadekit.cabinet.screens.how_to_play import HowToPlay

        self.cabinet.screens.push(HowToPlay(self.cabinet, self.setup))

    def _open_scores(self) -> None:
        from arcadekit.cabinet.screens.scores import Scores

        self.cabinet.screens.push(Scores(self.cabinet, self.setup))

    def _open_settings(self) -> None:
        from arcadekit.cabinet.screens.options import Options

        self.cabinet.screens.push(Options(self.cabinet, self.setup.entry, may_reset=True))

    def _own_item(self, row: TitleRow) -> Item:
        cabinet = self.cabinet

        def choose() -> None:
            if row.mode is not None:
                self._start_mode(row.mode)
            else:
                cabinet.screens.push(Reading(cabinet, row.label, row.text or ""))

        return Item(as_text(row.label), choose, hint=as_text(row.hint))

    def _continue_item(self, run: Unfinished) -> Item:
        cabinet, entry = self.cabinet, self.setup.entry
        caption = ""
        if run.variant or len(entry.game.modes) > 1:
            caption = stored_caption(entry, Table(run.mode, run.variant), run.picks)

        def go_on() -> None:
            from arcadekit.cabinet.screens.resume import Resume

            cabinet.screens.push(Resume(cabinet, entry, run, self._chooser.follow))

        hint = (
            Text("Your unfinished run: {caption}", caption=caption)
            if caption
            else Text("Go on with your unfinished run")
        )
        return Item(Text("Continue"), go_on, caption, hint=hint)

    def _new_game(self) -> None:
        self._seat(self.setup, self._start_chosen)

    def _start_mode(self, mode: str) -> None:
        """The title's own choices stay as they are, so New game still starts what it did."""
        self._seat(self._chooser.setup_for(mode), self._ask_and_start)

    def _seat(self, setup: Setup, then: Callable[[Setup], None]) -> None:
        self.cabinet.input.devices.seating.forget()
        if setup.needs_joining:
            from arcadekit.cabinet.screens.join import Join

            self.cabinet.screens.push(Join(self.cabinet, setup, then))
        else:
            then(setup)

    def _start_chosen(self, setup: Setup) -> None:
        if not self._chooser.lock(setup):
            self._chooser.choose_players(setup)
        self._ask_and_start(setup)

    def _ask_and_start(self, setup: Setup) -> None:
        if lock := self._chooser.lock(setup):
            self.cabinet.screens.push(Message(self.cabinet, Text("Locked"), lock))
            return
        run = self._saves.runs.latest(setup.mode)
        if run and self._saves.runs.may_end(run):
            text = Text("This ends your unfinished run with no score.")
            if setup.traits.ranking == UNRANKED:
                text = Text("This ends your unfinished run.")
            confirm(
                self.cabinet,
                Text("New game?"),
                text,
                Text("New game"),
                partial(self._start, setup, run),
            )
        else:
            self._start(setup)

    def _start(self, setup: Setup, ending: Unfinished | None = None) -> None:
        from arcadekit.cabinet.screens.scored_run import ScoredRun

        play = ScoredRun(self.cabinet, setup)
        if ending:
            self._saves.runs.give_up(ending)
        self.cabinet.screens.push(play)
