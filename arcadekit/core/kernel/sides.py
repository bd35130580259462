"""What `TileMap.collide` returns."""

from dataclasses import dataclass

from arcadekit.core.actors import Actor


@dataclass(frozen=True, slots=True)
class Sides:
    """Which of an actor's own sides hit something. It is false when none did."""

    left: bool = False
    right: bool = False
    top: bool = False
    bottom: bool = False
    blocks: tuple[Actor, ...] = ()
    """The actors among what it hit."""
    crushed: bool = False
    """Whether a block pushed it, and there was no room to give way."""

    def __bool__(self) -> bool:
        return self.left or self.right or self.top or self.bottom
