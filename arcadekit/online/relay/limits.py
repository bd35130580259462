"""The relay's limits. docs/relay.md lists them, with those on a message's size."""

MOST_ROOMS = 2000
MOST_ROOMS_AN_ADDRESS = 50
MOST_SOCKETS_AN_ADDRESS = 100
MOST_CONNECTIONS_AN_ADDRESS = 200
"""With those that are not WebSockets yet, and those that are being refused."""
MISSES_AT_ONCE, MISSES_A_SECOND = 20, 1 / 3
"""For each address: wrong codes and new rooms, since either tells whether a code is in use."""
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 1000, 120
BYTES_AT_ONCE, BYTES_A_SECOND = 2**20, 2**15
NEWS_AT_ONCE, NEWS_A_SECOND = 40, 10
"""For each room: changes that are sent to all its members at once. More wait for the next pass."""
TICKS_AT_ONCE, TICKS_A_SECOND = 3600, 120
"""A run may not go faster than this, or one racer could fill the log and so end the race."""
MOST_LOG_BYTES = 2**25
MOST_LOG_BYTES_IN_ALL = 2**30
MOST_UNREAD_BYTES = 2**17
"""A reader that is this far behind is sent nothing more until it catches up."""

HELLO_SECONDS = 10
SLOW_READER_SECONDS = 30
ABSENT_HOST_SECONDS = 120
ABSENT_MEMBER_SECONDS = 600
STALL_SECONDS = 1.0
"""How long the others wait for a player's pads before that seat is handed on."""
LEAST_TICKS_OF_PROGRESS = 12
"""Fewer do not end that wait, or a trickle of pads could hold a match up for ever."""
STALLS_AT_ONCE, STALLS_A_SECOND = 4, 1 / 15
"""Somebody who stalls a match more often than this waits to get their seat back."""
SILENT_PLAYER_SECONDS = 2.0
"""After this long with no ping, a new window on the same device may take over a player's seat."""
FIRST_STALL_SECONDS = 8.0
"""The same at a match's first tick, for which each player has to load the game and count in."""
