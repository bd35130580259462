"""A platformer on a Tiled map. Open assets/meadow/level.tmx in Tiled to change the level."""

from dataclasses import dataclass
from pathlib import Path

import arcadekit as ak

LEVEL = ak.TileMap.load(Path(__file__).parent / "assets/meadow/level.tmx", tile=32)
RUN_SPEED, GRIP = 4, 0.5
JUMP_SPEED, STOMP_SPEED, FALL_SPEED = 10.5, 8, 12
GRAVITY = 0.55
GRACE_TICKS = 6
"""A jump still counts this long after leaving the ground, or this long before landing."""


@dataclass
class Taken:
    thing: ak.Actor
    sound: str


class Platformer(ak.Game):
    size = (640, 480)
    world_size = LEVEL.size
    start_lives = 3
    controls = {ak.Button.LEFT | ak.Button.RIGHT: "Run", ak.Button.A: "Jump (hold for higher)"}
    how_to_play = "Reach the red flag. Collect coins, jump on slimes and keep off the spikes."

    def setup(self) -> None:
        self.spawn(LEVEL.scenery("plants", "platforms"), ak.Layer.BACKGROUND + 10)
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
        for thing in LEVEL.objects(name):
            group.add(thing)
        return group

    def init_player(self) -> None:
        self.hero.place(self.restart.x, self.restart.y)
        self.hero.vx = self.hero.vy = 0
        self.ground_ticks = self.jump_ticks = 0
        self.spawn(self.hero)

    def play(self, pad: ak.Pad) -> None:
        self.steer(pad)
        for slime in self.slimes:
            ahead = slime.x + slime.vx * slime.w / 2
            if LEVEL.is_solid(ahead, slime.y) or not LEVEL.is_solid(ahead, slime.y - slime.h):
                slime.vx = -slime.vx
        self.move()
        was_falling = self.hero.vy < -GRAVITY * 2
        sides = LEVEL.collide(self.hero)
        self.ground_ticks = GRACE_TICKS if sides.bottom else self.ground_ticks - 1
        self.meet_things(was_falling)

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

    def meet_things(self, was_falling: bool) -> None:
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
        elif hero.y < 0 or self.spikes.hits(hero) or self.slimes.hits(hero):
            self.emit(ak.Explosion(hero.x, hero.y, 48))
            hero.kill()
            self.lose_life()

    def take(self, thing: ak.Actor, points: int, sound: str) -> None:
        thing.kill()
        self.score += points
        self.emit(Taken(thing, sound))


class Meadow(ak.View[Platformer]):
    background = "sky"
    pixel = 2
    fox = ak.frames("meadow/fox", 6)

    def setup(self) -> None:
        game = self.game
        self.backdrop("meadow/clouds", y=340, vx=-0.1, parallax=0.1)
        self.backdrop("meadow/mountains", y=86, parallax=0.2)
        self.backdrop("meadow/hills", y=0, parallax=0.4)
        for thing in (*game.coins, *game.checkpoints, game.goal):
            self.animate(thing, ak.frames(f"meadow/{thing.kind}", 4), 8)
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
        self.burst(event.thing.x, event.thing.y, colors, speed=3)
        self.sound(event.sound)


class Runner(ak.Bot[Platformer]):
    """Runs right, and jumps at walls, gaps and whatever hurts."""

    def pad(self) -> ak.Pad:
        game, hero = self.game, self.game.hero
        ahead = ak.Actor(hero.x + 34, hero.y, 44, 24)
        wants_jump = (
            LEVEL.is_solid(hero.x + 40, hero.y - 8)
            or not LEVEL.is_solid(hero.x + 4, hero.y - 24)
            or any(ahead.touches(danger) for danger in (*game.spikes, *game.slimes))
        )
        if hero.vy > 0 or (wants_jump and game.ground_ticks == GRACE_TICKS):
            return self.hold(ak.Button.RIGHT | ak.Button.A)
        return self.hold(ak.Button.RIGHT)


if __name__ == "__main__":
    ak.launch(Platformer)
