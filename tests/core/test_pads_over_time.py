"""What rules can learn from earlier ticks: releases, repeats, the count of play, and banners."""

from math import pi

import pytest

import arcadekit as ak

A, B, LEFT = ak.Button.A, ak.Button.B, ak.Button.LEFT


class Logger(ak.Game):
    intro_ticks = remove_ticks = 3
    start_lives = 2

    def setup(self):
        self.log = []

    def play(self, pad):
        self.log.append(self.note(pad))


def playing(note, **attributes):
    run = ak.Run(type("Noting", (Logger,), {"note": note, "intro_ticks": 0, **attributes}))
    return run, run.game.log


def test_a_button_is_released_for_the_one_tick_after_it_was_held():
    run, log = playing(lambda game, pad: pad.released)
    for held in (A | B, A | B, B, B, LEFT):
        run.step(ak.Pad(held=held))
    run.step()
    run.step()
    assert log == [(), (), (A,), (), (B,), (LEFT,), ()]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_seat_has_its_own_releases(seats):
    run, log = playing(lambda game, pad: [each.released for each in game.pads], seats=seats)
    for seat in range(seats):
        run.step(*[ak.Pad()] * seat, ak.Pad(held=A))
        run.step(*[ak.Pad()] * seats)
        assert log[-1] == [(A,) if each == seat else () for each in range(seats)]


def test_a_release_changes_nothing_else_in_the_pad_nor_the_pad_that_was_given():
    run, log = playing(lambda game, pad: pad)
    pad = ak.Pad(held=B, pressed=[B], x=0.5, aim=(0, 1), pointer=(3, 4))
    run.step(ak.Pad(held=A))
    run.step(pad)
    assert (log[-1], log[-1].released, pad.released) == (pad, (A,), ())


def test_a_held_button_acts_once_waits_and_repeats_until_it_is_let_go():
    run, log = playing(lambda game, pad: game.repeats(LEFT, wait=4, every=3))
    for held in [LEFT] * 2 + [LEFT | A] * 9 + [A] + [LEFT] * 5:
        run.step(ak.Pad(held=held))
    assert "".join(".x"[acts] for acts in log) == "x...x..x..x" + "." + "x...x"


def test_repeats_reads_any_seat_any_of_several_buttons_and_a_bare_press():
    run, log = playing(lambda game, pad: game.repeats(ak.DIRECTIONS, seat=1), seats=2)
    run.step(ak.Pad(held=LEFT), ak.Pad(held=A))
    run.step(ak.Pad(), ak.Pad(held=LEFT))
    run.step(ak.Pad(), ak.Pad(held=LEFT))
    run.step(ak.Pad(), ak.Pad(pressed=[ak.Button.UP]))
    assert log == [False, True, False, True]
    assert len(list(ak.Button)) == 10


def test_play_ticks_leaves_out_banners_deaths_and_questions():
    def note(game, pad):
        if game.play_ticks == 2:
            game.say("Wait")
        if game.play_ticks == 4:
            game.lose_life()
        return game.play_ticks

    run, log = playing(note, intro_ticks=3)
    assert run.game.play_ticks == 0
    while len(log) < 6:
        run.step(ak.Pad(pressed=[A] * (run.tick % 5 == 0)))
    assert (log, run.game.play_ticks) == ([1, 2, 3, 4, 5, 6], 6)
    assert run.tick > 12


def test_the_hook_runs_once_before_each_banner_and_may_word_it():
    class Rounds(Logger):
        def setup(self):
            super().setup()
            self.before_banner(lambda: self.next_round(f"After {self.play_ticks}"))

        def note(self, pad):
            (self.next_round, self.lose_life, self.finish)[self.play_ticks - 1]()

    run = ak.Run(Rounds)
    banners = [run.banner]
    while not run.over:
        events = run.step()
        if ak.PhaseChanged in map(type, events) and run.banner != banners[-1]:
            banners.append(run.banner)
    assert banners == ["After 0", "After 1", "After 2", "You Win!"]


def test_a_game_may_use_the_same_names_for_things_of_its_own():
    class Older(ak.Game):
        intro_ticks = 0

        def setup(self):
            self.play_ticks = 100
            self.repeats = self.attach = self.before_banner = 7

        def play(self, pad):
            self.play_ticks -= 1
            self.move()

    run = ak.Run(Older)
    run.step(ak.Pad(held=A))
    run.step()
    assert (run.game.play_ticks, run.game.repeats) == (98, 7)


def test_velocity_points_along_the_angle():
    assert ak.velocity(0, 5) == (5, 0)
    assert ak.velocity(pi / 2, 5) == pytest.approx((0, 5))
    assert ak.velocity(ak.atan2(-4, -3), 10) == pytest.approx((-6, -8))


def test_a_bots_hold_presses_again_after_any_pad_that_let_go():
    class Tapper(ak.Bot):
        def pad(self):
            return self.hold(ak.Button.A) if self.run.tick % 3 else ak.Pad()

    class Runner(Tapper):
        def pad(self):
            super().pad()
            return self.hold(ak.Button.RIGHT)

    def ticks_with_presses(kind):
        run = ak.Run(ak.Game)
        bot, ticks = kind(run), []
        while run.tick < 9:
            pad = bot.pad()
            ticks += [run.tick] * len(pad.pressed)
            run.step(pad)
        return ticks

    assert ticks_with_presses(Tapper) == [1, 4, 7]
    assert ticks_with_presses(Runner) == [0]
