"""The end screen. The score is already stored when it appears."""

from collections.abc import Callable, Hashable
from functools import partial
from math import dist

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.records import Score
from arcadekit.cabinet.screens.initials import Initials
from arcadekit.cabinet.screens.menu import Item, Menu
from arcadekit.cabinet.screens.run_screen import RunScreen
from arcadekit.cabinet.screens.scores import Scores
from arcadekit.cabinet.screens.sharing import can_share_score, share
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.cabinet.ui.canvas import Canvas, Spot
from arcadekit.core.pad import Button
from arcadekit.match.setup import Setup

ASK_INITIALS_AFTER_SECONDS = 1.2
AIMING_PIXELS = 16
"""A mouse that has moved this far since the end is being aimed at an item."""


def draw_result(canvas: Canvas, text: str, x: int, y: int, room: int, color: str) -> None:
    """A score or a time, as large as it fits."""
    scale = max(1, min(3, room // (canvas.font.text_width(text) + 1)))
    canvas.text(text, x, y, color, scale=scale, width=room)


class End(Menu):
    """In a game with `quick_restart`, the tap that plays the game also plays it again."""

    width = 190
    freezes = False
    dims = False
    breaks_in = True
    opacity = 0.94

    def __init__(
        self,
        cabinet: Cabinet,
        play: RunScreen,
        setup: Setup,
        score: Score,
        again: Callable[[], None],
    ) -> None:
        super().__init__(cabinet)
        self._play, self._setup, self._entered, self._again = play, setup, score, again
        self._saves = cabinet.saves(setup.entry)
        self._saves.refresh()
        session = play.session
        self.heading = session.run.banner.partition("\n")[0]
        self._spots: list[Spot] = []
        self._resting_at: tuple[float, float] | None = None
        self._aiming = False
        self._has_asked = False
        with session.guard():
            award = session.view.award()
            self._award = award and (session.presenter.images.cutout(award[0]), award[1])

    @property
    def _rank(self) -> int | None:
        files = [score.replay for score in self._saves.scores.top(self._entered.table)]
        return files.index(self._entered.replay) + 1 if self._entered.replay in files else None

    def update(self, seconds: float) -> None:
        if self.age >= ASK_INITIALS_AFTER_SECONDS:
            self._ask_once()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._spots = canvas.spots

    def items(self) -> list[Item]:
        cabinet = self.cabinet
        items = [Item("Play again", self._again)]
        if self._rank:
            items.append(Item("Initials", self._ask, cabinet.settings.initials))
        else:
            items.append(Item("Scores", self._open_scores))
        items.append(Item("Watch replay", self._watch))
        if can_share_score(cabinet, self._saves.scores, self._entered):
            items.append(Item("Share", self._share))
        return [*items, Item("Title", self.back)]

    def summary(self) -> str:
        score, best = self._entered, self._saves.scores.best(self._entered.table)
        sentences = [f"{'Time' if score.timed else 'Score'}: {self._result}."]
        if self._rank == 1:
            sentences.append("A new record.")
        elif best:
            sentences.append(f"The best is {best.text}.")
        return " ".join(sentences)

    @property
    def _result(self) -> str:
        score = self._entered
        return "Did not finish" if score.timed and score.time is None else score.text

    def body_height(self, width: int) -> int:
        return 66

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        x, room = left + width // 2, width - 20
        if self._award:
            picture, caption = self._award
            canvas.image(picture, left + 42, top + 22)
            canvas.text(caption, left + 42, top + 52, "mist", width=72)
            x, room = x + 36, room - 72
        score, best = self._entered, self._saves.scores.best(self._entered.table)
        canvas.text("TIME" if score.timed else "SCORE", x, top + 5, "sky")
        draw_result(canvas, self._result, x, top + 23, room, "white")
        canvas.text(f"BEST {best.text}" if best else "", x, top + 42, "gold", width=room)
        if self._rank:
            record = self._rank == 1
            note = "★ New record ★" if record else f"Number {self._rank}"
            canvas.text(note, x, top + 54, "yellow" if record else "lime", width=room)
        canvas.box(left + 6, top + 62, width - 12, 1, "dusk")

    def press(self, button: Button) -> None:
        if not self._ask_once():
            # In a game that is played by tapping, Up taps just as A does.
            super().press(Button.A if button is Button.UP and self._tapping() else button)

    def point(self, action: str, x: float, y: float, pointer: Hashable) -> bool:
        if self.cabinet.input.finger_in_use:
            return self._touched(action, x, y)
        # A player who was clicking to play left the mouse just anywhere, perhaps on an item.
        # Until the mouse is moved, a click means "Play again".
        self._resting_at = self._resting_at or (x, y)
        self._aiming |= dist(self._resting_at, (x, y)) > AIMING_PIXELS
        stray = self._tapping() and not self._aiming
        if action == "move":
            return stray or self.cabinet.input.press_guard.is_up
        if not action.endswith("down") or self._ask_once():
            return True
        on_item = any(spot.area.holds(x, y) for spot in self._spots)
        if again := action == "down" and (stray or not on_item):
            self._again()
        return again

    def back(self) -> None:
        self.cabinet.speaker.play("menu_back")
        self.cabinet.screens.leave(self._play)

    def _touched(self, action: str, x: float, y: float) -> bool:
        if action != "down":
            return False
        if self._ask_once():
            return True
        on_item = any(spot.area.holds(x, y) for spot in self._spots)
        if again := self._play.session.view.quick_restart and not on_item:
            self._again()
        return again

    def _tapping(self) -> bool:
        return self._play.session.view.quick_restart and self.index == 0

    def _ask_once(self) -> bool:
        """Ask for initials, if the score deserves it and nobody has asked yet. True if it asks."""
        if self._has_asked or self.cabinet.screens.top is not self:
            return False
        self._has_asked = True
        # A game that restarts at a tap stops the player only for a record.
        rank, is_quick = self._rank, self._play.session.view.quick_restart
        if not rank or (is_quick and rank > 1):
            return False
        self.cabinet.speaker.play("record")
        self._ask(breaks_in=True)
        return True

    def _ask(self, breaks_in: bool = False) -> None:
        sign = partial(self._saves.scores.sign, self._entered)
        initials = Initials(self.cabinet, f"Number {self._rank}: {self._entered.text}", sign)
        initials.breaks_in = breaks_in
        self.cabinet.screens.push(initials)

    def _open_scores(self) -> None:
        self.cabinet.screens.push(Scores(self.cabinet, self._setup, self._entered.table))

    def _watch(self) -> None:
        session = self._play.session
        self.cabinet.screens.push(Viewer(self.cabinet, session.entry, session.sealed()))

    def _share(self) -> None:
        cabinet, session = self.cabinet, self._play.session
        sign = partial(self._saves.scores.sign, self._entered) if self._rank else None
        share(cabinet, session.entry, session.sealed(), cabinet.settings.initials, sign)
