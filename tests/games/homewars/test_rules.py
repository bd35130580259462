"""The rules that both modes share, and the endless mode."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

import arcadekit as ak
from games.homewars import events
from games.homewars.actors import HEIGHT, REACH, WIDTH
from games.homewars.modes import Campaign, Endless
from games.homewars.routes import diagonal, straight, weaving
from games.homewars.rules import LARGE_EXPLOSION, SMALL_EXPLOSION, HomeWars

LEFT, RIGHT, FIRE = (ak.Pad(held=b) for b in (ak.Button.LEFT, ak.Button.RIGHT, ak.Button.A))


def explosions(happened):
    return [event.size for event in happened if isinstance(event, ak.Explosion)]


def test_the_campaign_is_the_default_and_there_are_three_cpus():
    run = ak.Run(HomeWars)
    assert run.game.mode == Campaign(difficulty="normal", players=1)
    assert (run.game.size, run.game.lives) == ((480, 640), 3)


def test_the_player_moves_sideways_at_five_pixels_a_tick(field):
    y = field.player.y
    field.step(3, RIGHT)
    assert field.player.x == 255
    field.step(4, ak.Pad(held=ak.Button.LEFT | ak.Button.UP))
    assert (field.player.x, field.player.y) == (235, y)


@pytest.mark.parametrize(("pad", "x"), [(LEFT, 22), (RIGHT, 458)])
def test_the_player_stays_on_the_field(field, pad, x):
    field.step(100, pad)
    assert field.player.x == x


def test_the_pointer_steers_no_faster_than_the_keys(field):
    places = []
    for _ in range(4):
        field.step(1, ak.Pad(pointer=(252, 500)))
        places.append(field.player.x)
    assert places == [245, 250, 252, 252]


def test_holding_a_fires_upward_again_and_again(field):
    field.step(34, FIRE)
    missiles = list(field.game.missiles)
    assert [(m.x, m.vx, m.vy) for m in missiles] == [(240, 0, 10)] * 4
    assert {a.y - b.y for a, b in pairwise(missiles)} == {10 * field.game.mode.reload}


def test_a_tap_shorter_than_a_tick_fires_at_once_but_tapping_beats_no_reload(field):
    tap = ak.Pad(pressed=[ak.Button.A])
    field.step(1, tap)
    assert len(field.game.missiles) == 1
    field.step(field.game.mode.reload - 1, tap)
    assert len(field.game.missiles) == 1


@pytest.mark.parametrize("face", [1, 2, 3, 4])
def test_a_hit_that_the_enemy_survives_scores_ten_times_its_face(field, face):
    enemy, missile = field.enemy(face=face, hits=2), field.missile()
    assert explosions(field.step()) == [SMALL_EXPLOSION]
    assert (field.game.score, enemy.alive, enemy.hits, missile.alive) == (face * 10, True, 1, False)


@pytest.mark.parametrize("face", [1, 2, 3, 4])
def test_the_last_hit_scores_a_hundred_times_its_face(field, face):
    enemy, missile = field.enemy(face=face), field.missile()
    assert explosions(field.step()) == [LARGE_EXPLOSION]
    assert (field.game.score, enemy.alive, missile.alive) == (face * 100, False, False)


def test_missiles_that_meet_both_go_for_ten_points(field):
    mine, theirs = field.missile(), field.enemy_missile()
    assert explosions(field.step()) == [SMALL_EXPLOSION]
    assert (field.game.score, mine.alive, theirs.alive) == (10, False, False)


def test_a_missile_hits_one_thing(field):
    targets = [field.enemy(), field.enemy(), field.enemy_missile()]
    field.missile()
    field.step()
    assert [target.alive for target in targets] == [False, True, True]


def test_a_dead_enemy_scores_once(field):
    field.enemy()
    missiles = [field.missile(), field.missile()]
    field.step()
    assert (field.game.score, [missile.alive for missile in missiles]) == (100, [False, True])


def test_an_enemy_behind_the_scoreboard_is_not_hit(field):
    enemy = field.enemy(y=REACH + 1)
    field.missile(y=REACH)
    field.step()
    assert enemy.alive


@pytest.mark.parametrize("pad", [ak.Pad(), FIRE], ids=["idle", "firing"])
@pytest.mark.parametrize("kind", ["enemy", "enemy_missile"])
def test_a_touch_costs_a_cpu_and_both_go(field, kind, pad):
    player = field.player
    other = getattr(field, kind)(player.x, player.y - 8)
    assert explosions(field.step(1, pad)) == [LARGE_EXPLOSION]
    assert (field.game.lives, field.run.phase, other.alive) == (2, ak.Phase.REMOVE_PLAYER, False)
    field.step(HomeWars.remove_ticks)
    assert not player.alive


def test_two_hits_in_a_tick_cost_one_cpu(field):
    field.enemy(field.player.x, field.player.y)
    field.strike()
    assert field.game.lives == 2


def test_a_tick_spawns_then_moves_then_collides(start):
    field = start(Endless(enemy_chance=0))
    field.game.director.mode = replace(field.game.mode, enemy_chance=1)
    field.enemy_missile(field.player.x, field.player.y + 14, vy=-5)
    field.step()
    (enemy,) = field.game.enemies
    assert enemy.y == HEIGHT + 16 - enemy.speed
    assert field.game.lives == 2


def test_on_a_death_everything_fades_out_harmless(field):
    player = field.player
    others = [
        field.enemy(player.x, player.y + 40, speed=1),
        field.enemy_missile(player.x, player.y + 30, vy=-1),
        field.missile(300, 20),
        field.enemy(300, 200),
    ]
    field.strike()
    alphas = []
    for _ in range(50):
        assert not explosions(field.step(1, FIRE))
        (alpha,) = {actor.alpha for actor in (player, *others)}
        alphas.append(alpha)
    assert all(1 > before > after > 0 for before, after in pairwise(alphas))
    field.until(lambda: field.run.phase is ak.Phase.TEXT_INTRO)
    assert (field.game.lives, field.game.score, field.run.banner) == (2, 0, "Get Ready!!!")
    assert field.game.watch() == {"enemies": 0, "missiles": 0, "enemy_missiles": 0}


def test_each_life_starts_in_the_middle_and_the_last_ends_the_run(field):
    for _ in range(3):
        field.until_play()
        assert (field.player.x, field.player.alpha) == (240, 1)
        field.step(10, LEFT)
        field.strike()
    field.step(HomeWars.remove_ticks)
    assert (field.run.phase, field.run.banner) == (ak.Phase.END_SCREEN, "Game Over")


def test_what_leaves_the_screen_is_removed(field):
    field.enemy(speed=5)
    field.enemy_missile(x=50, vy=-5)
    field.missile(x=400)
    field.missile(x=420)
    assert field.game.watch() == {"enemies": 1, "missiles": 2, "enemy_missiles": 1}
    field.step(65)
    assert field.game.watch() == {"enemies": 0, "missiles": 0, "enemy_missiles": 0}


def test_everything_sits_in_its_depth_range(field):
    game, layer = field.game, ak.Layer
    assert layer.PLAYER <= game.players.layer < layer.MISSILES
    for group in (game.missiles, game.enemy_missiles, game.beams, game.power_ups):
        assert layer.MISSILES <= group.layer < layer.ENEMIES
    assert layer.ENEMIES <= game.enemies.layer < layer.SCOREBOARD


# Endless


def test_endless_enemies_enter_at_random(start):
    field, ticks, seen = start("endless"), 30_000, []
    for _ in range(ticks):
        field.game.enemies.clear()
        field.step()
        seen += field.game.enemies
    assert len(seen) / ticks == pytest.approx(0.025, rel=0.1)
    assert {enemy.face for enemy in seen} == {1, 2, 3, 4}
    assert {enemy.hits for enemy in seen} == {1, 2, 3, 4, 5}
    assert {enemy.fire_rate for enemy in seen} == {0, 1, 2, 3, 4}
    assert {enemy.speed for enemy in seen} == {2.5, 3, 3.5, 4, 4.5}
    assert {enemy.route for enemy in seen} == {straight, weaving, diagonal}
    quarters = Counter(enemy.x // (WIDTH / 4) for enemy in seen)
    assert sorted(quarters) == [0, 1, 2, 3]
    assert min(quarters.values()) > len(seen) / 6


@pytest.mark.parametrize("rate", [0, 1, 4])
def test_each_unit_of_fire_rate_is_half_a_percent_a_tick(field, rate):
    for _ in range(100):
        field.enemy(y=20, fire_rate=rate)
    shots = sum(isinstance(event, events.EnemyFired) for event in field.step(1000))
    assert shots / 100_000 == pytest.approx(0.005 * rate, rel=0.12)


def test_endless_enemy_missiles_fall_at_five_pixels_a_tick(field):
    field.enemy(fire_rate=4)
    field.until(lambda: field.game.enemy_missiles)
    assert [(m.x, m.vx, m.vy) for m in field.game.enemy_missiles] == [(100, 0, -5)]


@pytest.mark.parametrize("x", [22, 200, 458])
@pytest.mark.parametrize(("route", "ways"), [(straight, {0}), (weaving, {-1, 1}), (diagonal, None)])
def test_the_three_movements_come_down_at_their_speed_inside_the_field(field, route, ways, x):
    enemy = field.enemy(x, HEIGHT, speed=2.5, route=route)
    steps = []
    while enemy.y > 100:
        field.step()
        assert (enemy.vy, 16 < enemy.x < WIDTH - 16) == (-2.5, True)
        steps.append(enemy.vx)
    if route is diagonal:
        assert set(map(abs, steps)) == {1.5}
    else:
        assert {(vx > 0) - (vx < 0) for vx in steps} == ways


def test_endless_has_no_bombs_and_no_multiplier(field):
    assert {field.shoot_down() for _ in range(20)} == {100}
    shot = field.enemy_missile()
    field.step(1, ak.Pad(pressed=[ak.Button.B]))
    assert shot.alive
