"""Rebuilds the level file of a replay of format 1, which kept only the tuning that came of it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.modes import choices_of
from arcadekit.match.setup import Setup
from arcadekit.replay.header import Level
from arcadekit.replay.replay import Replay
from arcadekit.replay.tuning import encode_tuning

_MOST_TRIES = 50


def recovered_level(entry: Entry, replay: Replay) -> Level | None:
    """The replay's level with a text that gives exactly its tuning, or as it is if none does."""
    header = replay.header
    if header.level is None:
        return None
    texts = islice(_texts_in(header.tuning), _MOST_TRIES)
    for text, mode in product(texts, entry.game.modes):
        with suppress(UserError):
            level = Level(header.level.name, text)
            made = Setup.of(entry, mode, level=level).tuning
            if _without_choices(made) == _without_choices(replay.tuning(entry.game)):
                return level
    return header.level


def _without_choices(tuning: object) -> Any:
    values = encode_tuning(tuning)
    return values | dict.fromkeys(choices_of(tuning)) if isinstance(values, dict) else values


def _texts_in(value: Any) -> Iterator[str]:
    """Most tunings hold the level's text, or its rows and its title."""
    if isinstance(value, dict):
        titles = [part for part in value.values() if isinstance(part, str) and part]
        for part in value.values():
            for text in _texts_in(part):
                yield from (text, *(f"{title}\n{text}" for title in titles))
    elif isinstance(value, list) and value and all(isinstance(row, str) for row in value):
        yield "\n".join(value)
    elif isinstance(value, list):
        for part in value:
            yield from _texts_in(part)
    elif isinstance(value, str) and "\n" in value:
        yield value
