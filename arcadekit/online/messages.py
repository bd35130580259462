"""What players and the relay say to each other. docs/relay.md describes the protocol.

Each message is one MessagePack list. Decoding checks every type and limit, and runs no code.
"""

from enum import IntEnum
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from arcadekit.replay.header import MAX_SEATS
from arcadekit.replay.tape import PAD

PROTOCOL = 1
MOST_MEMBERS = 16
MOST_EARLIER_TOKENS = 4
MOST_MESSAGE_BYTES = 2**17
MOST_PLAN_BYTES = 2**16
MOST_COSMETICS_BYTES = 200
MOST_TICKS_AHEAD = 600
"""How far past the last complete tick a seat's pads may reach."""
PAD_BYTES = PAD.size
TOKEN_BYTES = 16

Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Initials = Annotated[str, Meta(pattern=r"\A[A-Z0-9 ]{0,3}\Z")]
Token = Annotated[bytes, Meta(min_length=TOKEN_BYTES, max_length=TOKEN_BYTES)]
Milliseconds = Annotated[int, Meta(ge=0, le=9999)]
_Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
_Word = Annotated[str, Meta(max_length=200)]
_Plan = Annotated[bytes, Meta(max_length=MOST_PLAN_BYTES)]
_Cosmetics = Annotated[bytes, Meta(max_length=MOST_COSMETICS_BYTES)]
_Digest = Annotated[bytes, Meta(min_length=8, max_length=8)]


class _Message(Struct, array_like=True, tag=True):
    pass


class Entrance(IntEnum):
    JOIN = 0
    CREATE = 1
    EITHER = 2


class Ending(IntEnum):
    """Why a player is not, or is no longer, in a room."""

    NO_ROOM = 0
    ROOM_FULL = 1
    ROOM_LOCKED = 2
    ROOM_CLOSED = 3
    CODE_TAKEN = 4
    OTHER_GAME = 5
    OTHER_VERSION = 6
    OTHER_PROTOCOL = 7
    REMOVED = 8
    TOO_MANY_TRIES = 9
    RELAY_FULL = 10
    BROKE_THE_RULES = 11
    NO_RELAY = 12
    LEFT = 13


# From a player to the relay


class Hello(_Message):
    """The first message. The room's code is the path of the socket's address."""

    protocol: Count
    entrance: Entrance
    token: Token
    """A secret of the player's making. Whoever comes back with it is the same member."""
    name: Initials
    game: _Word
    version: _Word
    earlier: Annotated[tuple[Token, ...], Meta(max_length=MOST_EARLIER_TOKENS)] = ()
    """This device's tokens from earlier visits. If one's member is away, the player is that one."""


class Ping(_Message):
    last_round_trip: Milliseconds


class Rename(_Message):
    name: Initials
    cosmetics: _Cosmetics = b""
    """The player's own cosmetic choices, for a race. The relay only passes them on."""


class Propose(_Message):
    """The host's choice of what to play next."""

    plan: _Plan


class Start(_Message):
    plan: _Plan
    seats: Annotated[int, Meta(ge=1, le=MAX_SEATS)]
    """Members take the first seats, and bots the rest. A race has no bots, and may get fewer."""
    is_race: bool


class Stop(_Message):
    """The host ends the match for everyone."""


class Remove(_Message):
    member: Count


class Lock(_Message):
    is_locked: bool


class Close(_Message):
    pass


class Leave(_Message):
    pass


class WantRematch(_Message):
    pass


class Attend(_Message):
    """The player has caught up with the match, and wants their seat back."""

    match: Count


class SeatPads(Struct, array_like=True):
    seat: _Seat
    first_tick: Count
    pads: Annotated[bytes, Meta(max_length=MOST_TICKS_AHEAD * PAD_BYTES)]


class Pads(_Message):
    match: Count
    seats: Annotated[list[SeatPads], Meta(max_length=MAX_SEATS)]


class Digest(_Message):
    match: Count
    lane: _Seat
    tick: Count
    digest: _Digest


class Done(_Message):
    """The player's run has ended."""

    match: Count


# From the relay to a player


class Refused(_Message):
    """The last message on a socket."""

    ending: Ending
    game: _Word = ""
    """With OTHER_GAME, the id of the room's game."""


class Pong(_Message):
    pass


class Proposed(_Message):
    plan: _Plan


class Started(_Message):
    """A lane is one run. A shared match has one lane, and a race has one for each seat."""

    match: Count
    plan: _Plan
    is_race: bool
    people: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    """The members in the first seats."""
    names: Annotated[tuple[Initials, ...], Meta(max_length=MAX_SEATS)]
    seats: Annotated[int, Meta(ge=1, le=MAX_SEATS)]
    cosmetics: Annotated[tuple[_Cosmetics, ...], Meta(max_length=MAX_SEATS)] = ()


class Member(Struct, array_like=True):
    id: Count
    name: Initials
    ping: Milliseconds
    is_connected: bool
    wants_rematch: bool


class Seat(Struct, array_like=True):
    """Who sends a seat's pads: `driver` from the tick `since`, and `previous` before that."""

    driver: Count | None
    since: Count = 0
    previous: Count | None = None


class Outcome(IntEnum):
    PLAYING = 0
    FINISHED = 1
    STOPPED = 2
    TOO_LONG = 3
    DESYNC = 4


class RoomState(_Message):
    you: Count
    host: Count
    members: Annotated[tuple[Member, ...], Meta(max_length=MOST_MEMBERS)]
    is_locked: bool
    wrong_versions: Count
    """How many were turned away for having another version. The host may be the outdated one."""
    match: Count
    """The number of the latest match, or 0."""
    outcome: Outcome
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
    is_attending: bool


class Frames(_Message):
    """Complete ticks: for each, a pad for every seat of the lane. These are final."""

    match: Count
    lane: _Seat
    first_tick: Count
    pads: bytes
    remaining: Count
    """How many more the relay already has."""
    lead: Count
    """By how many ticks this player's pads are ahead of the slowest player's."""


class Desync(_Message):
    match: Count
    lane: _Seat
    tick: Count
    digests: tuple[_Digest, _Digest]


ToRelay = (
    Hello | Ping | Rename | Propose | Start | Stop | Remove | Lock | Close | Leave | WantRematch
    | Attend | Pads | Digest | Done
)  # fmt: skip
ToPlayer = Refused | Pong | Proposed | Started | RoomState | Frames | Desync

encode = msgspec.msgpack.Encoder().encode
_TO_RELAY = msgspec.msgpack.Decoder(ToRelay)
_TO_PLAYER = msgspec.msgpack.Decoder(ToPlayer)
_UNREADABLE = (msgspec.DecodeError, ValueError, RecursionError)


def decode_to_relay(data: bytes) -> ToRelay | None:
    """None if it is no valid message."""
    try:
        return _TO_RELAY.decode(data) if len(data) <= MOST_MESSAGE_BYTES else None
    except _UNREADABLE:
        return None


def decode_to_player(data: bytes) -> ToPlayer | None:
    """None if it is no valid message."""
    try:
        return _TO_PLAYER.decode(data) if len(data) <= MOST_MESSAGE_BYTES else None
    except _UNREADABLE:
        return None
