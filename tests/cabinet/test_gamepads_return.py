from pyglet.math import Vec2

from arcadekit import Button, Stick
from tests.cabinet.test_devices import FakeGamepad, FakeManager
from tests.support.toys import Tally


class Aiming(Tally):
    controls = {Stick.AIM: "Aim"}


class OpensOnce(FakeGamepad):
    """As pyglet's do."""

    def __init__(self, guid):
        super().__init__()
        self.guid = guid

    def open(self):
        super().open()
        self.opens = False

    def close(self):
        self.opens = True


def test_a_pad_that_windows_hands_back_as_the_same_object_works_again(player):
    manager = FakeManager(player, pad := OpensOnce("one"))
    manager.dispatch_event("on_disconnect", pad)
    manager.dispatch_event("on_connect", pad)
    player.start(Tally).wait(9)
    pad.tap("a")
    assert player.wait().run.game.pads[0].pressed == (Button.A,)


def test_pads_that_come_back_in_another_order_get_their_own_seats(player):
    manager = FakeManager(player, OpensOnce("one"), OpensOnce("two"))
    player.start(Tally)
    player.cabinet.input.devices.seating.share_among(2)
    for pad in manager.present:
        manager.dispatch_event("on_disconnect", pad)
    for pad in (back := [OpensOnce("two"), OpensOnce("one")]):
        manager.dispatch_event("on_connect", pad)
    assert list(map(player.cabinet.input.devices.seating.seat_of, back)) == [1, 0]


def test_the_right_stick_aims(player):
    FakeManager(player, pad := OpensOnce("one"))
    player.start(Aiming).wait(9)
    pad.send("stick_motion", "rightstick", Vec2(0, 1))
    assert player.wait().run.game.pads[0].aim == (0, 1)
