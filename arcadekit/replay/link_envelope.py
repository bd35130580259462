"""What links to runs and to levels share: a prefix, then Base64 of a version and a zlib stream."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from arcadekit.core.errors import UserError
from arcadekit.core.text import Text

MOST_CHARACTERS = 16_000


class Envelope(NamedTuple):
    prefix: str
    newest_version: int
    most_bytes: int
    """What it holds must unpack to less than this."""

    def is_in(self, text: str) -> bool:
        return self._letters_in(text) is not None

    def seal(self, version: int, data: bytes) -> str | None:
        """What follows a link's #. None if it is too large."""
        if len(data) >= self.most_bytes:
            return None
        packed = bytes([version]) + zlib.compress(data, 9)
        link = self.prefix + urlsafe_b64encode(packed).decode().rstrip("=")
        return link if len(link) <= MOST_CHARACTERS else None

    def open(self, text: str, name: str) -> tuple[int, bytes]:
        """The version and the data, from an address or what follows its #. Raises UserError."""
        letters = self._letters_in(text) or ""
        if len(self.prefix) + len(letters) > MOST_CHARACTERS:
            raise UserError(
                Text(
                    "{name} is longer than the limit of {n:,} characters.",
                    name=name,
                    n=MOST_CHARACTERS,
                )
            )
        unpacker = zlib.decompressobj()
        try:
            packed = urlsafe_b64decode(letters + "==")
            if packed[:1] > bytes([self.newest_version]):
                raise UserError(
                    Text(
                        "{name} is damaged, or was made by a newer version of the game.", name=name
                    )
                )
            data = unpacker.decompress(packed[1:], self.most_bytes)
        except (ValueError, zlib.error):
            raise damaged(name) from None
        if len(data) == self.most_bytes:
            limit = f"{self.most_bytes >> 10:,} KB"
            raise UserError(
                Text(
                    "{name} is damaged, or holds more than the limit of {limit}.",
                    name=name,
                    limit=limit,
                )
            )
        if not unpacker.eof:
            raise damaged(name)
        return packed[0], data

    def _letters_in(self, text: str) -> str | None:
        found = re.search(rf"(?:^|#){self.prefix}([\w-]*)", text, re.ASCII)
        return found[1] if found else None


def damaged(name: str) -> UserError:
    return UserError(
        Text("{name} is damaged or cut short. Ask for it again, and open all of it.", name=name)
    )
