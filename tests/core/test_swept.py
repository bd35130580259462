"""Hit tests over the whole of the last move."""

import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arcadekit as ak


@pytest.fixture
def game():
    return ak.Run(ak.Game).game


def wall_at(game, x):
    walls = game.group(0)
    return walls, walls.add(ak.Actor(x, 300, 4, 600))


def test_every_fast_bullet_hits_a_thin_wall(game):
    (walls, _), bullets = wall_at(game, 400), game.group(0)
    for x in range(30):
        bullets.add(ak.Actor(x, 300, 4, 4, vx=30))
    plain = set()
    for _ in range(20):
        game.move()
        plain |= {bullet for bullet, _ in bullets.pairs(walls)}
        for bullet, _ in bullets.pairs(walls, swept=True):
            bullet.kill()
    assert len(plain) < 10 and len(bullets) == 0


def moments(actor, grown):
    """The actor, before it moves, at 65 moments of the coming move."""
    twins = [copy.copy(actor) for _ in range(65)]
    for step, twin in enumerate(twins):
        twin.x, twin.y = actor.x + actor.vx * step / 64, actor.y + actor.vy * step / 64
        twin.w, twin.h = actor.w + grown, actor.h + grown
    return twins


@settings(max_examples=8)
@given(st.integers(0, 2**32), st.sampled_from([6, 36]))
def test_swept_tests_agree_with_a_move_in_tiny_steps(seed, count):
    rng, game = random.Random(seed), ak.Run(ak.Game).game
    mine, theirs = game.group(0), game.group(0)
    for group in [mine, theirs] * count:
        x, y, w, h = (rng.randint(1, most) for most in (80, 80, 20, 20))
        actor = group.add(rng.choice([ak.Circle(x, y, w), ak.Actor(x, y, w, h)]))
        actor.vx, actor.vy = (rng.choice([0, rng.randint(-30, 30)]) for _ in "xy")
    exact, generous = ({a: moments(a, grown) for a in (*mine, *theirs)} for grown in (0, 1))
    game.move()
    found = list(mine.pairs(theirs, swept=True))
    for a in mine:
        assert theirs.hits(a, swept=True) == [b for first, b in found if first is a]
        for b in theirs:
            if (a, b) in found:
                assert any(map(ak.Actor.touches, generous[a], generous[b]))
            else:
                assert not any(map(ak.Actor.touches, exact[a], exact[b]))


def test_paths_that_cross_at_different_moments_do_not_touch(game):
    group = game.group(0)
    first = group.add(ak.Circle(90, 100, 4, vx=100))
    group.add(ak.Circle(100, 10, 4, vy=100))
    head_on = group.add(ak.Circle(200, 100, 4, vx=-100))
    game.move()
    assert list(group.pairs(group, swept=True)) == [(first, head_on)]


def test_what_is_done_after_the_move_changes_no_path(game):
    walls, wall = wall_at(game, 400)
    bounced, placed, stopped_short = (
        game.spawn(ak.Actor(x, 300, 4, 4, vx=30)) for x in (390, 100, 360)
    )
    game.move()
    bounced.vx = stopped_short.vx = -30
    placed.place(700, 300)
    found = [walls.hits(a, swept=True) for a in (bounced, placed, stopped_short)]
    assert found == [[wall], [], []]
    placed.place(400, 300)
    assert walls.hits(placed, swept=True) == [wall]


def test_an_actor_added_since_the_move_had_no_part_in_it(game):
    walls, wall = wall_at(game, 400)
    bullets = game.group(0)
    reused, passing = (bullets.add(ak.Actor(390, 300, 4, 4, vx=30)) for _ in "ab")
    game.move()
    reused.kill()
    bullets.add(reused)
    walls.add(ak.Actor(410, 300, 4, 600))
    assert list(bullets.pairs(walls, swept=True)) == [(passing, wall)]
    assert bullets.hits(ak.Actor(410, 300, 4, 600), swept=True) == [passing]


def test_a_wrapped_actor_sweeps_both_edges_and_not_the_middle(game):
    walls, leaving = wall_at(game, 795)
    _, entering = (walls.add(ak.Actor(x, 300, 4, 600)) for x in (400, 5))
    bullet = game.group(0, edges="wrap").add(ak.Actor(785, 300, 4, 4, vx=40))
    game.move()
    assert walls.hits(bullet, swept=True) == [leaving, entering]
    game.move()
    assert walls.hits(bullet, swept=True) == []


@pytest.mark.parametrize("kills", [False, True])
def test_a_bullet_removed_at_the_edge_still_hits_what_it_passed(game, kills):
    walls, first = wall_at(game, 790)
    second = walls.add(ak.Actor(797, 300, 4, 600))
    bullets, found = game.group(0, edges="remove"), []
    bullet = bullets.add(ak.Actor(780, 300, 4, 4, vx=30))
    game.move()
    assert (len(bullets), bullet.alive, bullets.hits(first, swept=True)) == (0, False, [bullet])
    for _, wall in bullets.pairs(walls, swept=True):
        found.append(wall)
        if kills:
            bullet.kill()
    assert found == ([first] if kills else [first, second])
    game.move()
    assert list(bullets.pairs(walls, swept=True)) == []


@pytest.mark.parametrize(
    "shape", [lambda x: ak.Actor(x, 300, 8, 8), lambda x: ak.Circle(x, 303, 8)]
)
@pytest.mark.parametrize("way", [1, -1])
def test_a_shot_meets_the_nearer_foe_first_whichever_came_first(game, shape, way):
    foes, shots = game.group(0), game.group(0)
    far, near, middle = (foes.add(shape(400 + way * gap)) for gap in (38, 12, 25))
    shot = shots.add(ak.Circle(400, 300, 4, vx=way * 40))
    game.move()
    assert foes.hits(shot, swept=True) == [near, middle, far]
    assert [foe for _, foe in shots.pairs(foes, swept=True)] == [near, middle, far]
    assert [foe for foe, _ in foes.pairs(shots, swept=True)] == [near, middle, far]


def test_a_foe_falls_to_the_shot_that_reaches_it_first(game):
    foes, shots = game.group(0), game.group(0)
    foes.add(ak.Circle(400, 300, 8))
    _, early = (shots.add(ak.Circle(x, 300, 4, vx=40)) for x in (365, 385))
    game.move()
    assert next(shots.pairs(foes, swept=True))[0] is early


@pytest.mark.parametrize("bounce", [0, 1])
@pytest.mark.parametrize("vy", [0, 40])
def test_a_shot_that_a_wall_stopped_hits_what_is_before_it_and_nothing_behind(game, vy, bounce):
    level = ak.TileMap.parse("\n".join(["...#...."] * 8), tile=10)
    foes = game.group(0)
    _, before = (foes.add(ak.Actor(x, 5 + (x - 8) * vy / 40, 2, 2)) for x in (45, 24))
    shot = game.spawn(ak.Actor(8, 5, 2, 2, vx=40, vy=vy))
    game.move()
    assert level.collide(shot, bounce=bounce).right
    assert foes.hits(shot, swept=True) == [before]


def test_a_view_changes_nothing():
    class Range(ak.Game):
        intro_ticks = 0

        def setup(self):
            self.walls, _ = wall_at(self, 400)
            self.bullet = self.spawn(ak.Actor(0, 300, 4, 4, vx=30))

        def play(self, pad):
            self.score += len(self.walls.hits(self.bullet, swept=True))
            self.move()

    bare, viewed = ak.Run(Range), ak.View(ak.Run(Range))
    for _ in range(30):
        bare.step()
        viewed.step()
    assert bare.game.score == viewed.game.score == 1
