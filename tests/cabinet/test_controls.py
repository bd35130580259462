"""More buttons, a second stick, the pointer in the world, four seats, and answering questions."""

from dataclasses import dataclass
from math import hypot
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import arcadekit as ak
from arcadekit import Button
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Table
from tests.support.toys import Story, Tally


class Blocks(Tally):
    controls = {
        Button.LEFT | Button.RIGHT: "Slide",
        Button.DOWN: "Lower",
        Button.A: "Turn",
        Button.X: ak.Control("Drop", keys=["Space"]),
        Button.L: ak.Control("Hold", keys=["C", "Left Shift"]),
        Button.A | Button.B: "Swap",
    }


class Twin(Tally):
    uses_pointer = "world"
    world_size = (3000, 640)
    controls = {Button(15): "Move", ak.Stick.AIM: "Aim"}

    def setup(self):
        super().setup()
        self.follow(self.spawn(ak.Actor(2000, 320)))


@dataclass(frozen=True)
class Crowd:
    players: Literal[2, 3, 4] = 2


class Party(ak.Game):
    intro_ticks = 0
    modes = {"brawl": Crowd()}


class Lefty(ak.Bot[Party]):
    def pad(self):
        return ak.Pad(x=-0.5)


def pads(player):
    return player.wait().run.game.pads


@given(st.floats(-1, 1), st.floats(-1, 1))
def test_direction_is_never_longer_than_one(x, y):
    pad = ak.Pad(x=x, y=y)
    assert hypot(*pad.direction) == pytest.approx(min(1, hypot(pad.x, pad.y)))
    assert hypot(*pad.direction) <= 1 and pad.direction[0] * pad.y == pytest.approx(
        pad.direction[1] * pad.x
    )


def test_a_games_own_keys_take_the_place_of_the_defaults(player):
    player.start(Blocks).wait(9).key("space", "z", "c", "lshift", "v")
    assert pads(player)[0].pressed == (Button.X, Button.A, Button.L, Button.L)
    player.cabinet.input.plug("pad")
    assert pads(player.key("x", "y", "leftshoulder", device="pad"))[0].pressed == (
        Button.X,
        Button.B,
        Button.L,
    )


def test_a_game_that_names_no_extra_button_gets_none(player):
    player.start(Tally).wait(9).cabinet.input.plug("pad")
    assert pads(player.key("c", "v", "i").key("x", device="pad"))[0].pressed == (Button.A,)


def test_a_key_that_does_not_exist_is_named():
    with pytest.raises(UserError, match=r"'Spcae'.*Did you mean 'space'"):
        ak.Control("Drop", keys=["Spcae"])


def test_how_to_play_shows_chords_single_directions_and_alternatives(player):
    text = player.open(Blocks).choose("How to play").text
    for row in (
        "Lower ↓ or S",
        "stick, D-pad ↓",
        "Turn Enter/Z or F",
        "Drop Space or R",
        "Swap Enter + X or F + G",
    ):
        assert row in text
    assert "↑/Space or W/F" in player.open("flappy").choose("How to play").text


def test_rebinding_uses_the_games_words_and_holds_for_that_game_alone(player):
    player.open(Blocks).choose("Settings").choose("Controls")
    assert "Slide ←" in player.text and "Press a key for Turn" in player.choose("Turn").text
    player.key("k").come_back()
    assert pads(player.start(Blocks).wait(9).key("k", "z"))[0].pressed == (Button.A,)

    class Other(Tally):
        id = "other"

    assert pads(player.come_back().start(Other).wait(9).key("k"))[0].pressed == ()


def test_the_second_stick_by_keys_and_by_gamepad(player):
    assert pads(player.start(Twin).wait(9))[0].aim == (0, 0)
    (pad,) = pads(player.key("i", "l", "a"))
    assert (pad.aim, pad.pressed) == ((1, 1), (Button.LEFT,))
    player.cabinet.input.plug("pad"), player.cabinet.input.aim("pad", -0.575, 0)
    assert pads(player)[0].aim == (-0.5, 0)


