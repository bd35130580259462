"""Whatever one socket does, the relay stays within its limits and other rooms play on."""

import os
from random import Random

import msgspec
import pytest

from arcadekit.core.errors import UserError
from arcadekit.online import codes
from arcadekit.online import messages as m
from arcadekit.online.messages import Ending, Entrance
from arcadekit.online.relay import limits
from tests.online.test_matches import finish
from tests.support.network import CODE, Network, Pipe
from tests.support.versus import Sprint, Tag


def knock(network, code, entrance=Entrance.JOIN, who="stranger"):
    socket = network.open_socket(f"ws://relay/{code}", who, round_trip=0.001)
    socket.send(m.encode(m.Hello(m.PROTOCOL, entrance, os.urandom(16), "", "tag", "v")))
    network.carry()
    return socket


def ending_on(network, socket):
    network.carry(0.2)
    last = m.decode_to_player(socket.receive()[-1])
    return last.ending if isinstance(last, m.Refused) else None


def test_codes_cannot_be_found_by_guessing():
    network = Network()
    knock(network, CODE, Entrance.CREATE, who="host")
    endings = [ending_on(network, knock(network, f"{number:08}")) for number in range(40)]
    assert endings.count(Ending.NO_ROOM) < 25
    assert ending_on(network, knock(network, CODE)) is Ending.TOO_MANY_TRIES
    assert ending_on(network, knock(network, CODE, who="a friend")) is None
    assert len(codes.ALPHABET) ** codes.LENGTH == 2**40


@pytest.mark.parametrize("typed", ["7k2m-9qxd", " 7K2M 9QXD\r\n", "7K2M9QXD"])
def test_a_code_is_read_as_people_type_it(typed):
    assert codes.clean_code(typed) == CODE and codes.clean_code("oIl") == "011"


def test_a_link_holds_a_code_and_a_game_and_nothing_else():
    ending = codes.link_ending(codes.Invitation(CODE, "é &/"))
    link = f"https://example.org/#{ending}&relay=ws://elsewhere"
    assert codes.read_invitation(link) == (CODE, "é &/")
    assert codes.read_invitation("https://example.org/#room=../..") is None


@pytest.mark.parametrize(
    "flood", [[m.encode(m.Ping(0))] * 2000, [m.encode(m.Propose(bytes(60_000)))] * 30, [b"\xc1"]]
)
def test_a_flood_or_nonsense_costs_only_its_senders_socket(flood):
    network = Network()
    guests = network.play(Tag)
    socket = knock(network, "OTHER", Entrance.CREATE)
    for data in flood:
        socket.send(data)
    network.carry()
    assert ending_on(network, socket) is Ending.BROKE_THE_RULES
    finish(network, guests)


def test_a_flood_of_changes_is_not_multiplied_by_the_rooms_members():
    network = Network()
    listener, flooder = knock(network, CODE, Entrance.CREATE), knock(network, CODE)
    for number in range(900):
        flooder.send(m.encode(m.Rename(str(number))))
    network.carry(0.3)
    network.carry(0.3)
    heard = [m.decode_to_player(data) for data in listener.receive()]
    assert len(heard) < 50 and heard[-1].members[1].name == "899"


def test_one_address_gets_only_so_many_rooms_and_sockets():
    network, opened = Network(), 0
    for number in range(limits.MOST_ROOMS_AN_ADDRESS + 5):
        network.carry(4)
        opened += ending_on(network, knock(network, number, Entrance.CREATE)) is None
    assert opened == len(network.relay.rooms) == limits.MOST_ROOMS_AN_ADDRESS
    silent = [network.open_socket("ws://relay/A", "stranger") for _ in range(60)]
    assert ending_on(network, silent[-1]) is Ending.TOO_MANY_TRIES
    network.carry(limits.HELLO_SECONDS + 1)
    network.carry(1)
    assert silent[0].receive() == [] and silent[0].is_closed


def test_a_slow_reader_is_sent_nothing_more_and_holds_nobody_up():
    network = Network()
    guests = network.play(Tag, mode="long")
    slow = network.join(Tag)
    network.wait(1)
    first_socket, slow.is_hidden = slow.socket, True
    first_socket.link.unread_bytes = limits.MOST_UNREAD_BYTES
    network.wait(limits.SLOW_READER_SECONDS + 1)
    assert len(first_socket.receive()) < 5 and first_socket.is_closed
    slow.is_hidden = False
    finish(network, [*guests, slow])
    assert guests[0].frozen == 0


def test_a_match_that_outgrows_its_log_ends_alone(monkeypatch):
    monkeypatch.setattr(limits, "MOST_LOG_BYTES", 5000)
    network = Network()
    guests = network.play(Tag, mode="long")
    network.until(lambda: guests[1].match.log.outcome is m.Outcome.TOO_LONG, 5)
    assert not guests[1].room.ending


def test_a_racer_cannot_fill_the_log_by_running_ahead_of_the_clock():
    network = Network()
    host, cheat = network.play(Sprint)
    cheat.is_hidden, number = True, cheat.match.log.started.match
    for first in range(0, 30_000, 600):
        cheat.room.send(m.Pads(number, [m.SeatPads(1, first, bytes(600 * m.PAD_BYTES))]))
    network.wait(1)
    assert 3600 <= host.match.log.lanes[1].ticks < 5000


def mutated(data, random):
    """A message with one value changed, or with its bytes damaged."""
    if random.random() < 0.2:
        at = random.randrange(len(data))
        return data[:at] + random.randbytes(random.randrange(3)) + data[at + 1 :]
    parts = holder = msgspec.msgpack.decode(data)
    at = random.randrange(len(holder))
    while isinstance(holder[at], list) and holder[at] and random.random() < 0.8:
        holder, at = holder[at], random.randrange(len(holder[at]))
    alike = {
        int: [0, 1, 2, 3, 7, 8, 60, 2**31 - 1, -1],
        bool: [True, False],
        bytes: [b"", b"{}", random.randbytes(8), random.randbytes(38), bytes(19 * 600)],
        str: ["Start", "Done", "Leave", "Stop", "Close", "é"],
    }
    holder[at] = random.choice(alike.get(type(holder[at]), [None, [], [0] * 8]))
    return msgspec.msgpack.encode(parts)


@pytest.mark.parametrize("game", [Tag, Sprint])
@pytest.mark.parametrize("direction", ["up", "down"])
def test_damaged_messages_raise_nothing_but_a_plain_refusal(game, direction, full):
    for seed in range(2000 if full else 6):
        network, random = Network(seed), Random(seed)
        host, guest = network.play(game)
        for _ in range(4):
            pipe = getattr(random.choice([host, guest]).socket, direction)

            def put(data, pipe=pipe, random=random):
                Pipe.put(pipe, mutated(data, random) if data and random.random() < 0.1 else data)

            pipe.put = put
            random.choice([host.start, guest.reload, lambda: None])()
            try:
                network.wait(0.7)
            except UserError as error:
                assert "The host" in str(error)
                break
