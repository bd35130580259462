"""Which device belongs to which person. A seat here is a person's number at this cabinet."""

from collections.abc import Hashable, Sequence

from arcadekit.cabinet.input.bindings import KEYBOARDS


class Seating:
    """A device here is one of the KEYBOARDS or a gamepad. A lone player has them all."""

    def __init__(self) -> None:
        self.people = 1
        self.gamepads: dict[Hashable, Hashable] = {}
        """Each one that is plugged in, with the identity by which it is known if it comes back."""
        self._seats: dict[Hashable, int] = {}
        self._vacated: list[tuple[Hashable, int]] = []
        self._is_chosen = False

    def seat_of(self, device: Hashable) -> int | None:
        return 0 if self.people == 1 else self._seats.get(device)

    def devices_of(self, seat: int) -> list[Hashable]:
        """In a run of several people, the devices that this one has."""
        return [device for device, owner in self._seats.items() if owner == seat]

    def choose(self, devices: Sequence[Hashable], people: int) -> None:
        """Give each person the device they joined with. Any others wait for a gamepad."""
        self.people, self._is_chosen = people, True
        self._vacated = [(None, seat) for seat in range(len(devices), people)]
        self._seats = {device: seat for seat, device in enumerate(devices)}

    def forget(self) -> None:
        self._is_chosen = False

    def share_among(self, people: int) -> None:
        """Give keyboards to the first people and gamepads to the last, unless they have chosen."""
        if not (self._is_chosen and people == self.people):
            self.people, self._is_chosen, self._vacated = people, False, []
            first = max(0, people - len(self.gamepads))
            self._seats = {keyboard: seat for seat, keyboard in enumerate(KEYBOARDS)}
            self._seats |= {
                pad: (first + n) % max(people, 1) for n, pad in enumerate(self.gamepads)
            }

    def plug(self, gamepad: Hashable, identity: Hashable) -> None:
        """Give a gamepad its old seat, or else an empty one, or else the least equipped."""
        self.gamepads[gamepad] = identity
        if vacant := sorted(self._vacated, key=lambda left: left[0] != identity):
            self._vacated.remove(vacant[0])
            self._seats[gamepad] = vacant[0][1]
        elif not self._is_chosen:
            taken = list(self._seats.values())
            seats = range(self.people - 1, -1, -1)
            self._seats[gamepad] = min(seats, key=taken.count, default=0)

    def unplug(self, gamepad: Hashable) -> None:
        identity = self.gamepads.pop(gamepad, None)
        if gamepad in self._seats:
            self._vacated.append((identity, self._seats.pop(gamepad)))
