"""The screens of online play: the way into a room, the lobby, the match and its result."""
