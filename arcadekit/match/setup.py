"""The choices that a run starts from."""

import os
import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self
from zlib import crc32

from arcadekit.catalog import Entry
from arcadekit.core.errors import InputError, UserError
from arcadekit.core.modes import KNOWN_FIELDS, Traits, traits_of
from arcadekit.core.progress import Progress, progress_of
from arcadekit.core.run import mode_named
from arcadekit.match.level_source import read_level_source
from arcadekit.replay.header import Header, Level
from arcadekit.replay.origin import PYTHON, code_checksum
from arcadekit.replay.progress import encode_progress
from arcadekit.replay.replay import Replay
from arcadekit.replay.tuning import encode_tuning

HUMAN_SEATS = 4


class Options(NamedTuple):
    """What the command line asked for, in the order of `Setup.of`."""

    mode: str | None = None
    seed: int | None = None
    level: Path | None = None
    difficulty: str | None = None
    people: int | None = None


class Table(NamedTuple):
    """Names one of a game's score tables, in today's words. Stored scores go by Picks instead."""

    mode: str
    variant: str = ""

    def __str__(self) -> str:
        return f"{self.mode}, {self.variant}" if self.variant else self.mode


@dataclass(frozen=True)
class Setup:
    entry: Entry
    mode: str
    tuning: Any
    people: int = 1
    seed: int | None = None
    """None picks a new one for each run, or the date in a daily mode."""
    level: Level | None = None
    progress: Progress | None = None
    """None starts from the game's own."""
    online: bool = False

    @classmethod
    def of(
        cls,
        entry: Entry,
        mode: str | None = None,
        seed: int | None = None,
        level: Path | Level | None = None,
        difficulty: str | None = None,
        people: int | None = None,
    ) -> Self:
        """`level` may also be a level's link, given where its file would be."""
        source = None
        if isinstance(level, Path):
            source = read_level_source(level, entry.game)
            mode, level = mode or source.mode, source.level
        mode = mode_named(entry.game, mode)
        setup = cls(entry, mode, entry.game.modes[mode], 1, seed)
        try:
            setup = setup.with_level(level) if level else setup
        except InputError as error:
            raise error.in_file(source.name) if source else error from None
        traits, counts = setup.traits, setup.people_choices
        if difficulty is not None:
            difficulty = _one_of(setup.mode, traits.difficulties, difficulty, "--difficulty")
            setup = setup.with_difficulty(difficulty)
        if people is not None:
            return setup.with_people(_one_of(setup.mode, counts, people, "--players"))
        alone = counts[0] not in traits.seat_choices
        return setup.with_people(counts[0] if alone else traits.seats)

    @classmethod
    def resuming(cls, entry: Entry, header: Header, tuning: Any) -> Self:
        """The setup of a stored run, so that playing again is the same kind of run."""
        return cls(
            entry, header.mode, tuning, header.people, None, header.level, online=header.online
        )

    @cached_property
    def traits(self) -> Traits:
        return traits_of(self.tuning, self.entry.game.seats)

    @property
    def people_choices(self) -> tuple[int, ...]:
        """Bots, if the game has one, make up the smallest number that the mode is played by."""
        traits = self.traits
        counts = traits.seat_choices or (min(traits.seats, HUMAN_SEATS),)
        return (*range(1, min(counts) if self.entry.bot else 1), *counts)

    @property
    def needs_joining(self) -> bool:
        """Whether more can play than a keyboard seats."""
        return max(self.traits.seat_choices or (self.traits.seats,)) > 2

    def with_people(self, people: int, seats: int | None = None) -> Self:
        """Bots take the other seats."""
        if counts := self.traits.seat_choices:
            seats = seats or min(count for count in counts if count >= people)
            return replace(self, people=people, tuning=replace(self.tuning, players=seats))
        return replace(self, people=people)

    def with_difficulty(self, difficulty: Any) -> Self:
        return self.with_choice("difficulty", difficulty)

    def with_choice(self, field: str, value: Any) -> Self:
        return replace(self, tuning=replace(self.tuning, **{field: value}))

    @property
    def table(self) -> Table:
        # With a checksum, so that an edited level gets a table of its own.
        level = f"level {self.level.name} {self._level_checksum:08x}" if self.level else ""
        traits = self.traits
        parts = [str(traits.difficulty), level]
        usual = traits_of(self.entry.game.modes[self.mode]).offers
        for offer, default in zip(traits.offers, usual, strict=True):
            is_named = offer.value != default.value or (offer.in_game and not self.level)
            if is_named and not offer.cosmetic:
                parts.append(f"{offer.label.lower()} {offer.value}")
        if self.people > 1:
            parts.append(f"{self.people} players")
        if bots := self.chosen_bots:
            parts.append("1 bot" if bots == 1 else f"{bots} bots")
        if self.online:
            parts.append("online")
        if traits.daily:
            parts.append(self.day)
        return Table(self.mode, ", ".join(filter(None, parts)))

    @property
    def chosen_bots(self) -> int:
        """How many bots there are, in a mode that could also have been played with fewer."""
        traits = self.traits
        could_be_fewer = any(self.people <= count < traits.seats for count in traits.seat_choices)
        return traits.seats - self.people if could_be_fewer else 0

    @property
    def day(self) -> str:
        """The date that a daily run's seed stands for, or the seed itself if it is no date."""
        return self.daily_date or f"seed {self.seed}"

    @property
    def daily_date(self) -> str | None:
        if self.seed is None:
            return str(date.today())
        found = re.fullmatch(r"(20\d\d)(\d\d)(\d\d)", str(self.seed))
        return "-".join(found.groups()) if found else None

    def begin(self) -> Replay:
        """An empty replay of a new run."""
        seed, traits, game = self.seed, self.traits, self.entry.game
        if seed is None:
            seed = int(f"{date.today():%Y%m%d}") if traits.daily else int.from_bytes(os.urandom(4))
        tuning, variant = encode_tuning(self.tuning), self.table.variant
        header = Header(game.id, self.mode, tuning, seed, traits.seats, self.people, variant)
        header.level, header.python, header.code = self.level, PYTHON, code_checksum(game)
        header.online = self.online
        if declared := progress_of(game):
            header.defaults = encode_progress(declared)
            header.progress = encode_progress(self.progress or declared)
        return Replay(header)

    def with_level(self, level: Level) -> Self:
        game = self.entry.game
        tuning = game.read_level(level.text or "", self.tuning)
        # A replay finds its tuning's class by the name of the mode.
        alike = [m for m in (self.mode, *game.modes) if type(game.modes[m]) is type(tuning)]
        if not alike:
            raise UserError(
                f"{game.__name__}.read_level returned a {type(tuning).__name__}. It must return "
                "one of the game's modes, with the level in it: replace(mode, rows=grid.lines)."
            )
        return replace(self, mode=alike[0], tuning=tuning, level=level)

    @cached_property
    def _level_checksum(self) -> int:
        """Taken of the tuning that the level gives, so that its line endings do not count."""
        game, text = self.entry.game, self.level.text if self.level else None
        mode = game.modes[self.mode]
        own = encode_tuning(mode)
        tuning = encode_tuning(self.tuning if text is None else game.read_level(text, mode))
        if isinstance(tuning, dict):
            tuning |= {name: own[name] for name in KNOWN_FIELDS if name in own}
            for offer in self.traits.offers:
                tuning.pop(offer.field, None)
        return crc32(repr(tuning).encode())


def _one_of(mode: str, offered: tuple[Any, ...], wanted: object, option: str) -> Any:
    for choice in offered:
        if str(choice).lower() == str(wanted).lower():
            return choice
    hint = f"Choose from: {', '.join(map(str, offered))}." if offered else "It has none."
    raise UserError(f"The mode {mode!r} has no {option} {wanted}. {hint}")
