"""How many rooms of two a relay carries on one core, while the players take the other."""

import asyncio
import gc
import os
from collections.abc import Iterator
from time import monotonic
from urllib.parse import urlsplit

import uvloop

from arcadekit.online import messages as m
from arcadekit.online.shared_match import TICKS_A_MESSAGE
from benchmarks.measure import ms, percentile, table
from benchmarks.online.relay_process import RunningRelay, running_relay

COUNTS = (50, 250, 400)
SECONDS, WARM_UP_SECONDS = 15, 2
SECONDS_A_MESSAGE = TICKS_A_MESSAGE / 60
HANDSHAKE = (
    "GET /{code} HTTP/1.1\r\nHost: relay\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class _Player(asyncio.Protocol):
    """It speaks just enough WebSocket to cost less than the relay does."""

    def __init__(self, room: "_Room") -> None:
        self.is_open, self.is_in = asyncio.Event(), asyncio.Event()
        self._room, self._unread = room, b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport: asyncio.Transport = transport  # type: ignore[assignment]
        self.transport.write(HANDSHAKE.format(code=self._room.code).encode())

    def send(self, message: m.ToRelay) -> None:
        data = m.encode(message)
        assert len(data) < 126
        # A mask of zeros leaves the data as it is.
        self.transport.write(bytes([0x82, 0x80 | len(data), 0, 0, 0, 0]) + data)

    def data_received(self, data: bytes) -> None:
        if not self.is_open.is_set():
            self.is_open.set()
            return
        now, data = monotonic(), self._unread + data
        while len(data) >= 4:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            self._take(m.decode_to_player(data[start : start + size]), now)
            data = data[start + size :]
        self._unread = data

    def _take(self, message: m.ToPlayer | None, now: float) -> None:
        assert not isinstance(message, m.Refused), message
        if isinstance(message, m.Frames):
            self._room.delays.append(now - self._room.sent_at[message.first_tick])
        elif isinstance(message, m.RoomState):
            self._room.match = message.match
            self.is_in.set()


class _Room:
    def __init__(self, number: int, delays: list[float]) -> None:
        self.code, self.match, self.delays = f"R{number}", 0, delays
        self.sent_at: dict[int, float] = {}
        self.players: list[_Player] = []
        # Each room comes from a loopback address of its own, as the relay limits each address.
        self._own_address = f"127.1.{number // 250}.{number % 250 + 1}"
        self._tick = 0

    async def fill(self, port: int) -> None:
        loop = asyncio.get_running_loop()
        for _ in range(2):
            _, player = await loop.create_connection(
                lambda: _Player(self), "127.0.0.1", port, local_addr=(self._own_address, 0)
            )
            await player.is_open.wait()
            player.send(m.Hello(m.PROTOCOL, m.Entrance.EITHER, os.urandom(16), "BOT", "game", "1"))
            await player.is_in.wait()
            self.players.append(player)

    def send_pads(self) -> None:
        pads, tick = bytes(m.PAD_BYTES * TICKS_A_MESSAGE), self._tick
        for seat, player in enumerate(self.players):
            self.sent_at[tick] = monotonic()
            player.send(m.Pads(self.match, [m.SeatPads(seat, tick, pads)]))
            if tick % 60 == int(self.code[1:]) % 30 * TICKS_A_MESSAGE:
                player.send(m.Ping(tick % 7))
                player.send(m.Digest(self.match, 0, tick, bytes(8)))
        self._tick += TICKS_A_MESSAGE


def main() -> None:
    cores = sorted(os.sched_getaffinity(0))
    try:
        table(
            ["Rooms of two", "The relay's core", "Added delay", "At the 99th percentile"],
            _rows(cores),
        )
    finally:
        os.sched_setaffinity(0, cores)


def _rows(cores: list[int]) -> Iterator[list[str]]:
    for count in COUNTS:
        os.sched_setaffinity(0, cores[:1])
        with running_relay() as relay:
            os.sched_setaffinity(0, cores[-1:])
            yield uvloop.run(_measure(relay, count))


async def _measure(relay: RunningRelay, count: int) -> list[str]:
    """The delay is from the second player's pads leaving until a player has the complete ticks."""
    delays: list[float] = []
    rooms = [_Room(number, delays) for number in range(count)]
    for room in rooms:
        await room.fill(urlsplit(relay.address).port or 0)
    for room in rooms:
        room.players[0].send(m.Start(b"", 2, False))
    while not all(room.match for room in rooms):
        await asyncio.sleep(0.01)
    gc.disable()
    await _play(rooms, WARM_UP_SECONDS)
    delays.clear()
    cpu_before, started = relay.cpu_seconds(), monotonic()
    await _play(rooms, SECONDS)
    busy = (relay.cpu_seconds() - cpu_before) / (monotonic() - started)
    gc.enable()
    for player in (player for room in rooms for player in room.players):
        player.transport.abort()
    assert len(delays) > 0.95 * count * 2 * SECONDS / SECONDS_A_MESSAGE, "pads went unanswered"
    return [
        str(count),
        f"{busy:.0%} busy",
        ms(percentile(delays, 0.5)),
        ms(percentile(delays, 0.99)),
    ]


async def _play(rooms: list[_Room], seconds: float) -> None:
    """The rooms take their turns evenly, as unrelated rooms would."""
    started, gap = monotonic(), SECONDS_A_MESSAGE / len(rooms)
    for turn in range(round(seconds / SECONDS_A_MESSAGE) * len(rooms)):
        await asyncio.sleep(0)
        while monotonic() < started + turn * gap:
            await asyncio.sleep(0)
        rooms[turn % len(rooms)].send_pads()
