"""Playing a replay: Continue, demos, ghosts, the viewer and --verify all come down to this."""

from typing import Any

from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run
from arcadekit.replay.replay import Replay, Step


class Diverged(UserError):
    """The game no longer does what was recorded."""

    def __init__(self, replay: Replay, tick: int, detail: str = "") -> None:
        self.second = -(-tick // TICKS_PER_SECOND)
        super().__init__(
            f"{replay.name} first differs in second {self.second} (by tick {tick}){detail}. "
            "The game's rules have changed since it was recorded, or it was edited."
        )


class Playback:
    """Feeds a sealed replay's pads to a fresh run, and checks each recorded digest."""

    def __init__(self, replay: Replay, game_class: type[Game]) -> None:
        self.replay = replay
        self.run: Run[Any] = replay.start(game_class)
        self._pads = iter(replay.tape)

    @property
    def done(self) -> bool:
        return self.run.tick >= self.replay.tape.ticks

    def step(self, step: Step | None = None) -> list[object]:
        """Play the next tick, through a view's `step` if one is given. Raises Diverged."""
        events = (step or self.run.step)(*next(self._pads))
        tick, header = self.run.tick, self.replay.header
        if tick % TICKS_PER_SECOND == 0 or tick == header.ticks:
            recorded = self.replay.digest_at(tick)
            if recorded is not None and recorded != self.run.digest():
                raise Diverged(self.replay, tick)
        return events

    def seek(self, tick: int) -> None:
        """Go forward to this tick, or to the end."""
        for _ in range(min(tick, self.replay.tape.ticks) - self.run.tick):
            self.step()

    def verify(self) -> None:
        """Play to the end, and check the score that the header claims as well."""
        header = self.replay.header
        self.seek(header.ticks)
        score = int(self.run.game.score)
        if header.digest is not None and (header.score, header.digest) != (
            score,
            self.run.digest(),
        ):
            raise Diverged(self.replay, header.ticks, f": it claims {header.score}, not {score}")
