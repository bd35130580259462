"""A game's title screen: its menu over a demo."""

from functools import partial
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.demo import Demo
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.screens.how_to_play import HowToPlay
from arcadekit.cabinet.screens.menu import Item, Menu, confirm, step_through
from arcadekit.cabinet.screens.options import Options
from arcadekit.cabinet.screens.play import Play
from arcadekit.cabinet.screens.resume import Resume
from arcadekit.cabinet.screens.scores import Scores
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.errors import UserError
from arcadekit.match.crash import Crash
from arcadekit.match.setup import Setup
from arcadekit.render.assets import COMMON

LOGO_HEIGHT = 56


class Title(Menu):
    """With `prefers_new`, New game is selected even when there is a run to continue."""

    opaque = True
    moving = True
    width = 184
    hint_lines = 2
    opacity = 0.86

    def __init__(self, cabinet: Cabinet, setup: Setup, prefers_new: bool = False) -> None:
        super().__init__(cabinet)
        self._setups = {setup.mode: setup}
        self._saves = cabinet.saves(setup.entry)
        self._prefers_new = prefers_new
        self._unfinished: Unfinished | None = None
        self._seen: object = None
        self._choose_setup(setup)

    def shown(self) -> None:
        before = self._unfinished
        self._look_for_a_run()
        if self.age and before != self._unfinished:
            self.index = 0
        self._saves.refresh()

    def update(self, seconds: float) -> None:
        self._look_for_a_run()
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
        cabinet, setup, game = self.cabinet, self.setup, self.setup.entry.game
        score, traits = self._saves.best(setup.table), setup.traits
        best = f"Best: {score.score} by {score.initials}" if score else "No score yet"
        about = game.mode_help.get(setup.mode, best)
        items = []
        if run := self._unfinished:
            which = f"{run.mode} run" if len(game.modes) > 1 else "run"
            resume = partial(self._continue, run)
            items.append(Item("Continue", resume, hint=f"Go on with your unfinished {which}"))
        hint = f"Your level: {setup.level.name}" if setup.level else about
        items.append(Item("New game", self._new_game, hint=hint))
        if len(game.modes) > 1:
            items.append(Item("Mode", None, setup.mode.capitalize(), self._turn_mode, about))
        if len(traits.difficulties) > 1:
            shown = str(traits.difficulty).capitalize()
            items.append(Item("Difficulty", None, shown, self._turn_difficulty, best))
        if len(setup.people_choices) > 1:
            company = "How to play shows each player's keys" if setup.people > 1 else "Just you"
            hint = "Against the computer" if setup.people < traits.seats else company
            items.append(Item("Players", None, str(setup.people), self._turn_people, hint))
        return [
            *items,
            Item(
                "How to play",
                lambda: cabinet.screens.push(HowToPlay(cabinet, setup)),
                hint="The rules and your keys",
            ),
            Item("Scores", lambda: cabinet.screens.push(Scores(cabinet, setup)), hint=best),
            Item(
                "Settings",
                lambda: cabinet.screens.push(Options(cabinet)),
                hint="Sound, screen, controls",
            ),
            Item(
                "Quit",
                self.back,
                hint="Back to the games" if cabinet.screens[0] is not self else "Close the window",
            ),
        ]

    def top(self, canvas: Canvas, height: int) -> int:
        return int(canvas.height - height - 14 + min(0, (400 - canvas.height) // 3))

    def draw(self, canvas: Canvas) -> None:
        entry = self.setup.entry
        canvas.show(*self._demo.shots(canvas.window.fit(entry.game.size)))
        if self.cabinet.screens.top is self:
            canvas.logo(entry, canvas.centre, int(canvas.height * 0.17), 224, LOGO_HEIGHT)
            super().draw(canvas)

    def _look_for_a_run(self) -> None:
        """Continue offers the run of the chosen mode, or else the latest of another."""
        if self._seen != (seen := (self._saves.version, self.setup.mode)):
            had_row, self._seen = self._unfinished is not None, seen
            self._unfinished = self._saves.unfinished(self.setup.mode) or self._saves.unfinished()
            # The selection stays on its row, but Continue comes ahead of an untouched New game.
            if self.index or self._prefers_new:
                self.index = max(0, self.index + (self._unfinished is not None) - had_row)

    def _choose_setup(self, setup: Setup) -> None:
        self.setup = self._setups[setup.mode] = setup
        self._demo = Demo(setup, self._saves)
        self._look_for_a_run()

    def _turn_mode(self, step: int) -> None:
        """A level file comes along, so a mode that cannot play it is passed over."""
        old, mode = self.setup, self.setup.mode
        while (mode := step_through(list(old.entry.game.modes), mode, step)) != old.mode:
            try:
                setup = self._setups.get(mode) or Setup.of(old.entry, mode, old.seed, old.level)
            except UserError as error:
                self.cabinet.toasts.show(f"Not {mode}: {error}")
            else:
                if setup.mode == mode:
                    self._choose_setup(setup)
                    return

    def _turn_difficulty(self, step: int) -> None:
        traits = self.setup.traits
        difficulty = step_through(traits.difficulties, traits.difficulty, step)
        self._choose_setup(self.setup.with_difficulty(difficulty))

    def _turn_people(self, step: int) -> None:
        setup = self.setup
        self._choose_setup(
            setup.with_people(step_through(setup.people_choices, setup.people, step))
        )

    def _new_game(self) -> None:
        run = self._saves.unfinished(self.setup.mode)
        if run and self._saves.may_end(run):
            text = "This ends your unfinished run with no score. Its replay is kept."
            confirm(self.cabinet, "New game?", text, "New game", partial(self._start, run))
        else:
            self._start()

    def _start(self, ending: Unfinished | None = None) -> None:
        play = Play(self.cabinet, self.setup)
        if ending:
            self._saves.shelve(ending)
        self.cabinet.screens.push(play)

    def _continue(self, run: Unfinished) -> None:
        self.cabinet.screens.push(Resume(self.cabinet, self.setup.entry, run))
