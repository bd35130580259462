import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arcadekit as ak


@pytest.fixture
def game():
    return ak.Run(ak.Game).game


def filled(actors):
    group = ak.Run(ak.Game).game.group(ak.Layer.ENEMIES)
    for actor in actors:
        group.add(actor)
    return group


LAYOUTS = {
    "spread": lambda r: (
        r.uniform(-50, 850),
        r.uniform(-50, 650),
        r.uniform(0, 40),
        r.uniform(0, 40),
    ),
    "on a lattice": lambda r: (8 * r.randrange(20), 8 * r.randrange(20), 8, r.choice([8, 16])),
    "one row": lambda r: (r.uniform(0, 800), 300, 4, 4),
    "one column": lambda r: (300, r.uniform(0, 800), 4, 4),
    "giants": lambda r: (r.uniform(0, 800), r.uniform(0, 600), *[r.choice([4] * 9 + [5000])] * 2),
    "beams": lambda r: (
        r.uniform(0, 800),
        r.uniform(0, 600),
        *r.sample([2, r.choice([2, 700])], 2),
    ),
    "points": lambda r: (r.randrange(30), r.randrange(30), *[r.choice([0, 0, 3])] * 2),
    "tenths": lambda r: (r.randrange(60) / 10, r.randrange(60) / 10, 0.1, 0.3),
    "far away": lambda r: (1e9 + r.uniform(0, 90), -1e9 + r.uniform(0, 90), 5, 5),
}
layouts = st.sampled_from(list(LAYOUTS.values()))
counts = st.sampled_from([0, 1, 5, 15, 40, 150, 400])


@settings(max_examples=150)
@given(layouts, layouts, counts, counts, st.integers(0, 2**32))
def test_culled_hit_tests_give_what_brute_force_gives(layout_a, layout_b, m, n, seed):
    rng = random.Random(seed)
    mine = filled(ak.Actor(*layout_a(rng)) for _ in range(m))
    theirs = filled(ak.Actor(*rng.choice([layout_a, layout_b])(rng)) for _ in range(n))
    for _ in range(2):
        assert list(mine.pairs(theirs)) == [(a, b) for a in mine for b in theirs if a.touches(b)]
        for probe in list(mine)[:3]:
            assert theirs.hits(probe) == [b for b in theirs if b.touches(probe)]
        # Moved and resized by hand, with no word to the group.
        for actor in list(theirs)[::3]:
            actor.x, actor.y, actor.w, actor.h = layout_a(rng)


@pytest.mark.parametrize("count", [6, 200])
def test_a_group_against_itself_gives_each_pair_once(count):
    rng = random.Random(1)
    actors = [ak.Actor(rng.uniform(0, 60), rng.uniform(0, 60), 30, 30) for _ in range(count)]
    group = filled(actors)
    expected = [(a, b) for i, a in enumerate(actors) for b in actors[i + 1 :] if a.touches(b)]
    assert expected and list(group.pairs(group)) == expected
    assert actors[0] not in group.hits(actors[0])


def test_culling_cuts_150_box_tests_to_a_mean_of_five_or_fewer():
    rng, tests, rounds = random.Random(0), 0, 500

    def spread(count, w, h):
        return filled(
            ak.Actor(rng.uniform(0, 800), rng.uniform(0, 600), w, h) for _ in range(count)
        )

    for _ in range(rounds):
        (player,) = spread(1, 16, 16)
        missiles, enemies, bullets = spread(5, 4, 8), spread(10, 16, 16), spread(15, 4, 4)
        for targets in (enemies, bullets):
            list(missiles.pairs(targets))
            targets.hits(player)
        tests += missiles.box_tests + enemies.box_tests + bullets.box_tests
    assert 0 < tests / rounds <= 5


@pytest.mark.parametrize("layout", ["spread", "one row", "one column", "giants"])
def test_awkward_layouts_do_not_need_a_box_test_for_every_pair(layout):
    rng = random.Random(2)
    mine, theirs = (filled(ak.Actor(*LAYOUTS[layout](rng)) for _ in range(500)) for _ in "ab")
    found = len(list(mine.pairs(theirs)))
    assert found < mine.box_tests < 15 * found + 500


def test_boxes_that_share_an_edge_do_not_touch():
    box = ak.Actor(0, 0, 10, 10)
    assert not box.touches(ak.Actor(10, 0, 10, 10))
    assert not box.touches(ak.Actor(0, -10, 10, 10))
    assert box.touches(ak.Actor(9.99, 9.99, 10, 10))


def test_pairs_skips_an_actor_killed_meanwhile():
    missiles, enemies = (filled(ak.Actor(0, 0, 9, 9) for _ in range(n)) for n in (2, 3))
    for missile, enemy in missiles.pairs(enemies):
        missile.kill()
        enemy.kill()
    assert (len(missiles), len(enemies)) == (0, 1)


def test_a_loop_may_add_and_kill():
    first, second, third = actors = [ak.Actor(x, 0, 1, 1) for x in range(3)]
    group, visited = filled(actors), []
    for actor in group:
        visited.append(actor)
        second.kill()
        group.add(ak.Actor(9, 9, 1, 1))
    assert (visited, len(group), second.alive) == ([first, third], 4, False)


def test_an_actor_can_come_back_or_change_groups():
    actor = ak.Actor(0, 0, 1, 1)
    old = filled([actor])
    actor.kill()
    old.add(actor)
    assert (list(old), actor.alive) == ([actor], True)
    new = filled([actor])
    assert (len(old), len(new)) == (0, 1)


def test_remove_takes_only_what_is_outside_and_heading_away(game):
    group = game.group(ak.Layer.ENEMIES, edges="remove")
    entering = group.add(ak.Actor(400, 700, 20, 20, vy=-4))
    half_out = group.add(ak.Actor(0, 300, 20, 20, vx=-4))
    waiting = group.add(ak.Actor(-90, 300, 20, 20))
    for x, y, vx, vy in ((-7, 9, -4, 0), (807, 9, 4, 0), (9, -7, 0, -4), (9, 607, 0, 4)):
        group.add(ak.Actor(x, y, 20, 20, vx=vx, vy=vy))
    game.move()
    assert list(group) == [entering, half_out, waiting]


def test_wrap_takes_the_centre_modulo_the_field(game):
    group = game.group(ak.Layer.ENEMIES, edges="wrap")
    actor = group.add(ak.Actor(798, 1, 20, 20, vx=5, vy=-3))
    game.move()
    assert (actor.x, actor.y) == (3, 598)


def test_a_misspelt_edges_is_refused(game):
    with pytest.raises(ValueError, match="'warp'"):
        game.group(0, edges="warp")


def test_box_tests_counts_near_misses_in_the_grid():
    """Or a grid that culled nothing would count no more than one that works."""
    mine, theirs = (filled(ak.Actor(x + 100 * i, 4, 8, 8) for i in range(200)) for x in (0.0, 9.0))
    assert list(mine.pairs(theirs)) == []
    assert 50 < mine.box_tests <= 200


def test_hits_and_pairs_say_which_one_was_meant():
    group = filled([ak.Actor(0, 0, 1, 1)])
    for swept in (False, True):
        with pytest.raises(TypeError, match="use pairs"):
            group.hits(group, swept)
        with pytest.raises(TypeError, match="use hits"):
            list(group.pairs(ak.Actor(0, 0), swept))
