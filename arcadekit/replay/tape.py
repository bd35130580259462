"""The pads of every tick of a run, packed as the replay file holds them."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, islice, repeat
from struct import Struct

from arcadekit.core.pad import ALL_BUTTONS, STICK_STEPS, Button, Pad

PAD = Struct("<H4b5s2i")
HAS_POINTER, HAS_CLICK, HAS_OPTION = 1 << 15, 1 << 14, 1 << 13
"""What a pad's last two numbers hold."""
_LONGEST = 255


class Tape:
    """Records of one size: a count of ticks, then a pad for each seat."""

    def __init__(self, seats: int, data: bytes = b"") -> None:
        self.seats = seats
        self.record_size = 1 + PAD.size * seats
        self.data = bytearray(data)
        self.ticks = sum(self.data[:: self.record_size])
        self._last: Sequence[Pad] | None = None

    def append(self, pads: Sequence[Pad]) -> None:
        if pads == self._last and self.data[-self.record_size] < _LONGEST:
            self.data[-self.record_size] += 1
        else:
            self.data += b"\x01" + b"".join(map(pack_pad, pads))
            self._last = pads
        self.ticks += 1

    def mark(self) -> int:
        """The length of `data`, up to which it will not change again."""
        self._last = None
        return len(self.data)

    def __iter__(self) -> Iterator[tuple[Pad, ...]]:
        return islice(self._unpacked(0), self.ticks)

    def after(self, ticks: int) -> Iterator[tuple[Pad, ...]]:
        """The pads that follow the first so many ticks."""
        start, into_record = self._place_of(ticks)
        return islice(self._unpacked(start), into_record, into_record + self.ticks - ticks)

    def first(self, ticks: int) -> "Tape":
        """A new tape of only the first so many ticks."""
        start, into_record = self._place_of(ticks)
        data = self.data[:start]
        if into_record:
            data += bytes([into_record]) + self.data[start + 1 : start + self.record_size]
        return Tape(self.seats, bytes(data))

    def _place_of(self, tick: int) -> tuple[int, int]:
        """Where this tick's record starts in `data`, and how many of its ticks come earlier."""
        starts = list(accumulate(self.data[:: self.record_size], initial=0))
        record = bisect_right(starts, tick) - 1
        return record * self.record_size, tick - starts[record]

    def _unpacked(self, first_byte: int) -> Iterator[tuple[Pad, ...]]:
        size = self.record_size
        for start in range(first_byte, len(self.data), size):
            record = bytes(self.data[start + 1 : start + size])
            yield from repeat(unpack_pads(record), self.data[start])


@lru_cache(maxsize=1024)
def pack_pad(pad: Pad) -> bytes:
    presses = sum(button.bit_length() << 4 * at for at, button in enumerate(pad.pressed))
    if pad.click:
        flag, numbers = HAS_CLICK, pad.click
    elif pad.option is not None:
        flag, numbers = HAS_OPTION, (pad.option, 0)
    elif pad.pointer:
        flag, numbers = HAS_POINTER, pad.pointer
    else:
        flag, numbers = 0, (0, 0)
    axes = [round(axis * STICK_STEPS) for axis in (pad.x, pad.y, *pad.aim)]
    return PAD.pack(int(pad.held) | flag, *axes, presses.to_bytes(5, "little"), *numbers)


@lru_cache(maxsize=1024)
def unpack_pads(record: bytes) -> tuple[Pad, ...]:
    pads = []
    for flags, x, y, aim_x, aim_y, packed, first, second in PAD.iter_unpack(record):
        presses = int.from_bytes(packed, "little")
        digits = [presses >> shift & 15 for shift in range(0, presses.bit_length(), 4)]
        pads.append(
            Pad(
                held=Button(flags & ALL_BUTTONS),
                pressed=[Button(1 << digit - 1) for digit in digits if 1 <= digit <= len(Button)],
                x=x / STICK_STEPS,
                y=y / STICK_STEPS,
                aim=(aim_x / STICK_STEPS, aim_y / STICK_STEPS) if aim_x or aim_y else None,
                pointer=(first, second) if flags & HAS_POINTER else None,
                click=(first, second) if flags & HAS_CLICK else None,
                option=first if flags & HAS_OPTION else None,
            )
        )
    return tuple(pads)
