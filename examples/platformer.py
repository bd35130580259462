"""A platformer on a Tiled map. Open assets/meadow/level.tmx in Tiled to change the level."""

from dataclasses import dataclass
from pathlib import Path

import arcadekit as ak

LEVEL = ak.TileMap.load(Path(__file__).parent / "assets/meadow/level.tmx", tile=32, shapes=True)
RUN_SPEED, GRIP = 4, 0.5
JUMP_SPEED, STOMP_SPEED, FALL_SPEED = 10.5, 8, 12
GRAVITY = 0.55
GRACE_TICKS = 6
"""A jump still counts this long after leaving the ground, or this long before landing."""
REST_TICKS, TRIP_TICKS = 50, 110
"""A platform rests at each end of its trip."""


@dataclass
class Taken:
    actor: ak.Actor
    sound: str


class Platformer(ak.Game):
    size = (640, 480)
    world_size = LEVEL.size
    start_lives = 3
    controls = {ak.Button.LEFT | ak.Button.RIGHT: "Run", ak.Button.A: "Jump (hold for higher)"}
    how_to_play = "Reach the red flag. Collect coins, jump on slimes and keep off spikes and water."

    def setup(self) -> None:
        behind = LEVEL.scenery("distance", "falls", "plants", "platforms")
        self.spawn(behind, ak.Layer.BACKGROUND + 10)
        self.spawn(LEVEL.scenery("water"), ak.Layer.PLAYER + 10)
        self.platforms = self.populate("platform")
        self.homes = [(platform.x, platform.y) for platform in self.platforms]
        self.trip_tick = 0
        self.coins = self.populate("coin")
        self.slimes = self.populate("slime")
        self.spikes = self.populate("spikes")
        self.checkpoints = self.populate("checkpoint")
        self.goal = self.spawn(LEVEL.first("goal"), ak.Layer.BACKGROUND + 20)
        for slime in self.slimes:
            slime.vx = -1
        for spike in self.spikes:
            spike.w, spike.h = 16, 8  # Smaller than it looks, to be kind.
        self.restart = LEVEL.first("start")
        self.hero = self.spawn(LEVEL.first("start"))
        self.follow(self.hero)
        self.ground_ticks = self.jump_ticks = 0

    def populate(self, name: str) -> ak.Group[ak.MapObject]:
        group = self.group(ak.Layer.BACKGROUND + 20)
        for actor in LEVEL.objects(name):
            group.add(actor)
        return group

    def init_player(self) -> None:
        self.hero.place(self.restart.x, self.restart.y)
        self.hero.vx = self.hero.vy = 0
        self.ground_ticks = self.jump_ticks = 0
        self.spawn(self.hero)

    def play(self, pad: ak.Pad) -> None:
        self.steer(pad)
        self.drive_platforms()
        for slime in self.slimes:
            ahead = slime.x + slime.vx * slime.w / 2
            if LEVEL.is_solid(ahead, slime.y - 4) or not LEVEL.is_solid(ahead, slime.y - slime.h):
                slime.vx = -slime.vx
        self.move()
        was_falling = self.hero.vy < -GRAVITY * 2
        sides = LEVEL.collide(self.hero, self.platforms, carry=True)
        self.ground_ticks = GRACE_TICKS if sides.bottom else self.ground_ticks - 1
        self.meet_others(was_falling, sides.crushed)

    def drive_platforms(self) -> None:
        """Each goes to and fro by the `right` and `up` tiles that its properties give."""
        half = REST_TICKS + TRIP_TICKS
        self.trip_tick = (self.trip_tick + 1) % (2 * half)
        time = max(0, self.trip_tick % half - REST_TICKS) / TRIP_TICKS
        eased = time * time * (3 - 2 * time)
        reach = 32 * (eased if self.trip_tick < half else 1 - eased)
        for platform, (x, y) in zip(self.platforms, self.homes, strict=True):
            platform.vx = x + platform.properties["right"] * reach - platform.x
            platform.vy = y + platform.properties["up"] * reach - platform.y

    def steer(self, pad: ak.Pad) -> None:
        hero = self.hero
        hero.vx += ak.clamp(RUN_SPEED * pad.x - hero.vx, -GRIP, GRIP)
        self.jump_ticks = GRACE_TICKS if ak.Button.A in pad.pressed else self.jump_ticks - 1
        if self.jump_ticks > 0 and self.ground_ticks > 0:
            hero.vy = JUMP_SPEED
            self.jump_ticks = self.ground_ticks = 0
            self.emit(ak.Sound("jump"))
        is_cut_short = hero.vy > 0 and ak.Button.A not in pad.held
        hero.vy = max(hero.vy - GRAVITY * (2 if is_cut_short else 1), -FALL_SPEED)

    def meet_others(self, was_falling: bool, is_crushed: bool) -> None:
        hero = self.hero
        for coin in self.coins.hits(hero):
            self.take(coin, 10, "coin")
        for flag in self.checkpoints.hits(hero):
            if flag.x > self.restart.x:
                self.restart = flag
                self.emit(ak.Popup(flag.x, flag.y + 40, "Checkpoint"))
                self.emit(ak.Sound("powerup"))
        if was_falling:
            for slime in self.slimes.hits(hero):
                self.take(slime, 50, "hit")
                hero.vy = STOMP_SPEED
        if hero.touches(self.goal):
            self.score += 200 * self.lives
            self.finish()
        elif hero.y < 24 or is_crushed or self.spikes.hits(hero) or self.slimes.hits(hero):
            self.emit(ak.Explosion(hero.x, hero.y, 48))
            hero.kill()
            self.lose_life()

    def take(self, actor: ak.Actor, points: int, sound: str) -> None:
        actor.kill()
        self.score += points
        self.emit(Taken(actor, sound))


