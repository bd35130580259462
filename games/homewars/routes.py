"""How enemies fly. Each route is a generator that sets the velocity, and yields once a tick."""

from collections.abc import Iterator
from math import pi, sqrt

import arcadekit as ak
from games.homewars.actors import MARGIN, MIDDLE, WIDTH, Enemy, Player, Route

Players = ak.Group[Player]

WEAVE_REACH = 48
WEAVE_PULL = 0.003
BOSS_Y = 478
BOSS_REACH = 130


def straight(enemy: Enemy, players: Players) -> Iterator[None]:
    yield from ()


def weaving(enemy: Enemy, players: Players) -> Iterator[None]:
    """Swings from side to side, between where it came in and a point nearer the middle."""
    centre = enemy.x + WEAVE_REACH * inward(enemy)
    while True:
        enemy.vx += (centre - enemy.x) * WEAVE_PULL
        yield


def diagonal(enemy: Enemy, players: Players) -> Iterator[None]:
    """Crosses the field, and bounces off its sides."""
    while True:
        enemy.vx = enemy.speed * 0.6 * inward(enemy)
        yield
        while MARGIN < enemy.x < WIDTH - MARGIN:
            yield


def hover(y: float, ticks: int) -> Route:
    """Stops at height `y` to shoot, then goes back the way it came."""

    def route(enemy: Enemy, players: Players) -> Iterator[None]:
        yield from settle(enemy, y)
        yield from wait(ticks)
        while enemy.vy < enemy.speed:
            enemy.vy += 0.1
            yield

    return route


def dive(enemy: Enemy, players: Players) -> Iterator[None]:
    """Stops, backs up as a warning, then lunges at where the nearest player is."""
    yield from settle(enemy, 440)
    yield from wait(20)
    enemy.vy = 1
    yield from wait(24)
    target = nearest(players, enemy.x)
    dx, dy = target.x - enemy.x, target.y - enemy.y
    step = 2 * enemy.speed / sqrt(dx * dx + dy * dy)
    enemy.vx, enemy.vy = dx * step, dy * step


def curve(y: float, degrees: float, radius: float) -> Route:
    """Comes down to height `y`, then turns inward: 90 degrees crosses, 180 retreats, 360 loops."""

    def route(enemy: Enemy, players: Players) -> Iterator[None]:
        while enemy.y > y:
            yield
        turn = degrees * pi / 180
        ticks = round(turn * radius / enemy.speed)
        cos, sin = ak.cos(turn / ticks), ak.sin(turn / ticks) * inward(enemy)
        for _ in range(ticks):
            enemy.vx, enemy.vy = enemy.vx * cos - enemy.vy * sin, enemy.vx * sin + enemy.vy * cos
            yield

    return route


def march(enemy: Enemy, players: Players) -> Iterator[None]:
    """Marches in formation, a few steps sideways and one down, and finally charges."""
    yield from settle(enemy, 540)
    for side in (0.5, -1, 1, -1, 1, -0.5):
        enemy.vx, enemy.vy = side * 2, 0
        yield from wait(36)
        enemy.vx, enemy.vy = 0, -2
        yield from wait(16)
    enemy.vy = -enemy.speed


def prowl(boss: Enemy, players: Players) -> Iterator[None]:
    """A boss comes down the middle, then swings from side to side at its `speed`."""
    boss.vx, boss.vy = 0, -3
    yield from settle(boss, BOSS_Y)
    swing = 0.0
    while True:
        swing += boss.speed / BOSS_REACH
        across = ak.sin(swing)
        boss.vx = MIDDLE + BOSS_REACH * across - boss.x
        boss.vy = BOSS_Y + 20 * across * across - boss.y
        yield


def settle(enemy: Enemy, y: float) -> Iterator[None]:
    """Brakes to a halt at height `y`."""
    while enemy.y > y + 2:
        enemy.vy = max(enemy.vy, (y - enemy.y) / 10)
        yield
    enemy.vy = 0


def wait(ticks: int) -> Iterator[None]:
    for _ in range(ticks):
        yield


def inward(enemy: Enemy) -> int:
    return 1 if enemy.x < MIDDLE else -1


def nearest(players: Players, x: float) -> Player:
    return min(players, key=lambda player: abs(player.x - x))
