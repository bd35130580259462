"""What the people in a room are called, their colours and their cosmetic choices."""

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.cabinet.screens.chooser import lock_on
from arcadekit.cabinet.screens.online.host_choices import proposed_setup
from arcadekit.cabinet.screens.remembered_choices import RememberedChoices
from arcadekit.match.setup import Setup
from arcadekit.online.cosmetics import encode_cosmetics
from arcadekit.online.messages import Member, Started
from arcadekit.online.room import Room
from arcadekit.view.seats import player_tag

_COLORS = ("gold", "cyan", "pink", "lime", "orange", "cream", "magenta", "coral")


def own_name(cabinet: Cabinet) -> str:
    """It is empty until the player has given initials, or everyone would be called AAA."""
    initials = cabinet.settings.initials
    return "" if initials == Settings.initials else initials.strip()


def own_cosmetics(cabinet: Cabinet, room: Room) -> bytes:
    """What a guest last chose on the title screen. The host's choices are in the plan."""
    proposed = None if room.is_host else proposed_setup(room.entry, room.proposal)
    if proposed is None:
        return b""
    saves = cabinet.saves(room.entry)
    progress = saves.progress.current()
    remembered = RememberedChoices(saves.choices, lambda setup: lock_on(setup, progress))
    usual = Setup.of(room.entry, proposed.mode, level=proposed.level)
    return encode_cosmetics(remembered.apply_cosmetic(usual))


def color_of(place: int) -> str:
    return _COLORS[place % len(_COLORS)]


def members_of(room: Room) -> list[tuple[str, Member]]:
    """Each member after their name, with the host first."""
    members = room.state.members if room.state else ()
    return [(_name(member.name, place), member) for place, member in enumerate(members)]


def seat_names(started: Started) -> list[str]:
    """Those of the people, in the order of their seats."""
    names = dict(enumerate(started.names))
    return [_name(names.get(seat, ""), seat) for seat in range(len(started.people))]


def _name(initials: str, place: int) -> str:
    return initials.strip() or player_tag(place)
