"""What a player is told when they are out of a room, or a match ends early."""

from arcadekit.online.messages import Ending, Outcome, Refused


def explain(refusal: Refused) -> str:
    return {
        Ending.NO_ROOM: "There is no room with that code. It may be mistyped, or have ended.",
        Ending.ROOM_FULL: "That room is full.",
        Ending.ROOM_LOCKED: "The host has locked that room.",
        Ending.ROOM_CLOSED: "The host has closed the room.",
        Ending.CODE_TAKEN: "The room could not be opened. Try again.",
        Ending.OTHER_GAME: "That room is for another game.",
        Ending.OTHER_VERSION: "You and the host have different versions of the game.",
        Ending.OTHER_PROTOCOL: "The game and its server have different versions.",
        Ending.REMOVED: "The host has removed you from the room.",
        Ending.TOO_MANY_TRIES: "There have been too many tries from here. Wait a minute.",
        Ending.RELAY_FULL: "The server is too busy. Try again later.",
        Ending.BROKE_THE_RULES: "The server could not follow this game, and hung up.",
        Ending.NO_RELAY: "The server cannot be reached. Check your connection, and try again.",
        Ending.LEFT: "You have left the room.",
    }[refusal.ending]


def explain_outcome(outcome: Outcome) -> str:
    """It is empty for a match that goes on, or that was played to its end."""
    return {
        Outcome.STOPPED: "The host has ended the match.",
        Outcome.TOO_LONG: "The match has gone on for longer than the server allows.",
        Outcome.DESYNC: "The game stopped playing the same on every device, so the match is over.",
    }.get(outcome, "")
