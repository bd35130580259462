"""Making replay files, honest and forged, from the format as docs/formats.md gives it."""

import json
import struct
import zlib

import arcadekit as ak
from arcadekit import catalog
from arcadekit.core.bots import Monkey
from arcadekit.match.match import Match, Script
from arcadekit.match.setup import Setup


def recorded(game, ticks=200, mode=None, pads=None):
    entry = catalog.entry_for(game)
    match = Match(entry, Setup.of(entry, mode, seed=3).begin())
    monkey = Monkey(match.run)
    pads = pads or [monkey.pad() for _ in range(ticks)]
    match.seat(*(Script(pads) for _ in range(match.run.seats)))
    for _ in pads:
        match.step()
    return match.replay.seal(match.run)


def as_format_1(replay):
    header, body = taken_apart(replay.to_bytes())
    records = b""
    for (pad,) in replay.tape:
        presses = sum(button.bit_length() << 3 * at for at, button in enumerate(pad.pressed))
        records += struct.pack(
            "<BBbbIhh", 1, pad.held, int(pad.x * 32), int(pad.y * 32), presses, 0, 0
        )
    for name in ("level", "progress", "python", "code"):
        del header[name]
    return put_together(header, body[: len(replay.digests)] + zlib.compress(records), version=1)


def scoring(game, presses):
    return recorded(game, pads=[ak.Pad()] * 5 + [ak.Pad(pressed=[ak.Button.A])] * presses)


def taken_apart(data):
    size = struct.unpack_from("<I", data, 14)[0]
    return json.loads(data[18 : 18 + size]), data[18 + size :]


def put_together(header, body, version=2):
    text = header if isinstance(header, bytes) else json.dumps(header).encode()
    return (
        b"AKREPLAY" + struct.pack("<HII", version, zlib.crc32(text + body), len(text)) + text + body
    )


def forged(data, **changes):
    """With other header values and a checksum to match."""
    header, body = taken_apart(data)
    return put_together(header | changes, body)
