"""How Flappy looks and sounds."""

import arcadekit as ak
from games.flappy.birds import DAZED, FEATHERS, HERO_LAYER, WING_BEAT, Flock, hover, pose
from games.flappy.course import CEILING, GROUND, HERO_X
from games.flappy.modes import MEDALS, PRIZES
from games.flappy.rules import (
    COIN_POINTS,
    CRASH_GRAVITY,
    CoinTaken,
    Flapped,
    Flappy,
    Passed,
    medal_for,
)
from games.flappy.scenery import Scenery
from games.flappy.scoreboard import MEDAL_IMAGES, Scoreboard

COIN = ak.frames("coin", 6)
PUFF = ak.frames("puff", 5)
STEAM = ak.frames("steam", 5)


class FlappyView(ak.View[Flappy]):
    pixel = 2
    background: tuple[int, int, int] = (0, 0, 0)
    hud = False
    music = "music"
    jingles = {ak.Phase.REMOVE_PLAYER: "hit", ak.Phase.END_SCREEN: "thud"}
    quick_restart = True

    def setup(self) -> None:
        self.fade_music(self.music, 30)
        self.scenery = Scenery(self)
        self.board = Scoreboard(self)
        self.distance = self.game.distance
        self.flap_tick = 0
        self.poses = ak.frames(self.game.mode.bird, 5)
        self.earlier_best = self.game.progress.best
        # The rules' hero is only a hit box. The bird also bobs, tilts and tumbles.
        self.game.hero.alpha = 0
        self.bird = self.spawn(ak.Actor(HERO_X, self.game.hero.y), HERO_LAYER)
        self.flock = Flock(self)
        if self.run.phase in (ak.Phase.REMOVE_PLAYER, ak.Phase.END_SCREEN):
            self.throw_bird(vx=0, vy=0)

        self.on(Flapped, self.flap)
        self.on(Passed, lambda _: self.sound("score"))
        self.on(CoinTaken, self.take_coin)
        self.on(ak.ScoreChanged, self.count)
        self.on(ak.PhaseChanged, self.change_phase)

    def update(self) -> None:
        game, waiting = self.game, self.run.phase is ak.Phase.TEXT_INTRO
        self.scenery.scroll(game.speed if waiting else game.distance - self.distance)
        self.scenery.show_time(game.distance)
        self.distance = game.distance
        for coin in game.coins:
            coin.image = COIN[self.run.tick // 5 % len(COIN)]
        if waiting:
            hover(self.bird, self.poses, game.hero, self.run.tick)
        elif self.run.phase is ak.Phase.PLAY:
            pose(self.bird, self.poses, game.hero, self.run.tick - self.flap_tick)
        self.flock.update()
        if self.run.over:
            self.board.digits.clear()

    def show_banner(self, text: str) -> None:
        if self.run.phase is ak.Phase.TEXT_INTRO:
            self.board.show_intro(text)
        else:
            self.board.hide_intro()
            super().show_banner(text)

    def award(self) -> tuple[ak.Frame, str] | None:
        medal = medal_for(self.game.score)
        return (MEDAL_IMAGES[medal], medal) if medal else None

    def flap(self, _: Flapped) -> None:
        self.flap_tick = self.run.tick
        self.sound("flap", pitch=self.random.uniform(0.94, 1.06))
        self.puff(PUFF, HERO_X - 14, self.bird.y - 12, vx=-self.game.speed, vy=-1)

    def take_coin(self, coin: CoinTaken) -> None:
        self.sound("coin")
        self.burst(coin.x, coin.y, ("white", "yellow", "gold"))
        self.popup(coin.x, coin.y + 24, f"+{COIN_POINTS}")

    def count(self, event: ak.ScoreChanged) -> None:
        self.board.show_score(event.score)
        medal = medal_for(event.score)
        if medal and medal != medal_for(event.score - event.change):
            self.sound("medal")
            self.board.show_medal(medal)
            # A challenge or a race keeps no progress, so its medals unlock nothing.
            if self.earlier_best < MEDALS[medal] and not self.rival_name:
                self.show_prize(PRIZES[medal])

    def show_prize(self, bird: str) -> None:
        """Fly a newly unlocked bird across the screen."""
        y, layer = GROUND + 70, ak.Layer.SCOREBOARD
        prize = self.particle(ak.Actor(-40, y, vx=3), 200, layer=layer)
        self.animate(prize, [ak.frames(bird, 5)[cell] for cell in WING_BEAT], 3)
        text = ak.Text("New: {bird}", bird=ak.Text(bird.capitalize()))
        self.particle(ak.Label(text, -40, y + 36, color="yellow"), 200, layer=layer).vx = 3

    def change_phase(self, event: ak.PhaseChanged) -> None:
        if event.new is ak.Phase.REMOVE_PLAYER:
            self.crash()
        elif event.new is ak.Phase.END_SCREEN:
            self.land()

    def crash(self) -> None:
        x, y = HERO_X, self.game.hero.y
        self.shake(8)
        self.flash_screen(alpha=0.45)
        self.debris(x, y, FEATHERS * 4, speed=5, ticks=90, floor=GROUND)
        self.burst(x + 12, y, ("white", "yellow"), speed=6)
        if y > GROUND + 120:
            self.sound("fall")
        self.throw_bird(vx=-1.2, vy=0)

    def throw_bird(self, vx: float, vy: float) -> None:
        """Swap the bird for a dazed one that tumbles, under the same gravity as in the rules."""
        old, y = self.bird, max(self.game.hero.y, GROUND + 20)
        old.kill()
        self.bird = ak.Actor(
            old.x, y, 30, 26, vx=vx, vy=vy, image=self.poses[DAZED], angle=old.angle
        )
        self.spawn(self.bird, ak.Layer.EXPLOSIONS)
        self.tumble(self.bird, spin=10 * vx, gravity=CRASH_GRAVITY, floor=GROUND)

    def land(self) -> None:
        """Dust flies up from the ground, and the pipes go up in steam."""
        self.shake(4)
        # Throw the bird again gently, or its own bounce could take it off the screen.
        self.throw_bird(vx=-0.6, vy=8)
        for side in (-2, -1, 1, 2):
            self.puff(PUFF, self.bird.x + 8 * side, GROUND + 8, vx=side, vy=0.4)
        for pair in self.game.pairs:
            for y in range(GROUND + 20, CEILING, 44):
                if abs(y - pair.y) > pair.gap / 2:
                    drift = self.random.uniform(-1, 1)
                    self.puff(STEAM, pair.x + 10 * drift, y, vx=drift, vy=0.6)

    def puff(self, frames: list[ak.Frame], x: float, y: float, vx: float, vy: float) -> None:
        puff = self.spawn(ak.Actor(x, y, vx=vx, vy=vy, angle=90 * self.random.randrange(4)))
        self.animate(puff, frames, self.random.randint(3, 4), loop=False)
