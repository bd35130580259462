"""Random input across every mode raises nothing and breaks no invariant."""

from itertools import count
from math import isfinite

import pytest

import arcadekit as ak
from arcadekit.core.bots import Monkey
from arcadekit.core.flow import TRANSITIONS
from tests.support.bundled import ENTRIES, MODES

FULL_TICKS, QUICK_TICKS = 10_000_000, 30_000
LONGEST_RUN = 20_000


def snake_holds(game, phase):
    cells = [cell for snake in game.snakes for cell in snake.body]
    assert len(set(cells)) == len(cells)
    assert game.board.walls.isdisjoint(cells) and game.food.keys().isdisjoint(cells)
    assert game.food.keys() <= set(game.board.floor)


def flappy_holds(game, phase):
    assert 0 < game.hero.y < game.size[1] and game.score >= game.passed and len(game.pipes) <= 10


def homewars_holds(game, phase):
    assert all(0 < player.x < game.size[0] and player.bombs >= 0 for player in game.players)
    assert all(enemy.hits > 0 for enemy in game.enemies)
    assert phase is not ak.Phase.PLAY or len(game.players) == len(game.pads)
    for group in (game.enemies, game.missiles, game.enemy_missiles):
        assert len(group) < 500 and all(isfinite(a.x) and abs(a.y) < 2000 for a in group)


INVARIANTS = {"snake": snake_holds, "flappy": flappy_holds, "homewars": homewars_holds}


@pytest.mark.parametrize(("name", "mode"), MODES)
def test_random_input(name, mode, full):
    entry, left = ENTRIES[name], (FULL_TICKS if full else QUICK_TICKS) // len(MODES)
    for seed in count():
        run = ak.Run(entry.game, seed, mode)
        game, phase, score = run.game, ak.Phase.TITLE, 0
        monkeys = [Monkey(run, seat) for seat in range(run.seats)]
        # Random presses alone never get far, so now and then the bot gives them a head start.
        head_start = monkeys[0].random.randrange(LONGEST_RUN if full else 1000) * (seed % 20 == 1)
        bots = [entry.bot(run, seat) for seat in range(run.seats)]
        while not run.over and run.tick < LONGEST_RUN + head_start:
            at_random = run.tick >= head_start
            for event in run.step(*(player.pad() for player in (monkeys if at_random else bots))):
                if isinstance(event, ak.PhaseChanged):
                    assert event.old is phase and event.new in TRANSITIONS[phase]
                    phase = event.new
            assert phase is run.phase and game.score >= score and game.lives >= 0, seed
            score = game.score
            if run.tick % 10 == 0:
                INVARIANTS[name](game, phase)
            left -= at_random
            if left == 0:
                return
