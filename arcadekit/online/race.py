"""A game for one, played by several people at once on the same seed."""

from functools import partial
from typing import NamedTuple

from arcadekit.core.pad import TICKS_PER_SECOND, Pad
from arcadekit.match.match import Match, Source
from arcadekit.online import messages as m
from arcadekit.online.beginning import begun
from arcadekit.online.cosmetics import with_cosmetics
from arcadekit.online.digests import DigestReporter
from arcadekit.online.match_log import LaneLog, MatchLog
from arcadekit.online.plan import Plan
from arcadekit.online.room import Room
from arcadekit.replay.tape import pack_pad

TICKS_A_MESSAGE = 2


class Racer(NamedTuple):
    member: int
    name: str
    match: Match
    """Its `step` returns None while the racer's next pad has not come."""
    lane: LaneLog

    @property
    def ticks_behind(self) -> int:
        """How many of their ticks have arrived and are not played yet."""
        return 0 if self.match.run.over else max(self.lane.ticks - self.match.run.tick, 0)


class _LanePads:
    """The pads that the relay has, and after those the person's, in this device's own lane."""

    def __init__(self, lane: LaneLog) -> None:
        self.person: Source | None = None
        self.given: list[Pad] = []
        self._lane = lane

    def pad(self) -> Pad | None:
        tick = len(self.given)
        if tick < self._lane.ticks:
            pad: Pad | None = self._lane.pads(tick)[0]
        else:
            pad = self.person.pad() if self.person else None
        if pad is not None:
            self.given.append(pad)
        return pad


class Race:
    """Nobody waits for anybody. Step each racer's match as you like, and call `send` each frame.

    Somebody who comes back after a reload finds their own run in the log, and goes on from its
    end. Raises UserError for a plan that it cannot play.
    """

    def __init__(self, room: Room, log: MatchLog) -> None:
        assert room.state is not None
        started, entry = log.started, room.entry
        self.room, self.log, self.entry = room, log, entry
        self.seat = log.seat_of(room.state.you)
        """None for somebody who watches."""
        self.racers: list[Racer] = []
        self._sources = [_LanePads(lane) for lane in log.lanes]
        plan, seats = Plan.decode(started.plan), range(len(log.lanes))
        cosmetics = dict(enumerate(started.cosmetics))
        for seat, member, name in zip(seats, started.people, started.names, strict=False):
            own_plan = with_cosmetics(plan, entry, cosmetics.get(seat, b""))
            match = begun(own_plan.begin(entry, 1, 1), partial(Match, entry))
            match.seat(self._sources[seat])
            self.racers.append(Racer(member, name, match, log.lanes[seat]))
        self._digests = [DigestReporter(room, started.match, seat) for seat in seats]
        self._sent = self._calls = 0
        self._socket = room.connection.sockets_opened

    def seat_person(self, person: Source) -> None:
        if self.seat is not None:
            self._sources[self.seat].person = person

    def send(self, at_once: bool = False) -> None:
        """Unless `at_once`, a single pad waits for the next, to halve the messages."""
        if self.log.outcome is m.Outcome.PLAYING and self.seat is not None:
            self._send_own(self.seat, at_once)
        for racer, digests in zip(self.racers, self._digests, strict=False):
            run = racer.match.run
            is_current = racer.ticks_behind < TICKS_PER_SECOND
            if is_current and (racer.lane.ticks >= run.tick or not run.over):
                digests.report(run, racer.match.replay)

    def _send_own(self, seat: int, at_once: bool) -> None:
        racer, pads, number = self.racers[seat], self._sources[seat].given, self.log.started.match
        connection, final, is_over = self.room.connection, racer.lane.ticks, racer.match.run.over
        if not connection.is_connected:
            return
        if self._socket != connection.sockets_opened:
            # What went into the old socket may never have arrived.
            self._socket, self._sent = connection.sockets_opened, final
        first, end = max(self._sent, final), min(len(pads), final + m.MOST_TICKS_AHEAD)
        if end - first >= (1 if is_over or at_once else TICKS_A_MESSAGE):
            data = b"".join(map(pack_pad, pads[first:end]))
            self.room.send(m.Pads(number, [m.SeatPads(seat, first, data)]))
            self._sent = end
        if is_over and final >= len(pads):
            if self._calls % TICKS_PER_SECOND == 0:
                self.room.send(m.Done(number))
            self._calls += 1
