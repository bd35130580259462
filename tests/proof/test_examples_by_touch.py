"""The showcase examples as pages, played by touch in Chromium at a phone's size."""

from pathlib import Path

import pytest

from tests.support.browser import RUN, phone
from tests.support.pages import build
from tests.web.conftest import browser, site, visit  # noqa: F401

pytestmark = pytest.mark.full
EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def play(tmp_path, site, visit):  # noqa: F811
    """Builds an example, and taps its way to the first tick of play."""

    def start(name, *taps, **screen):
        result = build(EXAMPLES / f"{name}.py", "--out", tmp_path / name)
        assert (result.returncode, result.stderr) == (0, "")
        tab = visit(site.host(tmp_path / name), **phone(**screen))
        tab.tap("New game", *taps)
        tab.hurry(1.5)
        return tab

    return start


def read(tab, expression):
    return tab.python(f"game = {RUN}.game\n{expression}")


def push(tab, finger, stick, x, y, seconds):
    tab.touch(finger, tab.at(stick))
    tab.touch(finger, tab.at(stick, x, y))
    tab.frames()
    tab.hurry(seconds)


def test_blocks_are_held_turned_slid_and_dropped(play):
    tab = play("blocks")
    first = read(tab, "game.piece.kind")
    tab.tap("Y", "A")
    tab.hurry(0.1)
    assert read(tab, "game.held, game.piece.turns") == [first, 1]
    push(tab, 0, "D-pad", -0.9, 0, 0.6)
    tab.touch(0)
    tab.tap("X")
    tab.hurry(0.1)
    assert read(tab, "len(game.well), min(x for x, _ in game.well)") == [4, 0]


def test_the_mouse_runs_and_eats(play):
    tab = play("maze")
    push(tab, 0, "stick", -0.9, 0, 1)
    x, score = read(tab, "game.mouse.x, game.score")
    assert x < 200 and score >= 40


def test_the_hero_hears_the_warning_runs_and_picks_a_power(play):
    tab = play("horde")
    tab.hurry(2)
    tab.until(lambda: tab.status.startswith("The dead are up"))
    tab.tap("go on")
    tab.until(lambda: tab.status == "Playing Horde")
    push(tab, 0, "stick", 0.9, 0, 1)
    tab.touch(0)
    assert read(tab, "game.hero.x") > 2100
    tab.hurry(20)
    before, option = read(tab, f"game.powers, {RUN}.question.options[1]")
    tab.tap(option)
    tab.hurry(0.2)
    power = option.split()[0]
    assert read(tab, "game.powers") == before | {power: before[power] + 1}


def test_one_thumb_drives_a_tank_while_the_other_fires(play):
    tab = play("tanks", "Start", width=740, height=360)
    push(tab, 0, "stick", 0, -0.9, 0)
    push(tab, 1, "aim", 0.9, 0, 0.1)
    vy, shots = read(tab, "game.seated[0].vy, [s.seat for s in game.shots]")
    assert read(tab, "game.seated[0].y") < 528 and vy <= 0 and 0 in shots
    assert read(tab, "game.seated[0].turret_angle") == pytest.approx(0, abs=0.1)
