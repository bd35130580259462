"""A physics run that was played on another system is not called false."""

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.saves.audit import Audit
from arcadekit.cabinet.screens.open_file import open_file, open_link
from arcadekit.cabinet.screens.resume import Resume
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.match.setup import Setup
from arcadekit.physics import Physics
from arcadekit.replay.link import make_link
from arcadekit.replay.physics_origin import uses_physics
from arcadekit.replay.playback import NotVerified, Playback
from tests.support.devices import Device
from tests.support.phone import Phone
from tests.support.replays import recorded

CAUSE = "It was played in a browser, where this game's physics rounds its numbers differently."


class Fall(ak.Game):
    id = "fall"
    intro_ticks = 0
    modes = {"a": ak.Game.modes["normal"]}
    gravity = -1.0

    def setup(self):
        self.physics = Physics(self, gravity=(0, self.gravity))
        self.ball = self.spawn(ak.Actor(0, 0, 9, 9))
        self.physics.circle(self.ball)

    def play(self, pad):
        self.physics.step()
        self.score = round(-100 * self.ball.y)
        if deed := vars(self).pop("deed", None):
            deed(self)


@pytest.fixture
def in_a_browser(monkeypatch):
    """Calls a function where runs are marked as a browser's, and physics gives other numbers."""

    def call(function):
        with monkeypatch.context() as patch:
            patch.setattr("arcadekit.match.setup.PYTHON", "Python 3.14 on emscripten")
            patch.setattr(Fall, "gravity", -1.1)
            return function()

    return call


@pytest.mark.parametrize("by_result", [False, True])
def test_verifying_gives_the_cause(in_a_browser, by_result):
    replay = in_a_browser(lambda: recorded(Fall))
    replay.judged_by_result = by_result
    with pytest.raises(NotVerified, match=CAUSE) as refusal:
        Playback(replay, Fall).verify()
    assert "edited" not in str(refusal.value) and "claims" not in str(refusal.value)


def test_a_false_score_from_this_system_is_still_called_false():
    replay = recorded(Fall)
    replay.header.score += 1
    with pytest.raises(NotVerified, match="claims"):
        Playback(replay, Fall).verify()


@pytest.mark.parametrize("way", ["link", "file", "viewer"])
def test_the_player_is_told_the_cause(in_a_browser, way):
    replay, phone = in_a_browser(lambda: recorded(Fall)), Phone([Fall])
    if way == "link":
        open_link(phone.cabinet, make_link(replay, Fall, "AAA"))
    elif way == "file":
        open_file(phone.cabinet, "run", replay.to_bytes())
    else:
        phone.cabinet.screens.push(Viewer(phone.cabinet, phone.games[0], replay))
    text = phone.until("Message").text
    assert CAUSE in text and "edited" not in text and "changed" not in text


def test_an_imported_score_stands(in_a_browser):
    saves = in_a_browser(lambda: Device(Fall).start().finish().export())
    desktop = Device(Fall)
    desktop.take(saves)
    table = Setup.of(desktop.launch().entry).table
    audit = Audit(desktop.saves)
    while audit.work(table):
        desktop.storage.poll()
    (score,) = desktop.saves.scores.candidates(table)
    assert not desktop.saves.scores.is_outdated(score)


def test_an_imported_run_says_why_it_cannot_go_on(in_a_browser):
    desktop = Device(Fall)
    desktop.take(in_a_browser(lambda: Device(Fall).start().set().leave().export()))
    cabinet, run = desktop.cabinet, desktop.saves.runs.latest("a")
    cabinet.screens.push(Resume(cabinet, desktop.entry, run, lambda _: None))
    while isinstance(cabinet.screens.top, Resume):
        cabinet.update(0)
    assert CAUSE in " ".join(cabinet.canvas().texts)


@pytest.mark.parametrize(
    ("helper", "expected"),
    [("import pymunk", True), ("from pymunk import Space", True), ("import math", False)],
)
def test_physics_is_noticed_in_a_helper_module(tmp_path, helper, expected):
    (tmp_path / f"{tmp_path.name}.py").write_text(helper)
    game = f"import arcadekit as ak, {tmp_path.name}\nclass Mine(ak.Game): pass"
    (tmp_path / "mine.py").write_text(game)
    assert uses_physics(catalog.find(str(tmp_path / "mine.py")).game) is expected
