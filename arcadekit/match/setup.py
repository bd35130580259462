"""The choices that a run starts from."""

import re
import secrets
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, Self
from zlib import crc32

from arcadekit.cabinet.saves import Table
from arcadekit.catalog import Entry
from arcadekit.core.errors import InputError, UserError, printable
from arcadekit.core.modes import choices
from arcadekit.core.run import mode_named
from arcadekit.platforms.desktop.files import read_text
from arcadekit.replay.replay import Header, Replay
from arcadekit.replay.tuning import encode_tuning

HUMAN_SEATS = 2


class Wishes(NamedTuple):
    """What the command line asked for, in the order of `Setup.of`."""

    mode: str | None = None
    seed: int | None = None
    level: Path | None = None
    difficulty: str | None = None
    people: int | None = None


@dataclass(frozen=True)
class Setup:
    entry: Entry
    mode: str
    tuning: Any
    people: int = 1
    seed: int | None = None
    """None picks a new one for each run, or the date in a daily mode."""
    level: str = ""
    """A level file's name and a checksum of it, so that an edited level gets a table of its own."""

    @classmethod
    def of(
        cls,
        entry: Entry,
        mode: str | None = None,
        seed: int | None = None,
        level: Path | None = None,
        difficulty: str | None = None,
        people: int | None = None,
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
            alike = [m for m in (mode, *game.modes) if type(game.modes[m]) is type(tuning)]
            if not alike:
                raise UserError(
                    f"{game.__name__}.read_level returned a {type(tuning).__name__}. It must "
                    "return one of the game's modes, with the level in it: "
                    "replace(mode, rows=grid.lines)."
                )
            mode = alike[0]
            label = (
                f"{printable(level.stem)[:40]} {crc32(repr(encode_tuning(tuning)).encode()):08x}"
            )
        setup = cls(entry, mode, tuning, 1, seed, label)
        counts = setup.people_choices
        if difficulty is not None:
            setup = setup.with_difficulty(
                setup._one_of(choices(tuning, "difficulty"), difficulty, "--difficulty")
            )
        if people is not None:
            return setup.with_people(setup._one_of(counts, people, "--players"))
        return setup.with_people(setup.seats if choices(tuning, "players") else counts[0])

    def _one_of(self, offered: tuple[Any, ...], wanted: object, option: str) -> Any:
        for choice in offered:
            if str(choice).lower() == str(wanted).lower():
                return choice
        hint = f"Choose from: {', '.join(map(str, offered))}." if offered else "It has none."
        raise UserError(f"The mode {self.mode!r} has no {option} {wanted}. {hint}")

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
