import pytest
from PIL import ImageStat

import arcadekit as ak
from games.flappy.bot import FlappyBot
from games.flappy.course import CEILING, GROUND, HERO_X
from games.flappy.rules import Flappy
from games.flappy.scenery import DAY_LENGTH
from games.flappy.view import FlappyView

TAP = ak.Pad(pressed=[ak.Button.A])
COPPER = (255, 138, 36)


def flown(pairs, mode="classic", seed=0):
    run = ak.Run(Flappy, seed, mode)
    bot = FlappyBot(run)
    while run.game.passed < pairs:
        run.step(bot.pad())
    return run


def copper_pixels(view):
    """How much of the pipes' main colour shows above the ground."""
    sky = view.picture().crop((0, 0, 480, CEILING - GROUND))
    return sum(count for count, colour in sky.getcolors(100_000) if colour == COPPER)


@pytest.mark.parametrize("mode", Flappy.modes)
def test_a_view_changes_no_digest_from_intro_to_end_screen(mode):
    view, plain = FlappyView(ak.Run(Flappy, 3, mode)), ak.Run(Flappy, 3, mode)
    bot = FlappyBot(plain)
    while not plain.over:
        pad = bot.pad() if plain.game.score < 11 else ak.Pad()
        plain.step(pad)
        view.step(pad)
    assert view.run.digest() == plain.digest()
    assert view.award()[1] == "Bronze"


def test_a_press_shows_on_the_next_frame():
    view = FlappyView(ak.Run(Flappy))
    view.step(TAP)
    for _ in range(35):
        view.step()
    y, image = view.bird.y, view.bird.image
    assert view.bird.angle > 30
    view.step(TAP)
    assert view.bird.y > y
    assert view.bird.angle < 15
    assert view.bird.image != image


def test_hit_boxes_are_narrower_than_the_pipes_as_drawn():
    view = FlappyView(flown(1))
    picture = view.picture()
    for pipe in (view.game.ahead.lower, view.game.ahead.upper):
        mouth = pipe.y + (pipe.h / 2 - 40) * (1 if pipe is view.game.ahead.lower else -1)
        for x in (pipe.x - pipe.w / 2 - 1, pipe.x + pipe.w / 2):
            assert picture.getpixel((x, CEILING - mouth)) == (13, 11, 30)


def test_end_screen_has_no_pipes_no_medal_for_a_low_score_and_a_hero_at_rest():
    view = FlappyView(flown(2))
    assert copper_pixels(view) > 5000
    while not view.run.over:
        view.step()
    assert copper_pixels(view) < 200
    for _ in range(240):
        view.step()
    assert GROUND < view.bird.y < GROUND + 20
    assert 20 < view.bird.x < 300
    assert view.award() is None
    assert view.quick_restart


def test_the_tumble_keeps_up_with_the_rules_drop_and_bounces():
    view = FlappyView(ak.Run(Flappy))
    while view.game.lives:
        view.step(TAP)
    while not view.run.over:
        assert view.bird.y == pytest.approx(view.game.hero.y, abs=35)
        view.step()
    for _ in range(6):
        view.step()
    assert view.bird.y > GROUND + 40


def test_a_view_attached_late_shows_the_hour_of_the_run():
    def brightness(pairs):
        return ImageStat.Stat(FlappyView(flown(pairs)).picture().convert("L")).median[0]

    day = DAY_LENGTH // 240
    assert brightness(1) > brightness(day // 3) > brightness(day // 2)
    assert brightness(day) > 2 * brightness(day // 2)


def test_ghost_flies_beside_the_hero_and_is_left_where_it_crashed():
    ghost = ak.Run(Flappy, 7, "daily")
    ghost.step(TAP)
    view = FlappyView(ak.Run(Flappy, 7, "daily"), ghost=ghost)
    bot, bird = FlappyBot(view.run), view.flock.rivals[0].bird
    view.step(TAP)
    while ghost.game.lives:
        ghost.step()
        view.step(bot.pad())
        assert (bird.x, bird.y) == (HERO_X, ghost.game.hero.y)
    assert 0 < bird.alpha < 1
    for _ in range(10):
        ghost.step()
        view.step(bot.pad())
    assert bird.x == HERO_X - 30
