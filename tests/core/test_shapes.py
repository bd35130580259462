"""Circles, distances, aiming and separating, against slow and obvious versions."""

import math
import random
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import arcadekit as ak

seeds = st.integers(0, 2**32)


def filled(actors):
    group = ak.Run(ak.Game).game.group(ak.Layer.ENEMIES)
    for actor in actors:
        group.add(actor)
    return group


def shapes(rng, count, field=100):
    """On whole numbers, so that many just share an edge and many distances tie."""
    for _ in range(count):
        x, y, w, h = (rng.randint(1, most) for most in (field, field, 20, 20))
        yield ak.Circle(x, y, w) if rng.random() < 0.6 else ak.Actor(x, y, w, h)


def really_touch(a, b):
    a, b = sorted((a, b), key=lambda actor: not isinstance(actor, ak.Circle))
    dx, dy = abs(a.x - b.x), abs(a.y - b.y)
    if isinstance(b, ak.Circle):
        return dx**2 + dy**2 < Fraction(a.w + b.w, 2) ** 2
    if isinstance(a, ak.Circle):
        dx, dy = max(dx - Fraction(b.w, 2), 0), max(dy - Fraction(b.h, 2), 0)
        return dx**2 + dy**2 < Fraction(a.w, 2) ** 2
    return 2 * dx < a.w + b.w and 2 * dy < a.h + b.h


@settings(max_examples=25)
@given(seeds, st.sampled_from([3, 12, 60]))
def test_circles_and_boxes_touch_as_geometry_says(seed, count):
    rng = random.Random(seed)
    mine, theirs = filled(shapes(rng, count, 50)), filled(shapes(rng, count, 50))
    expected = [(a, b) for a in mine for b in theirs if really_touch(a, b)]
    assert [(a, b) for a in mine for b in theirs if a.touches(b) and b.touches(a)] == expected
    assert list(mine.pairs(theirs)) == expected
    assert [(a, b) for a in mine for b in theirs.hits(a)] == expected
    assert list(mine.pairs(mine)) == [p for p in combinations(mine, 2) if really_touch(*p)]


def test_a_circle_is_a_ball_until_it_has_an_image_and_can_grow():
    circle, corner = ak.Circle(0, 0, 20), ak.Actor(13, 13, 10, 10)
    assert (circle.image, ak.Circle(0, 0, 9, image="moon").image) == ("ball", "moon")
    assert not circle.touches(corner)
    circle.diameter += 4
    assert circle.touches(corner) and (circle.w, circle.h) == (24, 24)


@settings(max_examples=40)
@given(seeds, st.sampled_from([0, 1, 2, 80]), st.integers(0, 12))
def test_nearest_and_within_go_by_centres_and_then_arrival(seed, count, reach):
    rng = random.Random(seed)
    group = filled(shapes(rng, count, 12))
    for probe in [*list(group)[:2], *shapes(rng, 1, 12)]:
        squares = {a: (a.x - probe.x) ** 2 + (a.y - probe.y) ** 2 for a in group if a is not probe}
        assert group.nearest(probe) is min(squares, key=squares.get, default=None)
        assert group.within(probe, reach) == [a for a in squares if squares[a] <= reach**2]
        assert all(ak.distance(a, probe) == math.sqrt(squares[a]) for a in squares)


def test_a_point_will_do_for_an_actor():
    near, far = actors = [ak.Actor(3, 4), ak.Actor(30, 40)]
    group = filled(actors)
    assert (group.nearest((0, 0)), group.within((0, 0), 5)) == (near, [near])
    assert ak.distance((0, 0), far) == 50
    with pytest.raises(TypeError, match=r"an Actor or an \(x, y\) point, not None"):
        near.aim(None, 3)


def test_aim_heads_for_the_target_and_stops_on_it():
    actor = ak.Actor(10, 10, vx=9, vy=9)
    actor.aim(ak.Actor(40, -30), 10)
    assert (actor.vx, actor.vy) == (6, -8)
    actor.aim((10, 10), 10)
    assert (actor.vx, actor.vy) == (0, 0)


def test_chase_aims_everyone_but_the_target():
    leader, *others = actors = list(shapes(random.Random(1), 30))
    twins = [ak.Actor(a.x, a.y) for a in others]
    leader.vx = 7
    filled(actors).chase(leader, 1.5)
    for twin in twins:
        twin.aim(leader, 1.5)
    assert [(a.vx, a.vy) for a in others] == [(a.vx, a.vy) for a in twins]
    assert leader.vx == 7


@settings(max_examples=200)
@given(seeds)
def test_separate_parts_two_about_their_middle_and_no_further_than_needed(seed):
    a, b = actors = list(shapes(random.Random(seed), 2, 10))
    before, touched = (a.x, a.y, b.x, b.y), a.touches(b)
    filled(actors).separate()
    assert not a.touches(b)
    assert (a.x + b.x, a.y + b.y) == pytest.approx((before[0] + before[2], before[1] + before[3]))
    if not touched:
        assert (a.x, a.y, b.x, b.y) == before
    a.w, a.h = a.w + 0.01, a.h + 0.01
    assert a.touches(b) or not touched


@pytest.mark.parametrize("kind", [lambda: ak.Circle(0, 0, 10), lambda: ak.Actor(0, 0, 10, 10)])
def test_a_heap_on_one_spot_spreads_into_a_crowd(kind):
    group = filled(kind() for _ in range(40))
    for _ in range(100):
        group.separate()
    assert min(ak.distance(a, b) for a, b in combinations(group, 2)) > 9.5
    assert max(ak.distance(a, (0, 0)) for a in group) < 70


def test_names_that_a_game_already_uses_stay_its_own():
    actor, other = ak.Actor(0, 0, 20, 20), ak.Actor(19, 19, 20, 20)
    actor.aim, actor.radius, actor.distance, actor.width = 2, 1, 3, 99
    group = filled([actor])
    group.chase(other, 1)
    assert group.hits(other) == [actor] and actor.vx > 0
    assert (actor.aim, actor.width, actor.w) == (2, 99, 20)


def test_width_and_height_point_to_w_and_h():
    with pytest.raises(AttributeError, match=r"Circle has no 'height'.* is 'h'"):
        _ = ak.Circle(0, 0, 5).height
    assert getattr(ak.Actor(0, 0), "width", None) is None


def test_a_field_or_a_mixin_may_be_called_width():
    class Wide:
        width = 5

    @dataclass
    class Door(ak.Actor, Wide):
        height: int

    assert (Door(3).width, Door(3).height) == (5, 3)
    with pytest.raises(TypeError, match="height"):
        Door()


def test_the_swarm_in_the_docs_shoots_its_foes(pytestconfig):
    page, names = (pytestconfig.rootpath / "docs" / "hits.md").read_text(encoding="utf-8"), {}
    exec(page.split("```python")[-1].removesuffix("```\n"), names)
    run = ak.Run(names["Swarm"])
    for _ in range(400):
        run.step()
    assert run.game.score > 10
