"""Whole cabinets on the simulated network, each worked by somebody with a phone."""

from arcadekit.cabinet.platform import Online
from arcadekit.cabinet.screens.online.lobby import Lobby
from arcadekit.cabinet.screens.open_file import open_link
from tests.support.network import FRAME
from tests.support.phone import Phone
from tests.support.player import take_a_look

PAGE = "https://example.org/arcade/"


class OnlinePhone(Phone):
    """Its time passes only with the network's. `address` is what follows its page's #."""

    def __init__(self, network, game, storage=None, others=(), **options):
        self.network, self.is_hidden = network, False
        self.address, self.updates, self.sockets = "", [], []
        self.each_frame = lambda: None
        self._game, self._options = game, options
        super().__init__([game, *others], storage=storage, **options)
        self.cabinet.platform.report = self._fail
        self.cabinet.platform.online = Online(
            self._open_socket,
            relay_of=lambda entry: "ws://relay",
            page_of=lambda entry: PAGE,
            show_in_address=lambda ending: setattr(self, "address", ending),
            update=self.updates.append,
        )
        network.guests.append(self)

    def frame(self):
        if not self.is_hidden:
            self.cabinet.update(FRAME)
            self.each_frame()

    def key(self, *keys, device="keyboard"):
        for key in keys:
            take_a_look(self.cabinet)
            self.cabinet.input.press(device, key)
            if device == "keyboard" and len(key) == 1:
                self.cabinet.input.type(key)
            self.cabinet.input.release(device, key)
        return self

    def reaches(self, screen):
        self.network.until(lambda: self.screen == screen)
        return self

    def reads(self, words):
        self.network.until(lambda: words in self.text, most_seconds=40)
        return self

    def host(self):
        self.tap(self.games[0].game.title, "Play online", "Host a room")
        return self.reads("Invite friends")

    def open(self, link):
        open_link(self.cabinet, link)
        return self

    def reloaded(self):
        """The same phone, with its page loaded anew."""
        self.network.guests.remove(self)
        self.sockets[-1].close()
        self.network.wait(0.3)
        return OnlinePhone(self.network, self._game, self.storage, **self._options).open(
            self.address
        )

    @property
    def room(self):
        return next(each.room for each in self.cabinet.screens if isinstance(each, Lobby))

    @property
    def saves(self):
        return self.cabinet.saves(self.games[0])

    def _open_socket(self, address):
        self.sockets.append(self.network.open_socket(address, f"phone {id(self)}"))
        return self.sockets[-1]

    def _fail(self, crash):
        raise crash


def party(network, game, names=("ANN", "BOB"), **options):
    """Phones in one lobby. The first is the host's."""
    phones = [OnlinePhone(network, game, **options) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.cabinet.settings.change("initials", name)
        if phone is phones[0]:
            phone.host()
        else:
            phone.open(phones[0].address).reads("Invite friends")
    network.wait(0.3)
    return phones


def start(phones):
    """The host starts a match, and everyone sits through the count."""
    network = phones[0].network
    phones[0].tap("Start")
    network.until(
        lambda: all(each.screen.endswith("Run") and each.session.run.tick for each in phones)
    )
    return phones
