"""Somebody else's run: watch it, or play the same game against it. Nothing here is stored."""

from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.captions import caption_of
from arcadekit.cabinet.ghost import Ghost
from arcadekit.cabinet.screens.end import draw_result, result_text
from arcadekit.cabinet.screens.join import Join
from arcadekit.cabinet.screens.live_run import LiveRun
from arcadekit.cabinet.screens.menu import Item, Menu, Message, crash_message
from arcadekit.cabinet.screens.pause import Pause
from arcadekit.cabinet.screens.sharing import can_share, share
from arcadekit.cabinet.screens.viewer import Viewer, clock_time
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.look import look_of
from arcadekit.catalog import Entry
from arcadekit.core.actors import Color
from arcadekit.core.results import Result
from arcadekit.core.run_result import result_so_far
from arcadekit.core.text import Text, joined
from arcadekit.match.crash import Crash, crashes
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.render.drawing import Rect
from arcadekit.replay.progress import decode_progress
from arcadekit.replay.replay import Replay


class Challenge(Menu):
    """Offers a replay that has been verified."""

    heading = Text("Challenge")
    width = 200
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, entry: Entry, replay: Replay, initials: str) -> None:
        super().__init__(cabinet)
        self.look = look_of(entry.view, entry.game, cabinet.platform.media)
        self.entry, self.replay, self.rival = entry, replay, initials.strip() or Text("Rival")
        header, game = replay.header, entry.game
        self.result = replay.claimed_result(game)
        # A bot in the seat of one of the senders could win the challenge for a player who is idle.
        people = max(1, header.people)
        progress = decode_progress(game, header.progress, header.defaults)
        self.setup = Setup(
            entry, header.mode, replay.tuning(game), people, header.seed, header.level, progress
        )

    def items(self) -> list[Item]:
        cabinet = self.cabinet
        people = self.setup.people
        about = (
            Text("It takes {n} player", "It takes {n} players", n=people)
            if people > 1
            else Text("The same game, with its ghost")
        )
        return [
            Item(Text("Play against it"), self._seat_and_play, hint=about),
            Item(
                Text("Watch it"),
                lambda: cabinet.screens.push(Viewer(cabinet, self.entry, self.replay)),
                hint=Text("It lasts {time}", time=clock_time(self.replay.header.ticks)),
            ),
            self.back_item(Text("Your own scores are not touched")),
        ]

    def summary(self) -> str:
        return joined(". ", (self.entry.game.title, _spoken_result(self.rival, self.result)))

    def body_height(self, width: int) -> int:
        return 100

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        x, room = left + width // 2, width - 16
        canvas.logo(self.entry, x, top + 18, room, 40)
        claim: str
        result: str
        if self.result.amount is None:
            claim, result = Text("{name} did not finish.", name=self.rival), Text("Can you?")
        else:
            claim = _claim(self.rival, self.result)
            result = self.result.text
        canvas.text(claim, x, top + 48, canvas.colors.hint, width=room)
        draw_result(canvas, result, x, top + 66, room, canvas.colors.text)
        caption = caption_of(self.setup)
        mode = Text("{caption} (slowed)", caption=caption) if self.replay.header.aided else caption
        canvas.text(mode, x, top + 87, canvas.colors.faint, width=room)

    def play(self) -> None:
        """Start a contest, in place of any that is open."""
        screens, contest = self.cabinet.screens, Contest(self)
        screens.leave(screens.above(self), contest)

    def _seat_and_play(self) -> None:
        self.cabinet.input.devices.seating.forget()
        if self.setup.people > 1 and not self.cabinet.input.has_buttons:
            self._warn_of_an_empty_seat()
        elif self.setup.needs_joining and self.setup.people > 1:
            join = Join(self.cabinet, self.setup, lambda _: self.play(), continuing=True)
            self.cabinet.screens.push(join)
        else:
            self.play()

    def _warn_of_an_empty_seat(self) -> None:
        text = Text(
            "More than one person played this run. A second player needs a gamepad or a keyboard. "
            "Without one, their seat stays idle."
        )
        choices = Item(Text("Back"), self.cabinet.back), Item(Text("Play anyway"), self.play)
        self.cabinet.screens.push(Message(self.cabinet, Text("Only you are here"), text, *choices))

    def contains(self, crash: Crash) -> bool:
        """A stranger's run may be what the game failed on, so a crash ends only the challenge."""
        self.cabinet.screens.leave(self, crash_message(self.cabinet, crash))
        return True


