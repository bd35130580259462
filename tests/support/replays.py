"""Making replay files, honest and forged, from the format as docs/replays.md gives it."""

import json
import struct
import zlib

import arcadekit as ak
from arcadekit import catalog
from arcadekit.core.bots import Monkey
from arcadekit.match.setup import Setup


def recorded(game, ticks=200, mode=None, pads=None):
    replay = Setup.of(catalog.entry_for(game), mode, seed=3).begin()
    run = replay.start(game)
    monkey = Monkey(run)
    for pad in pads or (monkey.pad() for _ in range(ticks)):
        replay.record(run, (pad,) * run.seats, run.step)
    return replay.seal(run)


def scoring(game, presses):
    return recorded(game, pads=[ak.Pad()] * 5 + [ak.Pad(pressed=[ak.Button.A])] * presses)


def taken_apart(data):
    size = struct.unpack_from("<I", data, 14)[0]
    return json.loads(data[18 : 18 + size]), data[18 + size :]


def put_together(header, body, version=1):
    text = header if isinstance(header, bytes) else json.dumps(header).encode()
    return (
        b"AKREPLAY" + struct.pack("<HII", version, zlib.crc32(text + body), len(text)) + text + body
    )


def forged(data, **changes):
    """With other header values and a checksum to match."""
    header, body = taken_apart(data)
    return put_together(header | changes, body)