class Meadow(ak.View[Platformer]):
    background = "sky"
    pixel = 2
    fox = ak.frames("meadow/fox", 6)

    def setup(self) -> None:
        game = self.game
        self.backdrop("meadow/clouds", y=340, vx=-0.1, parallax=0.1)
        for flag in (*game.checkpoints, game.goal):
            self.animate(flag, ak.frames(f"meadow/{flag.kind}", 4), 8)
        for platform in game.platforms:
            platform.image = "meadow/platform"
        for slime in game.slimes:
            self.animate(slime, ak.frames("meadow/slime", 2), 14)
        self.on(Taken, self.show_taken)

    def update(self) -> None:
        hero = self.game.hero
        stride = 1 + self.run.tick // 5 % 4 if hero.vx and self.run.phase is ak.Phase.PLAY else 0
        hero.image = self.fox[5 if hero.vy else stride]
        for walker in (hero, *self.game.slimes):
            if walker.vx:
                walker.scale = (1 if walker.vx > 0 else -1, 1)

    def show_taken(self, event: Taken) -> None:
        colors = ("white", "yellow") if event.sound == "coin" else ("magenta", "pink")
        self.burst(event.actor.x, event.actor.y, colors, speed=3)
        self.sound(event.sound)


class Runner(ak.Bot[Platformer]):
    """Runs right, waits for platforms, and jumps at walls, gaps and whatever hurts."""

    def pad(self) -> ak.Pad:
        game, hero = self.game, self.game.hero
        has_arrived = game.trip_tick >= REST_TICKS + TRIP_TICKS
        for platform, (home, _) in zip(game.platforms, game.homes, strict=True):
            if abs(hero.x - platform.x) < 64 and 0 < hero.y - platform.y < 32:
                is_walking = has_arrived or hero.x < platform.x - 16
                return self.hold(ak.Button.RIGHT) if is_walking else ak.Pad()
            if 70 < home - hero.x < 110 and game.trip_tick > REST_TICKS - 25:
                return ak.Pad()
        ahead = ak.Actor(hero.x + 34, hero.y, 44, 24)
        wants_jump = (
            LEVEL.is_solid(hero.x + 16, hero.y - 6)
            or not any(LEVEL.is_solid(hero.x + 4, hero.y - depth) for depth in (24, 48))
            or any(ahead.touches(danger) for danger in (*game.spikes, *game.slimes))
        )
        if hero.vy > 0 or (wants_jump and game.ground_ticks == GRACE_TICKS):
            return self.hold(ak.Button.RIGHT | ak.Button.A)
        return self.hold(ak.Button.RIGHT)


if __name__ == "__main__":
    ak.launch(Platformer)
