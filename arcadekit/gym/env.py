"""A game as a Gymnasium environment, for one agent."""

from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle

from arcadekit.core.flow import Phase
from arcadekit.core.game import Game
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run
from arcadekit.gym.episode import Episode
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

_PLAY = Phase.PLAY


class Env(gymnasium.Env[Observation, Any], EzPickle):
    """A step is `ticks` ticks of play, and its reward is what the score gains.

    Where the lowest time or count is best, the one reward comes at the goal, and is more for less.

    `game` is a class, an id or a path. The observation is the picture if `pixels` gives its width
    and height, or what `observe(game, seat)` returns, or the game's own Observer's, or else the
    nearest actors. In a game for several, the game's bot takes the other seats.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": TICKS_PER_SECOND}

    def __init__(
        self,
        game: type[Game] | str,
        mode: str | None = None,
        pixels: tuple[int, int] | None = None,
        *,
        observe: Observe | None = None,
        ticks: int = 1,
        difficulty: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        options = {"observe": observe, "ticks": ticks, "difficulty": difficulty}
        EzPickle.__init__(self, game, mode, pixels, **options, render_mode=render_mode)
        if ticks < 1:
            raise ValueError(f"a step must last at least 1 tick, not {ticks}")
        setup = Setup.of(entry_of(game), mode, difficulty=difficulty).with_people(1)
        self._playground = playground = Playground(setup, pixels, observe, render_mode)
        self.render_mode = render_mode
        self.action_space = playground.action_space()
        self.observation_space = playground.observation_space()
        self.action_names = playground.actions.names
        """What each action holds, such as "LEFT+A"."""
        self._ticks, self._dtype, self._pads = ticks, playground.dtype, playground.actions.pads
        self._reward = reward_for(setup.traits.ranking)
        self._episode: Episode | None = None

    @property
    def run(self) -> Run[Any]:
        return self._playground.episode.run

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A `seed` is the run's own, as in `arcadekit play --seed`."""
        super().reset(seed=seed)
        run_seed = int(self.np_random.integers(2**32)) if seed is None else seed % (MAX_SEED + 1)
        self._playground.begin(run_seed)
        return self._now()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if (episode := self._episode) is None:
            raise ResetNeeded("Call reset() first.")
        run, last, action = episode.run, self._playground.last_actions, int(action)
        game = run.game
        score = game.score
        for _ in range(self._ticks):
            pad = self._pads.get((last[0], action)) or self._playground.actions.pad(last[0], action)
            last[0] = action
            episode.tick((pad,))
            if run.phase is not _PLAY or run.question:
                episode.skip_to_play()
                last[0] = 0
                observation, info = self._now()
                return observation, self._reward(run, score), run.over, False, info
        observation = np.array(self._observe(), self._dtype)
        info = {"score": game.score, "lives": game.lives}
        return observation, self._reward(run, score), False, False, info

    def snapshot(self) -> Snapshot:
        """The episode as it is now, for `restore`. Raises SnapshotError for a game with physics."""
        return self._playground.snapshot()

    def restore(self, snapshot: Snapshot) -> Observation:
        """Go back, or forward, to a snapshot, and return the observation there."""
        self._playground.restore(snapshot)
        return self._now()[0]

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Write the episode so far, for `arcadekit replay` to show or to race against."""
        self._playground.save_replay(path)

    def render(self) -> Any:
        return self._playground.render()

    def close(self) -> None:
        self._playground.close()

    def _now(self) -> tuple[Observation, dict[str, Any]]:
        playground = self._playground
        self._episode, self._observe = playground.episode, playground.observers[0]
        return playground.observation(0), playground.info()
