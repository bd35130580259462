"""One player's WebSocket, at the relay's end.

It uses the websockets library's protocol without its coroutines, which would double the cost of
each message.
"""

import asyncio
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from time import monotonic

from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from arcadekit.online.messages import MOST_MESSAGE_BYTES
from arcadekit.online.relay import limits
from arcadekit.online.relay.relay import Connection, Relay

KEEPALIVE_SECONDS = 10
"""After this long in silence a socket is pinged, and after twice as long it is taken for dead."""
_CLOSING_SECONDS = 2


class OpenSockets:
    """All that a relay has accepted, whether or not they have become WebSockets."""

    def __init__(self) -> None:
        self.all: set[ClientSocket] = set()
        self.count_by_address: Counter[str] = Counter()


class ClientSocket(asyncio.Protocol):
    """It is the relay's Link. A proxy in `proxies`, or on this computer, may say who it is for."""

    def __init__(self, relay: Relay, sockets: OpenSockets, proxies: Collection[str]) -> None:
        self._relay, self._sockets, self._proxies = relay, sockets, proxies
        self._protocol = ServerProtocol(max_size=MOST_MESSAGE_BYTES)
        self._connection: Connection | None = None
        self._fragments: list[bytes] = []
        self._opened_at = self._heard_at = monotonic()
        self._closed_at: float | None = None
        self._is_pinged = False

    # What asyncio calls

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport: asyncio.Transport = transport  # type: ignore[assignment]
        peer = ip_address((transport.get_extra_info("peername") or ["::"])[0])
        self._is_proxy = peer.is_loopback or str(peer) in self._proxies
        self._peer = _household(peer)
        self._sockets.all.add(self)
        self._sockets.count_by_address[self._peer] += 1
        # Sockets that never speak could otherwise use up the files of every other player.
        count = self._sockets.count_by_address[self._peer]
        if count > limits.MOST_CONNECTIONS_AN_ADDRESS and not self._is_proxy:
            self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self._heard_at, self._is_pinged = monotonic(), False
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame):
                self._take(event)
            elif isinstance(event, Request):
                self._accept(event)
        self._flush()

    def connection_lost(self, error: Exception | None) -> None:
        self._sockets.all.discard(self)
        counts = self._sockets.count_by_address
        counts[self._peer] -= 1
        if not counts[self._peer]:
            del counts[self._peer]
        if self._connection:
            self._relay.disconnect(self._connection, monotonic())

    # What the relay calls

    def send(self, data: bytes) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_binary(data)
            self._flush()

    def close(self) -> None:
        self._closed_at = self._closed_at or monotonic()
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(1000)
            self._flush()

    @property
    def unread_bytes(self) -> int:
        return self._transport.get_write_buffer_size()

    def pass_time(self, now: float) -> None:
        is_unopened = not self._connection and now - self._opened_at > limits.HELLO_SECONDS
        is_lingering = self._closed_at is not None and now - self._closed_at > _CLOSING_SECONDS
        if is_unopened or is_lingering or now - self._heard_at > 2 * KEEPALIVE_SECONDS:
            self._transport.abort()
        elif now - self._heard_at > KEEPALIVE_SECONDS and not self._is_pinged:
            # A browser answers this even for a hidden tab.
            self._is_pinged = True
            if self._protocol.state is State.OPEN:
                self._protocol.send_ping(b"")
                self._flush()

    def abort(self) -> None:
        self._transport.abort()

    def _accept(self, request: Request) -> None:
        self._protocol.send_response(self._protocol.accept(request))
        if self._protocol.state is State.OPEN:
            path = request.path.partition("?")[0]
            self._connection = self._relay.connect(self, self._who(request), path, monotonic())

    def _who(self, request: Request) -> str:
        forwarded = request.headers.get_all("X-Forwarded-For")
        if forwarded and self._is_proxy:
            # A client can write what it likes in this header. The proxy's own entry is the last.
            with suppress(ValueError):
                return _household(ip_address(forwarded[-1].rpartition(",")[2].strip()))
        return self._peer

    def _take(self, frame: Frame) -> None:
        if not self._connection:
            return
        if frame.opcode is Opcode.BINARY and frame.fin:
            self._relay.receive(self._connection, bytes(frame.data), self._heard_at)
            return
        # Fragments, pings and pongs count toward the limits too.
        if not self._relay.allows(self._connection, len(frame.data), self._heard_at):
            self._transport.abort()
        elif frame.opcode in (Opcode.BINARY, Opcode.TEXT, Opcode.CONT):
            self._fragments.append(bytes(frame.data))
            if frame.fin:
                data, self._fragments = b"".join(self._fragments), []
                self._relay.receive(self._connection, data, self._heard_at)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                self._transport.close()


def _household(address: IPv4Address | IPv6Address) -> str:
    """What the limits go by. One household has all the IPv6 addresses of a /64."""
    if isinstance(address, IPv6Address) and not address.ipv4_mapped:
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)
