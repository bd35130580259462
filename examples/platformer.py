"""A platformer on a Tiled map. Open assets/meadow/level.tmx in Tiled to change the level."""

from dataclasses import dataclass
from pathlib import Path

import arcadekit as ak

TILE = 32
LEVEL = ak.TileMap.load(Path(__file__).parent / "assets/meadow/level.tmx", tile=TILE, shapes=True)
RUN_SPEED = 4
# The most that the hero's running speed can change in one tick.
GRIP = 0.5
JUMP_SPEED, STOMP_SPEED, FALL_SPEED = 10.5, 8, 12
GRAVITY = 0.55
# A jump still counts this long after leaving the ground, or this long before landing.
GRACE_TICKS = 6
# A moving platform rests, makes its trip, rests again, and comes back.
REST_TICKS, TRIP_TICKS = 50, 110
ONE_WAY_TICKS = REST_TICKS + TRIP_TICKS
WATER_LEVEL = 24
COIN_POINTS, SLIME_POINTS, LIFE_POINTS = 10, 50, 200


@dataclass
class CoinTaken:
    coin: ak.Actor


@dataclass
class Stomped:
    slime: ak.Actor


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
        self.coins = self.populate("coin")
        self.slimes = self.populate("slime")
        self.spikes = self.populate("spikes")
        self.checkpoints = self.populate("checkpoint")
        self.goal = self.spawn(LEVEL.first("goal"), ak.Layer.BACKGROUND + 20)
        for slime in self.slimes:
            slime.vx = -1
        for spike in self.spikes:
            # A hit box that is smaller than the picture forgives a near miss.
            spike.w = 16
            spike.h = 8
        self.restart = LEVEL.first("start")
        self.hero = self.spawn(LEVEL.first("start"))
        self.follow(self.hero)
        # Each counts down from GRACE_TICKS: since it last stood, and since A was last pressed.
        self.ground_ticks = 0
        self.jump_ticks = 0

    def populate(self, name: str) -> ak.Group[ak.MapObject]:
        """A group of all the map's objects that have this name or class in Tiled."""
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
            self.patrol(slime)
        self.move()

        # Landing sets vy to 0, so this must be asked before `collide`.
        was_falling = self.hero.vy < -GRAVITY * 2
        sides = LEVEL.collide(self.hero, self.platforms, carry=True)
        if sides.bottom:
            self.ground_ticks = GRACE_TICKS
        else:
            self.ground_ticks -= 1

        self.collect()
        if was_falling:
            self.stomp()
        if self.hero.touches(self.goal):
            self.score += LIFE_POINTS * self.lives
            self.finish()
        elif sides.crushed or self.is_in_harm():
            self.emit(ak.Explosion(self.hero.x, self.hero.y, 48))
            self.hero.kill()
            self.lose_life()

    def steer(self, pad: ak.Pad) -> None:
        hero = self.hero
        wanted_speed = RUN_SPEED * pad.x
        hero.vx += ak.clamp(wanted_speed - hero.vx, -GRIP, GRIP)

        if ak.Button.A in pad.pressed:
            self.jump_ticks = GRACE_TICKS
        else:
            self.jump_ticks -= 1
        if self.jump_ticks > 0 and self.ground_ticks > 0:
            hero.vy = JUMP_SPEED
            self.jump_ticks = self.ground_ticks = 0
            self.emit(ak.Sound("jump"))

        # Letting go on the way up doubles gravity, so a tap makes a lower jump.
        is_cut_short = hero.vy > 0 and ak.Button.A not in pad.held
        gravity = 2 * GRAVITY if is_cut_short else GRAVITY
        hero.vy = max(hero.vy - gravity, -FALL_SPEED)

    @property
    def trip_tick(self) -> int:
        """How far the platforms are into their journey there and back."""
        return self.play_ticks % (2 * ONE_WAY_TICKS)

    def drive_platforms(self) -> None:
        """Each goes to and fro by as many tiles as its `right` and `up` properties say."""
        time = max(0, self.trip_tick % ONE_WAY_TICKS - REST_TICKS) / TRIP_TICKS
        # This curve runs from 0 to 1 as `time` does, but starts and stops gently.
        share = time * time * (3 - 2 * time)
        if self.trip_tick >= ONE_WAY_TICKS:
            share = 1 - share
        reach = TILE * share
        for platform, (x, y) in zip(self.platforms, self.homes, strict=True):
            # It is moved by its velocity, so that `collide` can carry the hero along with it.
            platform.vx = x + platform.properties["right"] * reach - platform.x
            platform.vy = y + platform.properties["up"] * reach - platform.y

    def patrol(self, slime: ak.Actor) -> None:
        """A slime turns round at a wall, and at the edge of a drop."""
        nose = slime.x + slime.vx * slime.w / 2
        sees_wall = LEVEL.is_solid(nose, slime.y - 4)
        sees_floor = LEVEL.is_solid(nose, slime.y - slime.h)
        if sees_wall or not sees_floor:
            slime.vx = -slime.vx

    def collect(self) -> None:
        for coin in self.coins.hits(self.hero):
            coin.kill()
            self.score += COIN_POINTS
            self.emit(CoinTaken(coin))
        for flag in self.checkpoints.hits(self.hero):
            if flag.x > self.restart.x:
                self.restart = flag
                self.emit(ak.Popup(flag.x, flag.y + 40, "Checkpoint"))
                self.emit(ak.Sound("powerup"))

    def stomp(self) -> None:
        for slime in self.slimes.hits(self.hero):
            slime.kill()
            self.score += SLIME_POINTS
            self.hero.vy = STOMP_SPEED
            self.emit(Stomped(slime))

    def is_in_harm(self) -> bool:
        hero = self.hero
        return hero.y < WATER_LEVEL or bool(self.spikes.hits(hero) or self.slimes.hits(hero))


