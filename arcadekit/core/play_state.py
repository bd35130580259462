"""What a run remembers from tick to tick on the rules' behalf. It is all plain data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from arcadekit.core.destination import Destination
from arcadekit.core.pad import IDLE, Button, Pad, with_released
from arcadekit.core.push_buttons import PushButtons


@dataclass(slots=True)
class PlayState:
    held: list[Button]
    """For each seat, the buttons that were down in the latest tick."""
    people: int
    """How many of the seats are people's. They are the first ones."""
    winner: int | None = None
    """The seat that the rules named in `finish`."""
    destination: Destination | None = None
    """The run that the rules asked for with `go_to`."""
    ticks: int = 0
    """How many times `play` has been called."""
    is_change_asked: bool = False
    """Whether a `lose_life`, `next_round`, `finish` or `go_to` may be waiting to take effect."""
    down_since: dict[tuple[int, Button], int] = field(default_factory=dict)
    """For a seat and a button, what `ticks` was just before the button last went down."""
    banner_hooks: list[Callable[[], object]] = field(default_factory=list)
    buttons: PushButtons = field(default_factory=PushButtons)

    def take_pads(self, pads: tuple[Pad, ...]) -> tuple[Pad, ...]:
        """Note which buttons went down. Return a pad for each seat, with `released` filled in."""
        taken = [*pads, *[IDLE] * (len(self.held) - len(pads))]
        for seat, before in enumerate(self.held):
            pad = taken[seat]
            if pad.held is before:
                continue
            self.held[seat] = pad.held
            went_down, went_up = _changes(before, pad.held)
            for button in went_down:
                self.down_since[seat, button] = self.ticks
            if went_up:
                taken[seat] = with_released(pad, went_up)
        return tuple(taken)


@lru_cache(maxsize=1024)
def _changes(before: Button, now: Button) -> tuple[tuple[Button, ...], tuple[Button, ...]]:
    """The buttons that went down, and those that went up. Arithmetic on flags is slow."""
    return tuple(now & ~before), tuple(before & ~now)
