"""What the host has chosen to play. A guest builds the match from it, with their own game."""

from dataclasses import replace
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta, Struct

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.text import Text
from arcadekit.match.picks import Picks, picks_of, setup_of
from arcadekit.match.setup import Setup
from arcadekit.match.untrusted_replay import check_progress
from arcadekit.online.messages import MOST_PLAN_BYTES
from arcadekit.replay.header import MAX_SEED
from arcadekit.replay.progress import decode_progress
from arcadekit.replay.replay import Replay

_Word = Annotated[str, Meta(max_length=200)]
_UNPLAYABLE = Text("The host chose something that this version of the game cannot play.")


class Plan(Struct, frozen=True):
    """It holds choices and no tuning, so a host cannot hand out numbers of their own."""

    mode: _Word
    picks: Picks
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    progress: dict[str, Any] | None
    """The host's. Every player's run starts from it, and nobody's stored progress changes."""
    python: _Word
    code: _Word
    """These two are the host's too, so that every player's replay is the same to the byte."""

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """Each call picks a new seed, unless the setup has one. Raises UserError."""
        replay = setup.begin()
        header = replay.header
        picks = picks_of(setup.entry, replay)
        plan = cls(header.mode, picks, header.seed, header.progress, header.python, header.code)
        if len(plan.encode()) > MOST_PLAN_BYTES:
            limit = MOST_PLAN_BYTES >> 10
            raise UserError(
                Text(
                    "The level and the progress are over {limit} KB, too much to send.", limit=limit
                )
            )
        return plan

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Raises UserError."""
        try:
            return msgspec.json.decode(data, type=cls)
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise UserError(_UNPLAYABLE) from None

    def encode(self) -> bytes:
        return msgspec.json.encode(self)

    def setup(self, entry: Entry, people: int = 1) -> Setup:
        """Raises UserError."""
        try:
            picks = msgspec.structs.replace(self.picks, people=people, online=True)
            setup = setup_of(entry, self.mode, picks)
            progress = decode_progress(entry.game, self.progress)
        # A made-up level may make the game's `read_level` raise anything.
        except Exception:
            raise UserError(_UNPLAYABLE) from None
        return replace(setup, seed=self.seed, progress=progress)

    def begin(self, entry: Entry, people: int, seats: int) -> Replay:
        """The empty replay of a run that the relay has given these seats. Raises UserError."""
        replay = self.setup(entry, people).begin()
        if replay.header.seats != seats or people > seats:
            raise UserError(_UNPLAYABLE)
        check_progress(entry.game, replay.header, "The host")
        replay.header.python, replay.header.code = self.python, self.code
        return replay
