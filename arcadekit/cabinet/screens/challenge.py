"""Somebody else's run: watch it, or play the same game against it. Nothing here is stored."""

from functools import partial
from typing import Any

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.ghost import COLOR, Ghost, is_waiting
from arcadekit.cabinet.screens.live_run import LiveRun
from arcadekit.cabinet.screens.menu import Item, Menu, Message
from arcadekit.cabinet.screens.pause import Pause
from arcadekit.cabinet.screens.viewer import Viewer, clock_time
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.sharing import can_share, is_timed, result_text, share
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.catalog import Entry
from arcadekit.core.results import points, time_text
from arcadekit.match.crash import Crash, crashes
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.render import font
from arcadekit.render.custom_fonts import face_of
from arcadekit.render.drawing import Rect
from arcadekit.replay.progress import decode_progress
from arcadekit.replay.replay import Replay


class Challenge(Menu):
    """Offers a replay that has been verified."""

    heading = "Challenge"
    width = 200
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, entry: Entry, replay: Replay, initials: str) -> None:
        super().__init__(cabinet)
        self.face = face_of(entry.view, entry.game)
        self.entry, self.replay, self.rival = entry, replay, initials.strip() or "Rival"
        header, game = replay.header, entry.game
        people = 1 if entry.bot else max(1, header.people)
        progress = decode_progress(game, header.progress)
        self.setup = Setup(
            entry, header.mode, replay.tuning(game), people, header.seed, header.level, progress
        )

    def items(self) -> list[Item]:
        cabinet = self.cabinet
        return [
            Item("Play against it", self.play, hint="The same game, with its ghost"),
            Item(
                "Watch it",
                lambda: cabinet.screens.push(Viewer(cabinet, self.entry, self.replay)),
                hint=f"It lasts {clock_time(self.replay.header.ticks)}",
            ),
            self.back_item("Your own scores are not touched"),
        ]

    def body_height(self, width: int) -> int:
        return 100

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        x, room = left + width // 2, width - 16
        canvas.logo(self.entry, x, top + 18, room, 40)
        verb = "took" if is_timed(self.entry, self.replay) else "scored"
        canvas.text(f"{self.rival} {verb}", x, top + 48, "sky")
        _draw_result(canvas, result_text(self.entry, self.replay), x, top + 66, room, "white")
        slowed = ", slowed" * self.replay.header.aided
        canvas.text(f"Mode: {self.setup.table}{slowed}", x, top + 87, "gray", width=room)

    def play(self) -> None:
        screens, contest = self.cabinet.screens, Contest(self)
        screens.leave(next(iter(screens[screens.index(self) + 1 :]), None), contest)

    def contains(self, crash: Crash) -> bool:
        """A stranger's progress may be what the game tripped over, so it never ends the visit."""
        screens = self.cabinet.screens
        screens.leave(self, Message(self.cabinet, f"{crash.entry.game.title} stopped", str(crash)))
        return True


class Contest(LiveRun):
    def __init__(self, challenge: Challenge) -> None:
        self.challenge, entry, theirs = challenge, challenge.entry, challenge.replay
        self._is_timed = is_timed(entry, theirs)
        with crashes(entry, replay := challenge.setup.begin()):
            match, self._ghost = Match(entry, replay), Ghost(Match(entry, theirs))
        best: Any = (theirs.header.time or 0) if self._is_timed else theirs.header.score
        challenge.cabinet.input.devices.seating.forget()
        super().__init__(challenge.cabinet, Session(match, best, rival=self._ghost.run))
        self.session.presenter.announces_end = False
        self._ghost.appear_in(self.session.view)

    def tick(self) -> None:
        run = self.session.run
        was_over, was_waiting = run.over, is_waiting(run)
        super().tick()
        if not was_waiting and not was_over:
            with self.session.guard():
                self._ghost.step()
        if run.over and not was_over:
            self.cabinet.screens.push(Outcome(self))

    def draw_run(self, canvas: Canvas, place: Rect, between: float) -> None:
        canvas.show(shot := self.session.shot(place, between))
        if self.session.run.over:
            return
        self._ghost.join(shot, self.session)
        theirs, challenge = self._ghost.run, self.challenge
        so_far = time_text(theirs.time) if self._is_timed else points(theirs.game.score)
        text = f"{challenge.rival} {so_far} / {result_text(challenge.entry, challenge.replay)}"
        (left, top, right, bottom), width = canvas.from_window(place), font.text_width(text) + 10
        # Over the game if there is room, and else under its scoreboard.
        x, y = (left + right) // 2, top - 9 if top >= 16 else top + (bottom - top) // 12 + 8
        if left > width + 30:
            x, y = left - width // 2 - 4, top + 12
        canvas.box(x - width // 2, y - 6, width, 13, "ink", 0.6)
        canvas.text(text, x, y, COLOR)

    def interrupt(self) -> None:
        challenge = self.challenge
        self.cabinet.speaker.play("pause")
        self.cabinet.screens.push(
            Pause(self.cabinet, self, challenge.setup, challenge.play, is_kept=False)
        )


class Outcome(Menu):
    width = 200
    freezes = False
    breaks_in = True

    def __init__(self, contest: Contest) -> None:
        super().__init__(contest.cabinet)
        self._contest, self._challenge = contest, contest.challenge
        self._own = contest.session.sealed()
        mine, theirs = (self._merit(each) for each in (self._own, self._challenge.replay))
        self._lead = (mine > theirs) - (mine < theirs)
        self.heading = ("A tie", "You win!", f"{self._challenge.rival} wins")[self._lead]
        if self._lead > 0:
            self.cabinet.speaker.play("record")

    def items(self) -> list[Item]:
        cabinet, entry = self.cabinet, self._challenge.entry
        send = partial(share, cabinet, entry, self._own, cabinet.settings.initials)
        return [
            Item("Try again", self._challenge.play),
            *[Item("Share", send)] * can_share(cabinet),
            Item("Watch replay", lambda: cabinet.screens.push(Viewer(cabinet, entry, self._own))),
            Item("Done", self.back),
        ]

    def body_height(self, width: int) -> int:
        return 44

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        challenge = self._challenge
        sides = (("You", self._own, 1), (challenge.rival, challenge.replay, -1))
        for name, replay, side in sides:
            x, color = left + width // 2 - side * width // 4, "white"
            if self._lead:
                color = "gold" if side == self._lead else "gray"
            canvas.text(name, x, top + 5, "sky")
            text = result_text(challenge.entry, replay)
            _draw_result(canvas, text, x, top + 24, width // 2 - 8, color)

    def back(self) -> None:
        self.cabinet.speaker.play("menu_back")
        self.cabinet.screens.leave(self._contest)

    def _merit(self, replay: Replay) -> float:
        header = replay.header
        if not is_timed(self._challenge.entry, replay):
            return header.score
        return -float("inf") if header.time is None else -header.time


def _draw_result(canvas: Canvas, text: str, x: int, y: int, room: int, color: str) -> None:
    scale = max(1, min(3, room // (font.text_width(text) + 1)))
    canvas.text(text, x, y, color, scale=scale, width=room)
