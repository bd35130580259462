"""Listens for players, and keeps the relay's time."""

import asyncio
import os
import socket
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from signal import SIGTERM, signal
from threading import Event, Thread
from time import monotonic

from arcadekit.core.errors import UserError, printable
from arcadekit.online.relay.relay import SECONDS_BETWEEN_PASSES, Relay
from arcadekit.tools.relay.client_socket import ClientSocket, OpenSockets

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

USUAL_PORT = 8643
_BACKLOG = 1024


def run_relay(port: int | None, bind: str, proxies: Collection[str] = ()) -> None:
    """Until Ctrl-C."""
    stop = Event()
    signal(SIGTERM, lambda *_: stop.set())
    _allow_many_files()
    with listen(bind, USUAL_PORT if port is None else port) as listener:
        host = f"[{bind}]" if ":" in bind else bind
        print(printable(f"The relay is at ws://{host}:{listener.getsockname()[1]}"))
        print("Ctrl-C stops it, and ends its rooms.", flush=True)
        _run([listener], proxies, stop)


@contextmanager
def relay_in_a_thread(listeners: Sequence[socket.socket]) -> Iterator[None]:
    stop = Event()
    thread = Thread(target=_run, args=(listeners, (), stop), name="arcadekit-relay", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def listen(host: str, port: int) -> socket.socket:
    """Raises UserError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError, ValueError) as error:
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
        raise UserError(f"Cannot listen on {host}, port {port}: {cause}.") from None


def _run(listeners: Sequence[socket.socket], proxies: Collection[str], stop: Event) -> None:
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(listeners, proxies, stop))


async def _serve(listeners: Sequence[socket.socket], proxies: Collection[str], stop: Event) -> None:
    relay, sockets, loop = Relay(), OpenSockets(), asyncio.get_running_loop()
    new_socket = partial(ClientSocket, relay, sockets, proxies)
    with ExitStack() as servers:
        for listener in listeners:
            server = await loop.create_server(new_socket, sock=listener.dup(), backlog=_BACKLOG)
            servers.callback(server.close)
        servers.callback(_hang_up, sockets)
        while not stop.is_set():
            await asyncio.sleep(SECONDS_BETWEEN_PASSES)
            for each in list(sockets.all):
                each.pass_time(monotonic())
            # A share at a time, so that no room's pads wait for all the other rooms.
            for _ in relay.passing_time(monotonic()):
                await asyncio.sleep(0)


def _hang_up(sockets: OpenSockets) -> None:
    for each in list(sockets.all):
        each.abort()


def _allow_many_files() -> None:
    """The usual limit of 1,024 open files would be about 500 rooms."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
