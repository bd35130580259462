"""The ways into a room: hosting it, typing its code and opening its link."""

from collections.abc import Sequence
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screen import Screen
from arcadekit.cabinet.screens.menu import Item, Menu
from arcadekit.cabinet.screens.online.code_entry import CodeEntry
from arcadekit.cabinet.screens.online.lobby import Lobby
from arcadekit.cabinet.screens.online.players import own_name
from arcadekit.cabinet.screens.online.tokens import read_tokens
from arcadekit.catalog import Entry
from arcadekit.core.text import Text
from arcadekit.match.setup import Setup
from arcadekit.online.codes import new_code
from arcadekit.online.messages import Entrance
from arcadekit.online.room import Room


class PlayOnline(Menu):
    """A room that is hosted from here starts on `setup`."""

    heading = Text("Play online")
    width = 190
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, setup: Setup) -> None:
        super().__init__(cabinet)
        self._setup = setup

    def items(self) -> list[Item]:
        return [
            Item(Text("Host a room"), self._host, hint=Text("Then invite your friends")),
            Item(Text("Join a room"), self._ask_for_code, hint=Text("Type a friend's code")),
            self.back_item(),
        ]

    def _host(self) -> None:
        room = _open_room(self.cabinet, self._setup.entry, new_code(), Entrance.CREATE)
        self.cabinet.screens.push(Lobby(self.cabinet, room, self._setup, self))

    def _ask_for_code(self) -> None:
        def join(code: str) -> None:
            _join(self.cabinet, self._setup.entry, code, over=code_entry, way_in=self)

        code_entry = CodeEntry(self.cabinet, join)
        self.cabinet.screens.push(code_entry)


def accept_invitation(cabinet: Cabinet, entry: Entry, code: str) -> None:
    """This closes any run that the player had open."""
    screens = cabinet.screens
    if any(isinstance(each, Lobby) and each.room.code == code for each in screens):
        return
    _join(cabinet, entry, code, over=screens[0])


def _join(
    cabinet: Cabinet, entry: Entry, code: str, over: Screen, way_in: Screen | None = None
) -> None:
    """Open the lobby directly on the screen `over`, once the storage has answered."""

    def enter(earlier: list[bytes]) -> None:
        screens = cabinet.screens
        if over in screens:
            room = _open_room(cabinet, entry, code, Entrance.JOIN, earlier)
            join_again = partial(_join, cabinet, code=code, over=over, way_in=way_in)
            screens.leave(screens.above(over), Lobby(cabinet, room, None, way_in, join_again))

    read_tokens(cabinet.platform.storage, code, enter)


def _open_room(
    cabinet: Cabinet, entry: Entry, code: str, entrance: Entrance, earlier: Sequence[bytes] = ()
) -> Room:
    online, relay = cabinet.platform.online, cabinet.platform.relay_of(entry)
    assert online is not None
    assert relay is not None
    return Room(online.open_socket, relay, code, entry, own_name(cabinet), entrance, earlier)
