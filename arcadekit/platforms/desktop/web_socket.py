"""A WebSocket that is worked by threads, so that the window never waits for it."""

import atexit
from collections import deque
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

_OPENING_SECONDS, _CLOSING_SECONDS = 5, 1


class ThreadedSocket:
    def __init__(self, address: str) -> None:
        self.is_closed = False
        self._incoming: deque[bytes] = deque()
        self._outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self._sender = Thread(target=self._open_and_send, args=(address,), daemon=True)
        self._sender.start()

    def send(self, data: bytes) -> None:
        self._outgoing.put(data)

    def receive(self) -> list[bytes]:
        return [self._incoming.popleft() for _ in range(len(self._incoming))]

    def close(self) -> None:
        self._outgoing.put(None)
        # The program may be about to end, and the others should hear at once that it has left.
        atexit.register(self._sender.join, _CLOSING_SECONDS)

    def _open_and_send(self, address: str) -> None:
        # Here, so that a game that never goes online does not load them.
        from websockets.exceptions import WebSocketException
        from websockets.sync.client import connect

        from arcadekit.online.messages import MOST_MESSAGE_BYTES

        with (
            suppress(OSError, WebSocketException),
            connect(
                address,
                compression=None,
                proxy=None,
                ping_interval=None,
                open_timeout=_OPENING_SECONDS,
                close_timeout=_CLOSING_SECONDS,
                max_size=MOST_MESSAGE_BYTES,
            ) as connection,
        ):
            reader = Thread(target=self._read, args=(connection,), daemon=True)
            reader.start()
            with suppress(WebSocketException):
                for data in iter(self._outgoing.get, None):
                    connection.send(data)
            connection.close()
            # The relay's last message says why it closed, so that is read before giving up.
            reader.join()
        self.is_closed = True

    def _read(self, connection: "ClientConnection") -> None:
        from websockets.exceptions import WebSocketException

        with suppress(OSError, WebSocketException):
            for message in connection:
                self._incoming.append(message if isinstance(message, bytes) else b"")
        self._outgoing.put(None)
