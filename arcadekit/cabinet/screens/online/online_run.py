"""What a shared match and a race have in common: they go on under menus and without the focus."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from hashlib import blake2b
from typing import NamedTuple

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.input.hints import ControlNames
from arcadekit.cabinet.saves.records import Unfinished
from arcadekit.cabinet.screens.live_run import COUNT_FROM, PAUSE_KEYS, PAUSE_PAD_BUTTONS, LiveRun
from arcadekit.cabinet.screens.menu import Message
from arcadekit.cabinet.screens.online.match_menu import MatchMenu
from arcadekit.cabinet.screens.online.players import seat_names
from arcadekit.cabinet.screens.run_screen import RunScreen
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.question_panel import QuestionPanel
from arcadekit.core.actors import Frame
from arcadekit.core.errors import UserError
from arcadekit.core.run_result import result_of
from arcadekit.core.text import Text, joined
from arcadekit.files import fresh_name
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match, Source
from arcadekit.match.setup import Table
from arcadekit.online.digests import both_replays
from arcadekit.online.endings import explain_outcome
from arcadekit.online.match_log import MatchLog
from arcadekit.online.messages import Desync, Outcome
from arcadekit.online.plan import Plan
from arcadekit.online.room import Room
from arcadekit.render.drawing import Rect
from arcadekit.replay.replay import SUFFIX, Replay

NOTICE_HEIGHT = 13
MENU_BUTTON_SIDE = 24


class Orders(NamedTuple):
    """What a match's screens can have the lobby do."""

    rematch: Callable[[], object]
    leave: Callable[[], object]


@contextmanager
def starting(room: Room, log: MatchLog) -> Iterator[None]:
    """An error in the game's `setup` is its crash. A plan that cannot be played is a UserError."""
    try:
        yield
    except UserError:
        raise
    except Exception:
        with crashes(room.entry, Plan.decode(log.started.plan).setup(room.entry).begin()):
            raise


def best_in_table(cabinet: Cabinet, match: Match) -> float:
    """This device's best result in the online table that the match belongs to, or 0."""
    header = match.replay.header
    best = cabinet.saves(match.entry).scores.best(Table(header.mode, header.variant))
    return (best and best.result.amount) or 0


