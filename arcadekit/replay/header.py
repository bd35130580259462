"""What a replay says about its run, apart from the pads."""

from typing import Annotated, Any

from msgspec import Meta, Struct

MAX_SEATS = 8
MAX_SEED = 2**63 - 1
_Name = Annotated[str, Meta(max_length=200)]


class Level(Struct, frozen=True):
    """A player's level file."""

    name: _Name
    text: str | None
    """None if the text was not recorded, as in format 1. The tuning still holds the level."""


class Header(Struct):
    game: _Name
    mode: _Name
    tuning: Any
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    seats: Annotated[int, Meta(ge=1, le=MAX_SEATS)]
    people: Annotated[int, Meta(ge=0, le=MAX_SEATS)]
    """How many seats people took. The game's bot took the rest."""
    variant: _Name = ""
    """A caption for the run's score table, such as "hard, 2 players". Nothing is filed by it."""
    level: Level | None = None
    progress: dict[str, Any] | None = None
    """The game's progress as the run began."""
    python: _Name = ""
    code: _Name = ""
    """Where it was recorded, and a checksum of the game's code, to explain a difference by."""
    aided: bool = False
    ticks: Annotated[int, Meta(ge=0)] = 0
    score: int | float = 0
    time: int | None = None
    """The ticks that it took, in a time trial that was finished."""
    digest: str | None = None
    """The digest after the last tick, or None if the game raised in that tick."""
    defaults: dict[str, Any] | None = None
    """The defaults of the progress back then, which tell what an update has added to it."""
    progress_updates: dict[int, dict[str, Any]] = {}
    """By tick, the progress that Continue gave the run because other runs had changed it."""
    count: int | float | None = None
    """The count that it took, in a finished run of a mode that ranks by the fewest."""
    online: bool = False
    """Whether it was played online. Such runs have score tables of their own."""

    @property
    def has_new_fields(self) -> bool:
        """Whether it needs more than the formats that arcadekit 1.1 can open."""
        return bool(self.progress_updates) or self.count is not None or self.online

    @property
    def has_lost_level(self) -> bool:
        return self.level is not None and self.level.text is None
