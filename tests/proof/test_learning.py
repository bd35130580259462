"""Agents can learn the games, as the manual says."""

import re
import resource
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest

from arcadekit.gym import Env

TRAINER = Path(__file__).parents[2] / "examples" / "learning" / "train_flappy.py"


@pytest.mark.full
def test_the_example_trains_flappy_to_50_pipes_in_five_minutes_of_one_core(tmp_path, cli):
    def limit():
        resource.setrlimit(resource.RLIMIT_CPU, (300, 300))

    command = [sys.executable, TRAINER]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True, preexec_fn=limit)
    assert float(re.search(r"averaged ([\d.]+) pipes", printed)[1]) >= 50
    assert cli("replay", tmp_path / "agent.akreplay", "--verify").returncode == 0


def score_of(env, weights, seed):
    """Each action's worth is a weighted sum of what is seen, and the best is taken."""
    seen, info = env.reset(seed=seed)
    for _ in range(600):
        seen, _, is_over, _, info = env.step(np.argmax(weights @ np.append(seen, 1)))
        if is_over:
            break
    return info["score"]


@pytest.mark.full
def test_a_linear_agent_learns_homewars():
    env, random = Env("homewars", "endless", ticks=5), np.random.default_rng(0)
    shape = (env.action_space.n, env.observation_space.shape[0] + 1)
    middle, spread = np.zeros(shape), np.ones(shape)
    exam = range(1000, 1020)
    before = np.mean([score_of(env, random.normal(middle, spread), seed) for seed in exam])
    for seed in range(15):
        agents = random.normal(middle, spread, (60, *shape))
        best = agents[np.argsort([score_of(env, agent, seed) for agent in agents])[-10:]]
        middle, spread = best.mean(axis=0), best.std(axis=0) + 0.1
    after = np.mean([score_of(env, middle, seed) for seed in exam])
    assert after > 2 * before


@pytest.mark.full
def test_a_table_of_values_learns_snake():
    env, random = Env("snake", ticks=10), np.random.default_rng(0)
    values = defaultdict(lambda: np.zeros(env.action_space.n))

    def play(seed, curiosity):
        """Q-learning, on the heading, the deadly neighbours and the way to the food."""
        seen, info = env.reset(seed=seed)
        for _ in range(1000):
            here = values[tuple(seen[:12] == 1)]
            action = random.integers(len(here)) if random.random() < curiosity else here.argmax()
            seen, reward, is_over, _, info = env.step(action)
            ahead = -20 if is_over else 0.9 * values[tuple(seen[:12] == 1)].max()
            here[action] += 0.1 * (reward + ahead - here[action])
            if is_over:
                break
        return info["score"]

    for seed in range(600):
        play(seed, max(0.3 - seed / 1500, 0))
    assert np.mean([play(seed, 0) for seed in range(1000, 1020)]) > 50, "chance scores 4"
