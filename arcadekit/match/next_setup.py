"""The setup of the run that rules have asked for with `go_to`."""

from arcadekit.core.destination import Destination
from arcadekit.core.modes import choices_of
from arcadekit.match.setup import Setup
from arcadekit.replay.header import Level

MADE_LEVEL_NAME = "custom"


def next_setup(last: Setup, destination: Destination) -> Setup:
    """The people, and any choice that the rules did not name, stay as they were where they can."""
    text = destination.level_text
    level = None if text is None else Level(MADE_LEVEL_NAME, text)
    setup = Setup.of(last.entry, destination.mode, last.seed, level)
    # A player's level takes the place of the choices that change the game.
    replaced = {offer.field for offer in setup.traits.offers if level and not offer.cosmetic}
    earlier = {field: getattr(last.tuning, field) for field in choices_of(last.tuning)}
    for field, values in choices_of(setup.tuning).items():
        if field in destination.choices:
            setup = setup.with_choice(field, values[values.index(destination.choices[field])])
        elif field in earlier.keys() - replaced - {"players"} and earlier[field] in values:
            setup = setup.with_choice(field, earlier[field])
    return setup.with_people(last.people) if last.people in setup.people_choices else setup
