"""Hands out the slots of the script's atlas, and takes them back when nobody holds them."""

from collections.abc import Callable

from arcadekit.core.actors import Cutout
from arcadekit.platforms.web.host import Host
from arcadekit.platforms.web.plan import known_as, page_corner, plan
from arcadekit.render.media import Bitmap


class _Slot(int):
    """A slot's number, which gives the slot back when nothing refers to it any more."""

    release: Callable[[int], None]

    def __del__(self) -> None:
        self.release(int(self))


class PageAtlas:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._count = 0
        self._released: list[int] = []
        self._free: list[int] = []

    def add(self, texture: Bitmap | Cutout, white: bool) -> int:
        if not self._free:
            self._free.append(self._count)
            self._count += 1
        index = self._free.pop()
        if isinstance(texture, Bitmap):
            self._host.add_bitmap(index, *texture, white)
        else:
            clear = int.from_bytes(texture.clear) if texture.clear else -1
            path, (left, top, right, bottom) = known_as(texture.sheet), texture.box
            x = y = 0
            if texture.page:
                width, height, *times = plan()["images"][path]
                x, y = page_corner(texture.page, len(times), width, height)
            self._host.add_cutout(
                index, path, white, clear, left + x, top + y, right + x, bottom + y
            )
        slot = _Slot(index)
        slot.release = self._released.append
        return slot

    def collect(self) -> None:
        """Free the released slots. Call it between frames, as a frame may still show one."""
        while self._released:
            self._free.append(self._released.pop())
            self._host.drop_slot(self._free[-1])
