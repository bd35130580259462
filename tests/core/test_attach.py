import pytest

import arcadekit as ak
from arcadekit.core.actor_drawing import last_step


class Convoy(ak.Game):
    intro_ticks = 0

    def setup(self):
        self.truck = self.spawn(ak.Actor(100, 100, 20, 20, vx=5))
        self.flag = self.attach(self.spawn(ak.Actor(0, 0, 4, 4)), self.truck, -10, 30)

    def play(self, pad):
        self.move()
        self.after_move = place(self.flag)
        self.truck.y += 1


def place(actor):
    return actor.x, actor.y


def test_it_is_in_place_at_once_after_a_move_and_at_the_end_of_the_tick():
    run = ak.Run(Convoy)
    assert place(run.game.flag) == (90, 130)
    run.step()
    assert (run.game.after_move, place(run.game.flag)) == ((95, 130), (95, 131))


def test_it_dies_with_its_parent_and_so_does_what_is_attached_to_it():
    run = ak.Run(Convoy)
    game = run.game
    star = game.attach(game.spawn(ak.Actor(0, 0)), game.flag)
    game.truck.kill()
    run.step()
    assert not game.flag.alive and not star.alive


def test_it_can_be_moved_to_another_parent_and_let_go():
    run = ak.Run(Convoy)
    game = run.game
    game.attach(game.flag, game.spawn(ak.Actor(7, 8)))
    game.truck.kill()
    run.step()
    assert (place(game.flag), game.flag.alive) == ((7, 8), True)
    game.attach(game.flag, None).vx = 1
    run.step()
    assert place(game.flag) == (8, 8)
    with pytest.raises(TypeError, match="takes two actors"):
        game.attach(game.flag, (3, 4))


def test_a_views_actor_glides_and_jumps_with_a_parent_in_the_game():
    view = ak.View(ak.Run(Convoy))
    truck = view.game.truck
    bar = view.attach(view.spawn(ak.Actor(0, 0)), truck, dy=20)
    view.step()
    assert (place(bar), last_step(bar)) == ((105, 121), (5, 1))
    view.update = lambda: truck.place(400, 400)
    view.step()
    assert (place(bar), last_step(bar)) == ((400, 420), (0, 0))
