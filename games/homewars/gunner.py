"""Fires the campaign's missiles and times its attacks, as the level and difficulty demand."""

from collections.abc import Iterator

import arcadekit as ak
from games.homewars.actors import Enemy, EnemyMissile
from games.homewars.battlefield import Battlefield
from games.homewars.events import EnemyFired
from games.homewars.modes import Campaign


class Gunner:
    def __init__(self, game: Battlefield, mode: Campaign, level: int) -> None:
        self.game = game
        self.mode = mode
        self.level = level
        self.attacks: list[ak.Timer] = []

    def shoot(self, enemy: Enemy, x: float, dx: float, dy: float, speed: float, kind: str) -> None:
        """Fire one missile from below `enemy`, at (dx, dy) times `speed`."""
        mode = self.mode
        speed *= mode.pressure.missile_speed * mode.level_speed[self.level - 1]
        speed = min(speed, mode.enemy_missile_speed)
        y = enemy.y - enemy.h / 2
        self.game.enemy_missiles.add(EnemyMissile(x, y, dx * speed, dy * speed, kind))
        self.game.emit(EnemyFired(enemy))

    def start_attack(self, waits: Iterator[int]) -> None:
        tempo = self.mode.pressure.boss_tempo
        self.attacks = [attack for attack in self.attacks if attack.running]
        self.attacks.append(self.game.script(round(wait / tempo) for wait in waits))

    def cease_fire(self) -> None:
        for attack in self.attacks:
            attack.cancel()
        self.game.wipe_enemy_fire()
