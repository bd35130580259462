"""A match as the relay sees it: its lanes, and who sends the pads of each seat."""

from collections import Counter

from arcadekit.online.messages import Desync, Digest, Outcome, Pads, Seat, Started
from arcadekit.online.relay import limits
from arcadekit.online.relay.allowance import Allowance
from arcadekit.online.relay.lane import Lane


class RelayMatch:
    """A person's seat is theirs while they attend. Otherwise another member sends a bot's pads."""

    def __init__(self, started: Started, now: float) -> None:
        self.started, self.people = started, started.people
        self.outcome = Outcome.PLAYING
        self.desync: Desync | None = None
        self.attending = set(started.people)
        self._began_at = now
        self._finished: set[int] = set()
        self._waiting_since: float | None = None
        self._waiting_at_tick = 0
        self._stalls = {
            person: Allowance(limits.STALLS_AT_ONCE, limits.STALLS_A_SECOND, now)
            for person in self.people
        }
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

    def take(self, member: int, message: Pads, now: float) -> bool:
        """True if that completed any ticks."""
        if self.outcome is not Outcome.PLAYING:
            return False
        latest_tick = limits.TICKS_AT_ONCE + limits.TICKS_A_SECOND * (now - self._began_at)
        for given in message.seats:
            if given.seat >= self.started.seats or given.first_tick > latest_tick:
                continue
            if self.started.is_race:
                self.lanes[given.seat].take(member, 0, given)
            else:
                self.lanes[0].take(member, given.seat, given)
        return self._complete()

    def is_unfinished(self, member: int) -> bool:
        """Whether the member has a seat in this match, and a run to play on in it."""
        has_run = member in self.people and member not in self._finished
        return has_run and self.outcome is Outcome.PLAYING

    def give_seat_back(self, member: int, now: float) -> None:
        """The member asks again each second, so a refusal is only a delay."""
        if member in self.people and (self._stalls[member].left(now) >= 1 or not self.attending):
            self.attend(member, True)

    def attend(self, member: int, is_attending: bool) -> None:
        is_news = is_attending != (member in self.attending)
        if member not in self.people or member in self._finished or not is_news:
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

    def compare(self, member: int, report: Digest) -> dict[int, Desync]:
        """Take a digest, and return what to tell each member whose run has gone astray.

        Those who differ from most of the players are out, and the rest play on. If no digest can
        have most of them behind it, as when two players differ, the match ends.
        """
        if report.lane >= len(self.lanes) or self.desync:
            return {}
        lane = self.lanes[report.lane]
        if self.is_unfinished(member):
            lane.note_digest(member, report.tick, report.digest)
        reports = lane.digests_at(report.tick)
        everyone = reports | {member: report.digest}
        if len(set(everyone.values())) == 1:
            return {}
        usual, votes = Counter(reports.values()).most_common(1)[0]
        astray = {
            who: Desync(report.match, report.lane, report.tick, (usual, digest))
            for who, digest in everyone.items()
            if digest != usual
        }
        voters = len(self.attending | reports.keys())
        if 2 * votes > voters:
            for who in astray:
                self.finish(who)
            return astray
        votes_to_come = voters - len(reports)
        if 2 * (votes + votes_to_come) <= voters and self.outcome is Outcome.PLAYING:
            self.desync, self.outcome = next(iter(astray.values())), Outcome.DESYNC
        return {}

    def drop_the_stalled(self, now: float) -> bool:
        """Hand on the seats of those who have kept the others waiting. True if there were any."""
        lane = self.lanes[0]
        stalled = lane.holding_up() if self.outcome is Outcome.PLAYING else set()
        if not stalled:
            self._waiting_since = None
            return False
        has_moved_on = lane.ticks >= self._waiting_at_tick + limits.LEAST_TICKS_OF_PROGRESS
        if self._waiting_since is None or has_moved_on:
            self._waiting_since, self._waiting_at_tick = now, lane.ticks
        patience = limits.STALL_SECONDS if self._waiting_at_tick else limits.FIRST_STALL_SECONDS
        if now - self._waiting_since < patience:
            return False
        for member in sorted(stalled):
            self._stalls[member].spend(1, now)
            self.attend(member, False)
        return True

    def _drivers(self) -> list[int | None]:
        stand_in = next((person for person in self.people if person in self.attending), None)
        people = [person if person in self.attending else stand_in for person in self.people]
        return people + [stand_in] * (self.started.seats - len(people))

    def _complete(self) -> bool:
        if not sum(lane.complete() for lane in self.lanes):
            return False
        if self.log_bytes > limits.MOST_LOG_BYTES:
            self.end(Outcome.TOO_LONG)
        return True
