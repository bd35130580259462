import pytest

import arcadekit as ak
from arcadekit.tools.check.growth import SAMPLE_TICKS, Growth


def leaks(play, ticks=3600, edges=None):
    class Toy(ak.Game):
        size = (400, 400)
        intro_ticks = 1

        def setup(self):
            self.things = self.group(ak.Layer.ENEMIES, edges)

        def play(self, pad):
            play(self, run.tick)
            self.move()

    run, growth = ak.Run(Toy), Growth()
    while run.tick < ticks:
        if run.tick % SAMPLE_TICKS == 0:
            growth.sample(run, "here")
        run.step()
    return [finding.headline for finding in growth.findings()]


def shooting(game, tick):
    """Every other shot hits something and dies. The rest fly on."""
    if tick % 20 == 0:
        shot = game.things.add(ak.Actor(200, 0, 4, 4, vy=6))
        if tick % 40:
            game.after(35, shot.kill)


def shooting_and_tidying_late(game, tick):
    shooting(game, tick)
    for shot in game.things:
        if shot.y > 1000:
            shot.kill()


def one_long_level(game, tick):
    for x in range(500, 30_000, 100) if tick == 0 else ():
        game.things.add(ak.Actor(x, 50, 4, 4, vx=-5))


def trail_cleared_each_round(game, tick):
    game.things.add(ak.Actor(5, 5))
    if tick % 600 == 599:
        game.things.clear()


def slow_pile(game, tick):
    if tick % 30 == 0:
        game.things.add(ak.Actor(5, 5))


@pytest.mark.parametrize("play", [shooting, slow_pile])
def test_a_leak_is_found(play):
    assert leaks(play) == ["things only grows"]


@pytest.mark.parametrize(
    "play", [shooting_and_tidying_late, one_long_level, trail_cleared_each_round]
)
def test_a_busy_group_is_not_a_leak(play):
    assert leaks(play) == []


def test_edges_cure_it():
    assert leaks(shooting, edges="remove") == []
