import pytest

import arcadekit as ak
from examples.horde import HEROES, FoeKind, Horde, Legend, Night

A = ak.Button.A


def foe_at(game, dx, dy, health=99):
    foe = game.summon(FoeKind("zombie", 24, health, speed=0))
    foe.place(game.hero.x + dx, game.hero.y + dy)
    return foe


def test_diagonals_are_no_faster(playing):
    run, game = playing(Horde)
    steps = []
    for held in (ak.Button.UP, ak.Button.UP | ak.Button.RIGHT):
        before = (game.hero.x, game.hero.y)
        run.step(ak.Pad(held=held))
        steps.append(ak.distance(before, game.hero))
    assert steps[0] == pytest.approx(steps[1]) and steps[0] > 2


@pytest.mark.parametrize(("held", "velocity"), [(ak.Button(0), (12, 0)), (A, (0, -12))])
def test_sparks_fly_at_the_nearest_foe_or_where_the_mouse_is_held(playing, held, velocity):
    run, game = playing(Horde)
    foe_at(game, -250, 0)
    foe_at(game, 200, 0)
    while not game.sparks:
        run.step(ak.Pad(held=held, pointer=(game.hero.x, game.hero.y - 200)))
    assert next((shot.vx, shot.vy) for shot in game.sparks) == velocity


def test_gems_bring_a_choice_of_three_and_the_chosen_power_grows(playing):
    run, game = playing(Horde)
    before = dict(game.powers)
    for turn in range(4):
        foe_at(game, 90, 30 * turn - 45, health=1)
    while not run.question:
        run.step()
    assert len(set(run.question.options)) == 3
    power = run.question.options[1].split()[0]
    run.step(ak.Pad(pressed=[ak.Button.DOWN, A]))
    assert game.powers == before | {power: before[power] + 1}
    assert game.progress.kills >= 4


@pytest.mark.parametrize("hero", ["monk", "elf"])
def test_kills_unlock_heroes_who_start_with_their_own_power(hero):
    power, price = HEROES[hero].best_power, HEROES[hero].kills_to_unlock
    assert Legend(kills=price - 1).locked("normal", Night(hero)) == "Slay 1 more"
    assert not Legend(kills=price).locked("normal", Night(hero))
    assert not Legend().locked("normal", Night())
    powers = ak.Run(Horde, mode=Night(hero)).game.powers
    assert max(powers, key=powers.get) == power


def test_standing_still_loses():
    run = ak.Run(Horde)
    run.game.health = 0.05
    while not run.over and run.tick < 12_000:
        run.step(ak.Pad(pressed=[A]))
    assert run.banner == "Game Over"
