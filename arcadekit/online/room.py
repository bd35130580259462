"""A room as one player sees it."""

import os
from collections.abc import Callable, Sequence
from copy import copy

from msgspec.structs import replace

from arcadekit.catalog import Entry
from arcadekit.online import messages as m
from arcadekit.online.connection import Connection, Socket
from arcadekit.online.match_log import MatchLog
from arcadekit.online.messages import Ending, Entrance
from arcadekit.online.plan import Plan
from arcadekit.online.version import version_of
from arcadekit.replay.header import MAX_SEATS


class Room:
    """Call `update` in every frame. Keep `token`, and give it in `earlier` to get a seat back."""

    def __init__(
        self,
        open_socket: Callable[[str], Socket],
        relay: str,
        code: str,
        entry: Entry,
        name: str,
        entrance: Entrance = Entrance.JOIN,
        earlier: Sequence[bytes] = (),
    ) -> None:
        self.code, self.entry = code, entry
        self.token = os.urandom(m.TOKEN_BYTES)
        self.state: m.RoomState | None = None
        """None until the relay has let this player in."""
        self.proposal = b""
        """The host's Plan for the next match, encoded. It is empty until there is one."""
        self.match: MatchLog | None = None
        """The latest match. A rematch, or a change of seat, makes it a new object."""
        address = f"{relay.rstrip('/')}/{code}"
        hello = m.Hello(m.PROTOCOL, entrance, self.token, name, entry.game.id, version_of(entry))
        hello.earlier = tuple(earlier[-m.MOST_EARLIER_TOKENS :])
        self.connection = Connection(lambda: open_socket(address), hello)

    @property
    def ending(self) -> m.Refused | None:
        """Why this player is out of the room for good, if they are."""
        return self.connection.ending

    @property
    def is_host(self) -> bool:
        return self.state is not None and self.state.you == self.state.host

    @property
    def present(self) -> list[m.Member]:
        return [each for each in self.state.members if each.is_connected] if self.state else []

    def update(self, seconds: float) -> None:
        for message in self.connection.update(seconds):
            self._take(message)
        if self.match and not self.connection.is_connected:
            self.match.is_attending = False

    def send(self, message: m.ToRelay) -> None:
        """The relay ignores what only a host may ask, if this player is not the host."""
        self.connection.send(message)

    def propose(self, plan: Plan) -> None:
        self.send(m.Propose(plan.encode()))

    def start(self, plan: Plan) -> None:
        setup = plan.setup(self.entry)
        is_race = setup.traits.seats == 1
        self.send(m.Start(plan.encode(), MAX_SEATS if is_race else setup.traits.seats, is_race))

    def rename(self, name: str, cosmetics: bytes = b"") -> None:
        self.connection.hello = replace(self.connection.hello, name=name)
        self.send(m.Rename(name, cosmetics))

    def leave(self) -> None:
        """Give up the membership, and any seat, for good."""
        self.send(m.Leave())
        self.connection.end(m.Refused(Ending.LEFT))

    def _take(self, message: m.ToPlayer) -> None:
        match = self.match
        is_current = match and getattr(message, "match", None) == match.started.match
        if isinstance(message, m.Proposed):
            self.proposal = message.plan
        elif isinstance(message, m.Started) and not is_current:
            self.match = MatchLog(message)
        elif isinstance(message, m.RoomState):
            if match and self.state and self.state.you != message.you:
                # Another window has taken this player's seat, so they begin again as a watcher.
                match = self.match = copy(match)
            self.state = message
            if match and is_current and len(message.seats) == match.started.seats:
                match.seats, match.outcome = message.seats, message.outcome
                match.is_attending = message.is_attending
        elif match and is_current and isinstance(message, m.Frames):
            match.take(message)
        elif match and is_current and isinstance(message, m.Desync):
            match.desync = message
