"""A match as the relay sees it: its lanes, and who sends the pads of each seat."""

from arcadekit.online.messages import Desync, Digest, Outcome, Pads, Seat, Started
from arcadekit.online.relay import limits
from arcadekit.online.relay.lane import Lane


class RelayMatch:
    """A person's seat is theirs while they attend. Otherwise another member sends a bot's pads."""

    def __init__(self, started: Started) -> None:
        self.started, self.people = started, started.people
        self.outcome = Outcome.PLAYING
        self.desync: Desync | None = None
        self.attending = set(started.people)
        self._finished: set[int] = set()
        self._waiting_since: float | None = None
        if started.is_race:
            self.lanes = [Lane([person]) for person in self.people]
        else:
            self.lanes = [Lane(self._drivers())]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(seat for lane in self.lanes for seat in lane.seats)

    @property
    def log_bytes(self) -> int:
        return sum(len(lane.log) for lane in self.lanes)

    def take(self, member: int, message: Pads) -> bool:
        """True if that completed any ticks."""
        if self.outcome is not Outcome.PLAYING:
            return False
        for given in message.seats:
            if given.seat >= self.started.seats:
                continue
            if self.started.is_race:
                self.lanes[given.seat].take(member, 0, given)
            else:
                self.lanes[0].take(member, given.seat, given)
        return self._complete()

    def attend(self, member: int, is_attending: bool) -> None:
        if member not in self.people or member in self._finished:
            return
        if is_attending:
            self.attending.add(member)
        else:
            self.attending.discard(member)
        if self.outcome is Outcome.PLAYING and not self.started.is_race:
            self.lanes[0].hand_over(self._drivers())
            self._waiting_since = None
            self._complete()

    def finish(self, member: int) -> None:
        """The member's run has ended, or they have left the room for good."""
        self.attend(member, False)
        self._finished.add(member)
        if self._finished.issuperset(self.people):
            self.end(Outcome.FINISHED)

    def end(self, outcome: Outcome) -> None:
        if self.outcome is Outcome.PLAYING:
            self.outcome = outcome

    def compare(self, member: int, report: Digest) -> Desync | None:
        """Two players who differ end the match. A watcher who differs is only told so."""
        if report.lane >= len(self.lanes) or self.desync:
            return None
        is_player = member in self.people
        other = self.lanes[report.lane].other_digest(report.tick, report.digest, is_player)
        if other is None:
            return None
        desync = Desync(report.match, report.lane, report.tick, (other, report.digest))
        if is_player:
            self.desync, self.outcome = desync, Outcome.DESYNC
        return desync

    def drop_the_stalled(self, now: float) -> bool:
        """Hand on the seats of those who have kept the others waiting. True if there were any."""
        lane = self.lanes[0]
        stalled = lane.holding_up() if self.outcome is Outcome.PLAYING else set()
        if not stalled:
            self._waiting_since = None
            return False
        if self._waiting_since is None:
            self._waiting_since = now
        patience = limits.STALL_SECONDS if lane.ticks else limits.FIRST_STALL_SECONDS
        if now - self._waiting_since < patience:
            return False
        for member in sorted(stalled):
            self.attend(member, False)
        return True

    def _drivers(self) -> list[int | None]:
        stand_in = next((person for person in self.people if person in self.attending), None)
        people = [person if person in self.attending else stand_in for person in self.people]
        return people + [stand_in] * (self.started.seats - len(people))

    def _complete(self) -> bool:
        if not sum(lane.complete() for lane in self.lanes):
            return False
        self._waiting_since = None
        if self.log_bytes > limits.MOST_LOG_BYTES:
            self.end(Outcome.TOO_LONG)
        return True
