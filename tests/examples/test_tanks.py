import pytest

import arcadekit as ak
from examples.tanks import ARENAS, ARMOR, BOUNCES, Desert, Shot, Tanks

IDLE, FIRE = ak.Pad(), ak.Pad(held=ak.Button.A)


@pytest.mark.parametrize("arena", ARENAS)
def test_every_seat_has_a_way_to_every_other(arena):
    first, *others = ((start.x, start.y) for start in map(arena.first, "1234"))
    assert all(arena.path(first, other) for other in others)


def test_each_seat_drives_one_way_and_fires_another(playing):
    run, game = playing(Tanks)
    starts = [tank.y for tank in game.seated]
    run.step(IDLE, IDLE, IDLE, ak.Pad(y=1, aim=(-1, 0)))
    assert [tank.y > y for tank, y in zip(game.seated, starts, strict=True)] == [0, 0, 0, 1]
    (shot,) = game.shots
    assert (shot.seat, shot.vx, shot.vy) == pytest.approx((3, -6, 0))


def test_a_light_push_aims_and_holds_fire(playing):
    run, game = playing(Tanks)
    run.step(ak.Pad(aim=(0, 0.5)))
    assert not game.shots
    run.step(FIRE)
    assert [(shot.vx, shot.vy) for shot in game.shots] == [pytest.approx((0, 6))]


def test_a_shot_spares_its_own_tank_until_its_last_bounce(playing):
    run, game = playing(Tanks)
    game.arena = ak.TileMap.parse("######\n" + "#....#\n" * 18)
    run.step(ak.Pad(aim=(-1, 0)))
    (shot,) = game.shots
    while shot.bounces < BOUNCES:
        assert game.seated[0].armor == ARMOR
        run.step()
    for _ in range(20):
        run.step()
    assert (game.seated[0].armor, shot.alive, game.score) == (ARMOR - 1, False, 0)


def test_a_shot_ends_at_the_wall_after_its_last_bounce(playing):
    run, game = playing(Tanks)
    game.crates.clear()
    run.step(ak.Pad(aim=(-1, 0.4)))
    (shot,) = game.shots
    game.seated[0].place(*game.arena.point_at(12, 1))
    while shot.alive:
        run.step()
    assert shot.bounces == BOUNCES + 1


@pytest.mark.parametrize(("lost", "banner", "wins"), [(3, "Player 4 Wins", 1), (4, "Draw", 0)])
def test_the_last_one_rolling_wins_the_round(playing, lost, banner, wins):
    run, game = playing(Tanks)
    for tank in game.seated[:lost]:
        tank.armor = 1
        game.shots.add(Shot(tank)).seat = (tank.seat + 1) % 4
    for _ in range(80):
        run.step()
    assert (run.banner, game.wins, len(game.tanks)) == (banner, [0, 0, 0, wins], 4)


def test_a_turret_rides_its_tank_and_a_view_that_joins_late_shows_the_wreck(playing):
    run, game = playing(Tanks)
    view, tank = Desert(run), game.seated[0]
    turret = view.turrets[tank]
    view.step(ak.Pad(y=-1))
    assert (turret.x, turret.y, turret.angle) == (tank.x, tank.y, pytest.approx(90))
    game.wreck(tank)
    view.step()
    assert (turret.alive, len(view.wrecks), len(Desert(run).wrecks)) == (False, 1, 1)
