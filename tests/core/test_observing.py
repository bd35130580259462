import arcadekit as ak
from arcadekit.core.observing import observing


def test_an_observer_sees_each_test_and_move_and_then_no_more():
    game, tests, moves = ak.Run(ak.Game).game, [], []
    group = game.group(0)
    a, b = (group.add(ak.Actor(0, 0, 5, 5)) for _ in "ab")

    def play():
        game.move()
        return a.touches(b), group.hits(a), list(group.pairs(group, swept=True))

    with observing(tests.append, moves.append):
        observed = play()
    assert play() == observed == (True, [b], [(a, b)])
    assert moves == [[group]]
    assert tests == [
        ("touches", [a], [b], False),
        ("hits", [a, b], [a], False),
        ("pairs", [a, b], [a, b], True),
    ]


def test_only_a_pair_that_jumped_right_over_is_missed():
    game, missed = ak.Run(ak.Game).game, []
    wall, bullets = game.spawn(ak.Actor(100, 100, 4, 40)), game.group(0)
    jumper, _leaving, _landing = (bullets.add(ak.Actor(x, 100, 4, 4, vx=30)) for x in (90, 99, 70))
    clipping = bullets.add(ak.Actor(95.5, 120.5, 4, 4, vx=2, vy=2))
    game.move()
    assert clipping in bullets.hits(wall, swept=True) and not clipping.touches(wall)
    with observing(lambda test: missed.append(test.missed()), list):
        bullets.hits(wall)
        jumper.touches(wall)
        bullets.hits(wall, swept=True)
    assert missed == [[(jumper, wall)], [(jumper, wall)], []]
