"""The actors in play, and the actions that the rules and the directors share."""

import arcadekit as ak
from games.homewars import events
from games.homewars.actors import Beam, Boss, Enemy, EnemyMissile, Missile, Player, PowerUp
from games.homewars.modes import Reached, Tuning

SMALL_EXPLOSION, LARGE_EXPLOSION = 24, 64
HIT_POINTS, KILL_POINTS, MISSILE_POINTS = 10, 100, 10


class Battlefield(ak.Game):
    progress = Reached()
    mode: Tuning

    def setup(self) -> None:
        self.players: ak.Group[Player] = self.group(ak.Layer.PLAYER)
        self.missiles: ak.Group[Missile] = self.group(ak.Layer.MISSILES, edges="remove")
        self.power_ups: ak.Group[PowerUp] = self.group(ak.Layer.MISSILES + 100, edges="remove")
        self.beams: ak.Group[Beam] = self.group(ak.Layer.MISSILES + 200)
        self.enemy_missiles: ak.Group[EnemyMissile] = self.group(
            ak.Layer.MISSILES + 300, edges="remove"
        )
        self.enemies: ak.Group[Enemy] = self.group(ak.Layer.ENEMIES, edges="remove")
        self.chain = self.chain_left = 0

    def enter(self, enemy: Enemy) -> Enemy:
        """Put an enemy on the field, at the start of its route."""
        enemy.flight = enemy.route(enemy, self.players)
        enemy.alpha = 1
        return self.enemies.add(enemy)

    def wipe_enemy_fire(self) -> None:
        self.emit(events.FireWiped(list(self.enemy_missiles)))
        self.enemy_missiles.clear()
        self.beams.clear()

    def damage(self, enemy: Enemy, hits: int) -> None:
        enemy.hits -= hits
        self.chain_left = self.mode.chain_ticks
        if enemy.hits > 0:
            self.award(enemy.face * HIT_POINTS)
            self.emit(events.EnemyHit(enemy))
            return
        enemy.kill()
        self.emit(ak.Explosion(enemy.x, enemy.y, LARGE_EXPLOSION))
        self.emit(events.EnemyKilled(enemy, self.award(enemy.face * KILL_POINTS)))
        self.extend_chain()
        if enemy.cargo:
            self.power_ups.add(PowerUp(enemy.x, enemy.y, enemy.cargo, self.mode.power_up_speed))
        if isinstance(enemy, Boss):
            # Protect the players, so that a last missile cannot kill them after they have won.
            for player in self.players:
                player.grace = self.mode.grace_ticks

    # Score

    @property
    def multiplier(self) -> int:
        return min(1 + self.chain // self.mode.chain_step, self.mode.top_multiplier)

    def extend_chain(self) -> None:
        before = self.multiplier
        self.chain += 1
        if self.multiplier > before:
            self.emit(events.ChainRose(self.multiplier))

    def award(self, points: int) -> int:
        """Score `points` times the chain's multiplier, and return that."""
        points *= self.multiplier
        self.score += points
        return points
