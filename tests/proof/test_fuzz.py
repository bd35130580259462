"""The readers give a result or a UserError, in bounded memory, whatever they are fed."""

import json
import random
import tracemalloc
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from itertools import islice

import pytest

import arcadekit as ak
from arcadekit.core.bots import Monkey
from arcadekit.core.errors import UserError
from arcadekit.match.untrusted_replay import Vetting
from arcadekit.replay.link import make_link, read_link
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from arcadekit.tools.inputs import pads_of, parse_inputs
from tests.support.bundled import ENTRIES, GOLDEN
from tests.support.replays import put_together, taken_apart

ODD_VALUES = [
    *(0, 1, -1, 2, 7, 0.5, 1e-300, 1e300, 255, 3600, 10**9, 10**30, True, None),
    *("", "easy", "#" * 300, "\x1b[2J", [], [[]], [1], ["#>#"], {}, {"a": 1}),
]
ODD_TEXT = [
    *"#.^>v<V 0123456789\n\n\r\t\x00\ufeff\u2028é蛇²-+",
    "left",
    " a ",
    "9" * 5000,
    "\n" * 300,
]
MAZE = "Title\n######\n#1.>1#\n#    #\n## ###\n"
INPUTS = "120 left\n200 a 30\n\n7 UP 2 # hop\n"
MEMORY_LIMIT = 64 * 2**20


def mutated(rng, pieces, odd):
    pieces = list(pieces)
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(pieces) + 1)
        pieces[at : at + rng.choice([0, 1, 1, 5])] = rng.choices(odd, k=rng.choice([0, 1, 1, 3]))
    return pieces


def spoil(rng, value):
    """The JSON value with one thing in it, at any depth, replaced or dropped."""
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.05:
        return rng.choice(ODD_VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value = value.copy()
    value[key] = spoil(rng, value[key])
    if rng.random() < 0.1:
        del value[key]
    return value


def read_replay(rng):
    data = rng.choice(GOLDEN).read_bytes()
    header, body = taken_apart(data)
    entry = ENTRIES[header["game"]]
    # Most get a valid checksum, or nothing behind it would be tried.
    match rng.randrange(5):
        case 0:
            data = bytes(mutated(rng, data, range(256)))
        case 1:
            data = put_together(header, bytes(mutated(rng, body, range(256))), version=data[8])
        case 2:
            data = put_together(spoil(rng, header), body, version=data[8])
        case _:
            data = put_together(
                header | {"tuning": spoil(rng, header["tuning"])}, body, version=data[8]
            )
    playback = Playback(Replay.from_bytes(data, "fuzzed"), entry.game)
    playback.seek(170)


def read_challenge(rng):
    replay = Replay.from_bytes(rng.choice(GOLDEN).read_bytes(), "golden")
    entry = ENTRIES[replay.header.game]
    link = make_link(replay, entry.game, "ZOE")
    head, _, pads = zlib.decompress(urlsafe_b64decode(link[4:] + "==")[1:]).partition(b"\n")
    if rng.random() < 0.7:
        head = json.dumps(spoil(rng, json.loads(head))).encode()
    else:
        pads = bytes(mutated(rng, pads, range(256)))
    link = "run=" + urlsafe_b64encode(b"\1" + zlib.compress(head + b"\n" + pads)).decode()
    if rng.random() < 0.2:
        link = "".join(mutated(rng, link, [*ODD_TEXT, *"aZ_"]))
    vetting = Vetting(entry, read_link(link, lambda _: entry.game).replay)
    for _ in range(130):
        vetting.work(0)


def read_maze(rng):
    snake = ENTRIES["snake"]
    mode = rng.choice(list(snake.game.modes.values()))
    run = ak.Run(snake.game, 0, snake.game.read_level("".join(mutated(rng, MAZE, ODD_TEXT)), mode))
    monkey = Monkey(run)
    for _ in range(200):
        run.step(monkey.pad())


def read_inputs(rng):
    list(islice(pads_of(parse_inputs("".join(mutated(rng, INPUTS, ODD_TEXT)))), 250))


@pytest.mark.parametrize("reader", [read_replay, read_challenge, read_maze, read_inputs])
def test_a_result_or_a_clear_message(reader, full):
    tries, results = 20_000 if full else 150, 0
    tracemalloc.start()
    try:
        for seed in range(tries):
            with suppress(UserError):
                reader(random.Random(seed))
                results += 1
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert 0 < results < tries and peak < MEMORY_LIMIT
