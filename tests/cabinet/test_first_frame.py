"""A launch imports only what its first frame needs."""

import pytest

LAUNCH = """
import sys
import arcadekit.cli, arcadekit.platforms.web.page
from arcadekit import catalog
from arcadekit.match.setup import Setup
from tests.support.tiny_platform import Machine

machine = Machine()
{open_screen}
machine.frame()
assert machine.quads
print(*sys.modules)
"""
PICKER = """
from arcadekit.cabinet.screens.picker import Picker
machine.cabinet.screens.push(Picker(machine.cabinet, catalog.installed()))
"""
TITLE = """
from arcadekit.cabinet.screens.title import Title
machine.cabinet.screens.push(Title(machine.cabinet, Setup.of(catalog.find("snake"))))
"""
SCREENS = "arcadekit.cabinet.screens."
SHARED_PARTS = {"menu", "mute_button", "remembered_choices"}
NEEDED_LATER = (
    "arcadekit.cli.commands",
    "arcadekit.core.snapshot",
    "arcadekit.gym",
    "arcadekit.maps.tiled",
    "arcadekit.online",
    "arcadekit.physics",
    "arcadekit.tools",
    "polib",
    "pymunk",
    "tomllib",
    "typer",
    "websockets",
)
MOST_MODULES = 230
"""Of the framework, for both platforms together. Raise it only after timing the launch."""


@pytest.mark.parametrize(
    ("open_screen", "screens"),
    [(PICKER, {"picker", "touch_picker"}), (TITLE, {"title", "chooser", "sharing", "initials"})],
    ids=["picker", "title"],
)
def test_the_first_frame_loads_nothing_that_comes_after_it(python, open_screen, screens):
    result = python("-c", LAUNCH.format(open_screen=open_screen))
    assert result.stderr == ""
    loaded = result.stdout.split()
    loaded_screens = {name.removeprefix(SCREENS) for name in loaded if name.startswith(SCREENS)}
    assert loaded_screens == screens | SHARED_PARTS
    assert [name for name in loaded if name.startswith(NEEDED_LATER)] == []
    assert sum(name.startswith("arcadekit.") for name in loaded) <= MOST_MODULES
