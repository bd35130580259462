"""A player's level as the end of a web address. docs/results.md describes the format."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated

import msgspec

from arcadekit.core.errors import UserError
from arcadekit.replay.link import MOST_CHARACTERS

SUFFIX = ".aklevel"
"""Of a file that holds such a link, for where there is no page to link to."""
PREFIX = "level="
VERSION = 1
MOST_BYTES = 256 * 2**10
_MARK = re.compile(rf"(?:^|#){PREFIX}([\w-]*)", re.ASCII)
_Name = Annotated[str, msgspec.Meta(max_length=200)]


class SharedLevel(msgspec.Struct, array_like=True):
    game: _Name
    mode: _Name
    name: Annotated[str, msgspec.Meta(max_length=40)]
    text: str


def is_level_link(text: str) -> bool:
    return bool(_MARK.search(text))


def make_level_link(level: SharedLevel) -> str | None:
    """What follows the #. None if the level is too large for a link."""
    data = msgspec.json.encode(level)
    packed = bytes([VERSION]) + zlib.compress(data, 9)
    link = PREFIX + urlsafe_b64encode(packed).decode().rstrip("=")
    return link if len(link) <= MOST_CHARACTERS and len(data) < MOST_BYTES else None


def read_level_link(text: str, name: str) -> SharedLevel:
    """From a whole address, or what follows its #. `name` is what a message calls it."""
    damaged = UserError(f"{name} is damaged or cut short. Ask for it again, and open all of it.")
    found = _MARK.search(text)
    if not found:
        raise UserError(f"{name} holds no level.")
    if len(PREFIX) + len(found[1]) > MOST_CHARACTERS:
        raise UserError(f"{name} is longer than the limit of {MOST_CHARACTERS:,} characters.")
    unpacker = zlib.decompressobj()
    try:
        packed = urlsafe_b64decode(found[1] + "==")
        if packed[:1] > bytes([VERSION]):
            raise UserError(f"{name} is damaged, or was made by a newer version of the game.")
        data = unpacker.decompress(packed[1:], MOST_BYTES)
        if len(data) == MOST_BYTES:
            raise UserError(f"{name} holds more than the limit of {MOST_BYTES >> 10} KB.")
        level = msgspec.json.decode(data, type=SharedLevel)
    except (ValueError, zlib.error, msgspec.DecodeError, RecursionError):
        raise damaged from None
    if not unpacker.eof or not level.name.isprintable():
        raise damaged
    return level
