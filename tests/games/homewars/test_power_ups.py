"""Power-ups and the chain, on an empty field with the campaign's numbers."""

import pytest

import arcadekit as ak
from games.homewars.actors import Beam, Power
from games.homewars.modes import Campaign, Endless

FIRE, BOMB = ak.Pad(held=ak.Button.A), ak.Pad(held=ak.Button.B, pressed=[ak.Button.B])
MODE = Campaign()


@pytest.fixture
def field(start):
    return start(Endless(enemy_chance=0, bombs=MODE.bombs, top_multiplier=MODE.top_multiplier))


def test_a_carrier_drops_its_cargo_which_falls_to_the_player(field):
    field.enemy(x=250, cargo=Power.SHIELD)
    field.missile(x=250)
    field.step()
    assert [power_up.power for power_up in field.game.power_ups] == [Power.SHIELD]
    field.until(lambda: not field.game.power_ups)
    assert (field.player.shield, field.game.score) == (True, 100 + 250)


def test_spread_fires_three_ways_for_fifteen_seconds(field):
    field.give(Power.SPREAD)
    field.step(899)
    field.step(1, FIRE)
    assert sorted(missile.vx for missile in field.game.missiles) == [-1.6, 0, 1.6]
    field.step(100)
    field.step(1, FIRE)
    assert len(field.game.missiles) == 1


def test_rapid_fire_shortens_the_reload_and_adds_to_spread(field):
    field.give(Power.RAPID)
    field.give(Power.SPREAD)
    field.step(33, FIRE)
    assert len(field.game.missiles) == 3 * 6
    field.step(900)
    field.step(33, FIRE)
    assert len(field.game.missiles) == 3


def test_a_shield_takes_one_hit_and_gives_a_moment_of_grace(field):
    field.give(Power.SHIELD)
    field.strike()
    field.strike()
    field.step(MODE.grace_ticks - 2)
    assert (field.game.lives, field.player.shield) == (3, False)
    field.step()
    assert field.game.lives == 2


def test_a_bomb_clears_enemy_fire_and_hurts_every_enemy_in_sight(field):
    weak, strong, unseen = field.enemy(hits=10), field.enemy(hits=11), field.enemy(y=650)
    shot, beam = field.enemy_missile(), field.game.beams.add(Beam(100, 50, 50))
    field.step(1, BOMB)
    assert (weak.alive, strong.hits, unseen.alive) == (False, 1, True)
    assert (shot.alive, beam.alive, field.player.bombs) == (False, False, 1)
    field.strike()
    assert field.game.lives == 3


def test_holding_b_uses_one_bomb_and_there_is_none_after_the_last(field):
    field.step(1, BOMB)
    field.step(5, ak.Pad(held=ak.Button.B))
    assert field.player.bombs == 1
    field.step(1, BOMB)
    shot = field.enemy_missile()
    field.step(1, BOMB)
    assert (field.player.bombs, shot.alive) == (0, True)


def test_bombs_and_cpus_add_up_to_their_limits(field):
    counts = []
    for _ in range(4):
        field.give(Power.BOMB)
        field.give(Power.CPU)
        counts.append((field.player.bombs, field.game.lives))
    assert counts == [(3, 4), (4, 5), (5, 6), (5, 6)]


def test_a_death_takes_the_weapons_and_the_chain_and_refills_the_bombs(field):
    field.give(Power.SPREAD)
    field.give(Power.RAPID)
    field.step(1, BOMB)
    field.step(MODE.grace_ticks)
    for _ in range(6):
        field.shoot_down()
    field.strike()
    field.until_play()
    player = field.player
    assert (player.spread, player.rapid, player.bombs, field.game.multiplier) == (0, 0, 2, 1)


def test_every_six_kills_raise_the_multiplier_up_to_eight(field):
    points = [field.shoot_down() for _ in range(60)]
    assert points[:13] == [100] * 6 + [200] * 6 + [300]
    assert points[41:] == [700] + [800] * 18


def test_a_chain_breaks_after_two_seconds_with_something_to_shoot_at(field):
    for _ in range(6):
        field.shoot_down()
    field.step(600)
    field.enemy(x=400)
    field.step(120)
    assert field.game.multiplier == 2
    field.step()
    assert field.game.multiplier == 1


def test_a_beam_hurts_only_once_its_warning_is_over(field):
    field.game.beams.add(Beam(field.player.x, fuse=30, burn=10))
    harmless = field.game.beams.add(Beam(100, fuse=0, burn=10))
    field.step(29)
    assert (field.game.lives, harmless.alive) == (3, False)
    field.step()
    assert field.game.lives == 2
