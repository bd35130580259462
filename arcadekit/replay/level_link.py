"""A player's level as the end of a web address. docs/results.md describes the format."""

from typing import Annotated

import msgspec

from arcadekit.core.errors import UserError
from arcadekit.core.text import Text
from arcadekit.replay.link_envelope import Envelope, damaged

SUFFIX = ".aklevel"
"""Of a file that holds such a link, for where there is no page to link to."""
PREFIX = "level="
VERSION = 1
_ENVELOPE = Envelope(PREFIX, VERSION, most_bytes=256 * 2**10)
_Name = Annotated[str, msgspec.Meta(max_length=200)]


class SharedLevel(msgspec.Struct, array_like=True):
    game: _Name
    mode: _Name
    name: Annotated[str, msgspec.Meta(max_length=40)]
    text: str


def is_level_link(text: str) -> bool:
    return _ENVELOPE.is_in(text)


def make_level_link(level: SharedLevel) -> str | None:
    """What follows the #. None if the level is too large for a link."""
    return _ENVELOPE.seal(VERSION, msgspec.json.encode(level))


def read_level_link(text: str, name: str) -> SharedLevel:
    """From a whole address, or what follows its #. `name` is what a message calls it."""
    if not is_level_link(text):
        raise UserError(Text("{name} holds no level.", name=name))
    _, data = _ENVELOPE.open(text, name)
    try:
        level = msgspec.json.decode(data, type=SharedLevel)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise damaged(name) from None
    if not level.name.isprintable():
        raise damaged(name)
    return level
