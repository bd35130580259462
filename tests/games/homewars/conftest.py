import pytest

import arcadekit as ak
from games.homewars.actors import Enemy, EnemyMissile, Missile, PowerUp
from games.homewars.modes import Endless
from games.homewars.routes import straight
from games.homewars.rules import HomeWars


class Field:
    """A run in its first tick of play, on which a test sets things by hand."""

    def __init__(self, mode, seed=0):
        self.run = ak.Run(HomeWars, seed, mode)
        self.game = self.run.game
        self.until_play()

    @property
    def player(self):
        return next(iter(self.game.players))

    def step(self, ticks=1, *pads):
        return [event for _ in range(ticks) for event in self.run.step(*pads)]

    def until(self, done, *pads):
        events = []
        for _ in range(20_000):
            if done():
                return events
            events += self.run.step(*pads)
        raise AssertionError("it never happened")

    def until_play(self):
        return self.until(lambda: self.run.phase is ak.Phase.PLAY)

    def enemy(self, x=100, y=300, face=1, hits=1, fire_rate=0, speed=0, route=straight, cargo=None):
        enemy = Enemy(x, face, hits, fire_rate, speed, route, cargo)
        enemy.y = y
        return self.game.enter(enemy)

    def missile(self, x=100, y=300):
        """A missile that is at (x, y) after its next move."""
        missile = self.game.missiles.add(Missile(self.player, 0, 10))
        missile.place(x, y - 10)
        return missile

    def enemy_missile(self, x=100, y=300, vy=0):
        return self.game.enemy_missiles.add(EnemyMissile(x, y, 0, vy))

    def strike(self, player=None):
        player = player or self.player
        self.enemy_missile(player.x, player.y)
        return self.step()

    def give(self, power):
        self.game.power_ups.add(PowerUp(self.player.x, self.player.y, power, 1))
        return self.step()

    def shoot_down(self, face=1):
        """Kill one enemy, and return the points."""
        before = self.game.score
        self.enemy(face=face)
        self.missile()
        self.step()
        return self.game.score - before


@pytest.fixture
def start():
    return Field


@pytest.fixture
def field():
    """The endless mode's rules, with no enemies of their own."""
    return Field(Endless(enemy_chance=0))
