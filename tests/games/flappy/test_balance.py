"""How hard Flappy is. Run it with `--full -s` to print the figures in docs/flappy.md."""

from collections import deque
from dataclasses import replace
from statistics import quantiles

import pytest

import arcadekit as ak
from games.flappy.bot import FlappyBot
from games.flappy.modes import RUSH
from games.flappy.rules import CoinTaken, Flappy

ENOUGH = 100
HARDEST_RUSH = replace(RUSH, first=RUSH.last)
# The ticks it takes to turn to a new gap, and the standard deviation of a tap's timing in ticks.
SKILLS = {"novice": (18, 2.5), "practised": (15, 1.75), "expert": (12, 1.25)}


class Sloppy(FlappyBot):
    """Turns to each new gap late, mistimes every tap, and holds it for a random time."""

    def __init__(self, run, delay, jitter):
        super().__init__(run)
        self.seen = deque([self.game.hero.y], maxlen=delay + 1)
        self.jitter = jitter
        self.early = 0

    def pad(self):
        if self.run.phase is ak.Phase.PLAY:
            self.seen.append(super().aim())
        pad = super().pad()
        if pad.pressed:
            self.early = self.random.gauss(0, self.jitter)
            climbing = self.game.hero.y < self.aim() - self.hop_height
            self.held = self.random.randint(6 if climbing else 3, 8)
        return pad

    def aim(self):
        return self.seen[0]

    def expected_y(self):
        return super().expected_y() + self.early * min(self.game.hero.vy, 0)


class Greedy(FlappyBot):
    """Heads for each coin until it is level with it."""

    def aim(self):
        coin = self.game.ahead.coin
        return coin.y if coin and coin.alive and coin.x > self.game.hero.x else super().aim()


@pytest.fixture
def seeds(full):
    return range(20 if full else 2)


def fly(bot, pairs=ENOUGH):
    """The game, once the bot has crashed or passed this many pairs, and the coins it took."""
    run, coins = bot.run, 0
    while run.game.lives and run.game.passed < pairs:
        for event in run.step(bot.pad()):
            coins += isinstance(event, CoinTaken)
    return run.game, coins


@pytest.mark.parametrize(
    "mode", ["classic", "retro", "rush", pytest.param(HARDEST_RUSH, id="hardest rush")]
)
def test_bot_passes_100_pairs_on_every_seed(mode, seeds):
    games = [fly(FlappyBot(ak.Run(Flappy, seed, mode)))[0] for seed in seeds]
    assert [game.passed for game in games] == [ENOUGH] * len(seeds)


@pytest.mark.parametrize(
    "mode", ["rush", *(pytest.param(mode, marks=pytest.mark.full) for mode in ("classic", "retro"))]
)
def test_practice_pays_and_no_mode_is_trivial_or_brutal(mode, full):
    medians = {}
    for skill, (delay, jitter) in SKILLS.items():
        runs = [ak.Run(Flappy, seed, mode) for seed in range(40 if full else 7)]
        passed = [fly(Sloppy(run, delay, jitter))[0].passed for run in runs]
        low, medians[skill], high = quantiles(passed)
        print(f"\n{mode} {skill}: median {medians[skill]:g}, quartiles {low:g} to {high:g}", end="")
    assert 3 <= medians["novice"] < medians["practised"] < medians["expert"]
    assert medians["novice"] <= 20
    assert 10 <= medians["practised"] < ENOUGH


def test_coins_pay_but_lead_into_danger(seeds, full):
    rates, crashes = {}, {}
    for bot in (FlappyBot, Greedy):
        flights = [fly(bot(ak.Run(Flappy, seed, "rush")), RUSH.ramp) for seed in seeds]
        rates[bot] = sum(coins for _, coins in flights) / sum(game.passed for game, _ in flights)
        crashes[bot] = sum(not game.lives for game, _ in flights)
        print(f"\n{bot.__name__}: {rates[bot]:.2f} coins a pair, {crashes[bot]} crashes", end="")
    assert rates[Greedy] > 2 * rates[FlappyBot]
    assert crashes[FlappyBot] == 0
    if full:
        # Crashes are too rare to show in a few seeds.
        assert crashes[Greedy] > 0
