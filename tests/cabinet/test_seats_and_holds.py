"""Who has which seat after Continue, and what stays held."""

import arcadekit as ak
from arcadekit.cabinet.input.bindings import Bindings


class Four(ak.Game):
    seats = 4
    intro_ticks = 0
    controls = {ak.Button.A: "Turn", ak.Button.X: "Drop"}


class Talk(ak.Game):
    intro_ticks = 0

    def setup(self):
        self.say("Go")


def seats_of(player, device, control):
    player.cabinet.input.press(device, control)
    held = [seat for seat, pad in enumerate(player.wait().run.game.pads) if pad.held]
    player.cabinet.input.release(device, control)
    return held


def test_continue_shows_who_sits_where_and_a_late_gamepad_takes_an_empty_seat(player):
    player.cabinet.input.plug("pad")
    assert player.start(Four).wait(10).session.replay.header.people == 3
    player.come_back().open(Four).choose("Continue").until("Join")
    assert "P3 Empty" in player.text
    player.choose("Start").until("Pause").key("p").cabinet.input.plug("pad")
    assert (seats_of(player, "keyboard", "w"), seats_of(player, "pad", "dpup")) == ([1], [2])


def test_a_key_rebound_for_all_games_does_not_also_press_an_extra_button(player):
    Bindings(player.cabinet.settings).rebind("keyboard 1", "A", "c")
    assert player.start(Four).wait(2).key("c").wait().run.game.pads[0].pressed == (ak.Button.A,)


def test_a_direction_pressed_during_a_question_is_held_after_it(player):
    player.start(Talk).wait(40).cabinet.input.press("keyboard", "right")
    run = player.key("enter").wait(30).run
    assert (run.question, run.game.pads[0].x) == (None, 1)


def test_space_closes_a_text_even_if_the_game_gave_it_to_another_button(player):
    class Dropping(Talk):
        controls = {ak.Button.X: ak.Control("Drop", keys=["Space"])}

    assert player.start(Dropping).wait(40).key("space").wait(2).run.question is None


def test_a_bot_gets_through_questions_whatever_its_methods_are_like():
    class Steering:
        def pad(self, x=0):
            return ak.Pad(x=x)

    class Mixed(Steering, ak.Bot):
        _run = None

    class Eager(Mixed):
        def pad(self):
            return super().pad(1)

    for kind in (Mixed, Eager):
        bot = kind(run := ak.Run(Talk))
        for _ in range(100):
            run.step(bot.pad())
        assert run.question is None
