"""The rule book. The numbers are in modes.py, and the campaign's waves in levels.py."""

from typing import Any

import arcadekit as ak
from games.homewars import events
from games.homewars.actors import (
    HEIGHT,
    MARGIN,
    MIDDLE,
    REACH,
    WIDTH,
    Beam,
    Boss,
    Enemy,
    EnemyMissile,
    Missile,
    Player,
    Power,
    PowerUp,
)
from games.homewars.campaign import Director
from games.homewars.modes import Campaign, Endless
from games.homewars.routes import diagonal, straight, weaving

SMALL_EXPLOSION, LARGE_EXPLOSION = 24, 64
HIT_POINTS, KILL_POINTS, MISSILE_POINTS = 10, 100, 10
SEATS_APART = 72
FIRE, BOMB = ak.Button.A, ak.Button.B


class HomeWars(ak.Game):
    id = "homewars"
    title = "HomeWars"
    size = (WIDTH, HEIGHT)
    start_lives = 3
    remove_ticks = 70
    uses_pointer = True
    modes = {"campaign": Campaign(), "endless": Endless()}
    mode_help = {
        "campaign": "Five levels, five bosses. Alone or with a friend.",
        "endless": "No power-ups and no end. How long can you last?",
    }
    controls = {ak.Button.LEFT | ak.Button.RIGHT: "Move", FIRE: "Fire (hold)", BOMB: "Bomb"}
    how_to_play = (
        "Shoot the bugs, and their missiles too. A hit costs one CPU. In the campaign, "
        "glowing bugs drop power-ups, and quick kills build a chain that multiplies your points."
    )
    mode: Campaign | Endless

    def setup(self) -> None:
        self.players: ak.Group[Player] = self.group(ak.Layer.PLAYER)
        self.missiles: ak.Group[Missile] = self.group(ak.Layer.MISSILES, edges="remove")
        self.power_ups: ak.Group[PowerUp] = self.group(ak.Layer.MISSILES + 100, edges="remove")
        self.beams: ak.Group[Beam] = self.group(ak.Layer.MISSILES + 200)
        self.enemy_missiles: ak.Group[EnemyMissile] = self.group(
            ak.Layer.MISSILES + 300, edges="remove"
        )
        self.enemies: ak.Group[Enemy] = self.group(ak.Layer.ENEMIES, edges="remove")
        self.chain = self.chain_left = self.fade_left = 0
        self.crew = self.mode.players if isinstance(self.mode, Campaign) else 1
        self.director = Director(self, self.mode) if isinstance(self.mode, Campaign) else None

    def init_player(self) -> None:
        """Each life starts in the middle. From level to level, the players carry on as they are."""
        if not self.players:
            for seat in range(self.crew):
                self.players.add(Player(seat, self.start_x(seat), self.mode.bombs))

    def start_x(self, seat: int) -> float:
        return MIDDLE + SEATS_APART * (seat - (self.crew - 1) / 2)

    def play(self, pad: ak.Pad) -> None:
        if isinstance(self.mode, Endless) and self.random.random() < self.mode.enemy_chance:
            self.enter(self.random_enemy(self.mode))
        for player in self.players:
            self.control(player, self.pads[player.seat])
        self.steer_enemies()
        self.move()
        self.count_down()
        self.collide_missiles()
        for player in self.players:
            self.collide_player(player)

    def remove_player(self) -> None:
        """Everything drifts on and fades out, harmless."""
        self.fade_left -= 1
        self.move()
        shots = (self.missiles, self.enemy_missiles, self.beams)
        for group in (self.players, self.enemies, self.power_ups, *shots):
            for actor in group:
                actor.alpha = self.fade_left / self.remove_ticks
            if not self.fade_left:
                group.clear()

    def watch(self) -> dict[str, Any]:
        return {
            "enemies": len(self.enemies),
            "missiles": len(self.missiles),
            "enemy_missiles": len(self.enemy_missiles),
        }

    # Spawn

    def random_enemy(self, mode: Endless) -> Enemy:
        random = self.random
        return Enemy(
            x=random.uniform(MARGIN, WIDTH - MARGIN),
            face=random.randint(1, 4),
            hits=random.randint(1, mode.most_hits),
            fire_rate=random.randint(0, mode.top_fire_rate),
            speed=mode.slowest_enemy + random.randint(0, mode.speed_steps) / 2,
            route=random.choice((straight, weaving, diagonal)),
        )

    def enter(self, enemy: Enemy) -> Enemy:
        """Put an enemy on the field, at the start of its route."""
        enemy.flight = enemy.route(enemy, self.players)
        enemy.alpha = 1
        return self.enemies.add(enemy)

    # Move and fire

    def control(self, player: Player, pad: ak.Pad) -> None:
        mode = self.mode
        step = pad.x * mode.player_speed
        if pad.pointer and not step:
            step = ak.clamp(pad.pointer[0] - player.x, -mode.player_speed, mode.player_speed)
        player.x = ak.clamp(player.x + step, MARGIN, WIDTH - MARGIN)
        if not player.reload and (FIRE in pad.held or FIRE in pad.pressed):
            player.reload = mode.rapid_reload if player.rapid else mode.reload
            for drift in (0, -mode.spread_drift, mode.spread_drift) if player.spread else (0,):
                self.missiles.add(Missile(player, drift, mode.missile_speed))
            self.emit(events.PlayerFired(player))
        if BOMB in pad.pressed and player.bombs:
            self.bomb(player)

    def bomb(self, player: Player) -> None:
        """Wipes out all enemy fire, hurts every enemy in sight, and gives a moment's grace."""
        player.bombs -= 1
        player.grace = self.mode.grace_ticks
        self.emit(events.Bombed(player))
        self.wipe_enemy_fire()
        for enemy in self.enemies:
            if enemy.y <= REACH:
                self.damage(enemy, self.mode.bomb_hits)

    def wipe_enemy_fire(self) -> None:
        self.emit(events.FireWiped(list(self.enemy_missiles)))
        self.enemy_missiles.clear()
        self.beams.clear()

    def steer_enemies(self) -> None:
        roll, chance = self.random.random, self.mode.fire_chance
        for enemy in self.enemies:
            next(enemy.flight, None)
            if roll() < enemy.fire_rate * chance:
                self.enemy_fires(enemy)

    def enemy_fires(self, enemy: Enemy) -> None:
        if self.director:
            self.director.fire_gun(enemy)
        else:
            speed = self.mode.enemy_missile_speed
            self.enemy_missiles.add(EnemyMissile(enemy.x, enemy.y - enemy.h / 2, 0, -speed))
            self.emit(events.EnemyFired(enemy))

    def count_down(self) -> None:
        for player in self.players:
            player.count_down()
        for beam in self.beams:
            beam.count_down()
        if not self.chain_left:
            self.chain = 0
        elif self.enemies:
            # A chain waits while there is nothing to shoot.
            self.chain_left -= 1

    # Collide. `pairs` skips whatever has just died, so a missile hits one thing only.

    def collide_missiles(self) -> None:
        for missile, enemy in self.missiles.pairs(self.enemies):
            if enemy.y > REACH:
                continue
            missile.kill()
            if enemy.hits > 1:
                self.emit(ak.Explosion(missile.x, missile.y, SMALL_EXPLOSION))
            self.damage(enemy, 1)
        for missile, enemy_missile in self.missiles.pairs(self.enemy_missiles):
            missile.kill()
            enemy_missile.kill()
            self.award(MISSILE_POINTS)
            self.emit(ak.Explosion(enemy_missile.x, enemy_missile.y, SMALL_EXPLOSION))
            self.emit(events.MissilesMet(enemy_missile.x, enemy_missile.y))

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
            # No stray shot takes the victory away.
            for player in self.players:
                player.grace = self.mode.grace_ticks

    def collide_player(self, player: Player) -> None:
        if self.power_ups:
            for power_up in self.power_ups.hits(player):
                power_up.kill()
                self.collect(player, power_up.power)
        if player.grace:
            return
        struck_by = [*self.enemies.hits(player), *self.enemy_missiles.hits(player)]
        for actor in struck_by:
            actor.kill()
        if struck_by or (self.beams and any(not beam.fuse for beam in self.beams.hits(player))):
            self.hurt(player)

    def hurt(self, player: Player) -> None:
        """A shield takes one hit. Two players share their CPUs, and start again together."""
        if player.shield:
            player.shield = False
            player.grace = self.mode.grace_ticks
            self.emit(events.ShieldBroke(player))
            return
        self.chain = self.chain_left = 0
        self.fade_left = self.remove_ticks
        self.emit(ak.Explosion(player.x, player.y, LARGE_EXPLOSION))
        self.emit(events.PlayerDown(player))
        self.lose_life()

    def collect(self, player: Player, power: Power) -> None:
        mode = self.mode
        match power:
            case Power.SPREAD:
                player.spread = mode.power_ticks
            case Power.RAPID:
                player.rapid = mode.power_ticks
            case Power.SHIELD:
                player.shield = True
            case Power.BOMB if player.bombs < mode.most_bombs:
                player.bombs += 1
            case Power.CPU if self.lives < mode.most_cpus:
                self.lives += 1
        self.award(mode.power_up_points)
        self.emit(events.Collected(player, power))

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
