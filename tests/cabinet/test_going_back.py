"""Seeking in the viewer and stepping back in play, by snapshots or by replaying."""

import io

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.screens.viewer import Viewer
from arcadekit.core.bots import Monkey
from arcadekit.match import checkpoints
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.replay.playback import Playback

played = []
outside = []


class Walk(ak.Game):
    intro_ticks = 1

    def setup(self):
        self.hero = self.spawn(ak.Actor(0, 0, 9, 9, color="lime"))
        self.script(self.drift())

    def drift(self):
        while True:
            self.hero.y += self.random.random()
            yield 7

    def play(self, pad):
        played.append(None)
        self.hero.x += pad.x


class Unsaveable(Walk):
    def setup(self):
        super().setup()
        self.log = io.StringIO()


class Leaky(Walk):
    def setup(self):
        super().setup()
        outside.clear()

    def play(self, pad):
        outside.append(None)
        self.score = len(outside)


class Flashing(ak.View):
    def update(self):
        if self.run.tick % 60 == 59:
            self.flash(self.game.hero, 5)


def view(player, game, ticks=900):
    """Opens a recording, and returns its digest at each tick."""
    entry = catalog.entry_for(game, Flashing)
    match = Match(entry, Setup.of(entry, seed=1).begin())
    match.seat(bot=Monkey)
    digests = [match.run.digest()]
    for _ in range(ticks):
        match.step()
        digests.append(match.run.digest())
    player.cabinet.screens.push(Viewer(player.cabinet, entry, match.replay.seal(match.run)))
    return digests


def seek(player, tick):
    """Returns how many ticks were played to get there."""
    viewer = player.cabinet.screens.top
    viewer.paused = True
    played.clear()
    viewer.seek(tick)
    while viewer.moving:
        player.wait()
    assert player.run.tick == tick
    return len(played)


def test_the_viewer_reaches_any_tick_that_it_has_passed_within_a_second_of_play(player):
    digests = view(player, Walk)
    player.wait(200)
    seek(player, 900)
    for tick in (899, 130, 700, 0, 61, 900):
        assert seek(player, tick) < 150
        assert player.run.digest() == digests[tick]


def test_a_flash_that_was_showing_at_a_checkpoint_does_not_stick(player):
    view(player, Walk)
    assert player.wait(61).run.game.hero.color != "lime"
    player.wait(60)
    for tick in (150, 90):
        seek(player, tick)
        assert player.run.game.hero.color == "lime"


def test_checkpoints_are_bounded_and_closest_together_near_the_present(player, monkeypatch):
    monkeypatch.setattr(checkpoints, "MOST_SNAPSHOTS", 5)
    digests = view(player, Walk, 3000)
    seek(player, 3000)
    kept = player.session.match.checkpoints
    assert len({kept.latest(tick).tick for tick in range(3001)}) == 5
    assert seek(player, 2999) < 1000
    assert player.run.digest() == digests[2999]


@pytest.mark.parametrize("game", [Unsaveable, Leaky])
def test_the_viewer_replays_a_game_that_snapshots_do_not_suit(player, game):
    digests = view(player, game, 400)
    for tick in (400, 310, 130, 200):
        seek(player, tick)
        assert (player.screen, player.run.digest()) == ("Viewer", digests[tick])


@pytest.mark.parametrize("game", [Walk, Unsaveable, Leaky])
def test_a_run_that_was_stepped_back_goes_on_and_verifies(player, game):
    player.start(game).wait(300).key("f3").wait(100).key("right").wait(30)
    tick, digest = player.run.tick, player.run.digest()
    player.wait(2)
    played.clear()
    assert (player.key("f6", "f6").run.tick, player.run.digest()) == (tick, digest)
    assert game is not Walk or len(played) < 240
    player.key("f5", "left").wait(100)
    Playback(player.session.sealed(), game).verify()
