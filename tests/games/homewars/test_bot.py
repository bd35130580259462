import pytest

import arcadekit as ak
from arcadekit.core.bots import Monkey
from games.homewars import balance
from games.homewars.actors import Beam, Power, PowerUp
from games.homewars.bot import HomeWarsBot
from games.homewars.campaign import ENDING
from games.homewars.modes import Campaign, Endless
from games.homewars.rules import HomeWars


def fly(field, ticks, delay=0):
    bot = HomeWarsBot(field.run, delay=delay)
    for _ in range(ticks):
        field.step(1, bot.pad())


def test_the_bot_finishes_the_campaign_on_easy_and_its_pads_alone_repeat_the_run():
    outcome = balance.play(Campaign(difficulty="easy"), seed=0)
    assert outcome.run.banner == ENDING
    again = ak.Run(HomeWars, 0, Campaign(difficulty="easy"))
    for pads in outcome.pads:
        again.step(*pads)
    assert again.digest() == outcome.run.digest()


def test_a_late_bot_passes_the_first_level_and_dies_more_in_the_last():
    def deaths(level, seed):
        mode = Campaign(first_level=level)
        return balance.play(mode, seed, balance.QUARTER_SECOND, one_level=True).deaths

    first, last = ([deaths(level, seed) for seed in range(2)] for level in (1, 5))
    assert max(first) < HomeWars.start_lives
    assert sum(first) < sum(last)


def test_the_bot_takes_the_second_seat(start):
    field = start(Campaign(players=2))
    one, two = field.game.players
    bot = HomeWarsBot(field.run, seat=1)
    for _ in range(400):
        field.step(1, ak.Pad(), bot.pad())
    assert (one.x, two.x != 276, field.game.score > 0) == (204, True, True)


def test_the_bot_steps_out_of_a_beam_and_fetches_a_power_up(field):
    field.game.beams.add(Beam(240, 30, 30))
    field.game.power_ups.add(PowerUp(60, 400, Power.CPU, 2.5))
    fly(field, 200)
    assert field.game.lives == 4


def test_the_bot_bombs_when_it_is_trapped(start):
    field = start(Endless(enemy_chance=0, bombs=2))
    for x in range(0, 481, 20):
        field.game.beams.add(Beam(x, 30, 30))
    fly(field, 70)
    assert (field.game.lives, field.player.bombs) == (3, 1)


@pytest.mark.parametrize("delay", [0, 15])
def test_the_delay_holds_back_the_bots_answer(field, delay):
    field.enemy(x=60, hits=99)
    fly(field, delay, delay)
    assert field.player.x == 240
    fly(field, delay + 1, delay)
    assert field.player.x == 235


@pytest.mark.parametrize("mode", [Campaign(players=2, difficulty="hard"), Endless()])
def test_random_input_keeps_the_players_on_the_field_and_ends_the_run(mode):
    run = ak.Run(HomeWars, 3, mode)
    monkeys = [Monkey(run, seat) for seat in range(run.seats)]
    while not run.over and run.tick < 30_000:
        run.step(*(monkey.pad() for monkey in monkeys))
        assert all(22 <= player.x <= 458 and player.bombs >= 0 for player in run.game.players)
    assert (run.over, run.game.lives) == (True, 0)
