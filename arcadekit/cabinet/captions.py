"""What a player reads as the name of a score table or of a run.

A table's `variant` is for programs: it is stored, and holds a level's checksum. A caption is a list
of phrases that each stand alone, so that each can be translated. It is never stored or compared.
"""

import re
from dataclasses import replace

from msgspec import structs

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.modes import traits_of
from arcadekit.core.text import Text, as_text, joined
from arcadekit.match.picks import Picks, setup_of
from arcadekit.match.setup import Setup, Table

_LEVEL_CHECKSUM = re.compile(r"(level .*) [0-9a-f]{8}(?=,|$)")


def caption_of(setup: Setup) -> str:
    """Such as "Classic, Hard, Level 3, 2 players". A game's only mode goes without saying."""
    traits, game = setup.traits, setup.entry.game
    phrases = [shown_name(setup.mode) if len(game.modes) > 1 else "", shown_name(traits.difficulty)]
    if setup.level:
        phrases.append(f'"{setup.level.name}"')
    usual = traits_of(game.modes[setup.mode]).offers
    for offer, default in zip(traits.offers, usual, strict=True):
        is_named = offer.value != default.value or (offer.in_game and not setup.level)
        if is_named and not offer.cosmetic:
            phrases.append(joined(" ", (shown_name(offer.label), as_text(str(offer.value)))))
    if setup.people > 1:
        phrases.append(Text("{n} player", "{n} players", n=setup.people))
    if bots := setup.chosen_bots:
        phrases.append(Text("{n} bot", "{n} bots", n=bots))
    if setup.online:
        phrases.append(Text("Online"))
    if traits.daily:
        phrases.append(setup.daily_date or Text("Course {n}", n=setup.seed))
    return joined(", ", phrases) or shown_name(setup.mode)


def stored_caption(entry: Entry, table: Table, picks: Picks | None) -> str:
    """The caption of a stored score or run. Of its level, only the name is needed."""
    if picks:
        try:
            setup = setup_of(entry, table.mode, structs.replace(picks, level=None))
            return caption_of(replace(setup, level=picks.level))
        except UserError:
            pass
    # Today's game no longer has these choices, so their stored words are all that there is.
    return capitalized(_LEVEL_CHECKSUM.sub(r"\1", str(table)))


def shown_name(name: object) -> Text:
    """A mode, a difficulty or another choice as a menu shows it, and so as a catalogue has it."""
    return name if isinstance(name, Text) else Text(capitalized(str(name)))


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as the game's maker wrote them."""
    return text[:1].upper() + text[1:]
