from random import Random
from typing import get_type_hints

import pytest
from PIL import Image

from assets.toolkit.pixels import ROOT
from games.homewars import actors
from games.homewars.actors import HEIGHT, WIDTH, Enemy
from games.homewars.levels import LEVELS, Wave
from games.homewars.modes import Campaign, Endless, Pressure

# Other boxes are taller: a beam is no target, and nothing shoots a power-up.
TARGETS = {"enemy": actors.ENEMY_BOX, "enemy_missile": actors.ENEMY_MISSILE_BOX}


def limit(field):
    return get_type_hints(Endless, include_extras=True)[field].__metadata__[0].high


def fastest_enemy(field):
    """The fastest descent of any wave's enemy, or of any that a tuning can send."""
    called = [a for level in LEVELS for p in level.phases for a in p.attacks if isinstance(a, Wave)]
    fastest = limit("slowest_enemy") + limit("speed_steps") / 2
    for wave in [*(wave for level in LEVELS for wave in level.waves), *called]:
        enemy = Enemy(240, wave.face, wave.hits, 0, wave.speed, wave.route)
        flight = wave.route(enemy, field.game.players)
        for _ in range(600):
            next(flight, None)
            enemy.x, enemy.y = enemy.x + enemy.vx, enemy.y + enemy.vy
            fastest = max(fastest, -enemy.vy)
    return fastest


@pytest.mark.parametrize("kind", TARGETS)
def test_the_fastest_missile_cannot_pass_through_the_thinnest_target(field, kind):
    speed = fastest_enemy(field) if kind == "enemy" else limit("enemy_missile_speed")
    assert limit("missile_speed") + speed < actors.MISSILE_BOX[1] + TARGETS[kind][1]
    assert speed < actors.PLAYER_BOX[1] + TARGETS[kind][1]
    for quarter in range(100):
        target = getattr(field, kind)(y=400 + quarter / 4)
        target.vy = -speed
        missile = field.missile()
        missile.vy = limit("missile_speed")
        field.step(12)
        assert not target.alive


def test_no_boss_fires_faster_than_the_speed_limit(start):
    field = start(Campaign(first_level=5, normal=Pressure(3, 3, 3, 3)))
    enemy = field.enemy(240, 480)
    for level in LEVELS:
        for attack in (attack for phase in level.phases for attack in phase.attacks):
            list(attack.fire(field.game.director.gunner, enemy))
    speeds = [-missile.vy for missile in field.game.enemy_missiles]
    assert min(speeds) > 0
    assert max(speeds) == pytest.approx(limit("enemy_missile_speed"))


def drawn_size(name, frames):
    with Image.open(ROOT / "homewars" / f"{name}.png") as sheet:
        left, top, right, bottom = sheet.crop((0, 0, sheet.width // frames, sheet.height)).getbbox()
    return 2 * (right - left), 2 * (bottom - top)


@pytest.mark.parametrize(
    ("name", "frames", "box"),
    [
        *((f"computer{seat}", 7, actors.PLAYER_BOX) for seat in (1, 2)),
        *((f"bug{face}", 4, actors.ENEMY_BOX) for face in (1, 2, 3, 4)),
        *((kind, 2, actors.ENEMY_MISSILE_BOX) for kind in ("orb", "dart", "star", "drop")),
    ],
)
def test_what_can_cost_a_cpu_is_smaller_than_it_looks(name, frames, box):
    width, height = drawn_size(name, frames)
    assert box[0] < width
    assert box[1] < height


def test_missiles_and_power_ups_reach_further_than_they_look():
    assert actors.MISSILE_BOX[0] > drawn_size("missile1", 1)[0]
    assert actors.POWER_UP_BOX[0] > drawn_size("power_cpu", 4)[0]


def test_the_pre_cull_brings_150_box_tests_down_to_five(start):
    field, random, scenes = start(Endless(enemy_chance=0)), Random(1), 4000
    game, player = field.game, field.player
    missiles = [field.missile() for _ in range(5)]
    enemies = [field.enemy(hits=10**6) for _ in range(10)]
    shots = [field.enemy_missile() for _ in range(15)]
    groups = {game.missiles: missiles, game.enemies: enemies, game.enemy_missiles: shots}
    assert (1 + len(missiles)) * (len(enemies) + len(shots)) == 150
    for _ in range(scenes):
        player.place(random.uniform(0, WIDTH), random.uniform(0, HEIGHT))
        for group, members in groups.items():
            for actor in members:
                group.add(actor).place(random.uniform(0, WIDTH), random.uniform(0, HEIGHT))
        game.collide_missiles()
        game.collide_player(player)
    mean = sum(group.box_tests for group in groups) / scenes
    print(f"{mean:.2f} box tests a tick")
    assert 4 < mean <= 5
