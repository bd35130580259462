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
from arcadekit.cabinet.screens.sharing import can_send_level, can_share_score, send_level, share
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas, Spot
from arcadekit.core.actors import Color
from arcadekit.core.pad import Button
from arcadekit.core.results import Result
from arcadekit.core.text import Text, joined
from arcadekit.match.setup import Setup

ASK_INITIALS_AFTER_SECONDS = 1.2
WINNER_HEIGHT, RESULT_HEIGHT = 24, 66
AIMING_PIXELS = 16
"""A mouse that has moved this far since the end is being aimed at an item."""


def winner_sentence(session: Session) -> str:
    """Who won, as this device should put it. It is empty if the rules named nobody."""
    winner, seats = session.run.winner, session.seats
    if winner is None:
        return ""
    return (
        Text("You win!")
        if seats.local == (winner,)
        else Text("{name} wins!", name=seats.names[winner])
    )


def result_text(result: Result) -> str:
    return Text("Did not finish") if result.amount is None else result.text


def draw_result(canvas: Canvas, text: str, x: int, y: int, room: int, color: Color) -> None:
    """A result, as large as it fits."""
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
        score: Score | None,
        again: Callable[[], None],
        go_on: Callable[[], None] | None = None,
    ) -> None:
        """`score` is None in an unranked mode. `go_on` starts the run that the rules asked for."""
        super().__init__(cabinet)
        self._play, self._setup, self._entered, self._again = play, setup, score, again
        self._go_on = go_on
        self._first_choice = go_on or again
        self._saves = cabinet.saves(setup.entry)
        self._saves.refresh()
        session = play.session
        self.heading = cabinet.language.translate(session.run.banner).partition("\n")[0]
        self._winner = winner_sentence(session)
        self._spots: list[Spot] = []
        self._resting_at: tuple[float, float] | None = None
        self._aiming = False
        self._has_asked = False
        with session.guard():
            award = session.view.award()
            self._award = award and (session.presenter.images.cutout(award[0]), award[1])

    @property
    def _rank(self) -> int | None:
        if not self._entered:
            return None
        files = [score.replay for score in self._saves.scores.top(self._entered.table)]
        return files.index(self._entered.replay) + 1 if self._entered.replay in files else None

    @property
    def _best(self) -> Score | None:
        return self._entered and self._saves.scores.best(self._entered.table)

    def update(self, seconds: float) -> None:
        if self.age >= ASK_INITIALS_AFTER_SECONDS:
            self._ask_once()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._spots = canvas.spots

    def items(self) -> list[Item]:
        cabinet, score = self.cabinet, self._entered
        items = [Item(Text("Go on"), self._go_on)] if self._go_on else []
        items.append(Item(Text("Rematch") if self._winner else Text("Play again"), self._again))
        if can_send_level(cabinet, self._setup):
            items.append(Item(Text("Send level"), partial(send_level, cabinet, self._setup)))
        if self._rank:
            items.append(Item(Text("Initials"), self._ask, cabinet.settings.initials))
        elif score:
            items.append(Item(Text("Scores"), partial(self._open_scores, score)))
        items.append(Item(Text("Watch replay"), self._watch))
        if score and can_share_score(cabinet, self._saves.scores, score):
            items.append(Item(Text("Share"), partial(self._share, score)))
        return [*items, Item(Text("Title", context="the screen that a game starts on"), self.back)]

    def summary(self) -> str:
        sentences = [self._winner] if self._winner else []
        if score := self._entered:
            caption = self.cabinet.language.render(score.ranking.caption)
            sentences.append(
                Text("{name}: {result}.", name=caption.capitalize(), result=self._figure(score))
            )
        if self._rank == 1:
            sentences.append(Text("A new record."))
        elif best := self._best:
            sentences.append(Text("The best is {result}.", result=best.text))
        return joined(" ", sentences)

    def body_height(self, width: int) -> int:
        has_result = self._entered or self._award
        return (WINNER_HEIGHT if self._winner else 0) + (RESULT_HEIGHT if has_result else 0)

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        x, room = left + width // 2, width - 20
        if self._winner:
            canvas.text(self._winner, x, top + 7, canvas.colors.good, scale=2, width=room)
            top += WINNER_HEIGHT
        if self._award:
            picture, caption = self._award
            award_x = left + 42 if self._entered else x
            canvas.image(picture, award_x, top + 22)
            caption = canvas.font.language.translate(caption)
            canvas.text(caption, award_x, top + 52, canvas.colors.prose, width=72)
            x, room = x + 36, room - 72
        if self._entered:
            self._draw_score(canvas, self._entered, x, top, room)
            canvas.box(left + 6, top + 62, width - 12, 1, canvas.colors.raised)

    def _draw_score(self, canvas: Canvas, score: Score, x: int, top: int, room: int) -> None:
        canvas.text(score.ranking.caption, x, top + 5, canvas.colors.hint, width=room)
        draw_result(canvas, self._figure(score), x, top + 23, room, canvas.colors.text)
        if best := self._best:
            canvas.text(
                Text("BEST {result}", result=best.text),
                x,
                top + 42,
                canvas.colors.heading,
                width=room,
            )
        if self._rank:
            record = self._rank == 1
            note = Text("★ New record ★") if record else Text("Number {n}", n=self._rank)
            canvas.text(
                note,
                x,
                top + 54,
                canvas.colors.accent if record else canvas.colors.good,
                width=room,
            )

    def _figure(self, score: Score) -> str:
        """The result without its unit, which the caption has."""
        amount = score.result.amount
        return result_text(score.result) if amount is None else score.ranking.figure(amount)

    def press(self, button: Button) -> None:
        if not self._ask_once():
            # In a game that is played by tapping, Up taps just as A does.
            super().press(Button.A if button is Button.UP and self._tapping() else button)

    def point(self, action: str, x: float, y: float, pointer: Hashable) -> bool:
        if self.cabinet.input.finger_in_use:
            return self._touched(action, x, y)
        # A player who was clicking to play left the mouse just anywhere, perhaps on an item.
        # Until the mouse is moved, a click means the first item.
        self._resting_at = self._resting_at or (x, y)
        self._aiming |= dist(self._resting_at, (x, y)) > AIMING_PIXELS
        stray = self._tapping() and not self._aiming
        if action == "move":
            return stray or self.cabinet.input.press_guard.is_up
        if not action.endswith("down") or self._ask_once():
            return True
        on_item = any(spot.area.holds(x, y) for spot in self._spots)
        if again := action == "down" and (stray or not on_item):
            self._first_choice()
        return again

    def back(self) -> None:
        self.cabinet.speaker.play("back")
        self.cabinet.screens.leave(self._play)

    def _touched(self, action: str, x: float, y: float) -> bool:
        if action != "down":
            return False
        if self._ask_once():
            return True
        on_item = any(spot.area.holds(x, y) for spot in self._spots)
        if again := self._play.session.view.quick_restart and not on_item:
            self._first_choice()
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
        # Every level is a record at first, and asking after each would wear the player out.
        if self._go_on:
            return False
        self._ask(breaks_in=True)
        return True

    def _ask(self, breaks_in: bool = False) -> None:
        assert self._entered is not None
        sign = partial(self._saves.scores.sign, self._entered)
        initials = Initials(
            self.cabinet,
            Text("Number {n}: {result}", n=self._rank, result=self._entered.text),
            sign,
        )
        initials.breaks_in = breaks_in
        self.cabinet.screens.push(initials)

    def _open_scores(self, score: Score) -> None:
        self.cabinet.screens.push(Scores(self.cabinet, self._setup, score.table))

    def _watch(self) -> None:
        session = self._play.session
        self.cabinet.screens.push(Viewer(self.cabinet, session.entry, session.sealed()))

    def _share(self, score: Score) -> None:
        cabinet, session = self.cabinet, self._play.session
        sign = partial(self._saves.scores.sign, score) if self._rank else None
        share(cabinet, session.entry, session.sealed(), cabinet.settings.initials, sign)
