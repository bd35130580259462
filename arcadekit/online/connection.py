"""A player's line to the relay. It measures the ping, and opens a new socket when one dies."""

from collections.abc import Callable
from typing import Protocol

from msgspec.structs import replace

from arcadekit.online import messages as m
from arcadekit.online.messages import Ending, Entrance

PING_SECONDS = 1.0
SILENCE_SECONDS = 5.0
"""A socket whose ping goes unanswered for this long is taken for dead."""
RETRY_SECONDS = 1.0
"""The least time between the opening of two sockets."""
FIRST_PATIENCE_SECONDS, PATIENCE_SECONDS = 6.0, 30.0
"""How long to keep trying, for a relay that has never answered and for one that has."""
_LONGEST_STEP_SECONDS = 0.5


class Socket(Protocol):
    """A platform's WebSocket. No call may wait or raise."""

    def send(self, data: bytes) -> None:
        """What is sent while it is still opening goes out once it is open."""

    def receive(self) -> list[bytes]:
        """The messages that have come since the last call."""

    def close(self) -> None:
        """Close it, after what has been sent."""

    @property
    def is_closed(self) -> bool:
        """Whether it has been closed, has died or has failed to open."""


class Connection:
    def __init__(self, open_socket: Callable[[], Socket], hello: m.Hello) -> None:
        self.hello = hello
        self.ending: m.Refused | None = None
        self.is_connected = False
        self.sockets_opened = 0
        self.round_trip = 0.0
        """In seconds, smoothed."""
        self._open_socket = open_socket
        self._socket: Socket | None = None
        self._now = self._lost_at = self._retry_at = self._pinged_at = 0.0
        self._has_answered = self._awaits_pong = self._is_ping_fair = False

    def send(self, message: m.ToRelay) -> None:
        """It is dropped if there is no line just now."""
        if self._socket and self.is_connected:
            self._socket.send(m.encode(message))

    def end(self, refusal: m.Refused) -> None:
        self.ending = self.ending or refusal
        self._drop_socket()

    def update(self, seconds: float) -> list[m.ToPlayer]:
        """Let this much time pass, and return the messages that have come."""
        # Time in which a hidden tab did not run must not count against the relay.
        self._now += min(seconds, _LONGEST_STEP_SECONDS)
        self._is_ping_fair &= seconds < _LONGEST_STEP_SECONDS
        if self.ending:
            return []
        if self._socket is None:
            self._try_again()
            return []
        # Asked first, so that a socket's last messages are not lost to its closing.
        is_closed = self._socket.is_closed
        messages = self._read(self._socket.receive())
        is_silent = self._awaits_pong and self._now - self._pinged_at > SILENCE_SECONDS
        if is_closed or is_silent:
            self._drop_socket()
        elif not self._awaits_pong and self._now - self._pinged_at >= PING_SECONDS:
            self._ping()
        return messages

    def _try_again(self) -> None:
        patience = PATIENCE_SECONDS if self._has_answered else FIRST_PATIENCE_SECONDS
        if self._now - self._lost_at > patience:
            self.end(m.Refused(Ending.NO_RELAY))
        elif self._now >= self._retry_at:
            self._socket = self._open_socket()
            self.sockets_opened += 1
            self._retry_at = self._now + RETRY_SECONDS
            self._socket.send(m.encode(self.hello))
            self._ping()
            # This ping also waits for the socket to open.
            self._is_ping_fair = False

    def _read(self, received: list[bytes]) -> list[m.ToPlayer]:
        messages: list[m.ToPlayer] = []
        for data in received:
            message = m.decode_to_player(data)
            if message is None or isinstance(message, m.Refused):
                self.end(message or m.Refused(Ending.OTHER_PROTOCOL))
                break
            self.is_connected = self._has_answered = True
            if isinstance(message, m.Pong):
                self._note_pong()
            else:
                messages.append(message)
        if self._has_answered and self.hello.entrance is not Entrance.JOIN:
            # From now on, a room that has ended must not be made anew.
            self.hello = replace(self.hello, entrance=Entrance.JOIN)
        return messages

    def _ping(self) -> None:
        if self._socket:
            self._pinged_at, self._awaits_pong, self._is_ping_fair = self._now, True, True
            self._socket.send(m.encode(m.Ping(min(round(self.round_trip * 1000), 9999))))

    def _note_pong(self) -> None:
        self._awaits_pong = False
        if self._is_ping_fair:
            taken = self._now - self._pinged_at
            self.round_trip += (taken - self.round_trip) * (0.25 if self.round_trip else 1)
        elif not self.round_trip:
            self._ping()

    def _drop_socket(self) -> None:
        if self._socket:
            self._socket.close()
        if self.is_connected:
            self._lost_at = self._now
        self._socket, self.is_connected = None, False
