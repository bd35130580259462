"""Steps a second of Flappy as a Gymnasium environment, beside flappy-bird-gymnasium."""

import os
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from itertools import cycle
from typing import Any

import gymnasium

from benchmarks.measure import race, table, times

INSTALL = "pip install matplotlib && pip install --no-deps flappy-bird-gymnasium==0.4.0"
RECORDED_STEPS = 3000
LONGEST_EPISODE = 600
Policy = Callable[[Any], bool]


def main() -> None:
    # Its own requirement, pygame, would overwrite the pygame-ce that the other benchmarks use.
    if not find_spec("flappy_bird_gymnasium"):
        raise SystemExit(f"This needs the peer. Run: {INSTALL}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    import_module("flappy_bird_gymnasium")
    import_module("arcadekit.gym")
    table(["Steps a second", "arcadekit", "flappy-bird-gymnasium", "Speed"], _rows())


def _rows() -> Iterator[list[str]]:
    # Without its lidar, and without Gymnasium's checks, the peer is at its fastest.
    fastest = {"use_lidar": False, "disable_env_checker": True}

    def ours(**options: Any) -> Any:
        return gymnasium.make("arcadekit/flappy-v0", **options)

    def theirs(**options: Any) -> Any:
        return gymnasium.make("FlappyBird-v0", **fastest, **options)

    own_actions = _episodes(ours(), lambda seen: seen[0] > 0.1 and not seen[5])
    their_actions = _episodes(theirs(), lambda seen: seen[9] > min(seen[2], seen[5]) - 0.1)
    for title, calls, own, other in (
        ("By state", 20_000, _stepper(ours(), own_actions), _stepper(theirs(), their_actions)),
        (
            "With an 84x84 picture, against its pictures",
            600,
            _stepper(ours(pixels=(84, 84)), own_actions),
            _stepper(theirs(render_mode="rgb_array"), their_actions),
        ),
    ):
        seconds = race({"own": own, "other": other}, calls)
        speeds = [f"{1 / each:,.0f}" for each in seconds.values()]
        yield [title, *speeds, times(seconds["other"] / seconds["own"])]


def _episodes(env: Any, flaps: Policy) -> list[list[int]]:
    """What a simple rule plays on each seed from 0. It is recorded, so that it is not timed."""
    episodes: list[list[int]] = []
    while sum(map(len, episodes)) < RECORDED_STEPS:
        (seen, _), is_over = env.reset(seed=len(episodes)), False
        actions: list[int] = []
        episodes.append(actions)
        while not is_over and len(actions) < LONGEST_EPISODE:
            actions.append(int(flaps(seen)))
            seen, _, is_over, _, _ = env.step(actions[-1])
    return episodes


def _stepper(env: Any, episodes: list[list[int]]) -> Callable[[], object]:
    """Each call is a step. The resets between episodes are timed too."""

    def steps() -> Iterator[None]:
        renders = env.render_mode is not None
        for seed, actions in cycle(enumerate(episodes)):
            env.reset(seed=seed)
            for action in actions:
                env.step(action)
                if renders:
                    env.render()
                yield

    return steps().__next__
