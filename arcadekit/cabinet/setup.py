"""The choices that a run starts from."""

import re
import secrets
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any, Self
from zlib import crc32

from arcadekit.catalog import Entry
from arcadekit.core.errors import InputError, printable
from arcadekit.core.modes import choices
from arcadekit.core.run import mode_named
from arcadekit.store.files import read_text
from arcadekit.store.replay import Header, Replay
from arcadekit.store.saves import Table
from arcadekit.store.tuning import encode_tuning

HUMAN_SEATS = 2


@dataclass(frozen=True)
class Setup:
    entry: Entry
    mode: str
    tuning: Any
    people: int = 1
    seed: int | None = None
    """None picks a new one for each run, or the date in a daily mode."""
    level: str = ""

    @classmethod
    def of(
        cls,
        entry: Entry,
        mode: str | None = None,
        seed: int | None = None,
        level: Path | None = None,
    ) -> Self:
        game = entry.game
        mode = mode_named(game, mode)
        tuning, label = game.modes[mode], ""
        if level is not None:
            try:
                tuning = game.read_level(read_text(level), tuning)
            except InputError as error:
                raise error.in_file(level) from None
            # A replay finds its tuning's class by the name of the mode.
            mode = next(m for m in (mode, *game.modes) if type(game.modes[m]) is type(tuning))
            label = (
                f"{printable(level.stem)[:40]} {crc32(repr(encode_tuning(tuning)).encode()):08x}"
            )
        setup = cls(entry, mode, tuning, 1, seed, label)
        counts = setup.people_choices
        return setup.with_people(setup.seats if choices(tuning, "players") else counts[0])

    @classmethod
    def resuming(cls, entry: Entry, header: Header, tuning: Any) -> Self:
        """The setup of a stored run, so that playing again is the same kind of run."""
        level = re.search(r"(?:^|, )level (.* [0-9a-f]{8})", header.variant)
        return cls(entry, header.mode, tuning, header.people, None, level[1] if level else "")

    @property
    def seats(self) -> int:
        return int(getattr(self.tuning, "players", self.entry.game.seats))

    @property
    def people_choices(self) -> tuple[int, ...]:
        if counts := choices(self.tuning, "players"):
            return counts
        most = min(self.seats, HUMAN_SEATS)
        return tuple(range(1, most + 1)) if self.entry.bot else (most,)

    def with_people(self, people: int) -> Self:
        if choices(self.tuning, "players"):
            return replace(self, people=people, tuning=replace(self.tuning, players=people))
        return replace(self, people=people)

    def with_difficulty(self, difficulty: str) -> Self:
        return replace(self, tuning=replace(self.tuning, difficulty=difficulty))

    @property
    def table(self) -> Table:
        parts = [str(getattr(self.tuning, "difficulty", "")), self.level and f"level {self.level}"]
        if self.people > 1:
            parts.append(f"{self.people} players")
        if getattr(self.tuning, "daily", False):
            parts.append(str(date.today()) if self.seed is None else f"seed {self.seed}")
        return Table(self.entry.game.id, self.mode, ", ".join(filter(None, parts)))

    def begin(self) -> Replay:
        """An empty replay of a new run."""
        seed = self.seed
        if seed is None:
            daily = getattr(self.tuning, "daily", False)
            seed = int(f"{date.today():%Y%m%d}") if daily else secrets.randbits(32)
        game, mode, variant = self.table
        tuning = encode_tuning(self.tuning)
        return Replay(Header(game, mode, tuning, seed, self.seats, self.people, variant))
