"""Where a game's relay and its page are. A game contacts nobody unless its maker names a relay."""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from arcadekit.catalog.entry import Entry
from arcadekit.catalog.project import own_folder, settings_in
from arcadekit.core.errors import UserError
from arcadekit.core.game import source_files

_EXAMPLES = {"relay": "wss://example.com/relay", "url": "https://example.com/game/"}
_SCHEMES = {"relay": ("ws", "wss"), "url": ("http", "https")}


class Addresses(NamedTuple):
    relay: str | None = None
    url: str | None = None
    """The page that a link to a room leads to."""


def addresses_of(entry: Entry, given: Addresses) -> Addresses:
    """Those `given` on the command line, or else those in pyproject.toml. Raises UserError."""
    found = {}
    rules = next(iter(source_files(entry.game)), None)
    folder = own_folder((entry.path or rules).resolve(), rules) if rules else None
    written = settings_in(folder).get("tool", {}).get("arcadekit", {}) if folder else {}
    for name, value in given._asdict().items():
        if value is not None:
            found[name] = _checked(name, value, f"--{name}")
        elif folder and name in written:
            found[name] = _checked(name, written[name], f"{folder / 'pyproject.toml'}: {name}")
    return Addresses(**found)


def _checked(name: str, address: object, origin: str) -> str:
    if isinstance(address, str) and address.isprintable() and not set(" #") & set(address):
        with suppress(ValueError):
            parts = urlsplit(address)
            is_whole = parts.scheme in _SCHEMES[name] and parts.hostname and parts.port != 0
            # A room's code is added to the end of a relay's address.
            if is_whole and not (name == "relay" and "?" in address):
                return address
    raise UserError(f"{origin} {address!r}: give a whole address, such as {_EXAMPLES[name]}.")
