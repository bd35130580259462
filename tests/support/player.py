"""Drives a Cabinet with no window."""

from arcadekit import catalog
from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.devices import KEYBOARD
from arcadekit.cabinet.saves import Saves
from arcadekit.cabinet.screens.title import Title
from arcadekit.match.setup import Setup


class Player:
    def __init__(self, folder=None):
        self.cabinet = Cabinet(Saves(folder))
        self._closed = False

    def close(self):
        if not self._closed:
            self._closed = True
            self.cabinet.close()

    def come_back(self):
        """Close the program and start it again."""
        self.close()
        self.__init__(self.cabinet.saves.folder)
        return self

    def open(self, game, mode=None, seed=1, level=None):
        entry = catalog.find(game) if isinstance(game, str) else catalog.entry_for(game)
        self.cabinet.push(Title(self.cabinet, Setup.of(entry, mode, seed, level)))
        return self

    def start(self, game, **options):
        return self.open(game, **options).choose("New game")

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.cabinet.update(1 / 60)
            self.cabinet.sounds.clear()
        return self

    def until(self, screen, most_ticks=20_000):
        for _ in range(most_ticks):
            if self.screen == screen:
                # Ticks pass far faster here than the disk works.
                self.cabinet.saves.settings()
                return self
            self.wait()
        raise AssertionError(f"still on {self.screen}, not {screen}")

    def key(self, *keys, device=KEYBOARD):
        for key in keys:
            self.cabinet.press(device, key)
            if device == KEYBOARD and len(key) == 1:
                self.cabinet.type(key)
            self.cabinet.release(device, key)
        return self

    def select(self, label):
        menu = self.cabinet.top
        for _ in menu.items():
            if menu.items()[menu.index].label == label:
                return self
            self.key("down")
        raise AssertionError(f"no {label!r} in {[item.label for item in menu.items()]}")

    def choose(self, label):
        return self.select(label).key("enter")

    def click(self, x, y):
        for action in ("move", "down", "up"):
            self.cabinet.point(action, x, y)
        return self

    def click_on(self, label):
        """Click a menu's row, found by pointing down the middle of the window."""
        menu, (width, height) = self.cabinet.top, self.cabinet.size
        for y in range(height, 0, -10):
            self.cabinet.point("move", width / 2, y)
            spot = self.cabinet.canvas().spot_at(width / 2, y)
            if spot and spot.hover and menu.items()[menu.index].label == label:
                return self.click(width / 2, y)
        raise AssertionError(f"nothing to click for {label!r}")

    @property
    def screen(self):
        return type(self.cabinet.top).__name__ if self.cabinet.screens else None

    @property
    def text(self):
        return " ".join(self.cabinet.canvas().texts)

    @property
    def session(self):
        return next(s.session for s in reversed(self.cabinet.screens) if hasattr(s, "session"))

    @property
    def run(self):
        return self.session.run
