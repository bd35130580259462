import subprocess
import sys

import pymunk
import pytest

import arcadekit as ak
from arcadekit.physics import Collision, Physics


class Yard(ak.Game):
    intro_ticks = 0
    calls_move = False

    def setup(self):
        self.physics = Physics(self, gravity=(0, -0.5))
        [self.floor] = self.physics.wall([(-500, 0), (500, 0)], thickness=20, bounce=1)

    def ball(self, x, y, vx=0, **options):
        ball = self.spawn(ak.Actor(x, y, 20, 20, vx=vx))
        self.physics.circle(ball, **options)
        return ball

    def play(self, pad):
        if self.calls_move:
            self.move()
        self.physics.step()


@pytest.fixture
def run():
    return ak.Run(Yard)


def collisions(run, ticks):
    return [event for _ in range(ticks) for event in run.step() if isinstance(event, Collision)]


@pytest.mark.parametrize("calls_move", [False, True])
def test_units_are_pixels_and_ticks_with_or_without_move(run, calls_move):
    run.game.calls_move = calls_move
    ball = run.game.ball(0, 500, vx=3)
    collisions(run, 20)
    assert (ball.x, ball.vx, ball.vy) == pytest.approx((60, 3, -10))
    assert ball.y == pytest.approx(400, abs=1)


def test_landing_is_one_event_with_place_and_speed(run):
    ball = run.game.ball(30, 120, bounce=0)
    [hit] = collisions(run, 60)
    assert (hit.first, hit.second) == (run.game.floor, ball)
    assert (hit.other(ball), hit.other(hit.first), hit.other(ak.Actor(0, 0))) == (
        run.game.floor, ball, None,
    )  # fmt: skip
    assert (hit.x, hit.y, hit.speed) == pytest.approx((30, 10, 10), abs=1.3)
    assert ball.y == pytest.approx(20, abs=0.2)


def test_collisions_of_one_moment_come_in_order_of_adding(run):
    balls = [run.game.ball(x, 60, bounce=0) for x in (200, -300, 0, 400, -100, 100)]
    assert [hit.second for hit in collisions(run, 30)] == balls


def test_sensor_reports_and_lets_through(run):
    gate = run.game.ball(0, 200, kind="static", sensor=True)
    ball = run.game.ball(0, 250)
    assert [hit.other(ball) for hit in collisions(run, 25)] == [gate]
    assert ball.y < 100


def test_rules_may_place_push_and_turn_an_actor(run):
    ball = run.game.ball(0, 500)
    collisions(run, 5)
    ball.place(100, 900)
    ball.vx, ball.vy, ball.angle = 2, 0, 30
    run.game.floor.y = 860
    collisions(run, 1)
    assert (ball.x, ball.y, ball.angle) == pytest.approx((102, 900, 30), abs=0.3)
    assert len(collisions(run, 12)) == 1


def test_force_lasts_the_whole_tick(run):
    ball = run.game.ball(0, 500, mass=2)
    run.game.physics.body(ball).force = (2 * 3600, 0)
    collisions(run, 2)
    assert ball.vx == pytest.approx(1)


def test_kinematic_box_carries_a_ball(run):
    lift = run.game.spawn(ak.Actor(0, 100, 80, 20, vy=1))
    run.game.physics.box(lift, kind="kinematic", bounce=0)
    ball = run.game.ball(0, 120)
    collisions(run, 50)
    assert (lift.y, ball.y) == pytest.approx((150, 170), abs=0.3)


def test_killing_removes_body_shapes_and_joints(run):
    physics, ball = run.game.physics, run.game.ball(0, 100)
    physics.space.add(pymunk.Circle(physics.body(ball), 3))
    physics.hinge(ball, 0, 150)
    physics.turn(ball, 90, 1)
    ball.kill()
    run.step()
    space = physics.space
    assert (len(space.bodies), len(space.shapes), len(space.constraints)) == (1, 1, 0)


def test_hinged_bar_turns_at_its_speed_and_stops_at_its_angle(run):
    physics, bar = run.game.physics, run.game.spawn(ak.Actor(50, 300, 100, 10))
    physics.box(bar)
    physics.hinge(bar, 0, 300)
    physics.turn(bar, -90, 10)
    collisions(run, 4)
    assert bar.angle == pytest.approx(-40, abs=2)
    collisions(run, 30)
    assert (bar.x, bar.y, bar.angle) == pytest.approx((0, 350, -90), abs=0.5)


def test_a_pile_with_kills_and_births_repeats_exactly():
    def story():
        run = ak.Run(Yard, seed=3)
        game, told = run.game, []
        balls = [game.ball(game.random.uniform(-40, 40), 30 + 21 * n) for n in range(20)]
        for _ in range(60):
            for hit in collisions(run, 1):
                told.append((hit.x, hit.y, hit.speed))
                if len(told) % 5 == 0:
                    game.random.choice(balls).kill()
                    balls.append(game.ball(game.random.uniform(-40, 40), 200))
        return told, run.digest()

    first = story()
    assert len(first[0]) > 30
    assert story() == first


def test_mistakes_are_exceptions_that_leave_the_space_usable(run):
    physics, actor = run.game.physics, ak.Actor(0, 0, 5, 5)
    mistakes = [
        (lambda: physics.circle(ak.Actor(0, 0)), "needs a width"),
        (lambda: physics.box(actor, mass=0), "needs a mass"),
        (lambda: physics.polygon(actor, [(0, 0), (1, 1)]), "an area"),
        (lambda: physics.box(actor, kind="fixed"), "kind must be"),
        (lambda: physics.box(actor, elasticity=1), "no 'elasticity'"),
        (lambda: physics.body(actor), "has no body"),
        (lambda: physics.hinge(run.game.floor, 0, 0), "only a dynamic body"),
    ]
    for mistake, message in mistakes:
        with pytest.raises((ValueError, TypeError), match=message):
            mistake()
    run.step()
    assert len(physics.space.bodies) == 1


def test_importing_arcadekit_and_its_tile_map_loads_no_engine():
    code = "import sys, arcadekit; arcadekit.TileMap; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "arcadekit.maps.tilemap" in modules
    assert not {"pymunk", "arcade", "pyglet"} & set(modules)
