"""The lobby. It lies under every other screen of a room, and keeps that room going."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.screens.initials import Initials
from arcadekit.cabinet.screens.menu import Item, Menu, Message, confirm, crash_message
from arcadekit.cabinet.screens.online.host_choices import HostChoices, describe, proposed_setup
from arcadekit.cabinet.screens.online.host_menu import HostMenu
from arcadekit.cabinet.screens.online.invite import Invite, link_ending_of, link_to
from arcadekit.cabinet.screens.online.online_run import OnlineRun, Orders
from arcadekit.cabinet.screens.online.players import color_of, members_of, own_cosmetics, own_name
from arcadekit.cabinet.screens.online.qr_code import draw_qr_code
from arcadekit.cabinet.screens.online.race_run import RaceRun
from arcadekit.cabinet.screens.online.shared_run import SharedRun
from arcadekit.cabinet.screens.online.tokens import keep_token
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.cabinet.ui.look import look_of
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.text import Text, joined
from arcadekit.match.crash import Crash
from arcadekit.match.setup import Setup
from arcadekit.online.codes import spaced
from arcadekit.online.endings import explain
from arcadekit.online.match_log import MatchLog
from arcadekit.online.messages import Ending, Member, Outcome, Refused, RoomState
from arcadekit.online.plan import Plan
from arcadekit.online.room import Room
from arcadekit.render import font
from arcadekit.replay.physics_origin import uses_physics

QR_SIDE = 70
LINE = font.LINE_HEIGHT
GOOD_PING, FAIR_PING = 120, 250
_PHYSICS_ADVICE = Text(
    "This game's physics also rounds its numbers differently on each system, so everyone must "
    "play in a browser, or everyone on the same kind of desktop."
)


class Lobby(Menu):
    """`setup` is what a host starts on. Leaving the room closes the screen `way_in` too.

    A guest has `join_again`, which tries the same code with the game that it is given.
    """

    width = 228
    hint_lines = 1
    is_live = True
    moving = True
    roomy = False

    def __init__(
        self,
        cabinet: Cabinet,
        room: Room,
        setup: Setup | None,
        way_in: Screen | None,
        join_again: Callable[[Entry], object] | None = None,
    ) -> None:
        super().__init__(cabinet)
        assert cabinet.platform.online is not None
        self.room = room
        self.look = look_of(room.entry.view, room.entry.game, cabinet.platform.media)
        self.heading = Text("Connecting")
        self._online = cabinet.platform.online
        self._first_setup, self._way_in, self._join_again = setup, way_in, join_again
        self._link = link_to(cabinet, room)
        self._choices: HostChoices | None = None
        """Only the host has them."""
        self._state: RoomState | None = None
        """As it was in the last frame."""
        self._opened: MatchLog | None = None
        self._named: object = None

    def update(self, seconds: float) -> None:
        room = self.room
        room.update(seconds)
        if room.ending:
            self._end(room.ending)
        elif room.state:
            self._follow(room.state)
            self._keep_named()
            self._keep_choices()
            self._open_match(room.state)

    def music(self) -> Path | None:
        """That of the title screen or the picker below goes on."""
        screens = self.cabinet.screens
        loops = (screen.music() for screen in reversed(screens[: screens.index(self)]))
        return None if self._match_screen else next(filter(None, loops), None)

    def items(self) -> list[Item]:
        cabinet, room = self.cabinet, self.room
        if not room.state:
            return [
                Item(Text("Cancel"), self.back, hint=Text("Room {code}", code=spaced(room.code)))
            ]
        push = cabinet.screens.push
        invite = Item(Text("Invite friends"), self._invite, hint=Text("By a link or the code"))
        initials = Item(
            Text("Your initials"), self._rename, own_name(cabinet), hint=Text("What the others see")
        )
        leave = Item(
            Text("Leave"), self.back, hint=Text("The room goes on without you"), is_back=True
        )
        if not self._choices:
            initials.hint = invite.hint = Text("The host starts the match")
            return [initials, invite, leave]
        obstacle = self._choices.obstacle
        start = Item(Text("Start"), self.start, hint=obstacle or self._choices.line_up)
        manage = Item(
            Text("Room"), lambda: push(HostMenu(cabinet, room)), hint=Text("Lock, remove or close")
        )
        return [invite, start, *self._choices.rows(), initials, manage, leave]

    def start(self) -> None:
        if not self._choices:
            return
        try:
            if obstacle := self._choices.obstacle:
                raise UserError(obstacle)
            self.room.start(Plan.of(self._choices.setup))
        except UserError as error:
            self.cabinet.toasts.show(str(error))

    def back(self) -> None:
        if len(self.room.present) > 1:
            confirm(
                self.cabinet,
                Text("Leave?"),
                Text("The others go on without you."),
                Text("Leave"),
                self._leave,
            )
        else:
            self._leave()

    def browser_back(self) -> bool:
        """It does not ask. If it did, Back could never leave the page."""
        self._leave()
        return True

    def closed(self) -> None:
        log = self.room.match
        if log and log.outcome is Outcome.PLAYING:
            # The window may have been closed by mistake, so the seat is kept for a while.
            self.room.connection.end(Refused(Ending.LEFT))
        else:
            self.room.leave()
        self._online.show_in_address("")

    def contains(self, crash: Crash) -> bool:
        """The host's choices may be what the game failed on, so a crash ends only this visit."""
        if crash.replay.header.online:
            self.room.leave()
            self._close(crash_message(self.cabinet, crash))
        return crash.replay.header.online

    def summary(self) -> str:
        names = joined(", ", (name for name, _ in members_of(self.room)))
        return (
            joined(" ", (Text("In the room: {names}.", names=names), self._news)) if names else ""
        )

    def body_height(self, width: int) -> int:
        if not self.room.state:
            return 0
        members = len(self.room.state.members) * LINE + 2
        return max(members, QR_SIDE if self._link else 0) + 4 + len(self._news_lines(width)) * LINE

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        if not self.room.state:
            return
        lines = self._news_lines(width)
        y = top + self.body_height(width) - len(lines) * LINE + 4
        canvas.paragraph(lines, left + width // 2, y, canvas.colors.good)
        start, end = left + 8, left + width - 8
        if self._link:
            draw_qr_code(canvas, self._link, start, top, QR_SIDE)
            canvas.spot((start, top, QR_SIDE, QR_SIDE), self._invite, name="QR code")
            start += QR_SIDE + 6
        for place, (name, member) in enumerate(members_of(self.room)):
            y = top + 6 + place * LINE
            canvas.text(name, start, y, canvas.colors.readable(color_of(place)), "left")
            canvas.text(
                self._role_of(member),
                start + 22,
                y,
                canvas.colors.faint,
                "left",
                width=end - start - 56,
            )
            _draw_ping(canvas, member, end, y)

    @property
    def _match_screen(self) -> OnlineRun | None:
        return next((each for each in self.cabinet.screens if isinstance(each, OnlineRun)), None)

    @property
    def _news(self) -> str:
        room = self.room
        if not room.connection.is_connected:
            return Text("Reconnecting...")
        if room.is_host:
            return Text("The room is locked.") if room.state and room.state.is_locked else ""
        setup = proposed_setup(room.entry, room.proposal)
        return describe(setup) if setup else Text("The host is choosing.")

    def _news_lines(self, width: int) -> tuple[str, ...]:
        return self.cabinet.font.wrap(self._news, width - 12)[:3] if self._news else ()

    def _role_of(self, member: Member) -> str:
        state = self.room.state
        assert state is not None
        if member.id == state.you:
            return Text("you")
        return Text("host") if member.id == state.host else ""

    def _invite(self) -> None:
        self.cabinet.screens.push(Invite(self.cabinet, self.room))

    def _rename(self) -> None:
        self.cabinet.screens.push(Initials(self.cabinet, Text("What the others see"), None))

    def _leave(self) -> None:
        self.cabinet.speaker.play("back")
        self.room.leave()
        self._close()

    def _close(self, then: Screen | None = None) -> None:
        """Somebody who never got in goes back one screen only, to mend the code."""
        self.cabinet.screens.leave((self.room.state and self._way_in) or self, then)

    def _end(self, refusal: Refused) -> None:
        room, text = self.room, explain(refusal)
        if refusal.ending is Ending.ROOM_CLOSED and room.is_host:
            self._close()
            return
        if self._join_again and (entry := self._game_named(refusal.game)):
            self._close()
            self._join_again(entry)
            return
        if refusal.ending is Ending.OTHER_VERSION and uses_physics(room.entry.game):
            text = joined(" ", (text, _PHYSICS_ADVICE))
        choices = []
        if refusal.ending is Ending.OTHER_VERSION and self._join_again:
            # It may be the host's page that is out of date, and that is now updating itself.
            again = Item(Text("Try again"), partial(self._join_again, room.entry))
            choices = [again, Item(Text("OK"), self.cabinet.back)]
        self._close(Message(self.cabinet, Text("Play online"), text, *choices))
        if refusal.ending in (Ending.OTHER_VERSION, Ending.OTHER_PROTOCOL):
            self._update_the_page()

    def _game_named(self, game_id: str) -> Entry | None:
        """Another of this cabinet's games, if it has that id and the same relay."""
        own, relay_of = self.room.entry, self.cabinet.platform.relay_of
        others = (entry for entry in self.cabinet.games if entry.game.id != own.game.id)
        entry = next((entry for entry in others if entry.game.id == game_id), None)
        return entry if entry and relay_of(entry) == relay_of(own) else None

    def _update_the_page(self) -> None:
        if self._online.update:
            self._online.update(link_ending_of(self.room))

    def _follow(self, state: RoomState) -> None:
        cabinet, room, before = self.cabinet, self.room, self._state
        self._state = state
        if before is None:
            self.heading = spaced(room.code)
            keep_token(cabinet.platform.storage, room.code, room.token)
            self._online.show_in_address(link_ending_of(room))
            return
        if len(state.members) > len(before.members) and not self._match_screen:
            cabinet.speaker.play("select")
        if room.is_host and before.host != state.host:
            cabinet.toasts.show(Text("You are the host now"))
        if room.is_host and state.wrong_versions > before.wrong_versions:
            cabinet.toasts.show(Text("Somebody with another version of the game could not join"), 6)
            if not self._match_screen:
                self._update_the_page()

    def _keep_named(self) -> None:
        """A new socket is told again, in case the old one lost the message."""
        cabinet, room = self.cabinet, self.room
        name, saves_version = own_name(cabinet), cabinet.saves(room.entry).version
        named = name, saves_version, room.proposal, room.is_host, room.connection.sockets_opened
        if room.connection.is_connected and named != self._named:
            self._named = named
            room.rename(name, own_cosmetics(cabinet, room))

    def _keep_choices(self) -> None:
        room = self.room
        if not room.is_host:
            self._choices = None
            return
        self._choices = self._choices or HostChoices(self.cabinet, room, self._first_setup)
        try:
            self._choices.keep_proposed()
        except UserError as error:
            self.cabinet.toasts.show(str(error), 6)

    def _open_match(self, state: RoomState) -> None:
        cabinet, log = self.cabinet, self.room.match
        if not log or log is self._opened or not log.seats:
            return
        self._opened = log
        # Somebody who was away at the end of their match still gets its result and its replay.
        has_missed_end = log.outcome is Outcome.FINISHED and log.seat_of(state.you) is not None
        if log.outcome is not Outcome.PLAYING and not has_missed_end:
            return
        orders = Orders(rematch=self.start, leave=self._leave)
        kind = RaceRun if log.started.is_race else SharedRun
        try:
            screen: Screen = kind(cabinet, self.room, log, orders)
        except UserError as error:
            screen = Message(cabinet, Text("No match"), str(error))
        cabinet.screens.leave(cabinet.screens.above(self), screen)


def _draw_ping(canvas: Canvas, member: Member, right: int, y: int) -> None:
    if not member.is_connected:
        canvas.text(Text("away"), right, y, canvas.colors.warning, "right")
    elif ping := member.ping:
        color = (
            canvas.colors.good
            if ping <= GOOD_PING
            else canvas.colors.accent
            if ping <= FAIR_PING
            else canvas.colors.warning
        )
        canvas.text(Text("{n}ms", n=ping), right, y, color, "right")
