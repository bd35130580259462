"""Crowds that `separate` pushes about stay on their side of the walls."""

import pytest

import arcadekit as ak

ROOM = ak.TileMap.parse("#####\n#...#\n#...#\n#####", tile=20)


@pytest.mark.parametrize("count", [2, 9])
@pytest.mark.parametrize("goal", [(500, 40), (-500, -500)])
@pytest.mark.parametrize(
    "order",
    [
        "move separate collide",
        "move collide separate",
        "separate move collide",
        "move separate collide separate",
    ],
)
def test_no_foe_leaves_a_sealed_room(order, goal, count):
    game = ak.Run(ak.Game).game
    foes = game.group(0)
    for number in range(count):
        foes.add(ak.Circle(40 + number, 40, 14))
    for _ in range(120):
        foes.chase(goal, 2)
        for step in order.split():
            if step == "collide":
                for foe in foes:
                    ROOM.collide(foe)
                    assert 26.99 < foe.x < 73.01 and 26.99 < foe.y < 53.01
            else:
                {"move": game.move, "separate": foes.separate}[step]()


def test_pushes_from_long_ago_or_before_a_jump_are_not_retraced():
    game = ak.Run(ak.Game).game
    foes = game.group(0)
    drifter, jumper = (foes.add(ak.Actor(x, 40, 40, 100)) for x in (-1, 0))
    foes.separate()
    jumper.place(-30, 40)
    jumper.x = 40
    jumper.w = jumper.h = drifter.w = drifter.h = 4
    assert not ROOM.collide(jumper)
    game.move()
    game.move()
    drifter.x = -3
    assert not ROOM.collide(drifter)
    assert (drifter.x, jumper.x) == (-3, 40)
