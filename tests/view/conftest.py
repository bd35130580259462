import pytest

import arcadekit as ak
from arcadekit import catalog

GAME = """
import arcadekit as ak

class Own(ak.Game):
    size = (100, 100)
    intro_ticks = 0
"""


class Bare(ak.View):
    background = (0, 0, 0)
    hud = False


@pytest.fixture
def assets(tmp_path):
    """The assets folder of a maker's game."""
    (tmp_path / "assets").mkdir()
    return tmp_path / "assets"


@pytest.fixture
def start(assets):
    """Call it once the files are there. It gives a black view with these class attributes."""

    def start(**attributes):
        (file := assets.parent / "own.py").write_text(GAME)
        view = type("OwnView", (Bare,), attributes)(ak.Run(catalog.find(str(file)).game))
        view.step()
        return view

    return start
