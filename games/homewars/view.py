"""How HomeWars looks and sounds: the effects for each event."""

from collections.abc import Iterator
from math import cos, sin, tau

import arcadekit as ak
from games.homewars import events, notices
from games.homewars.actors import BOSS_FACE, HEIGHT, MIDDLE, PLAYER_Y, REACH, Power
from games.homewars.battlefield import LARGE_EXPLOSION
from games.homewars.campaign import BREAKUP_TICKS
from games.homewars.levels import LEVELS
from games.homewars.rules import HomeWars
from games.homewars.scenery import FLOOR, Scenery
from games.homewars.scoreboard import scoreboard_for
from games.homewars.sprites import BOSSES, Sprites

FIREBALL = ak.frames("explosion", 8)
SCRAPS = [ak.frames(f"scraps{face}", 4) for face in range(BOSS_FACE + 1)]
"""The wreckage of a computer, of each face, and of a boss."""
SPARKS = ("cream", "gold", "sky", "magenta", "lime", "white")
PICKUPS = {
    Power.SPREAD: (ak.Text("SPREAD"), "pickup"),
    Power.RAPID: (ak.Text("RAPID FIRE"), "pickup"),
    Power.SHIELD: (ak.Text("SHIELD"), "shield"),
    Power.BOMB: (ak.Text("+1 BOMB"), "pickup"),
    Power.CPU: (ak.Text("+1 CPU"), "extra_cpu"),
}
MUSIC = {"waves": "music", "boss": "boss_music", "ending": "menu_music"}
SCROLL_PACE = {"waves": 1, "warning": 3, "boss": 2, "clear": 5, "ending": 0.5}
BOSS_BLUSH_GAP = 24
"""A boss is too large to flash safely, so it turns red, at most once in this many ticks."""


