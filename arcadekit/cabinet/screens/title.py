"""A game's title screen: its menu over a demo."""

from functools import partial
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.demo import Demo
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.screens.chooser import Chooser
from arcadekit.cabinet.screens.how_to_play import HowToPlay
from arcadekit.cabinet.screens.join import Join
from arcadekit.cabinet.screens.menu import Item, Menu, Message, confirm
from arcadekit.cabinet.screens.options import Options
from arcadekit.cabinet.screens.resume import Resume
from arcadekit.cabinet.screens.scored_run import ScoredRun
from arcadekit.cabinet.screens.scores import Scores
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.match.crash import Crash
from arcadekit.match.setup import Setup
from arcadekit.render.assets import COMMON
from arcadekit.render.custom_fonts import face_of

LOGO_HEIGHT = 56


class Title(Menu):
    """With `prefers_new`, New game is selected even when there is a run to continue."""

    opaque = True
    moving = True
    width = 184
    hint_lines = 2
    opacity = 0.86
    roomy = False

    def __init__(self, cabinet: Cabinet, setup: Setup, prefers_new: bool = False) -> None:
        super().__init__(cabinet)
        self.face = face_of(setup.entry.view, setup.entry.game, cabinet.platform.media)
        self._saves = cabinet.saves(setup.entry)
        self._chooser = Chooser(setup, self._saves, cabinet.toasts.show)
        self._demo = Demo(setup, self._saves)
        self._prefers_new = prefers_new
        self._unfinished: Unfinished | None = None
        self._seen: object = None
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
            self._demo = Demo(self.setup, self._saves)
        self._demo.update(seconds)

    def status(self) -> str:
        return f"{self.setup.entry.game.title} {super().status()}"

    def music(self) -> Path | None:
        return COMMON.sound_path("menu_music")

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
            # The selection stays on its row, but Continue comes ahead of an untouched New game.
            if self.index or self._prefers_new:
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
            room, width = self._panel_top, min(224, canvas.width - 8)
            canvas.logo(entry, canvas.centre, room // 2, width, min(LOGO_HEIGHT, room - 6))
        else:
            canvas.logo(entry, canvas.centre, int(canvas.height * 0.17), 224, LOGO_HEIGHT)
            super().draw(canvas)

    def _make_items(self) -> list[Item]:
        cabinet, setup, game = self.cabinet, self.setup, self.setup.entry.game
        push, score = cabinet.screens.push, self._saves.scores.best(setup.table)
        best = f"Best: {score.text} by {score.initials}" if score else "No score yet"
        about = game.mode_help.get(setup.mode, best)
        items = []
        if run := self._unfinished:
            hint = f"Go on with your unfinished {f'{run.mode} ' * (len(game.modes) > 1)}run"
            items.append(
                Item("Continue", lambda: push(Resume(cabinet, setup.entry, run)), hint=hint)
            )
        if lock := self._chooser.lock():
            items.append(Item("New game", None, "Locked", hint=f"Locked: {lock}", warning=True))
        else:
            hint = f"Your level: {setup.level.name}" if setup.level else about
            items.append(Item("New game", self._new_game, hint=hint))
        is_first, last = cabinet.screens[:1] in ([], [self]), []
        if is_first and cabinet.platform.pick_file:
            hint = "Watch or take on a run from a file"
            last.append(Item("Open a replay", cabinet.platform.pick_file, hint=hint))
        if not is_first:
            label = cabinet.style.leave_game_label
            last.append(Item(label, self.back, hint="Back to the games"))
        elif cabinet.platform.can_quit:
            last.append(Item("Quit", self.back, hint="Close the window"))
        options = partial(Options, cabinet, setup.entry, may_reset=True)
        return [
            *items,
            *self._chooser.rows(about, best, cabinet.input.has_buttons),
            Item(
                "How to play",
                lambda: push(HowToPlay(cabinet, setup)),
                hint=f"The rules and your {cabinet.style.controls_noun}",
            ),
            Item("Scores", lambda: push(Scores(cabinet, setup)), hint=best),
            Item("Settings", lambda: push(options()), hint="Sound, screen, controls"),
            *last,
        ]

    def _new_game(self) -> None:
        self.cabinet.input.devices.seating.forget()
        if self.setup.needs_joining:
            self.cabinet.screens.push(Join(self.cabinet, self.setup, self._ask_and_start))
        else:
            self._ask_and_start(self.setup)

    def _ask_and_start(self, setup: Setup) -> None:
        if lock := self._chooser.lock(setup):
            self.cabinet.screens.push(Message(self.cabinet, "Locked", lock))
            return
        self._chooser.choose(setup)
        run = self._saves.runs.latest(setup.mode)
        if run and self._saves.runs.may_end(run):
            text = "This ends your unfinished run with no score. Its replay is kept."
            confirm(self.cabinet, "New game?", text, "New game", partial(self._start, run))
        else:
            self._start()

    def _start(self, ending: Unfinished | None = None) -> None:
        play = ScoredRun(self.cabinet, self.setup)
        if ending:
            self._saves.runs.give_up(ending)
        self.cabinet.screens.push(play)
