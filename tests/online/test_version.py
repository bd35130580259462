"""The fingerprint that two players must share."""

from arcadekit import catalog
from arcadekit.online.version import version_of
from tests.support.toys import Tally


def test_a_games_map_is_part_of_it():
    from examples.platformer import LEVEL

    class Mapped(Tally):
        level = None

    without = version_of.__wrapped__(entry := catalog.entry_for(Mapped))
    Mapped.level = LEVEL
    assert version_of.__wrapped__(entry) != without
