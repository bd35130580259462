"""Playing a replay's pads again, and checking that the same run comes of them."""

from collections.abc import Sequence
from typing import Any, NoReturn

from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.pad import TICKS_PER_SECOND, Pad
from arcadekit.core.progress import overwrite, progress_of
from arcadekit.core.results import points
from arcadekit.core.run import Run
from arcadekit.core.run_result import result_of
from arcadekit.replay.format1 import score_as_recorded
from arcadekit.replay.origin import PYTHON, code_checksum
from arcadekit.replay.physics_origin import physics_mismatch
from arcadekit.replay.progress import decode_progress
from arcadekit.replay.replay import Replay


class NotVerified(UserError):
    """A replay that can be read, but is not what it claims to be."""


class Diverged(NotVerified):
    """The game no longer does what was recorded."""

    def __init__(self, replay: Replay, game: type[Game], tick: int) -> None:
        self.second = -(-tick // TICKS_PER_SECOND)
        header = replay.header
        same_code = header.code and header.code == code_checksum(game)
        cause = "The game's rules have changed since it was recorded, or it was edited."
        if same_code:
            cause = "The game's code is the same, so a level or other file that it reads has "
            cause += "changed, or the replay was edited, or the rules do not repeat."
        if mismatch := physics_mismatch(header, game):
            cause = mismatch
        elif header.python not in ("", PYTHON):
            moved = f"It was recorded under {header.python}, and this is {PYTHON}"
            arithmetic = "arithmetic that differs between them, such as sum() of floats or math.sin"
            if same_code:
                cause = f"{moved}. The game's code is the same, so it uses {arithmetic}."
            else:
                cause = f"{moved}. Either the game has changed, or it uses {arithmetic}."
            cause += " `arcadekit check` names such lines."
        where = f"first differs in second {self.second} (by tick {tick})"
        if self.second > 1 and not replay.digests:
            where = "ends differently, and does not record where it first differs"
        super().__init__(f"{replay.name} {where}. {cause}")


class Playback:
    """Feeds the pads that a replay holds to a fresh run, and checks each recorded digest."""

    def __init__(self, replay: Replay, game_class: type[Game]) -> None:
        self.replay = replay
        self.run: Run[Any] = replay.start(game_class)
        self._pads = iter(replay.tape)

    @property
    def done(self) -> bool:
        return self.run.tick >= self.replay.tape.ticks

    def replay_tick(self) -> list[object]:
        """Play the next recorded tick, and return its events. Raises Diverged."""
        events = self._step(next(self._pads))
        replay, tick = self.replay, self.run.tick
        if tick % TICKS_PER_SECOND == 0 or tick == replay.header.ticks:
            if replay.judged_by_result:
                replay.record_digest(self.run)
            elif replay.digest_at(tick) not in (None, self.run.digest()):
                raise Diverged(replay, type(self.run.game), tick)
        return events

    def seek(self, tick: int) -> None:
        """Go forward to this tick, or to the end."""
        for _ in range(min(tick, self.replay.tape.ticks) - self.run.tick):
            self.replay_tick()

    def verify(self) -> None:
        """Play to the end, and check the score and the result that the header claims."""
        name, header = self.replay.name, self.replay.header
        self.seek(header.ticks)
        score = points(self.run.game.score)
        if header.score not in (score, score_as_recorded(header, score)):
            self._refuse(f"{name} claims {header.score}, not {score}, which its pads score.")
        result = result_of(self.run)
        for kind, claimed in (("time", header.time), ("count", header.count)):
            if claimed != (result.amount if kind == result.ranking.kind else None):
                self._refuse(f"{name} claims a {kind} that its pads do not take.")

    def _refuse(self, message: str) -> NoReturn:
        if mismatch := physics_mismatch(self.replay.header, type(self.run.game)):
            message = f"{self.replay.name} ends differently here. {mismatch}"
        raise NotVerified(message)

    def _step(self, pads: Sequence[Pad]) -> list[object]:
        events = self.run.step(*pads)
        if self.run.tick in self.replay.header.progress_updates:
            self._apply_progress_update()
        return events

    def _apply_progress_update(self) -> None:
        game, header = self.run.game, self.replay.header
        own = progress_of(game)
        given = decode_progress(type(game), header.progress_updates[self.run.tick], header.defaults)
        if own is not None and given is not None:
            overwrite(own, given)
