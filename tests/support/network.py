"""A relay and its players in one process, on a simulated network with a simulated clock."""

from collections import deque
from random import Random

from arcadekit import catalog
from arcadekit.core.bots import Monkey
from arcadekit.match.setup import Setup
from arcadekit.online.messages import Entrance, Outcome
from arcadekit.online.plan import Plan
from arcadekit.online.race import Race
from arcadekit.online.relay.relay import SECONDS_BETWEEN_PASSES, Relay
from arcadekit.online.room import Room
from arcadekit.online.shared_match import SharedMatch

FRAME = 1 / 60
CODE = "7K2M9QXD"


class Pipe:
    """One direction of a TCP connection: a lost packet is sent again, and holds up all after it."""

    def __init__(self, network, round_trip):
        self._network, self._round_trip = network, round_trip
        self._queue = deque()

    def put(self, item):
        network = self._network
        due = network.now + self._round_trip / 2 * network.random.uniform(0.9, 1.1)
        while network.random.random() < network.loss:
            due += self._round_trip + 0.1
        self._queue.append((due, item))

    def take(self):
        while self._queue and self._queue[0][0] <= self._network.now:
            yield self._queue.popleft()[1]


class RelayEnd:
    unread_bytes = 0

    def __init__(self, pipe):
        self._pipe = pipe

    def send(self, data):
        self._pipe.put(data)

    def close(self):
        self._pipe.put(None)


class SimulatedSocket:
    """None in a pipe is the closing. A socket that is `cut` goes silent, and tells nobody."""

    def __init__(self, network, address, who, round_trip):
        self.up, self.down = Pipe(network, round_trip), Pipe(network, round_trip)
        self.is_closed = self.is_cut = not network.is_up
        self.link = RelayEnd(self.down)
        self.connection = network.relay.connect(self.link, who, address, network.now)

    def send(self, data):
        self.up.put(data)

    def close(self):
        self.up.put(None)

    def receive(self):
        arrived = [] if self.is_cut else list(self.down.take())
        self.is_closed |= None in arrived
        return [data for data in arrived if data is not None]


class Network:
    def __init__(self, seed=0, round_trip=0.1, loss=0.0):
        self.random, self.round_trip, self.loss = Random(seed), round_trip, loss
        self.now, self.is_up = 0.0, True
        self.relay, self.sockets, self.guests = Relay(), [], []
        self._next_pass = 0.0

    def open_socket(self, address, who="someone", round_trip=None):
        self.sockets.append(SimulatedSocket(self, address, who, round_trip or self.round_trip))
        return self.sockets[-1]

    def carry(self, seconds=FRAME):
        """Let the relay's side of the network run."""
        self.now += seconds
        for socket in self.sockets:
            for data in () if socket.is_cut else socket.up.take():
                if data is None:
                    self.relay.disconnect(socket.connection, self.now)
                    socket.is_cut = True
                    break
                self.relay.receive(socket.connection, data, self.now)
        if self.now >= self._next_pass:
            self._next_pass = self.now + SECONDS_BETWEEN_PASSES
            list(self.relay.passing_time(self.now))

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.carry()
            for guest in self.guests:
                guest.frame()
        return self

    def until(self, is_so, most_seconds=120):
        for _ in range(most_seconds * 10):
            if is_so():
                return self
            self.wait(0.1)
        raise AssertionError(f"still not so after {most_seconds} seconds")

    def join(self, game, **options):
        self.guests.append(Guest(self, game, **options))
        return self.guests[-1]

    def play(self, game, people=2, mode=None, seats=None, **options):
        """Fill a room, start a match, and return the guests."""
        guests = [self.join(game, entrance=Entrance.CREATE, **options)]
        self.until(lambda: guests[0].room.state)
        guests += [self.join(game, **options) for _ in range(people - 1)]
        self.until(lambda: len(guests[0].room.present) == people)
        guests[0].start(mode, seats)
        self.until(lambda: all(guest.match for guest in guests))
        return guests


class Guest:
    """Somebody in a room who presses at random, or as `source(run, seat)` does."""

    def __init__(
        self,
        network,
        game,
        entrance=Entrance.JOIN,
        code=CODE,
        round_trip=None,
        source=Monkey,
        earlier=(),
    ):
        self.network, self.code, self.round_trip, self.source = network, code, round_trip, source
        self.entry = catalog.find(game) if isinstance(game, str) else catalog.entry_for(game)
        self.address = f"guest {len(network.guests)}"
        self.is_hidden = False
        self.events, self.frames, self.frozen = [], 0, 0
        self._tokens = list(earlier)
        self._open(entrance)

    def reload(self, is_noticed=True):
        self.socket.close()
        # Loading takes long enough for the relay to hear that the old socket has closed.
        if is_noticed:
            self.network.relay.disconnect(self.socket.connection, self.network.now)
        self._open(Entrance.JOIN)

    def start(self, mode=None, seats=None):
        setup = Setup.of(self.entry, mode, self.network.random.randrange(2**32))
        self.room.start(Plan.of(setup.with_people(1, seats) if seats else setup))

    @property
    def run(self):
        match = self.match
        return match.racers[match.seat].match.run if isinstance(match, Race) else match.run

    @property
    def is_done(self):
        match = self.match
        if isinstance(match, Race):
            return all(racer.match.run.over for racer in match.racers)
        return bool(match and match.run.over and match.log.outcome is Outcome.FINISHED)

    def replay(self):
        return self.match.replay.seal(self.match.run)

    def frame(self):
        if self.is_hidden:
            return
        room = self.room
        room.update(FRAME)
        if room.match and room.match.seats and not (self.match and self.match.log is room.match):
            self._begin()
        if isinstance(self.match, Race):
            self._race_on()
        elif self.match:
            self._due += self.match.speed
            if self._due >= 1:
                self._due -= 1
                self.events += self.match.tick()
            self.frames += 1
            self.frozen += self.match.is_waiting

    def _open(self, entrance):
        def open_socket(address):
            self.socket = self.network.open_socket(address, self.address, self.round_trip)
            return self.socket

        self.room = Room(
            open_socket, "ws://relay", self.code, self.entry, "AAA", entrance, self._tokens
        )
        self._tokens.append(self.room.token)
        self.match, self._due = None, 0

    def _begin(self):
        log = self.room.match
        self.match = match = (Race if log.started.is_race else SharedMatch)(self.room, log)
        if match.seat is not None and log.started.is_race:
            match.seat_person(self.source(self.run, match.seat))
        elif match.seat is not None:
            match.person = self.source(self.run, match.seat)

    def _race_on(self):
        race = self.match
        for seat, racer in enumerate(race.racers):
            for _ in range(racer.ticks_behind or seat == race.seat):
                if not racer.match.run.over:
                    racer.match.step()
        race.send()
