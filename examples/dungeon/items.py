"""What goes in the bag, and what the shrine remembers."""

from dataclasses import dataclass
from typing import NamedTuple

import arcadekit as ak

PICTURES = ak.frames("items", 8)


class Item(NamedTuple):
    name: str
    picture: ak.Frame
    words: str
    """What it is for."""
    price: int = 0
    """What the rat asks for it, if he sells it."""


ITEMS = {
    "potion": Item("Potion", PICTURES[0], "A potion! It fills all your hearts.", 8),
    "oil": Item("Lamp oil", PICTURES[1], "Lamp oil! It fills your lantern.", 3),
    "flare": Item("Flare", PICTURES[2], "A flare! It lights every brazier in the room.", 12),
    "key": Item("Iron key", PICTURES[3], "An iron key! It fits the door above the gate."),
    "moon key": Item("Moon key", PICTURES[4], "The moon key! It opens the throne room."),
    "heart": Item("Heart stone", PICTURES[5], "A heart stone! You have one heart more."),
}
CHESTS = {"cellar": "key", "crypt": "flare", "library": "moon key", "vault": "heart"}
KEYS = {"L": "key", "K": "moon key"}


@dataclass(frozen=True)
class SavePoint:
    """The parts belong together: a key must be either in the bag or in its chest."""

    bag: tuple[str, ...]
    coins: int
    score: int
    seen: tuple[str, ...]
    """The names of the rooms that were entered."""
    cleared: tuple[str, ...]
    opened: tuple[tuple[int, int], ...]
    """The cells of the doors, chests, pots and cracked walls that were opened."""


class Journey(ak.Progress):
    saved: ak.Latest[SavePoint | None] = None
