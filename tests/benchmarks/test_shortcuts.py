"""What the fast paths must not change."""

import copy
import random

import pytest

import arcadekit as ak


@pytest.mark.parametrize("lost", [float("nan"), float("inf")])
def test_an_actor_with_no_place_touches_nothing_and_hides_no_other_pair(lost):
    rng, game = random.Random(3), ak.Run(ak.Game).game
    mine, theirs = game.group(0), game.group(0)
    for group in (mine, theirs):
        for _ in range(150):
            group.add(ak.Actor(rng.uniform(0, 99), rng.uniform(0, 99), 6, 6))
        group.add(ak.Actor(5, lost, 6, 6))
    expected = [(a, b) for a in mine for b in theirs if a.touches(b)]
    assert expected and list(mine.pairs(theirs)) == expected


def test_a_drawn_actor_can_be_copied_and_takes_the_colour_of_its_new_range():
    view = ak.View(ak.Run(ak.Game))
    actor = view.spawn(ak.Actor(50, 50, 20, 20, image="flat"), ak.Layer.PLAYER)
    as_player = view.picture().getpixel((50, 550))
    view.spawn(actor, ak.Layer.ENEMIES)
    as_enemy = view.picture().getpixel((50, 550))
    actor.kill()
    view.spawn(copy.deepcopy(actor), ak.Layer.PLAYER)
    assert view.picture().getpixel((50, 550)) == as_player != as_enemy
