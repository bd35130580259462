"""A room as the relay keeps it: its members, its host and its latest match."""

from itertools import count

from arcadekit.online import messages as m
from arcadekit.online.messages import Ending, Outcome
from arcadekit.online.relay import limits
from arcadekit.online.relay.allowance import Allowance
from arcadekit.online.relay.match import RelayMatch
from arcadekit.online.relay.member import Link, RoomMember, refuse

_MOST_REMOVED = 1000


class RelayRoom:
    """It is over once it has no members. The first of them is the host."""

    def __init__(self, game: str, version: str, address: str, now: float) -> None:
        self.game, self._version = game, version
        self.address = address
        """Where it was opened from, which only the limits on rooms look at."""
        self.members: list[RoomMember] = []
        self.match: RelayMatch | None = None
        self._ids = count(1)
        self._proposed = m.Proposed(b"")
        self._is_locked = False
        self._wrong_versions = 0
        self._removed: list[bytes] = []
        self._news = Allowance(limits.NEWS_AT_ONCE, limits.NEWS_A_SECOND, now)

    def member_for(self, hello: m.Hello, now: float) -> RoomMember | None:
        """The member who is back. A second window on one device is somebody new."""
        same = [member for member in self.members if member.token == hello.token]
        earlier = [member for member in self.members if member.token in hello.earlier]
        away = [member for member in earlier if self._is_away(member, now)]
        # Of this device's members, one with a run to go on with comes first.
        away.sort(key=self._is_playing, reverse=True)
        return next(iter(same + away), None)

    def admit(self, hello: m.Hello, link: Link, now: float) -> RoomMember | None:
        """None if they have been refused."""
        member = self.member_for(hello, now)
        if (ending := self._objection(hello, member)) is not None:
            refuse(link, ending, self.game if ending is Ending.OTHER_GAME else "")
            return None
        if hello.version != self._version:
            self._follow_hosts_update(hello.version)
        if member is None:
            if len(self.members) >= m.MOST_MEMBERS:
                self.expel(self._idle_absentees()[0], Ending.LEFT)
            member = RoomMember(next(self._ids), hello.token, hello.name)
            self.members.append(member)
        elif member.link:
            # Their old socket has died without a word.
            member.link.close()
            self._stop_attending(member)
        member.link, member.token, member.sent = link, hello.token, {}
        member.heard_at = now
        self.publish()
        return member

    def disconnect(self, member: RoomMember, now: float) -> None:
        member.link, member.absent_since = None, now
        self._stop_attending(member)
        self.publish()

    def handle(self, member: RoomMember, message: m.ToRelay, now: float) -> None:
        match, member.heard_at = self.match, now
        if type(message) is m.Pads:
            is_current = match and message.match == match.started.match
            if match and is_current and match.take(member.id, message, now):
                for each in self.members:
                    each.send_frames(match)
            return
        if isinstance(message, m.Ping):
            member.send(m.Pong())
            member.ping = message.last_round_trip
            return
        if isinstance(message, m.Attend | m.Digest | m.Done):
            self._handle_in_match(member, message, now)
        elif isinstance(message, m.Rename):
            member.name, member.cosmetics = message.name, message.cosmetics
        elif isinstance(message, m.WantRematch):
            member.wants_rematch = True
        elif isinstance(message, m.Leave):
            self.expel(member, Ending.LEFT)
        elif member is self.members[0]:
            self._obey_host(message, now)
        # Each change goes to every member, so a flood of them could keep the whole relay busy.
        if not isinstance(message, m.Digest) and self._news.spend(1, now):
            self.publish()

    def pass_time(self, now: float) -> None:
        for member in list(self.members):
            if not member.link and now - member.absent_since > limits.ABSENT_MEMBER_SECONDS:
                self.expel(member, Ending.LEFT)
        host, heir = self.members[:1], next((each for each in self.members if each.link), None)
        if heir and [heir] != host and now - host[0].absent_since > limits.ABSENT_HOST_SECONDS:
            self.members.remove(heir)
            self.members.insert(0, heir)
        if self.match:
            self.match.drop_the_stalled(now)
        self.publish()

    def expel(self, member: RoomMember, ending: Ending) -> None:
        self.members.remove(member)
        if self.match:
            self.match.finish(member.id)
        if link := member.link:
            member.link = None
            refuse(link, ending)

    def close(self, ending: Ending) -> None:
        for member in list(self.members):
            self.expel(member, ending)

    def publish(self) -> None:
        """Send each member whatever has changed since they were last told."""
        match, members = self.match, tuple(member.public for member in self.members)
        number = match.started.match if match else 0
        outcome, seats = (match.outcome, match.seats) if match else (Outcome.FINISHED, ())
        for member in self.members:
            member.keep_told(self._proposed)
            if match:
                if member.keep_told(match.started):
                    member.sent_ticks = [0] * len(match.lanes)
                member.send_frames(match)
                if match.desync:
                    member.keep_told(match.desync)
            state = m.RoomState(
                you=member.id,
                host=members[0].id,
                members=members,
                is_locked=self._is_locked,
                wrong_versions=self._wrong_versions,
                match=number,
                outcome=outcome,
                seats=seats,
                is_attending=match is not None and member.id in match.attending,
            )
            member.keep_told(state)

    def _objection(self, hello: m.Hello, member: RoomMember | None) -> Ending | None:
        if any(token in self._removed for token in (hello.token, *hello.earlier)):
            return Ending.REMOVED
        if hello.game != self.game:
            return Ending.OTHER_GAME
        if hello.version != self._version and not self._may_update(member):
            self._wrong_versions += 1
            return Ending.OTHER_VERSION
        if member is None and self._is_locked:
            return Ending.ROOM_LOCKED
        if member is None and len(self.members) >= m.MOST_MEMBERS and not self._idle_absentees():
            return Ending.ROOM_FULL
        return None

    def _is_playing(self, member: RoomMember) -> bool:
        return self.match is not None and self.match.is_unfinished(member.id)

    def _is_away(self, member: RoomMember, now: float) -> bool:
        """A player who reloads because their line has died comes back before that is noticed."""
        is_silent = now - member.heard_at > limits.SILENT_PLAYER_SECONDS
        return member.link is None or (is_silent and self._is_playing(member))

    def _idle_absentees(self) -> list[RoomMember]:
        """The guests whose place a newcomer may take, with the longest gone first."""
        absent = [each for each in self.members[1:] if not (each.link or self._is_playing(each))]
        return sorted(absent, key=lambda member: member.absent_since)

    def _may_update(self, member: RoomMember | None) -> bool:
        """The room follows a host who comes back with another version, but not in mid-match."""
        is_playing = self.match is not None and self.match.outcome is Outcome.PLAYING
        return member is self.members[0] and not is_playing

    def _follow_hosts_update(self, version: str) -> None:
        self._version, self._wrong_versions = version, 0
        self._proposed, self.match = m.Proposed(b""), None
        for guest in self.members[1:]:
            self.expel(guest, Ending.OTHER_VERSION)

    def _stop_attending(self, member: RoomMember) -> None:
        if self.match:
            self.match.attend(member.id, False)

    def _handle_in_match(
        self, member: RoomMember, message: m.Attend | m.Digest | m.Done, now: float
    ) -> None:
        if not self.match or message.match != self.match.started.match:
            return
        if isinstance(message, m.Attend):
            self.match.give_seat_back(member.id, now)
        elif isinstance(message, m.Done):
            self.match.finish(member.id)
        elif astray := self.match.compare(member.id, message):
            for each in self.members:
                if each.id in astray:
                    each.keep_told(astray[each.id])

    def _obey_host(self, message: m.ToRelay, now: float) -> None:
        if isinstance(message, m.Propose):
            self._proposed = m.Proposed(message.plan)
        elif isinstance(message, m.Start):
            self._start(message, now)
        elif isinstance(message, m.Stop) and self.match:
            self.match.end(Outcome.STOPPED)
        elif isinstance(message, m.Lock):
            self._is_locked = message.is_locked
        elif isinstance(message, m.Close):
            self.close(Ending.ROOM_CLOSED)
        elif isinstance(message, m.Remove):
            for guest in self.members[1:]:
                if guest.id == message.member:
                    self._removed = [*self._removed[-_MOST_REMOVED:], guest.token]
                    self.expel(guest, Ending.REMOVED)

    def _start(self, start: m.Start, now: float) -> None:
        """If there are more members than seats, those who have waited longest get one."""
        present = [member for member in self.members if member.link]
        chosen = sorted(present, key=lambda member: member.last_match)[: start.seats]
        players = [member for member in present if member in chosen]
        number = next(self._ids)
        for member in self.members:
            member.wants_rematch = False
        for player in players:
            player.last_match = number
        started = m.Started(
            match=number,
            plan=start.plan,
            is_race=start.is_race,
            people=tuple(player.id for player in players),
            names=tuple(player.name for player in players),
            seats=len(players) if start.is_race else start.seats,
            cosmetics=tuple(player.cosmetics for player in players),
        )
        self.match = RelayMatch(started, now)
