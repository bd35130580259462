"""One run that several devices play together."""

from functools import partial

from arcadekit.core.flow import Phase
from arcadekit.core.pad import IDLE, TICKS_PER_SECOND, Button, Pad
from arcadekit.match.match import Match, Source
from arcadekit.online import messages as m
from arcadekit.online.beginning import begun
from arcadekit.online.digests import DigestReporter
from arcadekit.online.match_log import MatchLog
from arcadekit.online.outbox import Outbox
from arcadekit.online.plan import Plan
from arcadekit.online.rollback import Pads, Rollback, without_presses
from arcadekit.online.room import Room
from arcadekit.online.stand_in import StandIn
from arcadekit.replay.replay import MAX_TICKS

MOST_UNCONFIRMED = 48
"""With this many ticks unconfirmed, the game stands still until more are confirmed.

It covers a packet that is lost twice on a 160 ms round trip, and is below the relay's
HANDOVER_TICKS.
"""
TICKS_A_MESSAGE = 2
CATCH_UP_FROM_TICKS, CATCH_UP_TICKS_AT_ONCE = 90, 120
SPARE_TICKS = 4
"""A run that plays only confirmed ticks keeps a few in hand, so that uneven arrival is smoothed."""
_SLOWING_PER_TICK_OF_LEAD, _MOST_SLOWING = 0.015, 0.15


