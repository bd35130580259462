"""Somebody in a room, and what they have yet to be sent."""

from dataclasses import dataclass, field
from typing import Protocol

from arcadekit.online.messages import Ending, Frames, Member, Refused, ToPlayer, encode
from arcadekit.online.relay import limits
from arcadekit.online.relay.match import RelayMatch

_BYTES_A_MESSAGE = 2**15


class Link(Protocol):
    """The relay's end of one socket. No call may wait."""

    def send(self, data: bytes) -> None: ...

    def close(self) -> None:
        """Close it, after what has been sent."""

    @property
    def unread_bytes(self) -> int:
        """What has been sent and is still in this program's memory."""


def refuse(link: Link, ending: Ending, game: str = "") -> None:
    link.send(encode(Refused(ending, game)))
    link.close()


@dataclass(slots=True, eq=False)
class RoomMember:
    """What it has been sent is noted, not queued, so that a slow reader costs no memory."""

    id: int
    token: bytes
    name: str
    link: Link | None = None
    heard_at: float = 0
    absent_since: float = 0
    ping: int = 0
    wants_rematch: bool = False
    cosmetics: bytes = b""
    last_match: int = 0
    """The latest match that it had a seat in."""
    sent: dict[type, ToPlayer] = field(default_factory=dict)
    sent_ticks: list[int] = field(default_factory=list)
    """For each lane of the current match."""

    @property
    def public(self) -> Member:
        return Member(self.id, self.name, self.ping, self.link is not None, self.wants_rematch)

    @property
    def is_reading(self) -> bool:
        return self.link is not None and self.link.unread_bytes < limits.MOST_UNREAD_BYTES

    def send(self, message: ToPlayer) -> None:
        if self.link and self.is_reading:
            self.link.send(encode(message))

    def keep_told(self, message: ToPlayer) -> bool:
        """Send it, unless it is what was last sent of its kind. True if it is sent now."""
        if self.sent.get(type(message)) == message or not self.is_reading:
            return False
        self.send(message)
        self.sent[type(message)] = message
        return True

    def send_frames(self, match: RelayMatch) -> None:
        if self.sent.get(type(match.started)) is not match.started:
            return
        for index, lane in enumerate(match.lanes):
            while (first := self.sent_ticks[index]) < lane.ticks and self.is_reading:
                end = min(lane.ticks, first + _BYTES_A_MESSAGE // lane.frame_bytes)
                pads = bytes(lane.log[first * lane.frame_bytes : end * lane.frame_bytes])
                lead = lane.lead_of(self.id)
                self.send(Frames(match.started.match, index, first, pads, lane.ticks - end, lead))
                self.sent_ticks[index] = end
