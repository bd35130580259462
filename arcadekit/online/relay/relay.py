"""The relay's front door: it finds each socket its room, and holds it to the limits."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from arcadekit.online.codes import clean_code
from arcadekit.online.messages import PROTOCOL, Ending, Entrance, Hello, decode_to_relay
from arcadekit.online.relay import limits
from arcadekit.online.relay.allowance import Allowance
from arcadekit.online.relay.member import Link, RoomMember, refuse
from arcadekit.online.relay.room import RelayRoom

SECONDS_BETWEEN_PASSES = 0.25
"""How often a server should call `passing_time`."""
_ROOMS_AT_ONCE = 8


@dataclass(slots=True, eq=False)
class Connection:
    link: Link
    address: str
    code: str | None
    messages: Allowance
    bytes: Allowance
    opened_at: float
    last_seen_reading: float
    room: RelayRoom | None = None
    member: RoomMember | None = None

    @property
    def is_current(self) -> bool:
        """False once its member has been expelled, or has come back on another socket."""
        return self.member is not None and self.member.link is self.link


class Relay:
    """A server tells it what happens to each socket, with the time in seconds. No call waits."""

    def __init__(self) -> None:
        self.rooms: dict[str, RelayRoom] = {}
        self._connections: set[Connection] = set()
        self._sockets = Counter[str]()
        self._misses: dict[str, Allowance] = {}

    def connect(self, link: Link, address: str, path: str, now: float) -> Connection:
        """`address` says who it is, for the limits. The last part of `path` is the room's code."""
        connection = Connection(
            link,
            address,
            clean_code(path.rpartition("/")[2]),
            Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND, now),
            Allowance(limits.BYTES_AT_ONCE, limits.BYTES_A_SECOND, now),
            opened_at=now,
            last_seen_reading=now,
        )
        self._connections.add(connection)
        self._sockets[address] += 1
        if self._sockets[address] > limits.MOST_SOCKETS_AN_ADDRESS:
            self._turn_away(connection, Ending.TOO_MANY_TRIES, now)
        return connection

    def allows(self, connection: Connection, size: int, now: float) -> bool:
        """Count a message against the socket's limits. False if it is over them."""
        return connection.messages.spend(1, now) and connection.bytes.spend(size, now)

    def receive(self, connection: Connection, data: bytes, now: float) -> None:
        if connection not in self._connections:
            return
        message = decode_to_relay(data) if self.allows(connection, len(data), now) else None
        if connection.room and connection.member:
            if message is None:
                self._turn_away(connection, Ending.BROKE_THE_RULES, now)
            elif connection.is_current:
                connection.room.handle(connection.member, message, now)
        elif isinstance(message, Hello) and message.protocol == PROTOCOL:
            self._admit(connection, message, now)
        else:
            self._turn_away(connection, Ending.OTHER_PROTOCOL, now)

    def disconnect(self, connection: Connection, now: float) -> None:
        if connection not in self._connections:
            return
        self._connections.remove(connection)
        self._sockets[connection.address] -= 1
        if not self._sockets[connection.address]:
            del self._sockets[connection.address]
        if connection.room and connection.member and connection.is_current:
            connection.room.disconnect(connection.member, now)

    def passing_time(self, now: float) -> Iterator[None]:
        """See to all that is overdue. It yields now and then, for the server to pass pads on."""
        for connection in list(self._connections):
            if connection.link.unread_bytes < limits.MOST_UNREAD_BYTES:
                connection.last_seen_reading = now
            is_slow = now - connection.last_seen_reading > limits.SLOW_READER_SECONDS
            is_silent = not connection.member and now - connection.opened_at > limits.HELLO_SECONDS
            if is_slow or is_silent:
                connection.link.close()
                self.disconnect(connection, now)
        for number, room in enumerate(list(self.rooms.values())):
            if number % _ROOMS_AT_ONCE == 0:
                yield
            room.pass_time(now)
        self.rooms = {code: room for code, room in self.rooms.items() if room.members}
        self._misses = {who: each for who, each in self._misses.items() if not each.is_full(now)}
        self._limit_the_logs()

    def _admit(self, connection: Connection, hello: Hello, now: float) -> None:
        room = self.rooms.get(connection.code or "")
        room = room if room and room.members else None
        is_back = room is not None and room.member_for(hello, now) is not None
        if not is_back and (ending := self._objection(connection, hello, room, now)) is not None:
            self._turn_away(connection, ending, now)
            return
        if room is None:
            room = RelayRoom(hello.game, hello.version, connection.address, now)
            self.rooms[connection.code or ""] = room
        connection.room, connection.member = room, room.admit(hello, connection.link, now)
        if connection.member is None:
            self.disconnect(connection, now)

    def _objection(
        self, connection: Connection, hello: Hello, room: RelayRoom | None, now: float
    ) -> Ending | None:
        fresh = Allowance(limits.MISSES_AT_ONCE, limits.MISSES_A_SECOND, now)
        misses = self._misses.setdefault(connection.address, fresh)
        # Even a right code is refused then, or the answer would still tell which codes are right.
        if misses.left(now) < 1:
            return Ending.TOO_MANY_TRIES
        if room and hello.entrance is not Entrance.CREATE:
            return None
        misses.spend(1, now)
        if room:
            return Ending.CODE_TAKEN
        if hello.entrance is Entrance.JOIN or connection.code is None:
            return Ending.NO_ROOM
        own = sum(each.address == connection.address for each in self.rooms.values())
        if own >= limits.MOST_ROOMS_AN_ADDRESS:
            return Ending.TOO_MANY_TRIES
        return Ending.RELAY_FULL if len(self.rooms) >= limits.MOST_ROOMS else None

    def _turn_away(self, connection: Connection, ending: Ending, now: float) -> None:
        refuse(connection.link, ending)
        self.disconnect(connection, now)

    def _limit_the_logs(self) -> None:
        """If memory runs short, only the room that uses the most of it loses its match."""
        sizes = {room: room.match.log_bytes for room in self.rooms.values() if room.match}
        if sum(sizes.values()) > limits.MOST_LOG_BYTES_IN_ALL:
            max(sizes, key=sizes.__getitem__).close(Ending.RELAY_FULL)