FOX = ak.frames("meadow/fox", 6)
STANDING, RUNNING, JUMPING = FOX[:1], FOX[1:5], FOX[5:]


class Meadow(ak.View[Platformer]):
    background = "sky"
    pixel = 2

    def setup(self) -> None:
        game = self.game
        self.backdrop("meadow/clouds", y=340, vx=-0.1, parallax=0.1)
        for flag in (*game.checkpoints, game.goal):
            self.animate(flag, ak.frames(f"meadow/{flag.kind}", 4), 8)
        for platform in game.platforms:
            platform.image = "meadow/platform"
        for slime in game.slimes:
            self.animate(slime, ak.frames("meadow/slime", 2), 14)
        self.on(CoinTaken, self.show_coin)
        self.on(Stomped, self.show_stomp)

    def update(self) -> None:
        hero = self.game.hero
        if hero.vy:
            self.animate(hero, JUMPING)
        elif hero.vx and self.run.phase is ak.Phase.PLAY:
            self.animate(hero, RUNNING, ticks=5)
        else:
            self.animate(hero, STANDING)
        for walker in (hero, *self.game.slimes):
            if walker.vx:
                # The pictures face right, and a negative scale mirrors them.
                walker.scale = (1 if walker.vx > 0 else -1, 1)

    def show_coin(self, event: CoinTaken) -> None:
        self.burst(event.coin.x, event.coin.y, ("white", "yellow"), speed=3)
        self.sound("coin")

    def show_stomp(self, event: Stomped) -> None:
        self.burst(event.slime.x, event.slime.y, ("magenta", "pink"), speed=3)
        self.sound("hit")


class Runner(ak.Bot[Platformer]):
    """Runs right, waits for platforms, and jumps at walls, gaps and whatever hurts."""

    def pad(self) -> ak.Pad:
        game = self.game
        hero = game.hero
        for platform, (home_x, _) in zip(game.platforms, game.homes, strict=True):
            is_aboard = abs(hero.x - platform.x) < 2 * TILE and 0 < hero.y - platform.y < TILE
            if is_aboard:
                return self.ride(platform)
            is_at_stop = 70 < home_x - hero.x < 110
            is_too_late_to_board = game.trip_tick > REST_TICKS - 25
            if is_at_stop and is_too_late_to_board:
                return ak.Pad()

        is_standing = game.ground_ticks == GRACE_TICKS
        if hero.vy > 0 or (is_standing and self.sees_obstacle()):
            return self.hold(ak.Button.RIGHT | ak.Button.A)
        return self.hold(ak.Button.RIGHT)

    def ride(self, platform: ak.Actor) -> ak.Pad:
        """Walk to the middle of the platform, and walk off when it arrives."""
        has_arrived = self.game.trip_tick >= ONE_WAY_TICKS
        if has_arrived or self.game.hero.x < platform.x - 16:
            return self.hold(ak.Button.RIGHT)
        return ak.Pad()

    def sees_obstacle(self) -> bool:
        game = self.game
        hero = game.hero
        sees_wall = LEVEL.is_solid(hero.x + 16, hero.y - 6)
        sees_floor = any(LEVEL.is_solid(hero.x + 4, hero.y - depth) for depth in (24, 48))
        # An actor that is in no group is never drawn, so it makes a handy box for a hit test.
        ahead = ak.Actor(hero.x + 34, hero.y, 44, 24)
        sees_danger = bool(game.spikes.hits(ahead) or game.slimes.hits(ahead))
        return sees_wall or sees_danger or not sees_floor


if __name__ == "__main__":
    ak.launch(Platformer)
