"""What a player picked for a run, as field names and values. Scores are filed by these."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import Struct

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.modes import choices_of, traits_of
from arcadekit.match.format1_levels import recovered_level
from arcadekit.match.setup import Setup
from arcadekit.replay.header import Level
from arcadekit.replay.replay import Replay
from arcadekit.replay.tuning import decode_tuning, encode_tuning


class Picks(Struct, omit_defaults=True):
    choices: dict[str, Any] = {}
    """The difficulty, the number of seats and each Choice."""
    people: int = 1
    level: Level | None = None
    seed: int | None = None
    """Only in a daily mode, where each seed has a table of its own."""
    online: bool = False


def picks_of(entry: Entry, replay: Replay) -> Picks:
    header = replay.header
    mode = entry.game.modes.get(header.mode)
    played = header.tuning if isinstance(header.tuning, dict) else {}
    choices = {name: played[name] for name in choices_of(mode) if name in played}
    level = recovered_level(entry, replay) if header.has_lost_level else header.level
    seed = header.seed if traits_of(mode).daily else None
    return Picks(choices, header.people, level, seed, header.online)


def setup_of(entry: Entry, mode: str, picks: Picks) -> Setup:
    """Today's setup with these picks. Raises UserError if one of them is no longer offered."""
    if picks.level and picks.level.text is None:
        raise UserError(f"the level {picks.level.name!r} was not recorded")
    setup = Setup.of(entry, mode, picks.seed, picks.level)
    for name, values in choices_of(setup.tuning).items():
        picked = picks.choices.get(name)
        if name not in picks.choices or picked == encode_tuning(getattr(setup.tuning, name)):
            continue
        if picked not in values:
            raise UserError(f"{name} cannot be {picked!r:.60}")
        setup = setup.with_choice(name, values[values.index(picked)])
    return replace(setup, people=picks.people, online=picks.online)


def follow_renamed_mode(game: type[Game], replay: Replay) -> Replay:
    """If the replay's mode is gone, give it the one that has the same numbers, if there is one.

    Rules are told only a mode's numbers, so to them that is the same mode.
    """
    header = replay.header
    if header.mode in game.modes or header.level:
        return replay
    for name, mode in game.modes.items():
        with suppress(UserError, RecursionError):
            played = decode_tuning(game, name, header.tuning)
            picked = {field: getattr(played, field) for field in choices_of(mode)}
            if played == (replace(mode, **picked) if picked else mode):
                header.mode = name
                break
    return replay