class SharedMatch:
    """Call `tick` 60 times a second, times `speed`. Raises UserError for a plan it cannot play.

    A press is played in the tick that it is made. The others are guessed to keep doing what they
    last did.
    """

    def __init__(self, room: Room, log: MatchLog, last_tick: int = MAX_TICKS) -> None:
        assert room.state is not None
        started, entry, member = log.started, room.entry, room.state.you
        self.room, self.log, self.entry = room, log, entry
        self.replay = Plan.decode(started.plan).begin(entry, len(started.people), started.seats)
        self.match = begun(self.replay, partial(Match, entry))
        """For a view to be attached to. Only `tick` may play it."""
        self.run = self.match.run
        self.rollback = Rollback(self.run, self.replay)
        self.seat = log.seat_of(member)
        """None for somebody who watches."""
        self.person: Source | None = None
        """Gives the pads of that seat."""
        self.is_catching_up = False
        """While it is, ticks are played fast and their events are dropped."""
        self._lane, self._last_tick = log.lanes[0], last_tick
        self._next = 0
        """The next tick that this device makes pads for."""
        self._outboxes = [Outbox(seat, member) for seat in range(started.seats)]
        self._stand_ins = [StandIn(entry.bot, self.run, seat) for seat in range(started.seats)]
        self._digests = DigestReporter(room, started.match, 0)
        self._was_attending = False
        self._ticks_to_next_notice = 0

    @property
    def is_over(self) -> bool:
        """Whether the run has reached its end or `last_tick`, on confirmed pads."""
        return self.run.over or self.rollback.confirmed >= self._last_tick

    @property
    def speed(self) -> float:
        """Whoever is ahead of the slowest player eases off, or they would get every rollback."""
        lead = min(self.log.leads, default=0) if self._is_playing else 0
        return 1 - min(max(lead - 1, 0) * _SLOWING_PER_TICK_OF_LEAD, _MOST_SLOWING)

    @property
    def is_waiting(self) -> bool:
        """Whether the game stands still for want of somebody's pads."""
        return self._is_playing and self._next - self._lane.ticks >= MOST_UNCONFIRMED

    @property
    def absent_seats(self) -> list[int]:
        """The people whose seats a stand-in has just now."""
        seats = zip(self.log.started.people, self.log.seats, strict=False)
        return [index for index, (person, seat) in enumerate(seats) if seat.driver != person]

    def unplayed_presses(self) -> list[Button]:
        """What this player has pressed that the run has not reached yet."""
        if self.seat is None:
            return []
        own, lane = self._outboxes[self.seat].pads, self._lane
        final = [lane.pads(tick)[self.seat] for tick in range(self.run.tick, lane.ticks)]
        sent = [own.get(tick, IDLE) for tick in range(max(self.run.tick, lane.ticks), self._next)]
        return [button for pad in (*final, *sent) for button in pad.pressed]

    def tick(self) -> list[object]:
        """Returns the events to show. It raises whatever the rules raise on confirmed pads."""
        shown_tick = self.run.tick
        self._follow_seats()
        self._confirm()
        self._guess(shown_tick)
        if self._is_playing and not self.is_waiting:
            self._make_pads()
            self._guess(shown_tick)
        if self._is_playing and (self._next % TICKS_A_MESSAGE == 0 or self.is_waiting):
            self._send_pads()
        events = self.rollback.take_events()
        if self.is_catching_up:
            return []
        self._digests.report(self.run, self.replay)
        self._send_notices()
        return events

    @property
    def _is_playing(self) -> bool:
        log = self.log
        return log.is_attending and log.outcome is m.Outcome.PLAYING and not self.is_over

    def _follow_seats(self) -> None:
        log, final = self.log, self._lane.ticks
        for outbox, seat in zip(self._outboxes, log.seats, strict=False):
            outbox.follow(seat if log.is_attending else m.Seat(None))
        if log.is_attending and not self._was_attending and final:
            # Pads must leave a round trip ahead of the frames that come back, to be in time.
            ahead = round(self.room.connection.round_trip * TICKS_PER_SECOND)
            self._next = final + min(ahead, MOST_UNCONFIRMED - 1)
            log.leads.clear()
        self._was_attending = log.is_attending
        self._next = max(self._next, final)

    def _confirm(self) -> None:
        rollback, lane, run = self.rollback, self._lane, self.run
        behind = lane.ticks + lane.remaining - rollback.confirmed
        limit = SPARE_TICKS if self.is_catching_up else CATCH_UP_FROM_TICKS
        self.is_catching_up = behind > limit and not run.over
        at_its_own_pace = 2 if behind > SPARE_TICKS else 1
        for _ in range(min(lane.ticks - rollback.confirmed, CATCH_UP_TICKS_AT_ONCE)):
            is_guessing = run.tick > rollback.confirmed or (self._is_playing and rollback.may_guess)
            if not (is_guessing or self.is_catching_up):
                at_its_own_pace -= 1
            if self.is_over or at_its_own_pace < 0:
                return
            rollback.confirm(lane.pads(rollback.confirmed))

    def _guess(self, shown_tick: int) -> None:
        rollback, run = self.rollback, self.run
        if not self._is_playing or rollback.confirmed != self._lane.ticks:
            return
        while run.tick < min(self._next, self._last_tick):
            # A death or a banner makes up for the wait before it at double speed, with no jump.
            has_hurried_enough = run.phase is not Phase.PLAY and run.tick >= shown_tick + 2
            if has_hurried_enough or not rollback.guess(self._likely_pads(), self._dodging_pads):
                return

    def _likely_pads(self) -> Pads:
        lane, tick = self._lane, self.run.tick
        latest = lane.pads(lane.ticks - 1) if lane.ticks else (IDLE,) * len(self._outboxes)
        pairs = zip(self._outboxes, latest, strict=True)
        return tuple(outbox.pads.get(tick) or without_presses(last) for outbox, last in pairs)

    def _dodging_pads(self) -> Pads:
        """What the game's bot would press for the others.

        Somebody who seems about to crash has usually turned at the last moment. Waiting to hear
        would stop the game for everyone at each such turn.
        """
        run, bot = self.run, self.entry.bot
        if bot is None or run.phase is not Phase.PLAY:
            return self._likely_pads()
        return tuple(
            outbox.pads.get(run.tick) or StandIn(bot, run, seat).pad()
            for seat, outbox in enumerate(self._outboxes)
        )

    def _make_pads(self) -> None:
        # The person is asked even while a stand-in has the seat, or their presses would pile up.
        own: Pad = (self.person and self.person.pad()) or IDLE
        for seat, outbox in enumerate(self._outboxes):
            if outbox.is_ours(self._next):
                outbox.pads[self._next] = own if seat == self.seat else self._stand_ins[seat].pad()
        self._next += 1

    def _send_pads(self) -> None:
        unsent = [outbox.unsent(self._lane.ticks, self._next) for outbox in self._outboxes]
        if seats := [each for each in unsent if each]:
            self.room.send(m.Pads(self.log.started.match, seats))

    def _send_notices(self) -> None:
        """They are repeated until the relay's answer shows, since a socket may die at any time."""
        log, number = self.log, self.log.started.match
        if self.seat is None or log.outcome is not m.Outcome.PLAYING:
            return
        self._ticks_to_next_notice -= 1
        if (self.run.over or not log.is_attending) and self._ticks_to_next_notice <= 0:
            self._ticks_to_next_notice = TICKS_PER_SECOND
            self.room.send(m.Done(number) if self.run.over else m.Attend(number))
