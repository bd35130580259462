"""The host's powers over a room."""

from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screens.menu import Item, Menu, confirm
from arcadekit.cabinet.screens.online.players import members_of
from arcadekit.core.text import Text
from arcadekit.online import messages as m
from arcadekit.online.room import Room


class HostMenu(Menu):
    heading = Text("Your room")
    width = 200
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, room: Room) -> None:
        super().__init__(cabinet)
        self._room = room

    def items(self) -> list[Item]:
        room = self._room
        is_locked = room.state is not None and room.state.is_locked
        toggle = partial(room.send, m.Lock(not is_locked))
        if is_locked:
            lock = Item(Text("Unlock the room"), toggle, hint=Text("Let new people in again"))
        else:
            lock = Item(Text("Lock the room"), toggle, hint=Text("Let nobody new in"))
        removals = [
            Item(
                Text("Remove {name}", name=name),
                partial(self._remove, name, member),
                hint=Text("For good"),
            )
            for name, member in members_of(room)[1:]
        ]
        close = Item(Text("Close the room"), self._close, hint=Text("It ends for everyone"))
        return [lock, *removals, close, self.back_item()]

    def _remove(self, name: str, member: m.Member) -> None:
        remove = partial(self._room.send, m.Remove(member.id))
        confirm(
            self.cabinet,
            Text("Remove {name}?", name=name),
            Text("They cannot come back."),
            Text("Remove"),
            remove,
        )

    def _close(self) -> None:
        close = partial(self._room.send, m.Close())
        confirm(
            self.cabinet,
            Text("Close it?"),
            Text("The room ends for everyone."),
            Text("Close"),
            close,
        )
