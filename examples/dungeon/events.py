"""What the rules tell the view, beside the stock sounds and pop-ups."""

from dataclasses import dataclass

import arcadekit as ak


@dataclass(slots=True)
class Struck:
    """A foe has been hit."""

    foe: ak.Actor


class Hurt:
    """The hero has lost a heart."""


@dataclass(slots=True)
class Broken:
    """A pot, a door or a cracked wall is gone."""

    thing: ak.Actor


@dataclass(slots=True)
class Sparkled:
    """Something good has happened to this actor."""

    actor: ak.Actor


class Gusted:
    """The Queen has blown out the braziers."""
