import pytest

import arcadekit as ak
from examples.merge import FLOOR, KINDS, LEFT, RIGHT, RIM, Fruit, Grocer, Merge, Orchard


def steps(run, count, **pad):
    for _ in range(count):
        run.step(ak.Pad(**pad))


def fill(game, rank, *places):
    for x, y in places:
        game.put_in_jar(Fruit(KINDS[rank], x, y))


def ranks(game):
    return sorted(KINDS.index(fruit.kind) for fruit in game.fruits)


def test_a_finger_aims_while_it_is_down_and_drops_as_it_lifts(playing):
    run, game = playing(Merge)
    steps(run, 30, held=ak.Button.A, pointer=(-50, 300))
    assert not game.fruits and game.held.x == LEFT + game.held.diameter / 2
    steps(run, 1, held=ak.Button.A, pointer=(250, 300))
    steps(run, 120, pointer=(250, 300))
    (fruit,) = game.fruits
    assert (fruit.x, fruit.y) == pytest.approx((250, FLOOR + fruit.diameter / 2), abs=3)
    assert game.held is not fruit and game.held.alive


def test_of_three_that_touch_only_two_merge(playing):
    run, game = playing(Merge)
    fill(game, 1, (150, 90), (180, 90), (210, 90))
    steps(run, 30)
    assert (ranks(game), game.score) == ([1, 2], 4)


def test_each_link_of_a_chain_multiplies_its_points(playing):
    run, game = playing(Merge)
    fill(game, 1, (180, FLOOR + 17))
    fill(game, 0, (170, 125), (190, 125))
    steps(run, 40)
    assert (ranks(game), game.score) == ([2], 1 + 4 * 2)


def test_two_watermelons_leave_only_points(playing):
    run, game = playing(Merge)
    fill(game, 9, (180, 160), (180, 310))
    steps(run, 2)
    assert (ranks(game), game.score) == ([], 100)


def test_the_bot_fills_the_jar_nothing_escapes_and_spilling_ends_the_run():
    view = Orchard(ak.Run(Merge, 2))
    run, game, bot = view.run, view.game, Grocer(view.run)
    while not run.over:
        assert run.tick < 30_000
        view.step(bot.pad())
        assert all(LEFT < fruit.x < RIGHT and fruit.y > FLOOR for fruit in game.fruits)
    assert game.largest >= 6 and max(fruit.top for fruit in game.fruits) > RIM
