"""Whether a replay was played under numbers that its game offers."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.match.picks import picks_of, setup_of
from arcadekit.match.setup import Setup
from arcadekit.replay.header import Level
from arcadekit.replay.playback import NotVerified
from arcadekit.replay.replay import Replay
from arcadekit.replay.tuning import encode_tuning

_MOST_NAMED = 3


def check_offered(entry: Entry, replay: Replay, level_text: str | None = None) -> None:
    """Raise NotVerified unless the game's modes, choices and level files can give its tuning."""
    header, played = replay.header, encode_tuning(replay.tuning(entry.game))
    picks = picks_of(entry, replay)
    if level_text is not None:
        picks.level = Level("", level_text)
    # A level may turn any mode into the one that the replay names.
    modes = [header.mode, *entry.game.modes] if picks.level else [header.mode]
    offers, refusal = [], ""
    for mode in modes:
        try:
            setup = setup_of(entry, mode, picks)
        except UserError as error:
            refusal = refusal or str(error)
            continue
        if setup.mode == header.mode:
            offers.append(list(_differences(played, encode_tuning(setup.tuning), "")))
    if closest := min(offers, key=len, default=[refusal or "its level is for another mode"]):
        more = len(closest) - _MOST_NAMED
        listed = "; ".join(closest[:_MOST_NAMED]) + (f", and {more} more" if more > 0 else "")
        is_lost = picks.level and picks.level.text is None
        raise NotVerified(
            f"{replay.name} was not played under the numbers that {entry.game.title} offers in "
            f"{header.mode!r}: {listed}. It can still be watched."
            + (" If you have its level file, add --level FILE." if is_lost else "")
        )


def is_offered(entry: Entry, replay: Replay) -> bool:
    try:
        check_offered(entry, replay)
    except UserError:
        return False
    return True


def under_todays_numbers(entry: Entry, replay: Replay) -> Replay:
    """Make a replay one that is judged by its result, with the numbers that its picks give today.

    It keeps its own numbers if those picks are no longer offered.
    """
    replay.judged_by_result = True
    if not is_offered(entry, replay):
        with suppress(UserError):
            tuning = setup_of(entry, replay.header.mode, picks_of(entry, replay)).tuning
            replay.header = msgspec.structs.replace(replay.header, tuning=encode_tuning(tuning))
    return replay


def check_caption(entry: Entry, replay: Replay) -> None:
    """Raise NotVerified if its header names another difficulty, level or day than it was played on.

    The labels of choices are not compared, since a maker may reword those.
    """
    header = replay.header
    setup = replace(Setup.resuming(entry, header, replay.tuning(entry.game)), seed=header.seed)
    claimed, traits = f", {header.variant}, ", setup.traits
    has_difficulty = traits.difficulty and "difficulty" in header.tuning
    days = setup.day, f"seed {header.seed}"
    if (
        (has_difficulty and f", {traits.difficulty}, " not in claimed)
        or (header.level and f", level {header.level.name} " not in claimed)
        or (header.people > 1 and f", {header.people} players, " not in claimed)
        or (header.online and ", online, " not in claimed)
        or (traits.daily and not header.variant.endswith(days))
    ):
        raise NotVerified(
            f"{replay.name} says that its table is {header.variant!r}, but it was played as "
            f"{setup.table.variant!r}. It can still be watched."
        )


def _differences(played: Any, offered: Any, name: str) -> Iterator[str]:
    if isinstance(played, dict) and isinstance(offered, dict) and played.keys() == offered.keys():
        for key in played:
            yield from _differences(played[key], offered[key], f"{name}.{key}".lstrip("."))
    elif isinstance(played, list) and isinstance(offered, list) and len(played) == len(offered):
        for index, pair in enumerate(zip(played, offered, strict=True)):
            yield from _differences(*pair, f"{name}[{index}]")
    elif played != offered:
        yield f"{name or 'the tuning'} is {played!r:.60}, not {offered!r:.60}"
