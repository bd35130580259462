"""How a match feels on a bad line: two players, a real relay, and delay and loss in between."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random
from time import monotonic, sleep

from arcadekit import catalog
from arcadekit.core.flow import Phase
from arcadekit.core.pad import TICKS_PER_SECOND, Pad
from arcadekit.match.setup import Setup
from arcadekit.online.codes import new_code
from arcadekit.online.messages import Entrance
from arcadekit.online.plan import Plan
from arcadekit.online.room import Room
from arcadekit.online.shared_match import SharedMatch
from arcadekit.platforms.desktop.web_socket import ThreadedSocket
from benchmarks.measure import table
from benchmarks.online.relay_process import running_relay

SECONDS = 60
LINES = ((0.1, 0.01), (0.16, 0.02), (0.2, 0))
"""Each player's round trip to the relay, and the share of messages lost in each direction."""
RESEND_SECONDS = 0.1
"""TCP sends a packet again after three later ones, which take this long, and a round trip."""


class _BadSocket:
    """A lost message comes late, and holds up all that follow it, as it does over TCP."""

    def __init__(self, round_trip: float, loss: float, random: Random, address: str) -> None:
        self._socket = ThreadedSocket(address)
        self._round_trip, self._loss, self._random = round_trip, loss, random
        self._up: deque[tuple[float, bytes]] = deque()
        self._down: deque[tuple[float, bytes]] = deque()

    @property
    def is_closed(self) -> bool:
        return self._socket.is_closed

    def send(self, data: bytes) -> None:
        self._up.append((self._due(), data))

    def receive(self) -> list[bytes]:
        return list(_arrived(self._down))

    def close(self) -> None:
        self._socket.close()

    def carry(self) -> None:
        for data in _arrived(self._up):
            self._socket.send(data)
        self._down += [(self._due(), data) for data in self._socket.receive()]

    def _due(self) -> float:
        due = monotonic() + self._round_trip / 2
        while self._random.random() < self._loss:
            due += self._round_trip + RESEND_SECONDS
        return due


def _arrived(queue: deque[tuple[float, bytes]]) -> Iterator[bytes]:
    while queue and queue[0][0] <= monotonic():
        yield queue.popleft()[1]


class _Player:
    """HomeWars' bot in a person's seat."""

    def __init__(self, relay: str, code: str, line: tuple[float, float], seed: int) -> None:
        self.entry = catalog.find("homewars")
        self.sockets: list[_BadSocket] = []
        opening = partial(self._open, line, Random(seed))
        self.room = Room(opening, relay, code, self.entry, "BOT", Entrance.EITHER)
        self.match: SharedMatch | None = None
        self.frames = self.frozen = self.held = self.latest_press = self.pads_made = 0
        self.due = self._last = monotonic()

    def pad(self) -> Pad:
        self.pads_made += 1
        return self._bot.pad()

    def frame(self) -> None:
        now = monotonic()
        self.room.update(now - self._last)
        self._last = now
        if self.match is None and (log := self.room.match) and log.seats:
            self.match = SharedMatch(self.room, log)
            assert self.entry.bot is not None and self.match.seat is not None
            self._bot = self.entry.bot(self.match.run, self.match.seat)
            self.match.person = self
        if match := self.match:
            self._tick(match)
        self.due += 1 / TICKS_PER_SECOND / (self.match.speed if self.match else 1)

    def _tick(self, match: SharedMatch) -> None:
        run, before, was_in_play = match.run, match.run.tick, _is_in_play(match)
        match.tick()
        is_in_play = was_in_play and _is_in_play(match)
        if run.over or not before:
            return
        self.frames += 1
        if run.tick <= before and match.is_waiting:
            self.frozen += 1
        elif run.tick <= before:
            self.held += 1
        if is_in_play:
            self.latest_press = max(self.latest_press, self.pads_made - run.tick)

    def _open(self, line: tuple[float, float], random: Random, address: str) -> _BadSocket:
        self.sockets.append(_BadSocket(*line, random, address))
        return self.sockets[-1]


def _is_in_play(match: SharedMatch) -> bool:
    return match.run.phase is Phase.PLAY and match.rollback.may_guess


def main() -> None:
    heads = ["Round trip", "Loss", "Your press shows after", "Frozen frames"]
    heads += ["Still, to confirm a death or a banner", "Ticks in a rollback"]
    with running_relay() as relay:
        table(heads, (_row(relay.address, line) for line in LINES))


def _row(relay: str, line: tuple[float, float]) -> list[str]:
    code = new_code()
    players = [_Player(relay, code, line, seed) for seed in range(2)]
    setup = replace(Setup.of(players[0].entry, people=2), seed=1)
    end, has_started = monotonic() + SECONDS, False
    while monotonic() < end:
        for player in players:
            for socket in player.sockets:
                socket.carry()
            if monotonic() >= player.due:
                player.frame()
            if player.room.is_host and len(player.room.present) == 2 and not has_started:
                has_started = True
                player.room.start(Plan.of(setup))
        sleep(0.001)
    rollbacks = [player.match.rollback for player in players if player.match]
    assert len(rollbacks) == 2 and not any(
        each.room.match and each.room.match.desync for each in players
    )
    for player in players:
        player.room.leave()
    frames = sum(player.frames for player in players)
    depth = sum(each.ticks_undone for each in rollbacks) / sum(each.rollbacks for each in rollbacks)
    return [
        f"{line[0] * 1000:.0f} ms",
        f"{line[1]:.0%}",
        f"{max(player.latest_press for player in players)} ticks",
        f"{sum(player.frozen for player in players) / frames:.2%} of {frames:,}",
        f"{sum(player.held for player in players) / frames:.2%}",
        f"{depth:.1f}",
    ]
