"""What a player is told when they are out of a room, or a match ends early."""

from arcadekit.core.text import Text
from arcadekit.online.messages import Ending, Outcome, Refused


def explain(refusal: Refused) -> str:
    return {
        Ending.NO_ROOM: Text("There is no room with that code. It may be mistyped, or have ended."),
        Ending.ROOM_FULL: Text("That room is full."),
        Ending.ROOM_LOCKED: Text("The host has locked that room."),
        Ending.ROOM_CLOSED: Text("The host has closed the room."),
        Ending.CODE_TAKEN: Text("The room could not be opened. Try again."),
        Ending.OTHER_GAME: Text("That room is for another game."),
        Ending.OTHER_VERSION: Text("You and the host have different versions of the game."),
        Ending.OTHER_PROTOCOL: Text("The game and its server have different versions."),
        Ending.REMOVED: Text("The host has removed you from the room."),
        Ending.TOO_MANY_TRIES: Text("There have been too many tries from here. Wait a minute."),
        Ending.RELAY_FULL: Text("The server is too busy. Try again later."),
        Ending.BROKE_THE_RULES: Text("The server could not follow this game, and hung up."),
        Ending.NO_RELAY: Text(
            "The server cannot be reached. Check your connection, and try again."
        ),
        Ending.LEFT: Text("You have left the room."),
    }[refusal.ending]


def explain_outcome(outcome: Outcome) -> str:
    """It is empty for a match that goes on, or that was played to its end."""
    return {
        Outcome.STOPPED: Text("The host has ended the match."),
        Outcome.TOO_LONG: Text("The match has gone on for longer than the server allows."),
        Outcome.DESYNC: Text(
            "The game stopped playing the same on every device, so the match is over."
        ),
    }.get(outcome, "")
