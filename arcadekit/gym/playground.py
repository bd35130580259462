"""What the environments for one agent and for several have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from arcadekit import catalog
from arcadekit.catalog.entry import partner_of
from arcadekit.core.game import Game
from arcadekit.core.observers import Observer
from arcadekit.core.run import Run
from arcadekit.gym.actions import Actions
from arcadekit.gym.episode import Episode, EpisodeSnapshot
from arcadekit.gym.nearest_actors import NearestActors, places_in
from arcadekit.gym.pictures import Pictures
from arcadekit.match.setup import Setup

Observe = Callable[[Any, int], Sequence[float]]
"""Is given the game and a seat."""
Observation = NDArray[Any]
RENDER_MODES = ["human", "rgb_array"]
_LARGEST = 1e9


class Snapshot(NamedTuple):
    episode: EpisodeSnapshot
    last_actions: list[Any]


def entry_of(game: type[Game] | str) -> catalog.Entry:
    return catalog.find(game) if isinstance(game, str) else catalog.entry_for(game)


class Playground:
    """A game with its spaces, and the episode that is being played."""

    def __init__(
        self,
        setup: Setup,
        pixels: tuple[int, int] | None,
        observe: Observe | None,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is one of {RENDER_MODES} or None, not {render_mode!r}")
        if pixels and observe:
            raise ValueError("give either pixels or observe, not both")
        self.setup, self._pixels, self._observe = setup, pixels, observe
        self._render_mode = render_mode
        self._pictures = (
            Pictures(setup.entry, render_mode == "human") if pixels or render_mode else None
        )
        self._episode: Episode | None = None
        self.last_actions: list[Any] = [0] * setup.people
        self.observers: list[Callable[[], Any]] = []
        trial = Episode(setup, 0)
        trial.skip_to_play()
        self.actions = Actions(trial.run.game, setup.mode)
        self._observer: Callable[[Run[Any], int], Observer[Any]] | None = None
        if pixels:
            self.shape: tuple[int, ...] = (pixels[1], pixels[0], 3)
            return
        if not observe:
            self._observer = partner_of(setup.entry.game, Observer, "observer")
            self._observer = self._observer or partial(
                NearestActors, places_in(Episode(setup, 0).run)
            )
        self.shape = np.shape(self._observer_of(trial.run, 0)())

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("Call reset() first.")
        return self._episode

    def action_space(self) -> spaces.Discrete[Any]:
        return spaces.Discrete(len(self.actions.names))

    def observation_space(self) -> spaces.Box:
        if self._pixels:
            return spaces.Box(0, 255, self.shape, np.uint8)
        return spaces.Box(-_LARGEST, _LARGEST, self.shape, np.float32)

    @property
    def dtype(self) -> Any:
        return np.uint8 if self._pixels else np.float32

    def begin(self, seed: int) -> None:
        self._take_up(Episode(self.setup, seed), [0] * self.setup.people)
        self.episode.skip_to_play()

    def observation(self, seat: int) -> Observation:
        return np.array(self.observers[seat](), self.dtype)

    def info(self) -> dict[str, Any]:
        run = self.episode.run
        info = {"score": run.game.score, "lives": run.game.lives}
        return info if run.winner is None else info | {"winner": run.winner}

    def snapshot(self) -> Snapshot:
        return Snapshot(self.episode.snapshot(), self.last_actions[:])

    def restore(self, snapshot: Snapshot) -> None:
        snapshot.episode.episode.restore(snapshot.episode)
        self._take_up(snapshot.episode.episode, snapshot.last_actions[:])

    def save_replay(self, path: str | PathLike[str]) -> None:
        self.episode.save_replay(Path(path))

    def render(self) -> Observation | None:
        """A window for a person is drawn as the ticks are played, so it needs nothing here."""
        if self._pictures and self._render_mode == "rgb_array" and self.episode:
            return self._pictures.whole()
        return None

    def close(self) -> None:
        if self._pictures:
            self._pictures.close()

    def _take_up(self, episode: Episode, last_actions: list[Any]) -> None:
        self._episode, self.last_actions = episode, last_actions
        if self._pictures:
            episode.show = self._pictures.watch(episode.run)
        self.observers = [self._observer_of(episode.run, seat) for seat in range(self.setup.people)]

    def _observer_of(self, run: Run[Any], seat: int) -> Callable[[], Any]:
        if self._pictures and self._pixels:
            return partial(self._pictures.small, self._pixels)
        if self._observer:
            return self._observer(run, seat).observe
        assert self._observe is not None
        return partial(self._observe, run.game, seat)
