"""The rules of HomeWars, in the order of a tick. The mode's director sends in the enemies."""

from typing import Any

import arcadekit as ak
from games.homewars import events
from games.homewars.actors import HEIGHT, MARGIN, MIDDLE, REACH, WIDTH, Missile, Player, Power
from games.homewars.battlefield import LARGE_EXPLOSION, MISSILE_POINTS, SMALL_EXPLOSION, Battlefield
from games.homewars.campaign import CampaignDirector
from games.homewars.endless import EndlessDirector
from games.homewars.modes import Campaign, Endless

SEATS_APART = 72
FIRE, BOMB = ak.Button.A, ak.Button.B


class HomeWars(Battlefield):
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
    controls = {
        ak.Button.LEFT | ak.Button.RIGHT: "Move",
        FIRE: "Fire (hold)",
        BOMB: ak.Control("Bomb", modes=["campaign"]),
    }
    how_to_play = (
        "Shoot the bugs, and their missiles too. A hit costs one CPU. In the campaign, "
        "glowing bugs drop power-ups, and quick kills build a chain that multiplies your points."
    )
    mode: Campaign | Endless

    def setup(self) -> None:
        super().setup()
        self.fade_left = 0
        self.director = (
            CampaignDirector(self, self.mode)
            if isinstance(self.mode, Campaign)
            else EndlessDirector(self, self.mode)
        )

    def init_player(self) -> None:
        """Each life starts in the middle. From level to level, the players carry on as they are."""
        if not self.players:
            for seat in range(self.director.crew):
                self.players.add(Player(seat, self.start_x(seat), self.mode.bombs))

    def start_x(self, seat: int) -> float:
        return MIDDLE + SEATS_APART * (seat - (self.director.crew - 1) / 2)

    def play(self, pad: ak.Pad) -> None:
        self.director.spawn()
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

    def steer_enemies(self) -> None:
        roll, chance = self.random.random, self.mode.fire_chance
        for enemy in self.enemies:
            next(enemy.flight, None)
            if roll() < enemy.fire_rate * chance:
                self.director.fire_gun(enemy)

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
