"""Teaches an agent to play Flappy, by the cross-entropy method.

An agent is a few weights: it flaps when the weighted sum of what it sees is above 0. Each round
tries many agents, and draws the next ones from around the best.
"""

import gymnasium
import numpy as np
from numpy.typing import NDArray

import arcadekit.gym

ROUNDS = 8
AGENTS = 60
BEST = 8
COURSES_EACH = 3
ENOUGH_PIPES = 100
# No course is trained on twice, and the exam's are never trained on.
EXAM_SEEDS = range(1_000_000, 1_000_050)
REPLAY = "agent.akreplay"

Weights = NDArray[np.float64]
env = gymnasium.make("arcadekit/flappy-v0")


def fly(weights: Weights, seed: int) -> tuple[int, int]:
    """Play one course, and return the pipes passed and the steps survived."""
    seen, info = env.reset(seed=seed)
    factors, bias = weights[:-1], weights[-1]
    steps = 0
    crashed = False
    while not crashed and info["score"] < ENOUGH_PIPES:
        flap = seen @ factors + bias > 0
        seen, _, crashed, _, info = env.step(int(flap))
        steps += 1
    return info["score"], steps


def train() -> Weights:
    random = np.random.default_rng(0)
    size = len(env.reset()[0]) + 1
    middle, spread = np.zeros(size), np.ones(size)
    for number in range(ROUNDS):
        agents = random.normal(middle, spread, (AGENTS, size))
        seeds = range(number * COURSES_EACH, (number + 1) * COURSES_EACH)
        # Early on no agent passes a pipe, so they are ranked by how long they last.
        lasted = [np.mean([fly(agent, seed)[1] for seed in seeds]) for agent in agents]
        best = agents[np.argsort(lasted)[-BEST:]]
        middle = best.mean(axis=0)
        # A little extra spread keeps the search from settling too soon.
        spread = best.std(axis=0) + 0.02
        print(f"Round {number + 1}: the middle agent lasted {np.median(lasted):.0f} steps")
    return middle


def main() -> None:
    weights = train()
    pipes = [fly(weights, seed)[0] for seed in EXAM_SEEDS]
    print(f"On {len(pipes)} new courses it averaged {np.mean(pipes):.1f} pipes")
    game = env.unwrapped
    assert isinstance(game, arcadekit.gym.Env)
    game.save_replay(REPLAY)
    print(f"Race it: arcadekit replay {REPLAY} --challenge")


if __name__ == "__main__":
    main()