class OnlineRun(LiveRun):
    """`seat` is this player's, or None for somebody who watches."""

    is_live = True
    breaks_in = True
    seconds_a_count = 0.8

    def __init__(
        self, cabinet: Cabinet, room: Room, log: MatchLog, orders: Orders, session: Session
    ) -> None:
        assert room.state is not None
        self.room, self.log, self.orders = room, log, orders
        self.seat = log.seat_of(room.state.you)
        self.names = seat_names(log.started)
        self.is_answered_here = self.seat is not None
        self._last_count = 0
        if not cabinet.input.has_buttons:
            # A guest who came by a link may not have touched the screen yet.
            cabinet.input.pointer_in_use = True
        super().__init__(cabinet, session)
        own_lane = log.lanes[self.seat or 0] if log.started.is_race else log.lanes[0]
        if not own_lane.ticks:
            self.count_in()

    # For subclasses

    @property
    def is_watching(self) -> bool:
        return self.seat is None

    def seat_person(self, person: Source) -> None:
        raise NotImplementedError

    def play(self, seconds: float) -> None:
        """Let this much time pass in the match."""
        raise NotImplementedError

    def notices(self) -> list[str]:
        """What the player should know just now. Each is a line of a few words."""
        return [] if self.room.connection.is_connected else [Text("Reconnecting...")]

    def replay_in(self, lane: int) -> Replay:
        raise NotImplementedError

    def end_early(self, text: str) -> None:
        self.cabinet.screens.leave(self, Message(self.cabinet, Text("Match over"), text))

    def store_score(self, match: Match, initials: str) -> None:
        """It goes in an online table. The player's progress and unfinished runs are left alone."""
        saves, started = self.cabinet.saves(match.entry), self.log.started
        # A match has the same name after a reload, so that it is not entered twice.
        facts = f"{self.room.code} {started.match} {self.seat}".encode() + started.plan
        name = blake2b(facts, digest_size=16).hexdigest()
        with crashes(match.entry, match.replay):
            replay, result = match.replay.seal(match.run), result_of(match.run)
        if result.amount is not None and not saves.scores.get(name):
            saves.finish(Unfinished(name, name, replay.header.mode, 0), replay, initials)

    # As a screen

    def seat_people(self, names: ControlNames) -> None:
        session = self.session

        def to_world(x: float, y: float) -> tuple[float, float]:
            return session.presenter.camera.to_world(x, y)

        session.presenter.announces_end = False
        if not self.is_watching:
            local = session.seats.local
            session.presenter.name_control = lambda key, seat: (
                names.name(key, 0) if seat in local else ""
            )
            self.seat_person(self.cabinet.input.devices.seat(session.entry.game, 1, to_world)[0])

    def count_in(self) -> None:
        self._count_in_seconds = COUNT_FROM * self.seconds_a_count

    def update(self, seconds: float) -> None:
        if self.log.desync:
            self._report(self.log.desync)
            return
        if self.count:
            self._count_down(seconds)
        if self.count != self._last_count:
            self._last_count = self.count
            self.cabinet.speaker.play("move" if self.count else "select")
        self.play(seconds)

    def status(self) -> str:
        return joined(". ", [super().status(), *self.notices()])

    def open_menu(self) -> None:
        self.cabinet.speaker.play("pause")
        self.cabinet.screens.push(MatchMenu(self.cabinet, self.room, self.orders.leave))

    def control(self, device: Hashable, control: str) -> bool:
        if not self.is_watching:
            return super().control(device, control)
        if asks_for_menu := control in (PAUSE_KEYS if device == KEYBOARD else PAUSE_PAD_BUTTONS):
            self.open_menu()
        return asks_for_menu

    def point(self, action: str, x: float, y: float, pointer: Hashable) -> bool:
        return not self.is_watching and super().point(action, x, y, pointer)

    def place(self, canvas: Canvas) -> Rect:
        return RunScreen.place(self, canvas) if self.is_watching else super().place(canvas)

    def draw_question(self, canvas: Canvas, panel: QuestionPanel) -> None:
        if self.is_watching:
            panel.draw(canvas)
        else:
            super().draw_question(canvas, panel)

    def draw(self, canvas: Canvas) -> None:
        if self.is_watching:
            RunScreen.draw(self, canvas)
        else:
            super().draw(canvas)
        if self.cabinet.screens.top is not self:
            return
        self._draw_notices(canvas)
        if self.is_watching:
            side = max(canvas.finger, MENU_BUTTON_SIDE)
            canvas.image(Frame("pad_menu", 0, 2), int(canvas.width) - 12, 12, alpha=0.8)
            canvas.spot((int(canvas.width) - side, 0, side, side), self.open_menu, name="pause")

    def draw_count(self, canvas: Canvas) -> None:
        assert self.seat is not None
        left, top, right, bottom = canvas.from_window(self.place(canvas))
        x, y = (left + right) // 2, top + (bottom - top) * 2 // 3
        text = self.introduction(self.seat)
        width = canvas.font.text_width(text) + 20
        canvas.panel(x - width // 2, y - 28, width, 60, 0.9)
        canvas.text(str(self.count), x, y - 6, canvas.colors.accent, scale=4)
        canvas.text(text, x, y + 22, canvas.colors.text)

    def introduction(self, seat: int) -> str:
        return Text("You are player {n}", n=seat + 1)

    def _draw_notices(self, canvas: Canvas) -> None:
        left, top, right, bottom = canvas.from_window(self.place(canvas))
        # They keep clear of the scoreboard that most games have along the top.
        x, y = (left + right) // 2, top + (bottom - top) // 6
        for index, text in enumerate(self.notices()):
            width, line_y = canvas.font.text_width(text) + 10, y + index * NOTICE_HEIGHT
            canvas.box(x - width // 2, line_y - 6, width, NOTICE_HEIGHT, "ink", 0.7)
            with canvas.outlined():
                canvas.text(text, x, line_y, "yellow")

    def _report(self, desync: Desync) -> None:
        text, save_file = explain_outcome(Outcome.DESYNC), self.cabinet.platform.save_file
        if save_file and desync.lane < len(self.log.lanes):
            for side, replay in enumerate(both_replays(self.replay_in(desync.lane), desync), 1):
                name = fresh_name(f"{self.room.entry.game.id}-desync-{side}", SUFFIX)
                save_file(name, replay.to_bytes())
            text = joined(" ", (text, Text("Both replays are saved, for the game's maker.")))
        self.end_early(text)
