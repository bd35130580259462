"""A game for several as a PettingZoo parallel environment."""

from os import PathLike
from typing import Any

import numpy as np
import pettingzoo  # type: ignore[import-untyped]
from gymnasium import spaces
from gymnasium.utils import EzPickle

from arcadekit.core.flow import Phase
from arcadekit.core.game import Game
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run
from arcadekit.gym.playground import (
    RENDER_MODES,
    Observation,
    Observe,
    Playground,
    Snapshot,
    entry_of,
)
from arcadekit.gym.rewards import reward_for
from arcadekit.match.setup import Setup
from arcadekit.replay.header import MAX_SEED

Infos = dict[str, dict[str, Any]]


class ParallelEnv(pettingzoo.ParallelEnv, EzPickle):  # type: ignore[misc]
    """An agent in each seat, from "player_0" on. The other arguments are those of Env.

    At the end, the winner that the rules name gets 1 and the others -1. With `cooperative`, each
    gets the reward of an Env instead.
    """

    metadata = {
        "name": "arcadekit_v0",
        "render_modes": RENDER_MODES,
        "render_fps": TICKS_PER_SECOND,
    }

    def __init__(
        self,
        game: type[Game] | str,
        mode: str | None = None,
        pixels: tuple[int, int] | None = None,
        *,
        players: int | None = None,
        cooperative: bool = False,
        observe: Observe | None = None,
        ticks: int = 1,
        difficulty: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        options: dict[str, Any] = {
            "players": players,
            "cooperative": cooperative,
            "observe": observe,
        }
        options |= {"ticks": ticks, "difficulty": difficulty, "render_mode": render_mode}
        EzPickle.__init__(self, game, mode, pixels, **options)
        setup = Setup.of(entry_of(game), mode, difficulty=difficulty)
        counts = setup.traits.seat_choices or (setup.traits.seats,)
        players = players or next((n for n in (setup.traits.seats, *counts) if n > 1), 1)
        if players not in counts or ticks < 1:
            raise ValueError(f"{setup.mode!r} is for {counts} players, and ticks must be 1 or more")
        self._playground = Playground(setup.with_people(players), pixels, observe, render_mode)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        self.action_names = self._playground.actions.names
        agents, playground = self.possible_agents, self._playground
        self.action_spaces = {agent: playground.action_space() for agent in agents}
        self.observation_spaces = {agent: playground.observation_space() for agent in agents}
        self._ticks, self._is_cooperative = ticks, cooperative
        self._shared_reward = reward_for(setup.traits.ranking)
        self._random = np.random.default_rng()

    @property
    def run(self) -> Run[Any]:
        return self._playground.episode.run

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        run_seed = int(self._random.integers(2**32)) if seed is None else seed % (MAX_SEED + 1)
        self._playground.begin(run_seed)
        return self._observations(), self._infos()

    def step(self, actions: dict[str, Any]) -> tuple[Any, ...]:
        """An agent with no action holds nothing."""
        playground, agents = self._playground, self.possible_agents
        episode, run, score = playground.episode, self.run, self.run.game.score
        chosen = [int(actions.get(agent, 0)) for agent in agents]
        for _ in range(self._ticks):
            pairs = zip(playground.last_actions, chosen, strict=True)
            episode.tick(tuple(playground.actions.pad(*pair) for pair in pairs))
            playground.last_actions = chosen
            if run.phase is not Phase.PLAY or run.question:
                episode.skip_to_play()
                playground.last_actions = [0] * len(agents)
                break
        rewards = {agent: self._reward(seat, score) for seat, agent in enumerate(agents)}
        ended, cut = dict.fromkeys(agents, run.over), dict.fromkeys(agents, False)
        return self._observations(), rewards, ended, cut, self._infos()

    def snapshot(self) -> Snapshot:
        return self._playground.snapshot()

    def restore(self, snapshot: Snapshot) -> dict[str, Observation]:
        self._playground.restore(snapshot)
        return self._observations()

    def save_replay(self, path: str | PathLike[str]) -> None:
        self._playground.save_replay(path)

    def render(self) -> Any:
        return self._playground.render()

    def close(self) -> None:
        self._playground.close()

    def _reward(self, seat: int, score_before: float) -> float:
        run = self.run
        if self._is_cooperative:
            return self._shared_reward(run, score_before)
        if run.winner is None:
            return 0.0
        return 1.0 if run.winner == seat else -1.0

    def _observations(self) -> dict[str, Observation]:
        self.agents = [] if self.run.over else self.possible_agents[:]
        seats = enumerate(self.possible_agents)
        return {agent: self._playground.observation(seat) for seat, agent in seats}

    def _infos(self) -> Infos:
        return {agent: self._playground.info() for agent in self.possible_agents}
