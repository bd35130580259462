"""The relay and `sim` as a user runs them, on this machine's loopback."""

import os
import re
import socket
import ssl
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path
from time import sleep
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from arcadekit.online import connection
from arcadekit.online import messages as m
from arcadekit.online.messages import Ending, Entrance
from arcadekit.online.relay.relay import Relay
from arcadekit.tools.relay.client_socket import ClientSocket, OpenSockets
from tests.support.relays import outcome, relay, running

DUEL = ("sim", "snake", "--mode", "duel", "--players", 2)


@pytest.fixture(scope="module")
def address():
    with relay() as address:
        yield address


def answer_to(address, entrance, **options):
    """How the relay greets a newcomer: with an Ending, or with None for a welcome."""
    with connect(address, proxy=None, **options) as line:
        line.send(m.encode(m.Hello(m.PROTOCOL, entrance, os.urandom(16), "", "game", "v")))
        answer = m.decode_to_player(line.recv(60))
    return answer.ending if isinstance(answer, m.Refused) else None


def test_two_sims_play_one_match_and_save_the_same_replay(address, tmp_path, cli):
    room, files = ("--relay", address, "--room", "duel", "--ticks", 150), [*"ab"]
    with (
        running(*DUEL, *room, "--bot", "--save", tmp_path / "a") as one,
        running(*DUEL, *room, "--monkey", "--save", tmp_path / "b") as other,
    ):
        states = outcome(one), outcome(other)
    assert states[0] == states[1] and states[0]["tick"] == 150
    assert len({(tmp_path / name).read_bytes() for name in files}) == 1
    assert states[0]["digest"] in cli("replay", tmp_path / "a", "--verify").stdout


@pytest.mark.full
def test_a_game_for_one_is_raced_on_the_first_comers_seed(address):
    race = ("sim", "flappy", "--bot", "--relay", address, "--room", "race", "--ticks", 61)
    with running(*race, "--seed", 1) as one, running(*race, "--seed", 2) as other:
        assert outcome(one) == outcome(other)


def test_a_message_past_the_limit_closes_only_its_socket(address):
    with connect(f"{address}/BIG", proxy=None) as line, pytest.raises(ConnectionClosed):
        line.send(bytes(m.MOST_MESSAGE_BYTES + 1))
        line.recv(60)
    host, port = address.removeprefix("ws://").split(":")
    with socket.create_connection((host, int(port))) as raw:
        raw.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
        assert b" 426 " in raw.recv(999)
    assert answer_to(f"{address}/BIG", Entrance.CREATE) is None


def test_connections_that_never_speak_are_limited_for_each_address():
    sockets = OpenSockets()

    def is_kept(address):
        transport = Mock(**{"get_extra_info.return_value": (address, 5000)})
        ClientSocket(Relay(), sockets, ["192.0.2.7"]).connection_made(transport)
        return not transport.abort.called

    assert sum(is_kept(f"2001:db8::{number:x}") for number in range(300)) == 200
    for each in list(sockets.all)[:101]:
        each.connection_lost(None)
    assert is_kept("2001:db8::1") and not is_kept("2001:db8::1") and is_kept("192.0.2.1")
    assert all(is_kept("192.0.2.7") for _ in range(300)), "a proxy speaks for many"


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ((*DUEL, "--room", "a"), "--room needs a relay"),
        ((*DUEL, "--room", "a", "--relay", "example.com"), "give a whole address"),
        ((*DUEL, "--room", "é", "--relay", "ws://127.0.0.1:1"), "a code is 1 to 32"),
        ((*DUEL, "--room", "a", "--relay", "ws://127.0.0.1:1", "--players", 9), "by 1 to 4"),
        (("play", "snake", "--join", "ABCD"), "--join needs a relay"),
        (("play", "snake", "--join", "?", "--relay", "ws://127.0.0.1:1"), "neither a link"),
    ],
)
def test_a_mistake_in_the_command_is_named(cli, args, words):
    result = cli(*args)
    assert result.returncode == 2 and words in result.stderr


def test_a_dead_relay_gets_a_plain_message(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(connection, "FIRST_PATIENCE_SECONDS", 0.1)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        (tmp_path / "game.py").write_text("import arcadekit as ak\nclass Mine(ak.Game): pass")
        named = f'[tool.arcadekit]\nrelay = "ws://127.0.0.1:{unused.getsockname()[1]}"'
        (tmp_path / "pyproject.toml").write_text(named)
        result = cli("sim", tmp_path / "game.py", "--room", "a")
    assert result.returncode == 2 and "cannot be reached" in result.stderr


def documented_nginx(folder, port, relays):
    """The manual's configuration, with this test's ports and certificate."""
    manual = (Path(__file__).parents[2] / "docs" / "relay.md").read_text()
    site = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    for old, new in {
        "127.0.0.1:8643": relays[0].removeprefix("ws://"),
        "127.0.0.1:8644": relays[1].removeprefix("ws://"),
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/example.com": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    around = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{around} http {{ access_log off; {scratch}\n{site} }}")
    new_key = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    named = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{new_key} {named}".split(), cwd=folder, check=True, capture_output=True)
    return subprocess.Popen(["/usr/sbin/nginx", "-e", "stderr", "-c", folder / "nginx.conf"])


def test_the_manuals_nginx_shards_rooms_over_two_relays_with_tls(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with ExitStack() as stack:
        relays = [stack.enter_context(relay()) for _ in range(2)]
        nginx = stack.enter_context(documented_nginx(tmp_path, port, relays))
        stack.callback(nginx.terminate)
        for _ in range(600):
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                break
            sleep(0.1)
        public, certificate = f"wss://127.0.0.1:{port}/relay", str(tmp_path / "fullchain.pem")
        tls = ssl.create_default_context(cafile=certificate)

        game = (*DUEL, "--bot", "--relay", public, "--room", "duel", "--ticks", 60)
        sims = [stack.enter_context(running(*game, SSL_CERT_FILE=certificate)) for _ in range(2)]
        assert outcome(sims[0]) == outcome(sims[1])

        codes = [f"R{number}" for number in range(16)]
        for entrance in (Entrance.CREATE, Entrance.JOIN):
            assert {answer_to(f"{public}/{code}", entrance, ssl=tls) for code in codes} == {None}
        as_a_neighbour = {"additional_headers": {"X-Forwarded-For": "127.0.0.9"}}
        held = [
            [answer_to(f"{each}/{code}", Entrance.JOIN, **as_a_neighbour) is None for code in codes]
            for each in relays
        ]
        assert any(held[0]) and any(held[1]) and held[0] == [not each for each in held[1]]

        # A guesser cannot shake off the limit by claiming other addresses.
        guesses = [
            answer_to(
                f"{public}/X{number}",
                Entrance.JOIN,
                ssl=tls,
                additional_headers={"X-Forwarded-For": f"127.0.1.{number}"},
            )
            for number in range(80)
        ]
        assert Ending.TOO_MANY_TRIES in guesses
