import pytest

import arcadekit as ak
from arcadekit.platforms.desktop import media
from arcadekit.platforms.web.debris import Tumble


def flight(wreckage, ticks):
    piece = ak.Actor(0, 200, 20, 10, vx=2, vy=4)
    wreckage.set_floor(50)
    wreckage.add(piece, 7, 0.3)
    for _ in range(ticks):
        wreckage.step()
    return piece


def test_a_piece_flies_as_it_does_on_the_desktop():
    ours, theirs = flight(Tumble(), 40), flight(media.wreckage(), 40)
    assert (ours.x, ours.y, ours.angle) == pytest.approx((theirs.x, theirs.y, theirs.angle))


def test_it_comes_to_rest_on_a_side():
    piece, later = flight(Tumble(), 400), flight(Tumble(), 460)
    assert min(abs(piece.y - 55), abs(piece.y - 60)) < 1 and abs(later.x - piece.x) < 2
