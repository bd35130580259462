"""Turned boxes in each hit test, under both kernels. pymunk is the judge of what overlaps."""

import math
import random

import pymunk
import pytest

import arcadekit as ak
from arcadekit import TurnedBox
from arcadekit.core.kernel import plain
from tests.support import kernels

ROOM = ak.TileMap.parse("\n".join(["#" * 12, *["#..........#"] * 8, "#" * 12]))
CORRIDOR = ak.TileMap.parse("########\n#......#\n########")


@pytest.fixture(params=["plain", "compiled"])
def game(request):
    if request.param == "compiled":
        pytest.importorskip("arcadekit.core.kernel._compiled")
    with kernels.using(plain if request.param == "plain" else kernels.compiled()):
        yield ak.Run(ak.Game).game


def corners(box):
    turn = -math.radians(box.angle) if isinstance(box, TurnedBox) else 0
    sides = [(1, 1), (-1, 1), (-1, -1), (1, -1)]
    return [pymunk.Vec2d(x * box.w, y * box.h).rotated(turn) / 2 + (box.x, box.y) for x, y in sides]


def depth(a, b):
    """How far they overlap, or 0."""
    space = pymunk.Space()

    def shape(actor):
        if not isinstance(actor, ak.Circle):
            return pymunk.Poly(space.static_body, corners(actor))
        radius = actor.diameter / 2
        core = ak.Actor(actor.x, actor.y, actor.w - 2 * radius + 1e-9, actor.h - 2 * radius + 1e-9)
        return pymunk.Poly(space.static_body, corners(core), radius=radius)

    space.add(shape(a))
    found = space.shape_query(shape(b))
    return max((-p.distance for hit in found for p in hit.contact_point_set.points), default=0)


def anything(rng, kinds=(TurnedBox, ak.Actor, ak.Circle)):
    actor = ak.Actor.__new__(rng.choice(kinds))
    ak.Actor.__init__(actor, *(rng.uniform(0, 120) for _ in "xy"), angle=rng.uniform(-400, 400))
    actor.w, actor.h = rng.uniform(2, 60), rng.uniform(2, 20)
    if rng.random() < 0.3:
        actor.h = actor.w
    return actor


def test_the_angle_is_clockwise_and_turns_only_a_turned_box(game):
    below_right, above_right = ak.Actor(20, -20, 4, 4), ak.Circle(20, 20, 4)
    sword = TurnedBox(0, 0, 80, 4, angle=45)
    assert sword.touches(below_right) and below_right.touches(sword)
    assert not sword.touches(above_right)
    assert not ak.Actor(0, 0, 80, 4, angle=45).touches(below_right)


@pytest.mark.parametrize("angle", [90, -90, 270, 450])
def test_at_right_angles_sharing_an_edge_is_not_touching(game, angle):
    box = TurnedBox(0, 0, 40, 10, angle=angle)
    assert not box.touches(ak.Actor(0, 25, 10, 10)) and not box.touches(ak.Circle(10, 0, 10))
    assert box.touches(ak.Actor(0, 24.999, 10, 10)) and box.touches(ak.Circle(9.999, 0, 10))


def test_touches_hits_and_pairs_agree_with_pymunk(game):
    rng, group = random.Random(1), game.group(0)
    actors = [group.add(anything(rng)) for _ in range(36)]
    expected = [(a, b) for i, a in enumerate(actors) for b in actors[i + 1 :] if depth(a, b) > 0]
    assert 50 < len(expected) < 300
    assert list(group.pairs(group)) == expected
    for a in actors:
        others = [b for b in actors if (a, b) in expected or (b, a) in expected]
        assert group.hits(a) == others == [b for b in actors if b is not a and a.touches(b)]


def test_a_swept_test_finds_what_many_small_steps_find_in_the_same_order(game):
    rng, total = random.Random(2), 0
    for _ in range(25):
        group = game.group(0)
        for _ in range(3):
            group.add(anything(rng, [TurnedBox]))
        shot = game.spawn(anything(rng))
        shot.x -= 150
        shot.vx, shot.vy = 300, rng.uniform(-60, 60)
        start, stepped = (shot.x, shot.y), []
        for step in range(601):
            shot.x, shot.y = start[0] + shot.vx * step / 600, start[1] + shot.vy * step / 600
            stepped += [each for each in group.hits(shot) if each not in stepped]
        shot.x, shot.y = start
        game.move()
        assert group.hits(shot, swept=True) == stepped
        total += len(stepped)
        shot.kill()
    assert total > 20


def test_a_swept_shot_passes_beside_a_turned_wall_that_its_upright_box_would_hit(game):
    walls, shots = game.group(0), game.group(0)
    wall = walls.add(TurnedBox(100, 100, 4, 80, angle=90))
    through = shots.add(ak.Circle(130, 0, 4, vy=200))
    shots.add(ak.Circle(0, 130, 4, vx=200))
    game.move()
    assert list(shots.pairs(walls, swept=True)) == [(through, wall)]


