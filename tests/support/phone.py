"""Someone with a phone and nothing but fingers, on the tiny platform."""

from arcadekit import catalog
from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.languages import Translations
from arcadekit.cabinet.platform import Platform
from arcadekit.cabinet.screens.picker import Picker
from arcadekit.platforms.desktop.languages import language_name
from arcadekit.platforms.desktop.po_files import read_catalogue
from tests.support.player import sit_through_the_count, take_a_look
from tests.support.tiny_platform import ListAtlas, MemoryStorage, PngMedia


class Phone:
    """Sizes are in CSS pixels, and places in the screen's own. `languages` are the browser's."""

    def __init__(
        self,
        games,
        size=(360, 640),
        ratio=2,
        insets=(0, 0, 0, 0),
        media=None,
        storage=None,
        languages=(),
    ):
        self.links, self.files, self.picks, self.storage = [], [], [], storage or MemoryStorage()
        platform = Platform(self.storage, media or PngMedia(), ListAtlas(), can_quit=False)
        platform.share_link = lambda link, sentence: self.links.append(link)
        platform.save_file = lambda name, data: self.files.append((name, data))
        platform.pick_file = lambda: self.picks.append(True)
        if languages:
            platform.translations = Translations(languages, read_catalogue, language_name)
        self.cabinet = cabinet = Cabinet(platform)
        cabinet.input.by_touch, cabinet.ratio = True, ratio
        self.turn(size, insets)
        self.games = [
            catalog.find(game) if isinstance(game, str) else catalog.entry_for(game)
            for game in games
        ]
        cabinet.screens.push(Picker(cabinet, self.games))
        self.wait()

    def turn(self, size, insets=(0, 0, 0, 0)):
        ratio = self.cabinet.ratio
        self.cabinet.size = tuple(round(side * ratio) for side in size)
        self.cabinet.insets = tuple(side * ratio for side in insets)
        return self

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.cabinet.update(1 / 60)
        return self

    def until(self, screen):
        for _ in range(20_000):
            if self.screen == screen:
                return self
            self.wait()
        raise AssertionError(f"still on {self.screen}, not {screen}: {self.text}")

    def finger(self, action, at, finger=0, hasty=False):
        if not hasty:
            take_a_look(self.cabinet)
        self.cabinet.input.point(action, *at, finger, finger=True)
        return self

    def touch(self, at, hasty=False):
        return self.finger("down", at, hasty=hasty).finger("up", at, hasty=hasty)

    def drag(self, start, dx, dy):
        self.finger("down", start)
        for step in range(1, 5):
            at = (start[0] + dx * step / 4, start[1] + dy * step / 4)
            self.finger("move", at)
        return self.finger("up", at)

    def at(self, name, x=0.0, y=0.0):
        """A place on a target, from -1 to 1 across and up."""
        left, bottom, width, height = self.targets[name]
        return left + width * (1 + x) / 2, bottom + height * (1 + y) / 2

    def tap(self, *names):
        """Each in turn, dragging the list until it is in sight."""
        for name in names:
            for dy in [30] * 60 + [-30] * 60:
                if name in self.targets:
                    break
                self.drag([side / 2 for side in self.cabinet.size], 0, dy * self.cabinet.ratio)
            self.touch(self.at(name))
            sit_through_the_count(self.cabinet)
            self.wait()
        return self

    def start(self, index=0):
        self.tap(self.games[index].game.title, "New game")
        return self.tap("Start") if self.screen == "Join" else self

    @property
    def targets(self):
        return {spot.name: spot.area for spot in self.cabinet.canvas().spots}

    @property
    def screen(self):
        return type(self.cabinet.screens.top).__name__

    @property
    def text(self):
        return " ".join(self.cabinet.canvas().texts)

    @property
    def session(self):
        return next(s.session for s in reversed(self.cabinet.screens) if hasattr(s, "session"))

    @property
    def pad(self):
        """That of the next tick."""
        return self.wait().session.run.game.pads[0]
