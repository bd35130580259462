"""What the host picks for the next match, and how that reads to the guests."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.captions import caption_of
from arcadekit.cabinet.screens.chooser import Chooser
from arcadekit.cabinet.screens.menu import Item, step_through
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.text import Text, as_text, joined
from arcadekit.match.setup import Setup
from arcadekit.match.untrusted_replay import Overdue, time_limit
from arcadekit.online.plan import Plan
from arcadekit.online.room import Room


class HostChoices:
    """With no `setup`, it starts on this player's last choices."""

    def __init__(self, cabinet: Cabinet, room: Room, setup: Setup | None) -> None:
        self._room = room
        saves, tell = cabinet.saves(room.entry), cabinet.toasts.show
        self._chooser = Chooser(setup or Setup.of(room.entry), saves, tell, setup is not None)
        self._wanted_seats: int | None = None
        """None gives as many seats as there are people."""
        self._proposed: object = None

    @property
    def setup(self) -> Setup:
        setup = self._chooser.setup.with_people(1, self._seats)
        return replace(setup, progress=self._chooser.progress)

    @property
    def obstacle(self) -> str:
        """Why the match cannot start. It is empty if it can."""
        if lock := self._chooser.lock(self.setup):
            return Text("Locked: {lock}", lock=lock)
        needed = 2 if self._seats == 1 else 1 if self._room.entry.bot else self._seats
        return (
            Text("It takes {n} player", "It takes {n} players", n=needed)
            if self._people < needed
            else ""
        )

    @property
    def line_up(self) -> str:
        """Who will play, in a few words."""
        seats, people = self._seats, self._people
        if seats == 1:
            return Text("A race: the same game for everyone")
        if people < seats:
            return Text("Bots take the empty seats")
        return (
            Text("Those with no seat watch, and play next")
            if people > seats
            else Text("Everyone plays")
        )

    def rows(self) -> Iterator[Item]:
        setup = self._chooser.setup
        about = as_text(setup.entry.game.mode_help.get(setup.mode, self.line_up))
        yield from self._chooser.game_rows(about, self.line_up)
        if len(self._seat_counts) > 1:
            yield Item(
                Text("Seats"), value=self._seats_text, change=self._turn_seats, hint=self.line_up
            )

    def keep_proposed(self) -> None:
        """Tell the guests of any change. A new socket is told again, in case one was lost."""
        room = self._room
        news = self._chooser.setup, self._seats, room.connection.sockets_opened
        if room.connection.is_connected and news != self._proposed:
            self._proposed = news
            # The progress stays behind until the match starts.
            room.propose(Plan.of(replace(self.setup, progress=None)))

    @property
    def _people(self) -> int:
        return len(self._room.present)

    @property
    def _seat_counts(self) -> list[int]:
        traits = self._chooser.setup.traits
        return sorted(traits.seat_choices or (traits.seats,))

    @property
    def _seats(self) -> int:
        counts = self._seat_counts
        if self._wanted_seats in counts:
            return self._wanted_seats
        return next((count for count in counts if count >= max(self._people, 2)), counts[-1])

    @property
    def _seats_text(self) -> str:
        seats = self._seats
        bots = seats - self._people if self._room.entry.bot else 0
        if seats == 1:
            return Text("Race")
        if bots > 0:
            return joined(", ", (str(seats), Text("{n} bot", "{n} bots", n=bots)))
        return str(seats)

    def _turn_seats(self, step: int) -> None:
        self._wanted_seats = step_through(self._seat_counts, self._seats, step)


@lru_cache(maxsize=1)
def proposed_setup(entry: Entry, proposal: bytes) -> Setup | None:
    """What the host has chosen. None if they have not yet, or if it cannot be played."""
    try:
        with time_limit(True):
            return replace(Plan.decode(proposal).setup(entry), online=False)
    except (UserError, Overdue):
        return None


def describe(setup: Setup) -> str:
    """Such as "Duel, Hard: 3 seats"."""
    seats = setup.traits.seats
    # With more seats than the fewest, the caption would call all but one of them bots.
    fewest = min(setup.traits.seat_choices or (seats,))
    caption = caption_of(setup.with_people(1, fewest))
    if seats == 1:
        return Text("{caption}: a race", caption=caption)
    return Text("{caption}: {n} seat", "{caption}: {n} seats", caption=caption, n=seats)
