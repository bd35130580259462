"""A maker's common slips get a message that teaches."""

import pytest

import arcadekit as ak
from arcadekit.core.errors import UserError


class NoSuper(ak.Actor):
    def __init__(self):
        pass


@pytest.mark.parametrize(
    ("slip", "lesson"),
    [
        (lambda game: game.spawn(NoSuper()), "must call super"),
        (lambda game: game.spawn(ak.Layer.PLAYER, ak.Actor(0, 0)), "expected an Actor first"),
        (lambda game: game.group(0).hits(game.group(0)), "use pairs"),
        (lambda game: game.every(game.move, 30), "ticks and then a function"),
        (lambda game: game.after(30, game.move()), "not self.drop"),
        (lambda game: game.script(game.move), "running generator"),
        (lambda game: game.emit(ak.Explosion), "not its class"),
        (lambda game: ak.Popup("+5", 10, 20), "text comes last"),
        (lambda game: ak.Label(10, 20, "hi"), "text comes first"),
    ],
)
def test_a_wrong_argument_is_refused_at_the_call(slip, lesson):
    with pytest.raises(TypeError, match=lesson):
        slip(ak.Run(ak.Game).game)


@pytest.mark.parametrize(
    ("rules", "view", "lesson"),
    [
        ({"update": lambda self: None}, {}, "Did you mean 'play'"),
        ({"lives": 3}, {}, "Did you mean 'start_lives'"),
        ({}, {"draw": lambda self: None}, "Did you mean 'update'"),
    ],
)
def test_a_name_from_another_framework_gets_a_warning_and_the_game_runs(rules, view, lesson):
    with pytest.warns(UserWarning, match=lesson):
        shown = type("MyView", (ak.View,), view)(ak.Run(type("Mine", (ak.Game,), rules)))
    shown.step()
    assert shown.run.tick == 1


@pytest.mark.parametrize(
    ("rules", "view", "lesson"),
    [
        ({"setup": lambda self: setattr(self, "size", 4)}, {}, "self.size, which belongs to Game"),
        ({}, {"setup": lambda self: setattr(self, "best", "me")}, "self.best, which belongs to"),
    ],
)
def test_overwriting_what_the_framework_uses_is_refused_at_the_start(rules, view, lesson):
    with pytest.raises(UserError, match=lesson):
        type("MyView", (ak.View,), view)(ak.Run(type("Mine", (ak.Game,), rules)))


@pytest.mark.parametrize(
    ("look", "lesson"),
    [
        ({"color": [255, 0, 0]}, "Use a tuple"),
        ({"color": (1.0, 0.5, 0.0)}, "from 0 to 255"),
        ({"image": ak.frames("heart", 2)}, "Pick one frame"),
    ],
)
def test_a_wrong_look_is_named(look, lesson):
    view = ak.View(ak.Run(ak.Game))
    view.game.spawn(ak.Actor(9, 9, 9, 9, **look))
    with pytest.raises(UserError, match=lesson):
        view.picture()


def test_lives_taken_by_hand_end_the_run_and_a_fraction_of_a_point_is_stored(player):
    class Draining(ak.Game):
        start_lives = 25

        def play(self, pad):
            self.lives -= 1
            self.score += 0.1

    assert player.start(Draining).until("End").run.game.lives == 0
    saves = player.saves
    assert saves.scores.top(*saves.scores.tables())[0].score == 2.5
