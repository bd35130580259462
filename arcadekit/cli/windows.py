"""Opens the window on the picker, or on the title of one game."""

from arcadekit import catalog
from arcadekit.catalog.addresses import Addresses, addresses_of
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Options, Setup
from arcadekit.platforms.desktop.app import open_window
from arcadekit.platforms.desktop.languages import offered_code

_NO_OPTIONS, _NO_ADDRESSES = Options(), Addresses()


def open_picker(fullscreen: bool = False, mute: bool = False, language: str | None = None) -> None:
    from arcadekit.cabinet.screens.picker import Picker

    games = catalog.installed()
    working = [each for each in games if isinstance(each, catalog.Entry)]
    open_window(
        lambda cabinet: Picker(cabinet, games),
        fullscreen=fullscreen,
        mute=mute,
        addresses={entry: addresses_of(entry, _NO_ADDRESSES) for entry in working},
        language=language and offered_code(language, working),
    )


def open_title(
    entry: catalog.Entry,
    options: Options = _NO_OPTIONS,
    fullscreen: bool = False,
    mute: bool = False,
    given: Addresses = _NO_ADDRESSES,
    join: str | None = None,
    language: str | None = None,
) -> None:
    from arcadekit.cabinet.screens.title import Title

    setup, addresses = Setup.of(entry, *options), addresses_of(entry, given)
    open_window(
        lambda cabinet: Title(cabinet, setup, is_asked_for=options != _NO_OPTIONS),
        entry.game.title,
        entry.game.size,
        fullscreen=fullscreen,
        mute=mute,
        addresses={entry: addresses},
        link="" if join is None else _link_to_room(entry, addresses, join),
        language=language and offered_code(language, [entry]),
    )


def _link_to_room(entry: catalog.Entry, addresses: Addresses, link_or_code: str) -> str:
    from arcadekit.online.codes import Invitation, clean_code, link_ending, read_invitation

    relay_in(addresses, "--join")
    invitation = read_invitation(link_or_code)
    if not (code := invitation.code if invitation else clean_code(link_or_code)):
        raise UserError(f"--join {link_or_code!r}: this is neither a link to a room nor a code.")
    return link_ending(Invitation(code, entry.game.id))


def relay_in(addresses: Addresses, option: str) -> str:
    if addresses.relay is None:
        raise UserError(f"{option} needs a relay. Add --relay URL, or run one: arcadekit relay")
    return addresses.relay
