"""Whether a replay was played under numbers that its game offers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.modes import traits_of
from arcadekit.match.setup import Setup
from arcadekit.replay.header import Header, Level
from arcadekit.replay.playback import NotVerified
from arcadekit.replay.replay import Replay
from arcadekit.replay.tuning import encode_tuning

_MOST_GUESSES = 50


def check_offered(entry: Entry, replay: Replay, level_text: str | None = None) -> None:
    """Raise NotVerified unless the game's modes, options and level files can give its tuning."""
    header, played = replay.header, replay.tuning(entry.game)
    values = encode_tuning(played)
    offers = (
        list(_differences(values, encode_tuning(setup.tuning), ""))
        for setup in _setups(entry, header, played, level_text)
    )
    if closest := min(offers, key=len, default=["its level cannot be read"]):
        more = f", and {len(closest) - 3} more" if len(closest) > 3 else ""
        lost = header.level and header.level.text is None and level_text is None
        raise NotVerified(
            f"{replay.name} was not played under the numbers that {entry.game.title} offers in "
            f"{header.mode!r}: {'; '.join(closest[:3])}{more}. It can still be watched."
            + (" If you have its level file, add --level FILE." if lost else "")
        )


def check_table(entry: Entry, replay: Replay) -> None:
    """Raise NotVerified unless the score table that it names is that of the run that it holds."""
    header = replay.header
    setup = replace(Setup.resuming(entry, header, replay.tuning(entry.game)), seed=header.seed)
    played = re.sub(r"seed (20\d\d)(\d\d)(\d\d)$", r"\1-\2-\3", setup.table.variant)
    names = {played, setup.table.variant}
    if not header.python:
        # The tables of format 1 do not count bots.
        names |= {re.sub(r"(^|, )\d bots?", "", name) for name in names}
    if header.variant not in names:
        raise NotVerified(
            f"{replay.name} says that its table is {header.variant!r}, but it was played as "
            f"{played!r}. It can still be watched."
        )


def _setups(entry: Entry, header: Header, played: Any, level_text: str | None) -> Iterator[Setup]:
    """The offers that could be meant, each with the replay's choices as far as they are offered."""
    modes, texts = [header.mode], [level_text]
    if level_text is None and header.level:
        texts = [header.level.text]
        if header.level.text is None:
            texts = [*islice(_level_guesses(header.tuning), _MOST_GUESSES)]
    if texts != [None]:
        modes += entry.game.modes
    chosen = traits_of(played)
    for mode, text in product(modes, texts):
        with suppress(UserError):
            setup = Setup.of(entry, mode, level=None if text is None else Level("", text))
            if type(setup.tuning) is not type(played):
                continue
            if chosen.difficulty in setup.traits.difficulties:
                setup = setup.with_difficulty(chosen.difficulty)
            if chosen.seats in setup.traits.seat_choices:
                setup = setup.with_choice("players", chosen.seats)
            for offer in chosen.offers:
                if offer.value in offer.values:
                    setup = setup.with_choice(offer.field, offer.value)
            if setup.mode == header.mode:
                yield setup


def _level_guesses(value: Any) -> Iterator[str]:
    """Format 1 keeps no level file, but most tunings hold its text or its rows and title."""
    if isinstance(value, dict):
        titles = [part for part in value.values() if isinstance(part, str) and part]
        for part in value.values():
            for text in _level_guesses(part):
                yield from (text, *(f"{title}\n{text}" for title in titles))
    elif isinstance(value, list) and value and all(isinstance(row, str) for row in value):
        yield "\n".join(value)
    elif isinstance(value, list):
        for part in value:
            yield from _level_guesses(part)
    elif isinstance(value, str) and "\n" in value:
        yield value


def _differences(played: Any, offered: Any, name: str) -> Iterator[str]:
    if isinstance(played, dict) and isinstance(offered, dict) and played.keys() == offered.keys():
        for key in played:
            yield from _differences(played[key], offered[key], f"{name}.{key}".lstrip("."))
    elif isinstance(played, list) and isinstance(offered, list) and len(played) == len(offered):
        for index, pair in enumerate(zip(played, offered, strict=True)):
            yield from _differences(*pair, f"{name}[{index}]")
    elif played != offered:
        yield f"{name or 'the tuning'} is {played!r:.60}, not {offered!r:.60}"
