"""The ways to bring a friend into a room: its link, the link's QR code and the room's code."""

from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screens.menu import Item, Menu
from arcadekit.cabinet.screens.online.qr_code import draw_qr_code
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.text import Text
from arcadekit.online.codes import Invitation, link_ending, spaced
from arcadekit.online.room import Room
from arcadekit.render import font

QR_SIDE = 136
MOST_LINK_LINES = 3


def link_ending_of(room: Room) -> str:
    return link_ending(Invitation(room.code, room.entry.game.id))


def link_to(cabinet: Cabinet, room: Room) -> str | None:
    """None if the game has no page that a friend could open."""
    online = cabinet.platform.online
    page = online and online.page_of(room.entry)
    return f"{page}#{link_ending_of(room)}" if page else None


class Invite(Menu):
    width = 220
    hint_lines = 1

    def __init__(self, cabinet: Cabinet, room: Room) -> None:
        super().__init__(cabinet)
        self.heading = spaced(room.code)
        self._room = room
        self._link = link_to(cabinet, room)

    def items(self) -> list[Item]:
        platform, items = self.cabinet.platform, []
        if self._link and platform.share_link:
            sentence = Text("Come and play {game} with me.", game=self._room.entry.game.title)
            send = partial(
                platform.share_link,
                link_ending_of(self._room),
                self.cabinet.language.render(sentence),
            )
            items.append(
                Item(Text("Send the link"), send, hint=Text("The room waits while you do"))
            )
        elif platform.online and platform.online.copy_text:
            label = Text("Copy the link") if self._link else Text("Copy the code")
            items.append(Item(label, self._copy, hint=Text("Then paste it in a message")))
        return [*items, self.back_item(Text("Back to the room"))]

    def summary(self) -> str:
        return self._link or self._advice

    def body_height(self, width: int) -> int:
        return len(self._lines(width)) * font.LINE_HEIGHT + 8 + (QR_SIDE + 2 if self._link else 0)

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        middle = left + width // 2
        if self._link:
            draw_qr_code(canvas, self._link, middle - QR_SIDE // 2, top, QR_SIDE)
            top += QR_SIDE + 2
        canvas.paragraph(self._lines(width), middle, top + 7, canvas.colors.prose)

    @property
    def _advice(self) -> str:
        return Text('A friend who has the game chooses "Play online" and types this code.')

    def _lines(self, width: int) -> tuple[str, ...]:
        if self._link:
            return self.cabinet.font.wrap(self._link, width - 12)[:MOST_LINK_LINES]
        return self.cabinet.font.wrap(self._advice, width - 20)

    def _copy(self) -> None:
        online = self.cabinet.platform.online
        if online and online.copy_text:
            online.copy_text(self._link or spaced(self._room.code))
            self.cabinet.toasts.show(Text("Link copied") if self._link else Text("Code copied"))
