"""A game's title screen: its menu over a demo."""

from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.demo import Demo
from arcadekit.cabinet.screens.how_to_play import HowToPlay
from arcadekit.cabinet.screens.options import Options
from arcadekit.cabinet.screens.play import Play
from arcadekit.cabinet.screens.resume import Resume
from arcadekit.cabinet.screens.scores import Scores
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.menu import Item, Menu, step_through
from arcadekit.core.modes import choices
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
        self._unfinished = cabinet.saves.unfinished(setup.entry.game.id)
        self._choose_setup(setup)
        self.index = int(prefers_new and self._unfinished is not None)

    def shown(self) -> None:
        unfinished = self.cabinet.saves.unfinished(self.setup.entry.game.id)
        if unfinished != self._unfinished:
            self._unfinished, self.index = unfinished, 0
        self._best = next(iter(self.cabinet.saves.top(self.setup.table)), None)

    def update(self, seconds: float) -> None:
        self._demo.update(seconds)

    def music(self) -> Path | None:
        return COMMON.sound_path("menu_music")

    def excuses(self, crash: Crash) -> bool:
        return self._demo.stops_for(crash)

    def items(self) -> list[Item]:
        cabinet, setup, game = self.cabinet, self.setup, self.setup.entry.game
        best = (
            f"Best: {self._best.score} by {self._best.initials}" if self._best else "No score yet"
        )
        about = game.mode_help.get(setup.mode, best)
        items = [Item("Continue", self._continue, hint="Go on with your unfinished run")]
        items = items if self._unfinished else []
        items.append(
            Item(
                "New game",
                self._new_game,
                hint=f"Your level: {setup.level[:-9]}" if setup.level else about,
            )
        )
        if len(game.modes) > 1:
            items.append(Item("Mode", None, setup.mode.capitalize(), self._turn_mode, about))
        if len(choices(setup.tuning, "difficulty")) > 1:
            shown = str(setup.tuning.difficulty).capitalize()
            items.append(Item("Difficulty", None, shown, self._turn_difficulty, best))
        if len(setup.people_choices) > 1:
            company = "How to play shows each player's keys" if setup.people > 1 else "Just you"
            hint = "Against the computer" if setup.people < setup.seats else company
            items.append(Item("Players", None, str(setup.people), self._turn_people, hint))
        return [
            *items,
            Item(
                "How to play",
                lambda: cabinet.push(HowToPlay(cabinet, setup)),
                hint="The rules and your keys",
            ),
            Item("Scores", lambda: cabinet.push(Scores(cabinet, setup)), hint=best),
            Item(
                "Settings", lambda: cabinet.push(Options(cabinet)), hint="Sound, screen, controls"
            ),
            Item(
                "Quit",
                self.back,
                hint="Back to the games" if cabinet.survives_crashes else "Close the window",
            ),
        ]

    def top(self, canvas: Canvas, height: int) -> int:
        return int(canvas.height - height - 14 + min(0, (400 - canvas.height) // 3))

    def draw(self, canvas: Canvas) -> None:
        entry = self.setup.entry
        canvas.show(*self._demo.shots(canvas.window.fit(entry.game.size)))
        if self.cabinet.top is self:
            canvas.logo(entry, canvas.centre, int(canvas.height * 0.17), 224, LOGO_HEIGHT)
            super().draw(canvas)

    def _choose_setup(self, setup: Setup) -> None:
        self.setup = self._setups[setup.mode] = setup
        self._best = next(iter(self.cabinet.saves.top(setup.table)), None)
        self._demo = Demo(setup, self._best)

    def _turn_mode(self, step: int) -> None:
        setup = self.setup
        mode = step_through(list(setup.entry.game.modes), setup.mode, step)
        self._choose_setup(self._setups.get(mode) or Setup.of(setup.entry, mode, setup.seed))

    def _turn_difficulty(self, step: int) -> None:
        tuning = self.setup.tuning
        difficulty = step_through(choices(tuning, "difficulty"), tuning.difficulty, step)
        self._choose_setup(self.setup.with_difficulty(difficulty))

    def _turn_people(self, step: int) -> None:
        setup = self.setup
        self._choose_setup(
            setup.with_people(step_through(setup.people_choices, setup.people, step))
        )

    def _new_game(self) -> None:
        play = Play(self.cabinet, self.setup)
        if self._unfinished:
            self.cabinet.saves.shelve(self._unfinished[0])
        self.cabinet.push(play)

    def _continue(self) -> None:
        assert self._unfinished is not None
        self.cabinet.push(Resume(self.cabinet, self.setup.entry, *self._unfinished))