class HomeWarsView(ak.View[HomeWars]):
    pixel = 2
    background = "ink"
    hud = False
    jingles = {ak.Phase.TEXT_INTRO: "ready", ak.Phase.REMOVE_PLAYER: "player_down"}

    def setup(self) -> None:
        self.scenery = Scenery(self)
        self.sprites = Sprites(self)
        self.scoreboard = scoreboard_for(self)
        self.fireballs: ak.Group[ak.Actor] = self.group(ak.Layer.EXPLOSIONS)
        self.last_played: dict[str, int] = {}
        self.on(events.PlayerFired, self.player_fired)
        self.on(events.EnemyFired, lambda _: self.sound_sparingly("enemy_shoot"))
        self.on(events.EnemyHit, self.enemy_hit)
        self.on(events.EnemyKilled, self.enemy_killed)
        self.on(events.MissilesMet, lambda _: self.sound_sparingly("clink"))
        self.on(events.FireWiped, self.fire_wiped)
        self.on(events.PlayerDown, self.player_down)
        self.on(events.ShieldBroke, self.shield_broke)
        self.on(events.Collected, self.collected)
        self.on(events.Bombed, self.bombed)
        self.on(events.ChainRose, self.chain_rose)
        self.on(events.PartBegan, self.part_began)
        self.on(events.BossAngered, self.boss_angered)
        self.on(events.BossBeaten, lambda event: self.script(self.break_up(event.boss)))
        self.on(events.BonusPaid, lambda event: notices.bonus(self, event.reason, event.points))
        if self.game.director.part == "ending":
            self.script(notices.roll_call(self))

    def update(self) -> None:
        part, level = self.game.director.part, self.scoreboard.level
        self.fade_music(MUSIC.get(part), 10 if part == "boss" else 60)
        self.scenery.show(
            1 if part == "ending" else level, SCROLL_PACE[part] if self.game.lives else 0
        )
        self.sprites.update(level)
        self.scoreboard.update()
        if part == "ending" and self.run.tick % 20 == 0:
            self.firework()

    def award(self) -> tuple[ak.Frame, str] | None:
        return self.scoreboard.award()

    def explode(self, event: ak.Explosion) -> None:
        fireball = ak.Actor(event.x, event.y, angle=self.random.uniform(0, 360))
        fireball.scale = max(0.5, event.size / LARGE_EXPLOSION)
        ticks = 3 if event.size >= LARGE_EXPLOSION else 2
        self.animate(self.fireballs.add(fireball), FIREBALL, ticks, loop=False)
        if event.size >= LARGE_EXPLOSION:
            self.sprites.glows.flare(event.x, event.y)

    def show_banner(self, text: str) -> None:
        """A banner of two lines names a level."""
        number, _, name = self.translate(text).partition("\n")
        super().show_banner("" if name else text)
        if name:
            notices.announce(self, name, number, "cyan", self.game.intro_ticks + 40)

    # Shooting

    def player_fired(self, event: events.PlayerFired) -> None:
        self.sprites.computers[event.player.seat].flash_until = self.run.tick + 3
        self.sound("shoot", pitch=self.random.uniform(0.95, 1.05))

    def enemy_hit(self, event: events.EnemyHit) -> None:
        enemy = event.enemy
        if enemy.face != BOSS_FACE:
            self.flash(enemy, 2)
        elif enemy.color is None and self.is_due("blush", BOSS_BLUSH_GAP):
            enemy.color = "coral"
            self.after(4, lambda: setattr(enemy, "color", None))
        self.sound_sparingly("hit")

    def enemy_killed(self, event: events.EnemyKilled) -> None:
        enemy = event.enemy
        self.burst(enemy.x, enemy.y, ("white", SPARKS[enemy.face]), count=7, speed=6, ticks=18)
        self.debris(enemy.x, enemy.y, SCRAPS[enemy.face][:3], ticks=40, floor=FLOOR)
        # Popups from a line of kills would overlap, so they go left and right in turn.
        aside = 26 if self.game.chain % 2 else -26
        self.popup(enemy.x + aside, min(enemy.y + 20, REACH - 30), event.points, "white")
        self.shake(1 + enemy.face / 2)
        self.sound_sparingly("explosion_small" if enemy.face < 3 else "explosion")

    def fire_wiped(self, event: events.FireWiped) -> None:
        for missile in event.missiles:
            self.burst(missile.x, missile.y, ("white", "cyan"), count=3, speed=3, ticks=20)

    def chain_rose(self, event: events.ChainRose) -> None:
        self.popup(MIDDLE, PLAYER_Y + 130, ak.Text("CHAIN ×{n}", n=event.multiplier))
        self.sound("chain", pitch=0.9 + event.multiplier / 20)

    def bombed(self, event: events.Bombed) -> None:
        for speed, color in ((26, "white"), (21, "yellow"), (16, "orange")):
            self.shockwave(event.player, speed, color, sparks=60)
        self.flash_screen()
        self.shake(10)
        self.sound("bomb")

    # The players

    def collected(self, event: events.Collected) -> None:
        text, sound = PICKUPS[event.power]
        self.sprites.computers[event.player.seat].cheer_until = self.run.tick + 40
        self.popup(event.player.x, event.player.y + 44, text, "cyan")
        self.shockwave(event.player, 4, "cyan", sparks=12)
        self.sound(sound)

    def shield_broke(self, event: events.ShieldBroke) -> None:
        self.burst(event.player.x, event.player.y, ("white", "sky", "blue"), count=24, speed=8)
        self.shockwave(event.player, 7, "sky")
        self.shake(6)
        self.sound("shield_break")

    def player_down(self, event: events.PlayerDown) -> None:
        player = event.player
        self.sprites.computers[player.seat].down = True
        self.burst(player.x, player.y, count=24, speed=9, ticks=36)
        self.debris(player.x, player.y, SCRAPS[0] * 3, speed=7, ticks=110, floor=FLOOR)
        self.shockwave(player, 10, "coral")
        self.flash_screen("red", 0.35)
        self.shake(12)

    # Bosses

    def part_began(self, event: events.PartBegan) -> None:
        if event.part == "warning":
            notices.warn(self, LEVELS[self.scoreboard.level - 1].boss)
        elif event.part == "ending":
            notices.congratulate(self)
            self.script(notices.roll_call(self))

    def boss_angered(self, event: events.BossAngered) -> None:
        boss = event.boss
        self.debris(boss.x, boss.y, SCRAPS[BOSS_FACE] * 2, speed=6, floor=FLOOR)
        self.shockwave(boss, 14, "white")
        self.flash(boss, 6)
        self.shake(9)
        self.sound("boss_phase")

    def break_up(self, boss: ak.Actor) -> Iterator[int]:
        """The dead boss sinks and shudders under small blasts, and then bursts."""
        random = self.random
        hulk = ak.Actor(boss.x, boss.y, vy=-0.5, image=BOSSES[self.scoreboard.level][4])
        self.spawn(hulk, ak.Layer.ENEMIES)
        self.sound("boss_down")
        for blast in range(BREAKUP_TICKS // 12):
            x, y = hulk.x + random.uniform(-80, 80), hulk.y + random.uniform(-50, 50)
            self.explode(ak.Explosion(x, y))
            self.debris(x, y, SCRAPS[BOSS_FACE][:2], floor=FLOOR, ticks=90)
            self.shake(5)
            hulk.angle = 3 if blast % 2 else -3
            yield 6
        hulk.kill()
        for dx, dy in ((-70, 20), (70, 20), (-40, -40), (40, -40), (-25, 50), (30, 45), (0, 0)):
            self.explode(ak.Explosion(hulk.x + dx, hulk.y + dy, 1.5 * LARGE_EXPLOSION))
        self.burst(hulk.x, hulk.y, count=40, speed=14, ticks=50, size=6)
        self.debris(hulk.x, hulk.y, SCRAPS[BOSS_FACE] * 4, speed=8, ticks=150, floor=FLOOR)
        self.shockwave(hulk, 18, "yellow", sparks=60)
        self.flash_screen()
        self.shake(14)

    def firework(self) -> None:
        x, y = self.random.uniform(60, 420), self.random.uniform(140, HEIGHT - 80)
        colors = ("white", self.random.choice(SPARKS))
        self.burst(x, y, colors, count=28, speed=7, ticks=60, gravity=0.05)

    # Shared effects

    def shockwave(self, at: ak.Actor, speed: float, color: str, sparks: int = 32) -> None:
        for index in range(sparks):
            angle = tau * index / sparks
            spark = ak.Actor(at.x, at.y, 6, 6, image="flat", color=color)
            spark.vx, spark.vy = speed * cos(angle), speed * sin(angle)
            self.particle(spark, round(12 + 1.5 * speed), drag=0.03)

    def sound_sparingly(self, name: str) -> None:
        """A volley or a bomb makes one sound, not twenty at once."""
        if self.is_due(name, 4):
            self.sound(name, pitch=self.random.uniform(0.92, 1.08))

    def is_due(self, name: str, gap: int) -> bool:
        due = self.run.tick - self.last_played.get(name, -gap) >= gap
        if due:
            self.last_played[name] = self.run.tick
        return due
