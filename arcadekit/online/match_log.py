"""What a player has heard from the relay about one match."""

from collections import deque

from arcadekit.core.pad import Pad
from arcadekit.online.messages import PAD_BYTES, Desync, Frames, Outcome, Seat, Started
from arcadekit.replay.tape import unpack_pads

_LEADS_KEPT = 20


class LaneLog:
    """The pads of one run, as far as they are final."""

    def __init__(self, seats: int) -> None:
        self.ticks = 0
        self.remaining = 0
        """How many more the relay had when it last sent any."""
        self._size = PAD_BYTES * seats
        self._data = bytearray()

    def pads(self, tick: int) -> tuple[Pad, ...]:
        return unpack_pads(bytes(self._data[tick * self._size : (tick + 1) * self._size]))

    def take(self, frames: Frames) -> None:
        """After a new socket the relay starts again from tick 0, so some may be known already."""
        if frames.first_tick <= self.ticks and len(frames.pads) % self._size == 0:
            self._data += frames.pads[(self.ticks - frames.first_tick) * self._size :]
            self.ticks, self.remaining = len(self._data) // self._size, frames.remaining


class MatchLog:
    def __init__(self, started: Started) -> None:
        self.started = started
        sizes = [1] * started.seats if started.is_race else [started.seats]
        self.lanes = [LaneLog(seats) for seats in sizes]
        self.seats: tuple[Seat, ...] = ()
        self.outcome = Outcome.PLAYING
        self.is_attending = False
        self.desync: Desync | None = None
        self.leads: deque[int] = deque(maxlen=_LEADS_KEPT)
        """How far this player's pads have lately been ahead of the slowest player's."""

    def seat_of(self, member: int) -> int | None:
        people = self.started.people
        return people.index(member) if member in people else None

    def take(self, frames: Frames) -> None:
        if frames.lane < len(self.lanes):
            self.lanes[frames.lane].take(frames)
            self.leads.append(frames.lead)
