from dataclasses import replace

import pytest

import arcadekit as ak
from games.homewars import events
from games.homewars.actors import Power
from games.homewars.attacks import Beams, Fan, Wall
from games.homewars.campaign import ENDING, POINT_BLANK
from games.homewars.levels import LEVELS
from games.homewars.modes import Campaign


def of(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def reach_boss(field):
    """Sweep the waves away as they come, and return the boss once it is in place."""
    game = field.game
    while not game.director.boss:
        game.enemies.clear()
        field.step()
    field.step(65)
    return game.director.boss


def test_there_are_five_levels_each_with_its_own_boss_and_phases():
    assert len({level.name for level in LEVELS}) == len({level.boss for level in LEVELS}) == 5
    phases = [phase for level in LEVELS for phase in level.phases]
    assert len(set(phases)) == len(phases)
    assert min(len(level.phases) for level in LEVELS) >= 3
    assert {wave.cargo for level in LEVELS for wave in level.waves} == {None, *Power}


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5])
def test_every_wave_comes_in_whole_and_leaves_by_itself(start, number):
    field = start(Campaign(first_level=number))
    field.player.grace = 100_000
    seen = set()
    field.until(lambda: seen.update(field.game.enemies) or field.game.director.part != "waves")
    waves = LEVELS[number - 1].waves
    assert len(seen) == sum(len(rank) for wave in waves for rank in wave.ranks)
    assert sum(bool(enemy.cargo) for enemy in seen) == sum(bool(wave.cargo) for wave in waves)


def test_a_level_goes_on_from_where_a_cpu_was_lost(start):
    field = start(Campaign())
    field.player.grace = 400
    field.step(400)
    sent = field.game.director.waves_sent
    field.strike()
    field.until_play()
    assert (field.run.banner, field.game.director.waves_sent) == ("Get Ready!!!", sent)
    assert sent > 0


def test_an_enemy_holds_its_fire_at_point_blank(start):
    field = start(Campaign())
    near, far = (field.enemy(30, y, fire_rate=50) for y in (POINT_BLANK, POINT_BLANK + 1))
    shooters = {event.enemy for event in of(events.EnemyFired, field.step(50))}
    assert (near in shooters, far in shooters) == (False, True)


def test_a_boss_changes_phase_with_its_health_and_its_missiles_go(start):
    field = start(Campaign())
    boss = reach_boss(field)
    field.until(lambda: field.game.enemy_missiles)
    field.game.damage(boss, boss.health // 3)
    assert not of(events.BossAngered, field.step())
    field.game.damage(boss, 1)
    assert len(of(events.BossAngered, field.step())) == 1
    assert (boss.phase, len(field.game.enemy_missiles)) == (1, 0)


def test_a_boss_comes_back_after_a_death_as_damaged_as_it_was(start):
    field = start(Campaign())
    boss = reach_boss(field)
    field.game.damage(boss, 100)
    field.strike()
    field.until(lambda: field.run.phase is ak.Phase.TEXT_INTRO)
    assert not field.game.enemies
    field.until_play()
    assert list(field.game.enemies) == [boss]
    assert (boss.hits, boss.alpha) == (boss.health - 100, 1)
    assert of(events.EnemyFired, field.step(120))


def test_a_boss_calls_for_help_once_in_a_phase(start):
    field = start(Campaign())
    boss = reach_boss(field)
    field.player.grace = 100_000
    field.game.damage(boss, boss.health // 2)
    field.until(lambda: len(field.game.enemies) > 1)
    field.until(lambda: len(field.game.enemies) == 1)
    for _ in range(1000):
        field.step()
        assert len(field.game.enemies) == 1


def test_a_beaten_boss_pays_a_bonus_and_the_player_carries_on_into_the_next_level(start):
    field = start(Campaign())
    boss, player = reach_boss(field), field.player
    field.missile(boss.x, boss.y)
    boss.hits = 1
    field.strike()
    field.give(Power.SHIELD)
    happened = field.until(lambda: field.run.phase is ak.Phase.TEXT_INTRO)
    assert of(events.BonusPaid, happened) == [events.BonusPaid("Level 1 clear", 5000)]
    assert (field.game.score, field.game.lives) == (500 + 250 + 5000, 3)
    assert field.run.banner == "Level 2\nMemory Banks"
    field.until_play()
    assert list(field.game.players) == [player]
    assert player.shield


def test_the_last_boss_brings_the_ending_and_a_bonus_for_each_cpu(start):
    field = start(Campaign(first_level=5))
    boss = reach_boss(field)
    field.game.damage(boss, boss.hits)
    field.until(lambda: field.run.over)
    assert (field.run.banner, field.game.score) == (ENDING, 500 + 25_000 + 3 * 10_000)


def test_each_difficulty_has_a_tougher_boss_with_more_and_faster_missiles(start):
    def measure(difficulty):
        field = start(Campaign(difficulty=difficulty))
        boss = reach_boss(field)
        field.player.grace = 100_000
        field.until(lambda: field.game.enemy_missiles)
        speed = max(-missile.vy for missile in field.game.enemy_missiles)
        return boss.health, speed, len(of(events.EnemyFired, field.step(600)))

    for easy, normal, hard in zip(*map(measure, ("easy", "normal", "hard")), strict=True):
        assert easy < normal < hard


def test_two_players_have_a_pad_each_and_share_their_cpus(start):
    field = start(Campaign(players=2))
    one, two = field.game.players
    assert (one.x, two.x) == (204, 276)
    field.step(2, ak.Pad(held=ak.Button.LEFT), ak.Pad(held=ak.Button.A))
    assert (one.x, two.x, [m.seat for m in field.game.missiles]) == (194, 276, [1])
    field.strike(two)
    field.until_play()
    assert (field.game.lives, [player.x for player in field.game.players]) == (2, [204, 276])


def test_a_boss_is_stronger_against_two(start):
    mode = Campaign(boss_health=(100,) * 5)
    assert [reach_boss(start(replace(mode, players=n))).health for n in (1, 2)] == [100, 170]


# Patterns


def landing_places(field, attack, x):
    """Where the missiles of one volley from (x, 480) cross the player's row."""
    enemy = field.enemy(x, 480)
    enemy.w = 160
    field.game.enemy_missiles.clear()
    next(attack.fire(field.game.director.gunner, enemy))
    y = field.player.y
    return sorted(m.x + m.vx * (y - m.y) / m.vy for m in field.game.enemy_missiles)


def test_an_aimed_fan_is_centred_on_the_player(start):
    left, middle, right = landing_places(start(Campaign()), Fan(3, 15, 4, aimed=True), 100)
    assert middle == pytest.approx(240)
    assert left < 150 < 330 < right


@pytest.mark.parametrize("x", [110, 240, 370])
def test_a_wall_has_one_gap_as_wide_as_it_says(start, x):
    field = start(Campaign(), seed=x)
    for _ in range(20):
        places = [0, *landing_places(field, Wall(90, 4), x), 480]
        *others, widest = sorted(places[i] - places[i - 1] for i in range(1, len(places)))
        assert widest >= 90
        assert max(others) == pytest.approx(24)


def test_beams_mark_the_players_place_and_stay_on_the_field(start):
    field = start(Campaign())
    next(Beams((-300, 0, 100)).fire(field.game.director.gunner, field.enemy()))
    assert [(beam.x, beam.fuse) for beam in field.game.beams] == [(240, 55), (340, 55)]