def test_separate_parts_a_pair_by_the_shortest_way(game):
    rng = random.Random(3)
    for _ in range(150):
        group = game.group(0)
        a, b = group.add(anything(rng, [TurnedBox])), group.add(anything(rng))
        b.x, b.y = a.x + rng.uniform(-20, 20), a.y + rng.uniform(-20, 20)
        overlap, before = depth(a, b), (a.x, a.y)
        group.separate()
        assert not a.touches(b)
        assert ak.distance(a, before) == pytest.approx(overlap / 2, abs=1e-4)


def test_a_car_that_turns_and_drives_at_random_is_never_in_a_wall(game):
    rng, walls = random.Random(4), ROOM.objects("#")
    car = game.spawn(TurnedBox(100, 100, 44, 22))
    bar = game.spawn(TurnedBox(200, 160, 120, 2, angle=30))
    bumps = 0
    for tick in range(700):
        if tick % 25 == 0:
            spin, speed = rng.uniform(-8, 8), rng.choice([3, 9, 70])
        car.angle += spin
        car.vx, car.vy = ak.velocity(-math.radians(car.angle), speed)
        game.move()
        sides = ROOM.collide(car, [bar])
        bumps += bool(sides)
        assert 32 < car.x < 352 and 32 < car.y < 288 and not sides.crushed
        assert all(depth(car, wall) < 0.01 for wall in [*walls, bar] if car.touches(wall))
    assert bumps > 200


def test_it_slides_along_a_wall_without_snagging_on_the_tiles(game):
    car = game.spawn(TurnedBox(70, 60, 40, 20, angle=20))
    for tick in range(1, 61):
        car.vx, car.vy = 4, -3
        car.angle += 0.3
        game.move()
        sides = ROOM.collide(car)
        assert car.x == pytest.approx(70 + 4 * tick)
    assert sides == ak.Sides(bottom=True) and (car.vx, car.vy) == (4, 0)
    assert min(y for _, y in corners(car)) == pytest.approx(32, abs=0.01)


def test_a_turn_for_which_there_is_no_room_is_taken_back(game):
    car = game.spawn(TurnedBox(128, 48, 60, 16))
    for _ in range(30):
        car.angle += 5
        game.move()
        assert not CORRIDOR.collide(car).crushed
    assert car.angle == 15 and ak.distance(car, (128, 48)) < 1


def test_an_upright_actor_bounces_off_a_turned_block_and_is_pushed_by_its_turn(game):
    mirror = game.spawn(TurnedBox(200, 160, 120, 4, angle=-45))
    ball = game.spawn(ak.Actor(100, 160, 8, 8, vx=120))
    game.move()
    assert ROOM.collide(ball, [mirror], bounce=1).blocks == (mirror,)
    assert (ball.vx, ball.vy) == pytest.approx((0, 120))
    ball.place(160, 160)
    ball.vx = ball.vy = 0
    for _ in range(15):
        mirror.angle += 4
        game.move()
        ROOM.collide(ball, [mirror])
        assert depth(ball, mirror) < 0.01
    assert ball.y > 170


def test_a_turned_block_hides_and_closes_only_what_it_covers(game):
    gate = TurnedBox(128, 48, 60, 4, angle=90)
    for angle, is_shut in ((90, True), (0, False)):
        gate.angle, gate.y = angle, 60
        assert CORRIDOR.can_see((48, 48), (208, 48), [gate]) != is_shut
        assert (CORRIDOR.path((48, 48), (208, 48), [gate]) is None) == is_shut


def test_it_is_removed_at_an_edge_only_once_all_of_it_has_left(game):
    spear = game.group(0, edges="remove").add(TurnedBox(50, 0, 80, 4, angle=90, vy=-10))
    ticks = 0
    while spear.alive:
        game.move()
        ticks += 1
    assert ticks == 4


def test_its_angle_counts_in_the_digest_and_comes_back_with_a_snapshot(game):
    run = ak.Run(ak.Game)
    car, rock = run.game.spawn(TurnedBox(0, 0, 9, 4)), run.game.spawn(ak.Actor(0, 0, 9, 4))
    digest, snapshot = run.digest(), run.snapshot()
    rock.angle = 30
    assert run.digest() == digest
    car.angle = 30
    assert run.digest() != digest
    run.restore(snapshot)
    assert (run.digest(), car.angle) == (digest, 0)


def test_a_car_in_a_crowd_does_not_send_the_crowd_to_the_plain_kernel(monkeypatch):
    pytest.importorskip("arcadekit.core.kernel._compiled")
    game = ak.Run(ak.Game).game
    crowd = game.group(0)
    for x in range(100):
        crowd.add(ak.Circle(x * 9, 0, 12, vx=1))
    car = crowd.add(TurnedBox(300, 0, 40, 20, angle=30))
    for name in set(plain.__all__) - {"touches", "in_order_met", "part_turned"}:
        monkeypatch.delattr(plain, name)
    with kernels.using(kernels.compiled()):
        game.move()
        for swept in (False, True):
            assert crowd.hits(car, swept) and list(crowd.pairs(crowd, swept))
        crowd.separate()