def test_the_pointer_can_stay_while_keys_move_and_be_in_the_world(player):
    player.start(Twin).wait(9).cabinet.input.point("move", 490, 100)
    (pad,) = pads(player.key("w"))
    assert (pad.pointer, pad.y) == ((2010, 100), 1)


def test_a_drag_goes_on_past_the_games_edge_and_a_mere_move_stops_there(player):
    class Sling(Tally):
        uses_pointer = "screen"

    router, (width, height) = player.start(Sling).wait(9).cabinet.input, player.cabinet.size
    router.point("move", width / 2, -height / 2)
    assert pads(player)[0].pointer[1] == 0
    router.point("down", width / 2, height / 2), router.point("move", width / 2, -height / 2)
    assert pads(player)[0].pointer[1] < -100


def joined(player):
    for name in ("first", "second"):
        player.cabinet.input.plug(name, identity=f"{name}'s serial")
    return player.open(Party).choose("New game")


def test_any_mix_of_keyboards_gamepads_and_bots_can_join(player):
    joined(player).key("a", device="second").key("f").key("a", "b", device="first").choose("Bots")
    assert "P1 Keys ↑←↓→ P2 Pad 2 P3 Keys WASD P4 Bot" in player.text
    player.choose("Start").key("up", "d").key("dpdown", device="second").key("a", device="first")
    assert [(pad.x, pad.y) for pad in pads(player)] == [(0, 1), (0, -1), (1, 0), (-0.5, 0)]
    assert player.cabinet.screens.top.setup.table == Table("brawl", "3 players, 1 bot")


def test_a_gamepad_that_comes_back_regains_its_seat(player):
    joined(player).key("a", device="first").key("a", device="second").choose("Start").wait()
    for name in ("first", "second"):
        player.cabinet.input.unplug(name)
    player.cabinet.input.plug("a new handle", identity="second's serial")
    player.key("p").key("a", device="a new handle")
    assert [bool(pad.pressed) for pad in pads(player)] == [False, False, True]


def test_four_seats_are_four_live_seats_also_after_continue(player):
    joined(player).choose("People").choose("People").choose("People").choose("Start").wait(5)
    joined(player.come_back()).key("escape").choose("Continue").until("Join")
    player.choose("Start").until("Pause").key("p", "space", "f")
    player.key("a", device="first").key("a", device="second")
    assert [pad.pressed for pad in pads(player)] == [(Button.A,)] * 4


def asked(player):
    player.start(Story).wait(7).key("space", "space", hasty=True).wait(3)
    assert "They" in player.text and "coming" not in player.text, "frantic presses are ignored"
    return player.wait(20).key("enter").wait()


@pytest.mark.parametrize("way", ["keys", "gamepad", "pointer"])
def test_a_question_is_answered_by_any_device(player, way):
    assert "Take one ▶ Speed Gold More gold" in " ".join(asked(player).text.split())
    if way == "keys":
        player.key("s", "down", "enter")
    elif way == "gamepad":
        player.key("dpup", "a", device="pad")
    else:
        (area,) = (spot.area for spot in player.cabinet.canvas().spots if spot.name == "More gold")
        player.click(area.left + 9, area.bottom + 9)
    assert (player.wait().run.question, player.run.game.taken) == (None, 2)


def test_a_press_hurries_the_typing_before_it_closes_the_text(player):
    player.start(Story).wait(2).run.game.say("word " * 60 + "END")
    assert "END" not in player.wait(20).text
    assert "END" in player.key("space").wait().text
    assert player.key("space").wait().run.question is None


def test_continue_returns_into_an_open_question(player):
    asked(player).key("down").wait().come_back().open(Story).choose("Continue").until("Pause")
    assert "▶ Gold" in player.key("p").text
    assert player.wait(20).key("enter").wait().run.game.taken == 1


def test_a_bot_beside_a_person_leaves_the_question_to_them(player):
    player.start(Party).wait(2).run.game.say("Ready?")
    assert player.wait(400).run.question