class Contest(LiveRun):
    """The player's own run, against the challenge's ghost."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        entry, theirs = challenge.entry, challenge.replay
        replay = challenge.setup.begin()
        with crashes(entry, replay):
            match = Match(entry, replay)
            ghost = Ghost(entry, theirs, challenge.rival)
        best = challenge.result.amount or 0
        cabinet = challenge.cabinet
        super().__init__(cabinet, cabinet.session(match, best, [ghost]))
        self.session.presenter.announces_end = False

    def tick(self) -> None:
        was_over = self.session.run.over
        super().tick()
        if self.session.run.over and not was_over:
            self.cabinet.screens.push(Outcome(self))

    def draw_run(self, canvas: Canvas, place: Rect, between: float) -> None:
        super().draw_run(canvas, place, between)
        if not self.session.run.over:
            self._draw_standing(canvas, place, self.session.ghosts[0])

    def _draw_standing(self, canvas: Canvas, place: Rect, ghost: Ghost) -> None:
        """How far the rival has got, out of what they will reach."""
        final = self.challenge.result
        text = joined(" ", (ghost.name, final.ranking.figure(result_so_far(ghost.run).amount or 0)))
        if final.amount is not None:
            text = joined(" / ", (text, final.text))
        width = canvas.font.text_width(text) + 10
        left, top, right, bottom = canvas.from_window(place)
        if left > width + 30:
            x, y = left - width // 2 - 4, top + 12
        elif top >= 16:
            x, y = (left + right) // 2, top - 9
        else:
            # With no room beside or above the game, it goes just under the game's scoreboard.
            x, y = (left + right) // 2, top + (bottom - top) // 12 + 8
        canvas.box(x - width // 2, y - 6, width, 13, canvas.colors.shade, 0.6)
        with canvas.outlined():
            canvas.text(text, x, y, ghost.color)

    def interrupt(self) -> None:
        challenge = self.challenge
        self.cabinet.speaker.play("pause")
        self.cabinet.screens.push(
            Pause(self.cabinet, self, challenge.setup, challenge.play, is_kept=False)
        )


class Outcome(Menu):
    """Who won a contest."""

    width = 200
    freezes = False
    breaks_in = True

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest.cabinet)
        self._contest, self._challenge = contest, contest.challenge
        self._own = contest.session.sealed()
        self._own_result = self._own.claimed_result(self._challenge.entry.game)
        own, rival = self._own_result.merit, self._challenge.result.merit
        if own > rival:
            self.heading = Text("You win!")
            self.cabinet.speaker.play("record")
        elif own < rival:
            self.heading = Text("{name} wins", name=self._challenge.rival)
        else:
            self.heading = Text("A tie")

    def items(self) -> list[Item]:
        cabinet, entry = self.cabinet, self._challenge.entry
        send = partial(share, cabinet, entry, self._own, cabinet.settings.initials)
        return [
            Item(Text("Try again"), self._challenge.play),
            *([Item(Text("Share"), send)] if can_share(cabinet) else []),
            Item(
                Text("Watch replay"),
                lambda: cabinet.screens.push(Viewer(cabinet, entry, self._own)),
            ),
            Item(Text("Done"), self.back),
        ]

    def summary(self) -> str:
        challenge = self._challenge
        own = Text("You: {result}.", result=self._own_result.text)
        if self._own_result.amount is None:
            own = Text("You did not finish.")
        return joined(" ", (own, _spoken_result(challenge.rival, challenge.result)))

    def body_height(self, width: int) -> int:
        return 44

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        challenge = self._challenge
        own, rival = self._own_result, challenge.result
        for name, result, x, color in (
            (Text("You"), own, left + width // 4, _result_color(canvas, own, rival)),
            (challenge.rival, rival, left + width * 3 // 4, _result_color(canvas, rival, own)),
        ):
            canvas.text(name, x, top + 5, canvas.colors.hint)
            draw_result(canvas, result_text(result), x, top + 24, width // 2 - 8, color)

    def back(self) -> None:
        self.cabinet.speaker.play("back")
        self.cabinet.screens.leave(self._contest)


def _claim(name: str, result: Result) -> str:
    """The words above a rival's result."""
    if result.ranking.kind == "count":
        return Text("{name} did it in", name=name)
    return (
        Text("{name}'s time", name=name)
        if result.ranking.kind == "time"
        else Text("{name}'s score", name=name)
    )


def _spoken_result(name: str, result: Result) -> str:
    return (
        Text("{name} did not finish.", name=name)
        if result.amount is None
        else Text("{name}: {result}.", name=name, result=result.text)
    )


def _result_color(canvas: Canvas, result: Result, other: Result) -> Color:
    if result.merit == other.merit:
        return canvas.colors.text
    return canvas.colors.heading if result.merit > other.merit else canvas.colors.faint
