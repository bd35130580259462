"""A small game for two, to build pages of and play online."""

from tests.support.pages import build

RULES = """
import arcadekit as ak

POINTS = {points}


class Tally(ak.Game):
    id = "tally"
    size = (160, 160)
    seats = 2
    intro_ticks = 1

    def setup(self):
        self.presses = [0, 0]

    def play(self, pad):
        for seat, own in enumerate(self.pads):
            if ak.Button.UP in own.pressed:
                self.presses[seat] += 1
                self.score += POINTS
            if ak.Button.LEFT in own.pressed:
                self.finish("Done")


class Sitter(ak.Bot[Tally]):
    pass
"""


def write_tally(folder, points=1):
    """Up scores and Left ends the match. Other `points` make another version of the rules."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tally.py").write_text(RULES.format(points=points), encoding="utf-8")
    return folder / "tally.py"


def build_tally(folder, relay, points=1):
    """Returns the page's folder."""
    result = build(write_tally(folder / "game", points), "--relay", relay, "--out", folder / "page")
    assert (result.returncode, result.stderr) == (0, "")
    return folder / "page"
