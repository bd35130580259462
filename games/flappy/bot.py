"""A bot that keeps its hops centred on the next gap."""

import arcadekit as ak
from games.flappy.course import TAP_EVERY, TAP_HELD
from games.flappy.rules import Flappy

START_TICK = 30


class FlappyBot(ak.Bot[Flappy]):
    """Ignores coins, and taps no faster than the course assumes that a person can."""

    def __init__(self, run: ak.Run[Flappy], seat: int = 0) -> None:
        super().__init__(run, seat)
        self.hop_height = max(self.game.mode.wings.hop(TAP_HELD, 60))
        self.held = TAP_HELD
        self.last_tap = -TAP_EVERY

    def pad(self) -> ak.Pad:
        tick = self.run.tick
        if tick - self.last_tap >= TAP_EVERY and self.wants_to_flap():
            self.last_tap = tick
        return self.hold(ak.Button.A) if tick - self.last_tap < self.held else self.hold()

    def wants_to_flap(self) -> bool:
        if self.run.phase is not ak.Phase.PLAY:
            return self.run.phase is ak.Phase.TEXT_INTRO and self.run.tick >= START_TICK
        return self.expected_y() < self.aim() - self.hop_height / 2

    def aim(self) -> float:
        """The height to centre the hops on."""
        return self.game.ahead.y

    def expected_y(self) -> float:
        """The hero's height half a tick from now, so that taps are as often early as late."""
        return self.game.hero.y + self.game.hero.vy / 2
