"""`arcadekit serve`: builds the page, and serves it with a relay until Ctrl-C."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path
from signal import SIGTERM, signal
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import segno

from arcadekit.core.errors import UserError
from arcadekit.tools.relay import server as relay
from arcadekit.tools.web import runtime
from arcadekit.tools.web.build import build_page
from arcadekit.tools.web.publishing import Publishing

USUAL_PORT = 8642
"""A browser keeps saves by port, so using the same one each time keeps the maker's scores."""


class _Files(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where scripts are often plain text.
    extensions_map = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # Reusing an address lets the server start again at once. On Windows it would also let
    # two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, port: int = 0, host: str = "127.0.0.1") -> None:
        super().__init__((host, port), partial(_Files, directory=str(folder)))
        self.url = f"http://{host}:{self.server_port}/"


def serve_page(name: str | None, port: int | None, lan: bool, include: Sequence[str] = ()) -> None:
    signal(SIGTERM, lambda *_: sys.exit(128 + SIGTERM))
    with TemporaryDirectory() as folder, ExitStack() as servers:
        hosts = ["127.0.0.1", *(lan_addresses() if lan else ())]
        own, *others = (servers.enter_context(_listen(Path(folder), port, h)) for h in hosts)
        relay_port = _start_relay(hosts, servers)
        # A link to a room must work on a phone, even if the host opened the page as 127.0.0.1.
        publishing = Publishing(others[0].url if others else None, own_relay_port=relay_port)
        build_page(name, Path(folder), include, publishing)
        print(f"Play it at {own.url}")
        print(f"Its relay is at ws://{hosts[1 if others else 0]}:{relay_port}")
        for server in others:
            Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            print(f"On a phone on the same network: {server.url}")
        if others:
            with suppress(UnicodeEncodeError):
                segno.make_qr(others[0].url).terminal(compact=True, border=2)
        print("Ctrl-C stops it. Start it again after an edit.", flush=True)
        own.serve_forever()


def _start_relay(hosts: list[str], servers: ExitStack) -> int:
    """On one port of every host. Returns that port."""
    try:
        first = relay.listen(hosts[0], relay.USUAL_PORT)
    except UserError:
        first = relay.listen(hosts[0], 0)
    listeners, port = [servers.enter_context(first)], int(first.getsockname()[1])
    listeners += [servers.enter_context(relay.listen(host, port)) for host in hosts[1:]]
    servers.enter_context(relay.relay_in_a_thread(listeners))
    return port


def lan_addresses() -> list[str]:
    """This computer's addresses on private networks, with those that home routers give first."""
    runtime.check_node()
    # Python has no way to list them.
    found = runtime.run_node("addresses.mjs").split()
    if private := [each for each in found if not ip_address(each).is_global]:
        return sorted(private, key=lambda each: (each[:4] != "192.", each[:3] != "10."))
    raise UserError("This computer is on no local network, so --lan cannot work.")


def _listen(folder: Path, port: int | None, host: str) -> Server:
    try:
        return Server(folder, USUAL_PORT if port is None else port, host)
    except OSError as error:
        if port is None:
            return Server(folder, 0, host)
        raise UserError(f"Cannot use port {port}: {error.strerror}. Give --port another.") from None
