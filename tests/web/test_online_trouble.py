"""Real pages in real time, with a real relay and its real limits, when things go wrong."""

import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.browser import PATIENCE, RUN
from tests.support.desktop import wait_for
from tests.support.live_tabs import live_chromium
from tests.support.online_game import build_tally, write_tally
from tests.support.relays import running

pytestmark = pytest.mark.full

SERVE_ON_A_STAND_IN_NETWORK = """
import sys
from arcadekit.tools.web import serve
serve.lan_addresses = lambda: ["127.0.0.2"]
serve.serve_page(sys.argv[1], 0, lan=True)
"""


@pytest.fixture(scope="module")
def port():
    """The relay's. It is built into the pages, so every test's relay uses it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture(scope="module")
def old_page(tmp_path_factory, port):
    return build_tally(tmp_path_factory.mktemp("old"), f"ws://127.0.0.1:{port}")


@pytest.fixture(scope="module")
def new_page(tmp_path_factory, port):
    return build_tally(tmp_path_factory.mktemp("new"), f"ws://127.0.0.1:{port}", points=2)


@pytest.fixture
def relay(port):
    with running("relay", "--port", port) as process:
        assert str(port) in process.stdout.readline()
        yield process


@pytest.fixture
def open_tab(tmp_path):
    # A loopback address counts as secure, and a made-up name for one does not.
    names = "--host-resolver-rules=MAP party.test 127.0.0.2"
    with live_chromium(tmp_path / "profile", "--js-flags=--liftoff-only", names) as open_tab:
        yield open_tab


def open_room(host):
    """Returns its link."""
    host.choose("Play online").choose("Host a room").reads("Invite friends")
    return host.script("location.href")


def are_playing(*tabs):
    for tab in tabs:
        tab.reaches("SharedRun").sees("top.shared.rollback.confirmed > 10")


def start(host, guest):
    host.sees("len(top.room.present) == 2")
    host.choose("Start")
    are_playing(host, guest)


def score_and_finish(host, guest):
    """The guest's seat must answer to the guest, and both must end with the same run."""

    def press_until(key, code):
        wait_for(lambda: guest.key(key) or host.python(code), lambda: code, PATIENCE)

    press_until("ArrowUp", f"{RUN}.game.presses[1]")
    press_until("ArrowLeft", f"{RUN}.over")
    digests = {tab.reaches("MatchResult").sees(f"{RUN}.digest()") for tab in (host, guest)}
    assert len(digests) == 1


def test_frozen_tabs_keep_the_room_and_the_seat_and_a_killed_relay_is_told_of(
    open_tab, site, old_page, relay
):
    host = open_tab(site.host(old_page))
    link = open_room(host)
    host.freeze()
    guest = open_tab(link).reads("Invite friends")
    host.thaw()
    start(host, guest)

    guest.freeze()
    tick = host.reads("P2 is away").sees(f"{RUN}.tick")
    host.sees(f"{RUN}.tick > {tick + 400}")
    guest.thaw()
    score_and_finish(host, guest)

    host.choose("Rematch")
    are_playing(host, guest)
    relay.kill()
    for words in ("Reconnecting", "cannot be reached"):
        host.reads(words)
        guest.reads(words)


def test_pages_that_are_out_of_date_update_and_come_back(open_tab, site, old_page, new_page, relay):
    is_new = "cabinet.games[0].game.play.__globals__['POINTS'] == 2"
    url = site.host(old_page)
    host, old_guest = open_tab(url), open_tab(url)
    for tab in (host, old_guest):
        wait_for(lambda tab=tab: tab.script("!!navigator.serviceWorker.controller"))
    old_guest.freeze()
    link = open_room(host)
    code = host.python("top.room.code")
    # A reload that had nothing to do with an update must not use up the page's one try.
    host.script("window.isOld = true; location.reload()")
    wait_for(lambda: host.script("!window.isOld"))
    host.reads("Invite friends").key("ArrowDown")

    site.host(new_page)
    new_guest = open_tab(link).reads("different versions")
    host.sees(f"{is_new} and top.room.is_host")
    new_guest.choose("Try again").reads("Invite friends").freeze()

    old_guest.thaw()
    old_guest.choose("Play online").choose("Join a room").key(*code, "Enter")
    old_guest.sees(f"{is_new} and len(top.room.present) == 3")


@contextmanager
def serving_on_a_network(game):
    """Gives the address for the computer's own browser."""
    command = [sys.executable, "-c", SERVE_ON_A_STAND_IN_NETWORK, game]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line for line in server.stdout if "Play it at" in line).split()[-1]
        finally:
            server.terminate()


def test_a_phone_joins_serve_over_plain_http_by_the_qr_codes_link(open_tab, tmp_path):
    with serving_on_a_network(write_tally(tmp_path / "game")) as url:
        host = open_tab(url)
        open_room(host)
        link = host.choose("Invite friends").sees("top.summary()")
        assert link.startswith("http://127.0.0.2:")
        host.choose("Back")
        guest = open_tab(link.replace("127.0.0.2", "party.test"))
        assert guest.script("isSecureContext") is False
        start(host, guest)
        score_and_finish(host, guest)
