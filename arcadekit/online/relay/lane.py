"""One run's pads, as the relay gathers them into complete ticks."""

from collections.abc import Iterator

from arcadekit.online.messages import MOST_TICKS_AHEAD, PAD_BYTES, Seat, SeatPads

HANDOVER_TICKS = 50
"""More than a player ever guesses ahead, so a seat's new driver hears of it in time."""
_IDLE = bytes(PAD_BYTES)
_MOST_DIGESTS = 60


class Lane:
    def __init__(self, drivers: list[int | None]) -> None:
        self.seats = [Seat(driver) for driver in drivers]
        self.frame_bytes = PAD_BYTES * len(drivers)
        self.log = bytearray()
        self.ticks = 0
        """How many ticks are complete."""
        self._pending: list[dict[int, bytes]] = [{} for _ in drivers]
        self._digests: dict[int, dict[int, bytes]] = {}
        """By tick and member, what the players have reported."""

    def take(self, member: int, index: int, given: SeatPads) -> None:
        """Keep those of the pads that are this member's to send, and ignore the rest."""
        seat, pending, data = self.seats[index], self._pending[index], given.pads
        for tick, start in enumerate(
            range(0, len(data) - PAD_BYTES + 1, PAD_BYTES), given.first_tick
        ):
            sender = seat.driver if tick >= seat.since else seat.previous
            if sender == member and self.ticks <= tick < self.ticks + MOST_TICKS_AHEAD:
                pending.setdefault(tick, data[start : start + PAD_BYTES])

    def hand_over(self, drivers: list[int | None]) -> None:
        """Until a new driver takes over, the seat is idle wherever its old one sent nothing."""
        pairs = list(zip(self.seats, drivers, strict=True))
        goes_on = any(driver is not None and seat.driver == driver for seat, driver in pairs)
        since = self.ticks + (HANDOVER_TICKS if goes_on else 0)
        for index, (seat, driver) in enumerate(pairs):
            if seat.driver != driver:
                self.seats[index] = Seat(driver, since, seat.driver)
                pending = self._pending[index]
                self._pending[index] = {tick: pad for tick, pad in pending.items() if tick < since}

    def complete(self) -> bool:
        """Move every tick that needs no more pads to the log. True if there was any."""
        before = self.ticks
        # With no driver at all the run waits, however long, for someone to come back.
        if any(seat.driver is not None for seat in self.seats):
            while next(self.awaited(), None) is None:
                for pending in self._pending:
                    self.log += pending.pop(self.ticks, _IDLE)
                self.ticks += 1
        return self.ticks > before

    def awaited(self) -> Iterator[int]:
        """The members whose pads the next tick lacks."""
        tick = self.ticks
        for seat, pending in zip(self.seats, self._pending, strict=True):
            if seat.driver is not None and tick >= seat.since and tick not in pending:
                yield seat.driver

    def holding_up(self) -> set[int]:
        """The members that somebody else is waiting for."""
        awaited = set(self.awaited())
        others = {seat.driver for seat in self.seats} - awaited - {None}
        return awaited if others else set()

    def lead_of(self, member: int) -> int:
        for seat, pending in zip(self.seats, self._pending, strict=True):
            if seat.driver == member and seat.since <= self.ticks:
                return len(pending)
        return 0

    def note_digest(self, member: int, tick: int, digest: bytes) -> None:
        if tick <= self.ticks:
            self._digests.setdefault(tick, {}).setdefault(member, digest)
        if len(self._digests) > _MOST_DIGESTS:
            del self._digests[min(self._digests)]

    def digests_at(self, tick: int) -> dict[int, bytes]:
        return self._digests.get(tick, {})
