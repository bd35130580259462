"""Drives a Cabinet with no window."""

from arcadekit import catalog
from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.input.press_guard import LONGEST_SECONDS
from arcadekit.cabinet.platform import Platform
from arcadekit.cabinet.screens.title import Title
from arcadekit.match.setup import Setup
from arcadekit.platforms.desktop import media
from arcadekit.platforms.desktop.folder import report
from arcadekit.platforms.desktop.storage import FolderStorage
from tests.support.tiny_platform import ListAtlas


def take_a_look(cabinet):
    """Let a new screen sink in, so that the next press is meant for it. No tick is played."""
    for _ in range(2):
        cabinet.input.press_guard.pass_time(LONGEST_SECONDS)


def sit_through_the_count(cabinet):
    """Wait for the count-in that follows Resume, if there is one. No tick is played."""
    while cabinet.screens and getattr(cabinet.screens.top, "count", 0):
        cabinet.update(1 / 60)


class Player:
    """The disk keeps up with it, as it does with a person. It is patient unless told `hasty`."""

    def __init__(self, folder=None, kind=Cabinet):
        self.storage = FolderStorage(folder)
        self.cabinet = kind(Platform(self.storage, media, ListAtlas(), report=report))
        self.storage.flush()
        self._closed = False

    def close(self):
        if not self._closed:
            self._closed = True
            self.cabinet.close()
            self.storage.close()

    def come_back(self):
        """Close the program and start it again."""
        self.close()
        self.__init__(self.storage.folder)
        return self

    def open(self, game, mode=None, seed=1, level=None):
        entry = catalog.find(game) if isinstance(game, str) else catalog.entry_for(game)
        setup = Setup.of(entry, mode, seed, level)
        self.cabinet.screens.push(Title(self.cabinet, setup, is_asked_for=bool(mode or level)))
        self.saves = self.cabinet.saves(entry)
        return self.settle()

    def start(self, game, **options):
        self.open(game, **options).choose("New game")
        return self.choose("Start") if self.screen == "Join" else self

    def wait(self, ticks=1):
        for tick in range(ticks):
            self.cabinet.update(1 / 60)
            if tick < 30:
                self.storage.flush()
        return self.settle()

    def settle(self):
        self.storage.flush()
        if not self.cabinet.screens or not self.cabinet.screens.top.in_play:
            self.cabinet.update(0)
        return self

    def let_the_bot_play(self):
        """For one tick, with nobody in the seats."""
        session = self.session
        if session is not getattr(self, "_left_to_the_bot", None):
            self._left_to_the_bot = session
            session.match.seat()
        session.tick()

    def take_over(self):
        self.cabinet.screens.top.take_seats(self.session)
        return self

    def until(self, screen, most_ticks=20_000):
        for _ in range(most_ticks):
            if self.screen == screen:
                return self
            self.wait()
        raise AssertionError(f"still on {self.screen}, not {screen}")

    def key(self, *keys, device=KEYBOARD, hasty=False):
        for key in keys:
            if not hasty:
                take_a_look(self.cabinet)
            self.cabinet.input.press(device, key)
            if device == KEYBOARD and len(key) == 1:
                self.cabinet.input.type(key)
            self.cabinet.input.release(device, key)
            if not hasty:
                sit_through_the_count(self.cabinet)
            self.storage.flush()
        return self

    def select(self, label):
        menu = self.cabinet.screens.top
        for _ in menu.items():
            if menu.items()[menu.index].label == label:
                return self
            self.key("down")
        raise AssertionError(f"no {label!r} in {[item.label for item in menu.items()]}")

    def choose(self, label):
        return self.select(label).key("enter")

    def click(self, x, y):
        take_a_look(self.cabinet)
        for action in ("move", "down", "up"):
            self.cabinet.input.point(action, x, y)
        sit_through_the_count(self.cabinet)
        return self

    def click_on(self, label):
        """Click a menu's row. A list that scrolls is followed down, as a mouse would."""
        for _ in range(50):
            spots = [spot for spot in self.cabinet.canvas().spots if spot.hover]
            wanted = [spot for spot in spots if spot.name == label]
            left, bottom, _, height = (wanted or spots)[-1].area
            if wanted:
                return self.click(left + 9, bottom + height / 2)
            self.cabinet.input.point("move", left + 9, bottom + height / 2)
        raise AssertionError(f"nothing to click for {label!r}")

    @property
    def screen(self):
        return type(self.cabinet.screens.top).__name__ if self.cabinet.screens else None

    @property
    def text(self):
        return " ".join(self.cabinet.canvas().texts)

    @property
    def session(self):
        return next(s.session for s in reversed(self.cabinet.screens) if hasattr(s, "session"))

    @property
    def run(self):
        return self.session.run
