"""The pads that this player has made for a shared match, and the sending of them."""

from arcadekit.core.pad import IDLE, Pad
from arcadekit.online.messages import Seat, SeatPads
from arcadekit.replay.tape import pack_pad


class Outbox:
    """One seat's. They are only guesses until the relay sends them back, as it may drop them."""

    def __init__(self, index: int, member: int) -> None:
        self._index, self._member = index, member
        self._seat = Seat(None)
        self._sent = 0
        self.pads: dict[int, Pad] = {}

    def follow(self, seat: Seat) -> None:
        """Note who drives the seat now."""
        if seat != self._seat and seat.driver == self._member:
            self._sent = seat.since
        self._seat = seat

    def is_ours(self, tick: int) -> bool:
        seat = self._seat
        return (seat.driver if tick >= seat.since else seat.previous) == self._member

    def unsent(self, final: int, end: int) -> SeatPads | None:
        """Those from the first tick that is not `final` to the `end`. Any never made is idle."""
        if not self.pads and self._member not in (self._seat.driver, self._seat.previous):
            return None
        for tick in [tick for tick in self.pads if tick < final]:
            del self.pads[tick]
        ticks = [tick for tick in range(max(self._sent, final), end) if self.is_ours(tick)]
        if not ticks:
            return None
        self._sent = ticks[-1] + 1
        pads = (self.pads.setdefault(tick, IDLE) for tick in ticks)
        return SeatPads(self._index, ticks[0], b"".join(map(pack_pad, pads)))
