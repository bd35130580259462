"""Blocks that move: they lift, push, carry and crush."""

import random

import pytest

import arcadekit as ak

ROOM = ak.TileMap.parse("\n".join(["#" * 20, *["#" + "." * 18 + "#"] * 18, "#" * 20]), tile=10)


def tick(hero, blocks, vx=0, gravity=0.5, **options):
    hero.vx, hero.vy = vx, hero.vy - gravity
    for actor in (hero, *blocks):
        actor.x += actor.vx
        actor.y += actor.vy
    return ROOM.collide(hero, blocks, **options)


def on_a_block(**speed):
    return ak.Actor(100, 57, 6, 10), ak.Actor(100, 50, 40, 4, **speed)


@pytest.mark.parametrize("speed", [0.01, 0.3, 2, 25])
def test_a_rising_block_lifts_the_hero(speed):
    hero, lift = on_a_block(vy=speed)
    for _ in range(5):
        assert tick(hero, [lift]) == ak.Sides(bottom=True, blocks=(lift,))
        assert (hero.y, hero.vy) == (pytest.approx(lift.y + 7), 0)


def test_so_does_one_that_is_moved_by_hand_or_turned_round_before_collide():
    hero, lift = on_a_block()
    for step in range(30):
        lift.y += 2
        lift.vy = -2 * (step % 3 == 2)
        hero.vy -= 0.5
        hero.y += hero.vy
        assert ROOM.collide(hero, [lift]).bottom
        assert hero.y == lift.y + 7


def test_a_falling_hero_cannot_pass_a_thin_block_that_rises():
    hero, lift = ak.Actor(100, 100, 2, 2, vy=-60), ak.Actor(100, 60, 20, 1, vy=50)
    assert tick(hero, [lift]).bottom
    assert hero.y == 111.5


def test_a_jump_from_a_rising_block_is_an_ordinary_jump():
    hero, lift = on_a_block(vy=2)
    hero.vy = 8
    assert not tick(hero, [lift], gravity=0, carry=True)
    assert (hero.y, hero.vy) == (65, 8)


@pytest.mark.parametrize("vy", [-3, 0, 3])
def test_a_platform_of_several_blocks_carries_a_walker_over_its_seams(vy):
    blocks = [ak.Actor(x, 100, 10, 4, vx=1.1, vy=vy) for x in (50, 60, 70, 80)]
    hero = ak.Actor(50, 107, 6, 10)
    for _ in range(15):
        sides = tick(hero, blocks, vx=2, carry=True)
        assert (sides.bottom, sides.right) == (True, False)
    assert (hero.x, hero.y) == pytest.approx((blocks[-1].x, blocks[-1].y + 7))


def test_without_carry_a_block_slides_away_underfoot():
    hero, raft = on_a_block(vx=2)
    assert tick(hero, [raft]).blocks == (raft,)
    assert hero.x == 100


def test_a_wall_scrapes_a_rider_off():
    hero, raft = on_a_block(vx=3)
    for _ in range(80):
        assert not tick(hero, [raft], carry=True).crushed
    assert (hero.x, hero.y) == (187, 15)


def test_a_block_pushes_the_hero_and_then_crushes_them_on_the_wall():
    hero, ram = ak.Actor(170, 15, 6, 10), ak.Actor(150, 20, 10, 20, vx=5)
    sides = [tick(hero, [ram]) for _ in range(6)]
    assert (hero.x, sides[-1].crushed) == (187, True)
    assert sides[3] == ak.Sides(left=True, bottom=True, blocks=(ram,))
    assert [each.crushed for each in sides[:-1]] == [False] * 5


def test_two_blocks_crush_what_is_between_them():
    hero, lift = on_a_block(vy=3)
    assert tick(hero, [lift, ak.Actor(100, 65, 40, 4, vy=-1)]).crushed


@pytest.mark.parametrize("seed", range(3))
def test_no_block_ever_ends_up_in_the_hero_unless_it_says_crushed(seed):
    rng, pushes = random.Random(seed), 0
    for _ in range(600):
        hero = ak.Actor(*(rng.uniform(*span) for span in [(20, 180)] * 2 + [(2, 12)] * 2))
        block = ak.Actor(hero.x + rng.uniform(-30, 30), hero.y + rng.uniform(-30, 30), 14, 8)
        if not hero.touches(block):
            block.vx, block.vy, hero.vy = (rng.uniform(-30, 30) for _ in "xyy")
            sides = tick(hero, [block], rng.uniform(-30, 30), carry=True)
            core = ak.Actor(hero.x, hero.y, hero.w - 0.01, hero.h - 0.01)
            assert core.touches(block) <= sides.crushed
            assert not any(map(core.touches, WALLS))
            pushes += bool(sides.blocks)
    assert pushes > 30


WALLS = ROOM.objects("#")


def test_bounce_turns_back_only_the_speed_that_was_stopped():
    shot = ak.Actor(185, 100, 4, 4, vy=3)
    assert tick(shot, [], vx=8, gravity=0, bounce=0.5) == ak.Sides(right=True)
    assert (shot.x, shot.y, shot.vx, shot.vy) == (188, 103, -4, 3)
