"""A hint names the control that the player really has."""

import arcadekit as ak
from arcadekit import Button
from arcadekit.cabinet.input.bindings import Bindings
from arcadekit.view.view import presenter_of
from games.flappy.rules import Flappy
from games.flappy.view import FlappyView
from tests.support.phone import Phone


def hints(view):
    """What the view's readouts say now."""
    actors = [actor for group in presenter_of(view).groups for actor in group]
    readings = [actor.read() for actor in actors if isinstance(actor, ak.Readout)]
    return [text for text in readings if " to " in str(text)]


def test_flappy_names_the_device_that_was_used_last(player):
    view = player.start("flappy").session.view
    assert hints(view) == ["Space to flap"]
    player.cabinet.input.point("move", 300, 300)
    assert hints(view) == ["Click to flap"]
    player.cabinet.input.plug("pad")
    player.key("leftshoulder", device="pad")
    assert hints(view) == ["A to flap"]


def test_flappy_names_a_key_that_was_rebound(player):
    view = player.start("flappy").session.view
    Bindings(player.cabinet.settings, Flappy).rebind("keyboard 1", "A", "j")
    assert hints(view) == ["J to flap"]


def test_a_phone_names_a_tap_or_what_is_on_the_screen():
    assert hints(Phone(["flappy"]).start().session.view) == ["Tap to flap"]
    view = Phone(["homewars"]).start().session.view
    view.hint("{} to start", Button.A, 0, 0)
    view.hint("{} to move", Button.LEFT | Button.RIGHT, 0, 0)
    assert hints(view) == ["[Fire] to start", "Slider to move"]


def test_each_seat_gets_its_own_keys_and_a_bots_seat_none(player):
    player.open("snake", mode="duel").choose("New game").key("f")
    assert "pressing G" in player.select("Back").text
    view = player.choose("Start").session.view
    for seat in range(3):
        view.hint("{} to turn", Button.LEFT | Button.RIGHT, 0, 0, seat=seat)
    assert hints(view) == ["← → to turn", "A D to turn"]


def test_a_run_that_nobody_is_playing_shows_no_hint():
    assert hints(FlappyView(ak.Run(Flappy))) == []
