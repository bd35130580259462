"""The examples play as they are meant to."""

import pytest

import arcadekit as ak
from examples.breakout import Breakout
from examples.pinball import Pinball, Table, Wizard
from examples.platformer import LEVEL, Meadow, Platformer, Runner
from examples.pong import Court, Opponent, Pong

A, LEFT, RIGHT, UP = ak.Button.A, ak.Button.LEFT, ak.Button.RIGHT, ak.Button.UP
PRESS_A = ak.Pad(held=A, pressed=[A])


def playing(game_class, seed=0):
    run = ak.Run(game_class, seed)
    while run.phase is not ak.Phase.PLAY:
        run.step()
    return run, run.game


def hold(run, ticks, *pads):
    return [event for _ in range(ticks) for event in run.step(*pads)]


def play_out(run, *bots, limit=30_000):
    while not run.over and run.tick < limit:
        run.step(*(bot.pad() for bot in bots))
    return run


def test_breakout_paddle_follows_mouse_and_stick():
    run, game = playing(Breakout)
    run.step(ak.Pad(pointer=(100, 300)))
    hold(run, 5, ak.Pad(x=0.5))
    assert game.paddle.x == 120
    run.step(ak.Pad(pointer=(-50, 0)))
    assert game.paddle.x == game.paddle.w / 2


def test_breakout_is_won_over_three_levels_with_sound():
    run, banners, sounds = ak.Run(Breakout), [], set()
    while not run.over and run.tick < 40_000:
        events = run.step(ak.Pad(pointer=(run.game.ball.x + run.tick % 61 - 30, 0)))
        sounds |= {event.name for event in events if isinstance(event, ak.Sound)}
        banners.append(run.banner)
    assert list(dict.fromkeys(banners)) == ["Level 1", "Level 2", "Level 3", "You Win!"]
    assert sounds == {"bounce"}


def test_breakout_is_lost_by_doing_nothing():
    assert play_out(ak.Run(Breakout)).banner == "Game Over"


def test_pong_gives_each_seat_its_paddle():
    run, game = playing(Pong)
    hold(run, 10, ak.Pad(held=UP), ak.Pad(y=-0.5))
    assert [paddle.y for paddle in game.paddles] == [310, 205]


@pytest.mark.parametrize("seat", [0, 1])
def test_pong_bot_beats_an_idle_player_from_either_seat(seat):
    run = ak.Run(Pong)
    play_out(run, *((Opponent if n == seat else ak.Bot)(run, n) for n in (0, 1)))
    assert run.winner == seat
    assert run.game.points[seat] == 7


def test_pinball_ball_waits_for_the_launch_then_enters_the_field():
    run, game = playing(Pinball)
    hold(run, 100)
    assert game.can_launch
    run.step(PRESS_A)
    hold(run, 60)
    assert game.ball.x < 428


@pytest.mark.parametrize(("button", "x"), [(LEFT, 180), (RIGHT, 268)])
def test_pinball_flipper_shoots_the_ball_up_the_table(button, x):
    run, game = playing(Pinball)
    hold(run, 10)
    game.ball.place(x, 82)
    hold(run, 5, ak.Pad(held=button))
    assert game.ball.vy > 9


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.full)])
def test_pinball_keeps_the_ball_on_the_table_and_rewards_flipping(seed):
    run = ak.Run(Pinball, seed)
    bot, ball = Wizard(run), run.game.ball
    while not run.over and run.tick < 30_000:
        run.step(bot.pad())
        assert 20 < ball.x < 460
        assert ball.y < 620
    unflipped = ak.Run(Pinball, seed)
    hold(unflipped, 3000, PRESS_A)
    assert run.over
    assert unflipped.over
    assert run.game.score > unflipped.game.score


@pytest.mark.parametrize("x", [74, 130, 136, 142, 148, 306])
def test_pinball_ball_cannot_rest_between_rail_and_flipper(x):
    run, game = playing(Pinball)
    hold(run, 10)
    game.ball.place(x, 240 if x < 100 else 124)
    hold(run, 200)
    assert game.lives == 2


def test_pinball_targets_raise_the_multiplier_and_come_back():
    run, game = playing(Pinball)
    for target in game.targets:
        game.ball.place(target.x, target.y)
        run.step()
    assert (game.score, game.multiplier, len(game.targets)) == (1250, 2, 0)
    game.ball.place(444, 62)
    hold(run, 61)
    assert len(game.targets) == 5


def test_platformer_is_won_across_a_world_larger_than_the_screen():
    run = ak.Run(Platformer)
    play_out(run, Runner(run))
    assert (run.banner, run.game.lives) == ("You Win!", 3)
    assert run.game.hero.x > 5 * Platformer.size[0]
    assert LEVEL.size[1] > Platformer.size[1]
    assert len(ak.Run(Platformer).game.coins) > len(run.game.coins)


def test_platformer_jump_is_higher_when_held():
    def height(pad):
        run, game = playing(Platformer)
        floor = game.hero.y
        run.step(PRESS_A)
        while game.hero.vy > 0:
            run.step(pad)
        return game.hero.y - floor

    assert height(ak.Pad()) < 64 < height(ak.Pad(held=A))


@pytest.mark.parametrize(("dx", "dy", "lives", "points"), [(0, 50, 3, 50), (-40, 4, 2, 0)])
def test_platformer_slime_is_stomped_from_above_and_deadly_from_the_side(dx, dy, lives, points):
    run, game = playing(Platformer)
    slime = next(iter(game.slimes))
    game.hero.place(slime.x + dx, slime.y + dy)
    hold(run, 25)
    assert (game.lives, game.score, slime.alive) == (lives, points, not points)


def test_platformer_restarts_at_the_checkpoint_after_spikes():
    run, game = playing(Platformer)
    flag, spike = LEVEL.first("checkpoint"), LEVEL.first("spikes")
    for thing in (flag, spike):
        game.hero.place(thing.x, thing.y)
        run.step()
    hold(run, 145)
    assert (game.lives, game.hero.x, game.hero.alive) == (2, flag.x, True)


@pytest.mark.parametrize(
    ("game", "view", "bot"),
    [(Pong, Court, Opponent), (Pinball, Table, Wizard), (Platformer, Meadow, Runner)],
)
def test_view_leaves_the_run_as_it_is(game, view, bot):
    shown, plain = view(ak.Run(game)), ak.Run(game)
    player = bot(plain)
    for _ in range(240):
        pad = player.pad()
        shown.step(pad)
        plain.step(pad)
    assert shown.run.digest() == plain.digest()
