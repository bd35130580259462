"""Gives each of the rules' actors its picture, from its state alone."""

from math import atan2, degrees

import arcadekit as ak
from games.homewars.actors import PLAYER_Y, Boss, Player, Power
from games.homewars.glows import Glows
from games.homewars.rules import HomeWars

COMPUTERS = [ak.frames(f"computer{seat}", 7) for seat in (1, 2)]
IDLE, BLINK, LEFT, RIGHT, FIRE, DOWN, CHEER = range(7)
BUGS = {face: ak.frames(f"bug{face}", 4) for face in range(1, 5)}
BOSSES = {level: ak.frames(f"boss{level}", 8) for level in range(1, 6)}
SHOTS = {kind: ak.frames(kind, 2) for kind in ("orb", "dart", "star", "drop")}
POWERS = {power: ak.frames(f"power_{power.value}", 4) for power in Power}
BEAM, BUBBLE, HALO = (ak.frames(name, 4) for name in ("beam", "bubble", "halo"))
MOST_CARRIERS = 4


class Computer:
    """One seat's player, with its shield, muzzle flash and, in a game for two, its number."""

    def __init__(self, view: ak.View[HomeWars], seat: int) -> None:
        self.view = view
        self.seat = seat
        self.down = False
        self.cheer_until = self.flash_until = 0
        self.x = view.game.start_x(seat)
        self.stand_in = view.spawn(ak.Actor(self.x, PLAYER_Y, image=COMPUTERS[seat][IDLE]))
        """Stands in for the player during the banner, when the rules have none yet."""
        self.bubble = view.spawn(ak.Actor(self.x, PLAYER_Y), ak.Layer.PLAYER + 10)
        self.muzzle = view.spawn(ak.Actor(self.x, PLAYER_Y + 30, image="muzzle"))
        self.tag = view.label(
            ak.Text("{n}P", n=seat + 1), self.x, PLAYER_Y - 31, layer=ak.Layer.PLAYER + 20
        )
        self.tag.color = ("cyan", "lime")[seat]

    def show(self, player: Player | None) -> None:
        run = self.view.run
        booting = not player and run.phase is ak.Phase.TEXT_INTRO
        self.stand_in.alpha = min(self.stand_in.alpha + 0.05, 1) if booting else 0
        self.stand_in.y = PLAYER_Y - 90 * (1 - self.stand_in.alpha) ** 3
        if player:
            player.image = COMPUTERS[self.seat][self.face(player)]
        else:
            self.down = False
        self.x = player.x if player else self.stand_in.x
        self.bubble.x = self.muzzle.x = self.tag.x = self.x
        self.bubble.image = BUBBLE[run.tick // 5 % 4]
        self.bubble.alpha = self.protection(player) * player.alpha if player else 0
        self.muzzle.alpha = run.tick < self.flash_until
        self.tag.alpha = (player or self.stand_in).alpha * (run.seats > 1)

    def face(self, player: Player) -> int:
        tick, director = self.view.run.tick, self.view.game.director
        if self.down:
            return DOWN
        if tick < self.cheer_until or director.part in ("clear", "ending"):
            return CHEER
        if player.x != self.x:
            return LEFT if player.x < self.x else RIGHT
        if tick < self.flash_until + 15:
            return FIRE
        return BLINK if tick % 150 > 142 else IDLE

    def protection(self, player: Player) -> float:
        """The bubble's opacity: full for a shield, and fading as `grace` runs out."""
        return 1 if player.shield else 0.7 * player.grace / self.view.game.mode.grace_ticks


class Sprites:
    def __init__(self, view: ak.View[HomeWars]) -> None:
        self.view = view
        self.computers = [Computer(view, seat) for seat in range(view.run.seats)]
        self.glows = Glows(view)
        self.halos = [
            view.spawn(ak.Actor(0, 0), ak.Layer.ENEMIES - 1) for _ in range(MOST_CARRIERS)
        ]

    def update(self, level: int) -> None:
        game, tick = self.view.game, self.view.run.tick
        players = {player.seat: player for player in game.players}
        for computer in self.computers:
            computer.show(players.get(computer.seat))
        for missile in game.missiles:
            if not missile.image:
                missile.image = f"missile{missile.seat + 1}"
                missile.angle = degrees(atan2(missile.vx, missile.vy))
        for shot in game.enemy_missiles:
            if not shot.image and shot.kind in ("dart", "drop"):
                shot.angle = degrees(atan2(-shot.vx, -shot.vy))
            shot.image = SHOTS[shot.kind][tick // 10 % 2]
        for beam in game.beams:
            beam.image = BEAM[0 if beam.fuse else 1 + tick // 3 % 3]
            beam.scale = (1 if beam.fuse else min(1, 0.5 + beam.burn / 10), 1)
        for power_up in game.power_ups:
            power_up.image = POWERS[power_up.power][tick // 4 % 4]
        self.update_enemies(level, tick)
        self.glows.update(level)

    def update_enemies(self, level: int, tick: int) -> None:
        carriers = []
        for enemy in self.view.game.enemies:
            if isinstance(enemy, Boss):
                furious = enemy.phase == enemy.phases - 1
                enemy.image = BOSSES[level][4 + tick // 5 % 4 if furious else tick // 9 % 4]
            else:
                enemy.image = BUGS[enemy.face][tick // 6 % 4]
                if enemy.cargo:
                    carriers.append(enemy)
        for halo in self.halos:
            halo.image = HALO[tick // 4 % 4]
            if carriers:
                carrier = carriers.pop()
                halo.place(carrier.x - carrier.vx, carrier.y - carrier.vy)
                halo.x, halo.y, halo.alpha = carrier.x, carrier.y, carrier.alpha
            else:
                halo.alpha = 0
